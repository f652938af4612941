//! The inputs of week 6's recorded cases. A search may look around each cell only so many times.

mod maps;

use harness::{Input, Inputs, Rng};
use maps::{lettered_floor, search_maps};
use maze::{Cell, Grid};
use scenes::{
    DIAGONAL_MOVES, Ends, LONG, Moves, Scene, USUAL_MOVES, VERY_LONG, VERY_LONG_PASSES, add_scene,
    add_scenes, cells, corridor, drawn, floor, is_floor, open_floor,
};
use std::collections::BTreeMap;

/// A number to push, or `None` for a pop.
type Action = Option<i32>;

const MANY_PUSHES: &str = "hundreds of numbers are pushed";

pub fn stack(inputs: &mut Inputs, rng: &mut Rng) {
    let mut runs = vec![
        vec![Some(4), Some(7), Some(5), None, None, None],
        vec![Some(4), Some(7), None, Some(5), None],
        vec![Some(4), None, Some(7), None, None],
        vec![None, Some(4), None],
        vec![Some(0), Some(-1), None, None],
        vec![Some(4), Some(4), None, None, None],
        vec![Some(i32::MIN), Some(i32::MAX), None],
    ];
    let mut random_run = |length| -> Vec<Action> {
        let action = |_| (rng.u8(0..5) > 0).then(|| rng.i32(-9..100));
        (0..length).map(action).collect()
    };
    runs.extend([6, 10].map(&mut random_run));
    for run in &runs {
        for length in 0..=run.len() {
            add_run(inputs, &run[..length], None);
        }
    }
    for length in [12, 16] {
        add_run(inputs, &random_run(length), None);
    }
    // One more than a u8 can count.
    let many: Vec<Action> = (0..256).map(|it| Some(it % 10)).collect();
    add_run(
        inputs,
        &many,
        Some("for n in 0..256 { stack.push(n % 10); }"),
    );
    // A stack with a fixed size loses either the newest numbers or the oldest.
    for pops in [0, LONG as usize - 1] {
        let pushes: String = (0..LONG).map(|number| format!(".push({number})")).collect();
        let mut source =
            format!("let mut stack = Stack::new();\nfor n in 0..{LONG} {{ stack.push(n); }}\n");
        if pops > 0 {
            source += &format!("for _ in 0..{pops} {{ stack.pop(); }}\n");
        }
        inputs
            .add_call(&format!(
                "Stack::new(){pushes}{}.pop()",
                ".pop()".repeat(pops)
            ))
            .written_as(&(source + "stack.pop()"))
            .tag(MANY_PUSHES);
    }
    // Digs down to numbers that were pushed long before.
    for pops in [6, 11, 12] {
        let run: Vec<Action> = (1..=12).map(Some).chain(vec![None; pops]).collect();
        let loops =
            format!("for n in 1..=12 {{ stack.push(n); }}\nfor _ in 0..{pops} {{ stack.pop(); }}");
        add_run(inputs, &run, Some(&loops));
    }
}

/// The actions, followed by each method that has a result. `loops` is shorter Rust for them.
fn add_run(inputs: &mut Inputs, actions: &[Action], loops: Option<&str>) {
    let (mut call, mut stack) = ("Stack::new()".to_string(), crate::Stack::new());
    let mut pops_empty = false;
    for action in actions {
        if let Some(item) = action {
            call += &format!(".push({item})");
            stack.push(*item);
        } else {
            call += ".pop()";
            pops_empty |= stack.pop().is_none();
        }
    }
    for method in ["pop", "peek", "is_empty"] {
        let meets_empty = pops_empty || (stack.is_empty() && method != "is_empty");
        let source =
            loops.map(|it| format!("let mut stack = Stack::new();\n{it}\nstack.{method}()"));
        inputs
            .add_call(&format!("{call}.{method}()"))
            .written_as(&source.unwrap_or_default())
            .tag_if(meets_empty, "pop or peek meets an empty stack")
            .tag_if(actions.len() > 200, MANY_PUSHES);
    }
}

pub fn items_moved(inputs: &mut Inputs, rng: &mut Rng) {
    // 3 shows more than the numbers below it.
    for n in [3, 2, 1, 0].into_iter().chain(4..=80).chain([1999, 2000]) {
        inputs.add(n);
    }
    for _ in 0..20 {
        inputs.add(rng.u64(81..2000));
    }
}

pub fn is_legal_pos(inputs: &mut Inputs, rng: &mut Rng) {
    for (grid, cell) in scenes::asked_cells(rng) {
        scenes::add_asked_cell(inputs, "is_legal_pos", grid, cell);
    }
}

/// The call may look around each cell `passes` times.
fn add_search<'a>(
    inputs: &'a mut Inputs,
    function: &str,
    scene: &Scene,
    passes: u64,
) -> &'a mut Input {
    add_scene(inputs, function, scene).max_reads(scene.reads(passes))
}

fn add_corridor(inputs: &mut Inputs, function: &str, ends: Ends) {
    add_search(inputs, function, &corridor(LONG, ends), 64);
}

pub fn dfs(inputs: &mut Inputs, rng: &mut Rng) {
    add_corridor(inputs, "dfs", Ends::StartGoal);
    // The stack tries the whole corridor to the left before the two steps to the right.
    let (start, goal) = ((0, VERY_LONG - 3), (0, VERY_LONG - 1));
    let dead_end = Scene::new(open_floor(1, VERY_LONG), Ends::StartGoal, &[start, goal]);
    add_search(inputs, "dfs", &dead_end, VERY_LONG_PASSES);
    // On a single cell, most mistakes look alike.
    add_search(inputs, "dfs", &Scene::between_letters(drawn("S.G")), 32).show_first();
    let mut all = search_maps(rng, Ends::StartGoal, Moves::Usual);
    let blocked = [
        ("S#", (0, 1)),
        ("S.", (0, 2)),
        ("S.", (1, 0)),
        ("S.", (-1, 0)),
        ("S.", (0, -1)),
        ("S./.#", (1, 1)),
        ("S./..", (0, 2)),
        ("S./..", (1, -1)),
    ];
    all.extend(
        blocked.map(|(rows, goal)| Scene::new(drawn(rows), Ends::StartGoal, &[(0, 0), goal])),
    );
    add_scenes(inputs, all, Moves::Usual, |inputs, scene| {
        let is_blocked = !is_floor(&scene.grid, scene.goal());
        add_search(inputs, "dfs", &scene, 32)
            .tag_if(is_blocked, "the goal is a wall or off the map");
    });
}

pub fn dfs_recursive(inputs: &mut Inputs, rng: &mut Rng) {
    add_search(
        inputs,
        "dfs_recursive",
        &Scene::between_letters(drawn("SG")),
        32,
    )
    .show_first();
    let all = search_maps(rng, Ends::StartGoal, Moves::Any);
    add_scenes(inputs, all, Moves::Any, |inputs, scene| {
        add_search(inputs, "dfs_recursive", &scene, 32);
    });
}

pub fn search_order(inputs: &mut Inputs, rng: &mut Rng) {
    from_one_start(inputs, rng, "search_order");
}

pub fn distances(inputs: &mut Inputs, rng: &mut Rng) {
    from_one_start(inputs, rng, "distances");
}

pub fn came_from_map(inputs: &mut Inputs, rng: &mut Rng) {
    from_one_start(inputs, rng, "came_from_map");
}

fn from_one_start(inputs: &mut Inputs, rng: &mut Rng, function: &str) {
    add_corridor(inputs, function, Ends::Start);
    let from_corner = |rows| Scene::new(drawn(rows), Ends::Start, &[(0, 0)]);
    let mut all = ["S.", "SG", "S~", "S./../.."].map(from_corner).to_vec();
    // These moves lead through every cell in reading order, which is the longest that a way can be.
    all.push(from_corner("S../.../.../.../...").moving(&[(0, 1), (1, -2)]));
    // Large enough for late marking to be too much work.
    all.push(lettered_floor((9, 9), Ends::Start, &[(0, 0)]));
    all.extend(search_maps(rng, Ends::Start, Moves::Any));
    add_scenes(inputs, all, Moves::Any, |inputs, scene| {
        add_search(inputs, function, &scene, 64);
    });
}

pub fn nearest(inputs: &mut Inputs, rng: &mut Rng) {
    add_corridor(inputs, "nearest", Ends::Starts);
    let along = |count| -> Vec<Cell> { (0..count).map(|col| (0, col)).collect() };
    let floor_with = |size, starts: &[Cell]| lettered_floor(size, Ends::Starts, starts);
    add_search(inputs, "nearest", &floor_with((1, 2), &[(0, 0)]), 32).show_first();
    add_search(inputs, "nearest", &floor_with((1, 3), &[(0, 0)]), 32).show_first();
    add_search(
        inputs,
        "nearest",
        &floor_with((1, 4), &[(0, 0), (0, 3)]),
        32,
    )
    .show_first();
    let mut all = vec![
        Scene::new(drawn("S~"), Ends::Starts, &[(0, 0)]),
        Scene::new(drawn("S#."), Ends::Starts, &[(0, 0)]),
        floor_with((1, 5), &[(0, 0), (0, 4)]),
        floor_with((1, 6), &[(0, 0), (0, 2), (0, 5)]),
        Scene::new(drawn("S#S."), Ends::Starts, &[(0, 0), (0, 2)]),
        floor_with((1, 2), &[]),
        floor_with((1, 3), &[(0, 0), (0, 0)]),
        floor_with((9, 9), &[(0, 0)]),
        // Each start is nearer to the rest of the corridor than all before it, so a search for
        // each is slow even if it stops wherever it improves nothing.
        floor_with((1, 200), &along(100)),
    ];
    all.extend(search_maps(rng, Ends::Starts, Moves::Any));
    add_scenes(inputs, all, Moves::Any, |inputs, scene| {
        add_search(inputs, "nearest", &scene, 32)
            .tag_if(scene.cells.len() > 32, "there are many starts");
    });
}

pub fn count_rooms(inputs: &mut Inputs, rng: &mut Rng) {
    #[rustfmt::skip]
    let tiny = [
        "#", ".", "~", "..", "#.", ".#", "##", "...", ".#.", "~#^", ".#..", "..#..", "./#/.", "#/.",
        "#./.#", ".#/#.", "##/#.", "#./..", ".#./...", ".#./.#.", "###/#.#/###",
    ];
    let whole = |grid| Scene::new(grid, Ends::Nothing, &[]);
    let mut all = tiny.map(drawn).map(whole).to_vec();
    all.extend(search_maps(rng, Ends::Nothing, Moves::TwoWay));
    // The contract allows even a search from every cell, which would be slow in a large room.
    all.retain(|scene| cells(&scene.grid).len() < 100);
    all.push(whole(open_floor(9, 10)));
    let chequered = |(row, col): Cell, _| if (row + col) % 2 == 0 { '.' } else { '#' };
    all.push(whole(open_floor(23, 24)).retiled(&chequered));
    all.push(whole(open_floor(1, 260)));
    all.push(whole(drawn(&".#".repeat(LONG as usize))));
    add_scenes(inputs, all, Moves::TwoWay, |inputs, scene| {
        let (grid, open) = (&scene.grid, floor(&scene.grid));
        let has_other_floor = open.iter().any(|&cell| grid[cell] != '.');
        add_scene(inputs, "count_rooms", &scene)
            .tag_if(open.is_empty(), "the map is all walls")
            .tag_if(open.len() < cells(grid).len(), "the map has a wall")
            .tag_if(has_other_floor, "some floor is not a dot")
            .tag_if(grid.rows() != grid.cols(), "the map is not square")
            .for_picture(room_numbers(grid))
            .max_reads(scene.reads(16 + 2 * open.len().min(100) as u64));
    });
}

fn room_numbers(grid: &Grid) -> BTreeMap<Cell, u32> {
    let (mut numbers, mut rooms) = (BTreeMap::new(), 0);
    for first in floor(grid) {
        if !numbers.contains_key(&first) {
            rooms += 1;
            let room = crate::search_order(grid, first);
            numbers.extend(room.into_iter().map(|cell| (cell, rooms)));
        }
    }
    numbers
}

pub fn count_reachable(inputs: &mut Inputs, rng: &mut Rng) {
    add_search(
        inputs,
        "count_reachable",
        &corridor(VERY_LONG, Ends::Start),
        10,
    );
    let mut all = search_maps(rng, Ends::Start, Moves::Any);
    // An open floor shows late marking most plainly.
    all.extend([(5, 7), (7, 7)].map(|size| lettered_floor(size, Ends::Start, &[(0, 0)])));
    // Here a cap on the queue's length loses cells before it costs too much work.
    let crowded = drawn("..#./...#/..../..../..S.").with_directions(&DIAGONAL_MOVES);
    all.push(Scene::new(crowded, Ends::Start, &[(4, 2)]));
    add_scenes(inputs, all, Moves::Any, |inputs, scene| {
        let mut reached = crate::search_order(&scene.grid, scene.start());
        reached.sort_unstable();
        add_search(inputs, "count_reachable", &scene, 10).for_picture(reached);
    });
}

pub fn directions(inputs: &mut Inputs, rng: &mut Rng) {
    let mut walks: Vec<Vec<Cell>> = vec![Vec::new()];
    for first in USUAL_MOVES {
        walks.push(vec![first]);
        for second in USUAL_MOVES {
            walks.push(vec![first, second]);
            walks.extend(USUAL_MOVES.map(|third| vec![first, second, third]));
        }
    }
    for length in [4, 4, 4, 5, 5, 6, 8, 12, 20, 60] {
        walks.push(
            (0..length)
                .filter_map(|_| rng.choice(USUAL_MOVES))
                .collect(),
        );
    }
    let mut paths: Vec<Vec<Cell>> = walks.iter().map(|it| path_of(it, (0, 0))).collect();
    paths.extend(USUAL_MOVES.map(|step| path_of(&[step], (2, 5))));
    paths.push(Vec::new());
    let stairs: Vec<Cell> = (0..1100).map(|at| (at / 2, (at + 1) / 2)).collect();
    let input = inputs.add(stairs).tag("the path has several steps");
    input.written_as("directions(&Vec::from_iter((0..1100).map(|n| (n / 2, (n + 1) / 2))))");
    for path in paths {
        let input = inputs.add(&path);
        input
            .tag_if(path.len() < 2, "the path has no steps")
            .tag_if(path.len() > 2, "the path has several steps");
        // Between them, these two bends have every letter.
        if path == [(0, 0), (1, 0), (1, 1)] || path == [(1, 1), (0, 1), (0, 0)] {
            input.show_first();
        }
    }
}

/// The path of those moves, with its least row and column at `corner`.
fn path_of(moves: &[Cell], corner: Cell) -> Vec<Cell> {
    let (mut path, mut top, mut left) = (vec![(0, 0)], 0, 0);
    for step in moves {
        let last = path[path.len() - 1];
        let next = (last.0 + step.0, last.1 + step.1);
        (top, left) = (top.min(next.0), left.min(next.1));
        path.push(next);
    }
    let placed = |(row, col)| (row - top + corner.0, col - left + corner.1);
    path.into_iter().map(placed).collect()
}

pub fn count_routes(inputs: &mut Inputs, rng: &mut Rng) {
    add_corridor(inputs, "count_routes", Ends::StartGoal);
    let mut all = search_maps(rng, Ends::StartGoal, Moves::Any);
    // More paths than a u8 can count, than a u32 can, and than an f64 can exactly.
    let across = |side| {
        lettered_floor(
            (side, side),
            Ends::StartGoal,
            &[(0, 0), (side - 1, side - 1)],
        )
    };
    all.extend([7, 19, 32].map(across));
    add_scenes(inputs, all, Moves::Any, |inputs, scene| {
        let (grid, start) = (&scene.grid, scene.start());
        let count = crate::count_routes(grid, start, scene.goal());
        let input = add_search(inputs, "count_routes", &scene, 32);
        input.tag_if(count > 255, "there are hundreds of shortest paths, or more");
        // The counts on a larger map would not fit a window.
        if cells(grid).len() < 100 {
            let counted = |cell| (cell, crate::count_routes(grid, start, cell));
            let reached = crate::search_order(grid, start).into_iter();
            input.for_picture(reached.map(counted).collect::<BTreeMap<_, _>>());
        }
    });
}
