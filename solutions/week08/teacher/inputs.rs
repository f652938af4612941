//! The inputs on which week 8's solutions are recorded.

use crate::{Cell, maze_file, terrain, to_grid, trap};
use harness::{Inputs, Rng};
use scenes::{
    DIAGONAL_MOVES, Ends, Least, Moves, Scene, VERY_LONG, VERY_LONG_PASSES, add_scene, add_scenes,
    corridor, drawn, floor, is_floor, listed_scenes, numbered_scene, open_floor, priced_scenes,
    random_grid, redraw, scenes, scenes_with, write_on_map,
};

pub fn digit_rows(inputs: &mut Inputs, rng: &mut Rng) {
    for text in ["72", "72\n", "12\n34"] {
        inputs.add(text).show_first();
    }
    let mut add = |text: &str| {
        let input = inputs.add(text);
        input.tag_if(text.contains('\r'), "the lines end as on Windows");
    };
    for text in ["", "7", "0", "9876543210"] {
        add(text);
    }
    for lines in [&["72"][..], &["12", "34"], &["007", "9"], &["5", "5"]] {
        for ending in ["\n", "\r\n"] {
            add(&lines.join(ending));
            add(&(lines.join(ending) + ending));
        }
    }
    for count in 1..13 {
        let lines: Vec<String> = (0..count).map(|_| digits(rng, 2 * count)).collect();
        add(&(lines.join("\n") + "\n"));
    }
    for round in 0..70 {
        let lengths: Vec<usize> = (0..2 + round / 20).map(|_| rng.usize(2..7)).collect();
        let lines: Vec<String> = lengths.iter().map(|&it| digits(rng, it)).collect();
        let ending = if round % 5 == 0 { "\r\n" } else { "\n" };
        add(&(lines.join(ending) + if rng.bool() { ending } else { "" }));
    }
    // Too long for any type of number.
    add(&digits(rng, 70));
    let long_line = inputs.add("9876543210".repeat(110));
    long_line.written_as(r#"digit_rows(&"9876543210".repeat(110))"#);
    let many_lines = inputs.add("12\n3\n".repeat(550));
    many_lines.written_as(r#"digit_rows(&"12\n3\n".repeat(550))"#);
}

fn digits(rng: &mut Rng, length: usize) -> String {
    let digit = |_| char::from(rng.u8(b'0'..=b'9'));
    (0..length).map(digit).collect()
}

pub fn by_frequency(inputs: &mut Inputs, rng: &mut Rng) {
    inputs.add("abb").show_first();
    let words = "a z ab bb baa aab bba abab zyzxzy aabcbcbcc abcdefghijklmnopqrstuvwxyz";
    for word in words.split(' ').chain([""]) {
        inputs.add(word);
    }
    for last in [b'c', b'h', b'h', b'z'] {
        for length in 4..28 {
            // The lower of two letters, so that the counts differ.
            let letter = |_| char::from(rng.u8(b'a'..=last).min(rng.u8(b'a'..=last)));
            inputs.add((0..length).map(letter).collect::<String>());
        }
    }
    inputs.add("a".repeat(100) + &"b".repeat(300));
    // Counts that are high and nearly equal, with the commonest in the middle of the alphabet.
    inputs
        .add("abc".repeat(1100) + "bbc")
        .written_as(r#"by_frequency(&("abc".repeat(1100) + "bbc"))"#);
}

pub fn euclidean_distance(inputs: &mut Inputs, rng: &mut Rng) {
    pairs_of_cells(inputs, rng);
}

pub fn manhattan_distance(inputs: &mut Inputs, rng: &mut Rng) {
    pairs_of_cells(inputs, rng);
}

fn pairs_of_cells(inputs: &mut Inputs, rng: &mut Rng) {
    // Calls of one length keep their order, so these are shown first.
    let mut pairs = vec![((2, 5), (2, 5)), ((2, 2), (2, 2))];
    pairs.extend([((0, 0), (3, 4)), ((3, 4), (0, 0))]);
    for row in [2, 3, 0, 5, 1] {
        pairs.extend([2, 3, 0, 5, 1].map(|col| ((2, 2), (row, col))));
    }
    for far in [6, 12, 50] {
        let mut cell = || (rng.i32(0..far), rng.i32(0..far));
        pairs.extend((0..25).map(|_| (cell(), cell())));
    }
    for (a, b) in [
        ((0, 511), (511, 0)),
        ((4000, 1), (7, 3000)),
        ((20_000, 3), (0, 20_000)),
    ] {
        pairs.extend([(a, b), (b, a)]);
    }
    for (a, b) in pairs {
        let (rows, cols) = (a.0 - b.0, a.1 - b.1);
        inputs
            .add((a, b))
            .tag_if(rows < 0 || cols < 0, "a is above b, or left of it")
            .tag_if(rows > 0 || cols > 0, "a is below b, or right of it")
            .tag_if(
                rows * cols < 0,
                "one difference is positive and the other is negative",
            )
            .for_picture((rows.abs(), cols.abs()));
    }
}

pub fn can_traverse(inputs: &mut Inputs, rng: &mut Rng) {
    let telling = ["S.G", "S#G", "S.#G", "G#S", "S.#.G"].map(lettered);
    let walled = ".#SG S#.G .S.#.G. ..#./S.#G S.#/.#./#.G S#G/.#./... ...#./.S.#G";
    let mut all = telling.to_vec();
    all.extend(scenes(rng, Ends::StartGoal, Moves::Usual));
    all.extend(walled.split(' ').map(lettered));
    all.extend(turned(&lettered("S#G/...")));
    // The way that looks best is a dead end, and the other one is a detour or is not.
    all.extend(turned(&lettered("S.#G/.##./....")));
    all.extend(turned(&lettered("S..#/.###/...G")));
    all.push(Scene::between_letters(trap()));
    let mazes = ["maze1", "maze2", "maze3", "maze4", "maze5", "no_route"].map(|name| {
        let rows = crate::read_file(&maze_file(name)).expect("the week has this maze");
        let corners = [(0, 0), (48, 48)];
        (name, Scene::new(to_grid(&rows), Ends::StartGoal, &corners))
    });
    all.extend(mazes.iter().map(|maze| maze.1.clone()));
    // More open cells than any of the mazes has.
    let field = Scene::new(open_floor(56, 56), Ends::StartGoal, &[(0, 0), (55, 55)]);
    add_scene(inputs, "can_traverse", &field).max_reads(field.reads(64));
    add_corridor(inputs, "can_traverse");
    add_scenes(inputs, all, Moves::Usual, |inputs, scene| {
        let (grid, start, goal) = (&scene.grid, scene.start(), scene.goal());
        let steps = Least::steps(grid, &[start]);
        let direct = start.0.abs_diff(goal.0) + start.1.abs_diff(goal.1);
        let input = add_scene(inputs, "can_traverse", &scene);
        input.max_reads(scene.reads(64)).tag_if(
            steps.get(goal).is_some_and(|steps| steps > direct),
            "every route has to move away from the goal for a while",
        );
        if telling.contains(&scene) {
            input.show_first();
        }
        // The mazes are too large to be spelled or drawn whole.
        if let Some((name, _)) = mazes.iter().find(|maze| maze.1 == scene) {
            input.written_as(&format!(
                "let grid = to_grid(&crate::read_file(&maze_file({name:?})).unwrap());\n\
                 can_traverse(&grid, {start:?}, {goal:?})"
            ));
        } else {
            let proof = match steps.get(goal) {
                Some(_) => steps.route_to(goal),
                None => steps.entries().iter().map(|entry| entry.0).collect(),
            };
            input.for_picture(proof);
        }
    });
}

fn add_corridor(inputs: &mut Inputs, function: &str) {
    let scene = corridor(VERY_LONG, Ends::StartGoal);
    add_scene(inputs, function, &scene).max_reads(scene.reads(VERY_LONG_PASSES));
}

pub fn octile(inputs: &mut Inputs, rng: &mut Rng) {
    add_corridor(inputs, "octile");
    let corners = "S./.G G./.S .S/G. .G/S. S#/.G S./#G G#/.S G./#S .S/G# #S/G. .G/S# #G/S.";
    let corners: Vec<Scene> = corners.split(' ').map(lettered).collect();
    let mut all = corners.clone();
    all.extend(scenes(rng, Ends::StartGoal, Moves::Usual));
    // Two ways round a wall that are nearly equal. Only such maps show an estimate that is too
    // high, or a cell that is marked when it is pushed.
    all.extend(turned(&lettered("....S/.#.../.G#..")));
    all.extend(turned(&lettered(
        "S......./......../......../....#.../.......G",
    )));
    all.extend((0..60).map(|_| across(rng, (7, 12))));
    let add = |inputs: &mut Inputs, scene: Scene| {
        let input = add_scene(inputs, "octile", &scene)
            .max_reads(scene.reads(256))
            .for_picture(octile_route(&scene));
        if corners.contains(&scene) {
            input.show_first();
        }
    };
    all.into_iter().for_each(|scene| add(inputs, scene));
    // An estimate that is a little too high shows only on a long way.
    inputs.add_rare(|inputs, number| {
        let (rng, cols) = (&mut Rng::with_seed(number.into()), 4 + number as i32 / 150);
        if cols <= 26 {
            let size = (rng.i32(cols / 2..=cols.min(18)), cols);
            add(inputs, across(rng, size));
        }
    });
}

/// From corner to corner of a map with a few walls.
fn across(rng: &mut Rng, size: (i32, i32)) -> Scene {
    let grid = random_grid(rng, size, 14, false);
    let open = floor(&grid);
    let ends = [open[0], open[open.len() - 1]];
    Scene::new(grid, Ends::StartGoal, &ends)
}

/// Empty if there is none.
fn octile_route(scene: &Scene) -> Vec<Cell> {
    if !scene.has_route() {
        return Vec::new();
    }
    let grid = scene.moving(&DIAGONAL_MOVES).grid;
    let millionths = |from: Cell, to: Cell| {
        if from.0 == to.0 || from.1 == to.1 {
            1_000_000
        } else if is_floor(&grid, (from.0, to.1)) && is_floor(&grid, (to.0, from.1)) {
            1_414_214
        } else {
            u32::MAX
        }
    };
    Least::paying(&grid, &[scene.start()], &millionths).route_to(scene.goal())
}

/// From `S` to `G` on a map whose rows are parted by `/`.
fn lettered(rows: &str) -> Scene {
    Scene::between_letters(drawn(rows))
}

/// The scene in all eight of its rotations and reflections, since ties can go any way.
fn turned(scene: &Scene) -> Vec<Scene> {
    let mut grid = scene.grid.clone();
    let mut all = Vec::new();
    for _ in 0..4 {
        let (rows, cols) = (grid.rows(), grid.cols());
        let transposed = redraw(&grid, (cols, rows), &mut |(row, col)| grid[(col, row)]);
        let mut mirrored = |(row, col): Cell| transposed[(row, rows - 1 - col)];
        let rotated = redraw(&grid, (cols, rows), &mut mirrored);
        all.extend([grid, transposed].map(Scene::between_letters));
        grid = rotated;
    }
    all
}

/// Each adds one difficulty, so the first that fails names it.
#[rustfmt::skip]
const FILES: &[&[u8]] = &[
    b"01\n", b"001\n110\n", b"0\n1\n1\n", b"01\n01\n", b"01", b"01\n10", b"01\r\n", b"01\r\n10\r\n",
    b"01\r\n10", b"01\r\n10\n", b"", b"\n", b"01\n\n", b"\n01\n", b"01\n\n10\n", b"01\r\n\r\n10\r\n",
    b"0x\n", b"02\n", b"9\n", b"0 1\n", b"01 \n", b" 01\n", b"01\n \n", b"0\t\n", b"#.\n", b"0/\n",
    b"01\n1x\n", b"0x\n10\n", b"0,1\n", b"0\xc3\xa9\n", b"0\xc4\xb0\n", b"01\n\xff\xfe\n",
    b"01\n1\n", b"0\n11\n", b"01\n10\n1", b"01\n1\n10\n", b"01\n011\n0\n", b"01\n\n1\n",
];

pub fn read_file(inputs: &mut Inputs, rng: &mut Rng) {
    for bytes in FILES {
        match str::from_utf8(bytes) {
            Ok(text) => inputs.add(text).show_first(),
            Err(_) => inputs.add(bytes).show_first(),
        };
    }
    inputs.add(None::<&str>).show_first();
    inputs.add_listed(include_str!("read_file.txt"));
    let small: Vec<_> = (0..8).map(|_| (rng.usize(1..7), rng.usize(1..7))).collect();
    for (rows, cols) in small.into_iter().chain([(300, 2), (2, 300)]) {
        let mut text = String::new();
        for _ in 0..rows {
            text.extend((0..cols).map(|_| if rng.bool() { '1' } else { '0' }));
            text.push('\n');
        }
        inputs.add(text).show_first();
    }
    let digit = |row: u32, col: u32| ((row * row + row * col + col) % 7 % 2).to_string();
    for (rows, cols) in [(50, 50), (1100, 7), (2, 1100)] {
        let line = |row| String::from_iter((0..cols).map(|col| digit(row, col))) + "\n";
        inputs.add(String::from_iter((0..rows).map(line))).written_as(&format!(
            "let digit = |row: u32, col: u32| ((row * row + row * col + col) % 7 % 2).to_string();\n\
             let line = |row| String::from_iter((0..{cols}).map(|col| digit(row, col))) + \"\\n\";\n\
             let path = std::env::temp_dir().join(\"input.txt\");\n\
             std::fs::write(&path, String::from_iter((0..{rows}).map(line))).unwrap();\n\
             read_file(&path)"
        ));
    }
}

/// The goal is walled in, so every cell is taken. Far from it, distances differ by hundredths.
fn near_ties() -> [Scene; 2] {
    [((3, 36), (1, 0), (1, 2)), ((11, 12), (0, 0), (10, 3))].map(|(size, goal, start)| {
        let mut tile = |cell: Cell| match cell {
            _ if cell == goal => 'G',
            _ if cell == start => 'S',
            _ if crate::manhattan_distance(cell, goal) == 1.0 => '#',
            _ => '.',
        };
        Scene::between_letters(redraw(&drawn("."), size, &mut tile))
    })
}

fn search_scenes(rng: &mut Rng, listed: &str) -> Vec<Scene> {
    let mut own = listed_scenes(include_str!("searches.txt"), Ends::StartGoal);
    own.extend(priced_scenes());
    own.extend(near_ties());
    own.extend([terrain(), trap()].map(Scene::between_letters));
    own.extend(listed_scenes(listed, Ends::StartGoal));
    scenes_with(rng, own, Ends::StartGoal, Moves::Usual)
}

pub fn greedy(inputs: &mut Inputs, rng: &mut Rng) {
    let all = search_scenes(rng, include_str!("greedy.txt"));
    add_scenes(inputs, all, Moves::Usual, |inputs, scene| {
        let input = add_scene(inputs, "greedy", &scene);
        input.max_reads(scene.reads(64)).show_first();
    });
}

pub fn a_star(inputs: &mut Inputs, rng: &mut Rng) {
    const MANHATTAN: &str = "manhattan_distance";
    const EUCLIDEAN: &str = "euclidean_distance";
    let add = |inputs: &mut Inputs, scene: &Scene, estimate: &str| {
        let (grid, start, goal) = (&scene.grid, scene.start(), scene.goal());
        let call = format!("a_star(&grid, {start:?}, {goal:?}, {estimate})");
        let input = write_on_map(inputs.add((grid, start, goal, estimate)), grid, &call);
        input.max_reads(scene.reads(64)).show_first();
    };
    let (small, large): (Vec<_>, Vec<_>) = search_scenes(rng, "")
        .into_iter()
        .partition(Scene::is_small);
    for (scenes, estimates) in [
        (small, &[MANHATTAN, EUCLIDEAN, "|_, _| 0.0"][..]),
        (large, &[MANHATTAN, EUCLIDEAN]),
    ] {
        for estimate in estimates {
            scenes.iter().for_each(|scene| add(inputs, scene, estimate));
        }
    }
    inputs.add_listed(include_str!("a_star.txt"));
    inputs.add_rare(|inputs, number| {
        // An estimate that is a hair too high shows only where many values of f are close.
        if (38_000..40_000).contains(&number) {
            let grid = random_grid(&mut Rng::with_seed(number.into()), (12, 14), 0, true);
            add(
                inputs,
                &Scene::new(grid, Ends::StartGoal, &[(10, 12), (1, 1)]),
                EUCLIDEAN,
            );
        } else if let Some(scene) = numbered_scene(number, Ends::StartGoal, Moves::Usual) {
            add(inputs, &scene, [MANHATTAN, EUCLIDEAN][number as usize % 2]);
        }
    });
}
