//! The inputs of week 5's exercises. corpus.toml refers to their tags.

use crate::{CameFrom, Cell, Grid, Mode};
use harness::{Input, Inputs, Rng};
use scenes::{
    Ends, LONG, Moves, Scene, add_asked_cell, add_scene, add_scenes, asked_cells, cells, corridor,
    drawn, floor, on_map, scenes, write_on_map,
};
use std::collections::HashMap;

pub fn are_linked(inputs: &mut Inputs, rng: &mut Rng) {
    // B is a hub, E stands alone, and Z is unknown. The list of B is not in alphabetical order.
    let hub = [('B', 'D'), ('B', 'C'), ('A', 'B')];
    let drawn: [(&str, &[(char, char)]); 4] = [
        ("AB", &hub[2..]),
        ("ABC", &hub[1..]),
        ("ABCDE", &hub),
        ("", &[]),
    ];
    for (nodes, edges) in drawn {
        for a in nodes.chars().chain(['Z']) {
            for b in nodes.chars().chain(['Z']) {
                add_query(inputs, nodes, edges, (a, b));
            }
        }
    }
    add_query(inputs, "", &[], ('A', 'B'));
    for _ in 0..20 {
        let mut pair = || (rng.u8(b'K'..=b'N').into(), rng.u8(b'O'..=b'R').into());
        let mut edges: Vec<(char, char)> = (0..10).map(|_| pair()).collect();
        let (a, b) = pair();
        edges.sort_unstable();
        edges.dedup();
        rng.shuffle(&mut edges);
        add_query(inputs, "KLMNOPQR", &edges, (b, a));
    }
    add_similar_names(inputs);
    let leaves: Vec<String> = (0..LONG).map(|number| number.to_string()).collect();
    let mut star = HashMap::from([("hub", leaves.iter().map(String::as_str).collect())]);
    star.extend(leaves.iter().map(|leaf| (leaf.as_str(), vec!["hub"])));
    inputs.add((star, "hub", "1099")).written_as(
        "let leaves = Vec::from_iter((0..1100).map(|n| &*n.to_string().leak()));\n\
         let mut graph = std::collections::HashMap::from([(\"hub\", leaves.clone())]);\n\
         graph.extend(leaves.iter().map(|&leaf| (leaf, vec![\"hub\"])));\n\
         are_linked(&graph, \"hub\", \"1099\")",
    );
}

/// X is linked to each of a list, and not to a name that resembles those.
fn add_similar_names(inputs: &mut Inputs) {
    let similar: [(&[&str], &str); 7] = [
        (&["AB"], "A"),
        (&["AB"], "B"),
        (&["A"], "AB"),
        (&["AB"], "AC"),
        (&["A"], "a"),
        (&["A", "B"], "AB"),
        (&["A"], "x"),
    ];
    for (linked, other) in similar {
        let mut graph = HashMap::from([("X", linked.to_vec()), (other, Vec::new())]);
        graph.extend(linked.iter().map(|&name| (name, vec!["X"])));
        for (a, b) in [
            ("X", other),
            (other, "X"),
            ("X", linked[0]),
            (other, linked[0]),
        ] {
            inputs.add((&graph, a, b)).tag("two names look alike");
        }
    }
}

fn add_query(inputs: &mut Inputs, nodes: &str, edges: &[(char, char)], (a, b): (char, char)) {
    let mut graph: HashMap<String, Vec<String>> =
        nodes.chars().map(|it| (it.into(), Vec::new())).collect();
    for (from, to) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        graph.entry(from.into()).or_default().push(to.into());
    }
    let knows_both = nodes.contains(a) && nodes.contains(b);
    let input = inputs.add((graph, a.to_string(), b.to_string()));
    input.tag_if(!knows_both, "a name is not in the graph");
    // One name twice, or an empty graph, makes a shorter call that shows less.
    if a != b && (nodes == "ABC" || nodes == "AB" && knows_both) {
        input.show_first();
    }
}

pub fn reverse(inputs: &mut Inputs, rng: &mut Rng) {
    inputs.add("abc").show_first();
    let drawn = [
        "abcd", "ab", "a", "", "aab", "Abc", "a bc", " ab ", "a-1", "café", "→ß∞",
    ];
    for text in drawn {
        inputs.add(text);
    }
    let letters = ('a'..='z').chain('A'..='Z').chain('0'..='9');
    for length in [5, 8, 13, 21, 34, 70, 300, LONG] {
        let text = (0..length).filter_map(|_| rng.choice(letters.clone()));
        inputs.add(text.collect::<String>());
    }
}

pub fn walk_back(inputs: &mut Inputs, rng: &mut Rng) {
    let way = ["hall", "study", "attic"];
    inputs.add((house(&way, &[]), "attic")).show_first();
    for others in [&[][..], &[("study", "hall")]] {
        let input = inputs.add((house(&["hall"], others), "hall"));
        input.tag("the given room is the first room");
    }
    inputs.add((house(&way[..2], &[]), "study"));
    inputs.add((house(&way, &[("cellar", "hall")]), "study"));
    inputs.add((house(&["porch", "hall", "attic", "roof"], &[]), "roof"));
    inputs.add((house(&["garden", "porch", "hall", "attic"], &[]), "attic"));
    for way in [
        ["hall", "Hall", "attic"],
        ["hall", "hallway", "way"],
        ["hallway", "hall", "way"],
    ] {
        inputs
            .add((house(&way, &[]), way[2]))
            .tag("two names look alike");
    }
    for length in [3, 4, 5, 6, 8, 12, 30] {
        let names: Vec<String> = (1..=length + 3).map(|it| format!("room {it}")).collect();
        let mut way: Vec<&str> = names.iter().map(String::as_str).collect();
        rng.shuffle(&mut way);
        let others = way.split_off(length).into_iter();
        let others: Vec<_> = others.map(|it| (it, way[rng.usize(..length)])).collect();
        inputs.add((house(&way, &others), way[length - 1]));
    }
    let names: Vec<String> = (0..1100).map(|number| format!("room {number}")).collect();
    let way: Vec<&str> = names.iter().map(String::as_str).collect();
    inputs.add((house(&way, &[]), "room 1099")).written_as(
        "let room = |n: usize| &*format!(\"room {n}\").leak();\n\
         let before = |n: usize| if n > 0 { Some(room(n - 1)) } else { None };\n\
         let came_from = (0..1100).map(|n| (room(n), before(n))).collect();\n\
         walk_back(&came_from, \"room 1099\")",
    );
}

/// The `came_from` of a way from the first room, and of other rooms with where they came from.
fn house<'a>(way: &[&'a str], others: &[(&'a str, &'a str)]) -> HashMap<&'a str, Option<&'a str>> {
    let mut came_from = HashMap::from([(way[0], None)]);
    came_from.extend(way.windows(2).map(|pair| (pair[1], Some(pair[0]))));
    came_from.extend(others.iter().map(|&(room, from)| (room, Some(from))));
    came_from
}

pub fn in_bounds(inputs: &mut Inputs, rng: &mut Rng) {
    for (grid, cell) in asked_cells(rng) {
        add_asked_cell(inputs, "in_bounds", grid, cell);
    }
}

pub fn is_open(inputs: &mut Inputs, rng: &mut Rng) {
    for (grid, cell) in asked_cells(rng) {
        if on_map(&grid, cell) {
            add_asked_cell(inputs, "is_open", grid, cell);
        }
    }
}

pub fn neighbors(inputs: &mut Inputs, rng: &mut Rng) {
    scenes::add_neighbors_inputs(inputs, rng);
}

pub fn take_next(inputs: &mut Inputs, rng: &mut Rng) {
    let mut frontiers = vec![vec![10], vec![10, 20], vec![10, 20, 30, 40]];
    for length in [3, 5, 6, 9, 17, 40] {
        let mut frontier: Vec<i32> = (1..=length).map(|it| it * 10).collect();
        rng.shuffle(&mut frontier);
        frontiers.push(frontier);
    }
    for mode in [Mode::Bfs, Mode::Dfs] {
        inputs.add(([10, 20, 30], mode)).show_first();
        for frontier in &frontiers {
            inputs.add((frontier, mode));
        }
        inputs
            .add((Vec::from_iter(1..=1100), mode))
            .written_as(&format!(
                "let mut frontier: Vec<i32> = (1..=1100).collect();\n\
             (take_next(&mut frontier, Mode::{mode:?}), frontier)"
            ));
    }
}

pub fn search(inputs: &mut Inputs, rng: &mut Rng) {
    // BFS takes all 1,002 cells. With any more, the result would be too long to record.
    let hall = format!("{}/", ".".repeat(100)).repeat(10) + ".." + &"#".repeat(98);
    let hall = Scene::new(drawn(&hall), Ends::StartGoal, &[(10, 0), (0, 99)]);
    add_search(inputs, &hall, Mode::Bfs)
        .tag("four cells or more are open")
        .max_reads(search_reads(&hall));
    let all = search_scenes(rng, Ends::StartGoal);
    add_scenes(inputs, all, Moves::Any, |inputs, scene| {
        for mode in [Mode::Bfs, Mode::Dfs] {
            let input = add_search(inputs, &scene, mode);
            // It takes four cells for one of them to have two ways in.
            input.tag_if(floor(&scene.grid).len() > 3, "four cells or more are open");
            input.max_reads(search_reads(&scene));
            if is_one_move(&scene) {
                input.show_first();
            }
        }
    });
}

fn add_search<'a>(inputs: &'a mut Inputs, scene: &Scene, mode: Mode) -> &'a mut Input {
    let (grid, start, goal) = (&scene.grid, scene.start(), scene.goal());
    let call = format!("search(&grid, {start:?}, {goal:?}, Mode::{mode:?})");
    write_on_map(inputs.add((grid, start, goal, mode)), grid, &call)
}

/// Enough to draw the whole map at each step, too.
fn search_reads(scene: &Scene) -> u64 {
    let drawings = floor(&scene.grid).len() * cells(&scene.grid).len();
    scene.reads(64).max(scene.reads(8) + drawings as u64)
}

pub fn rebuild_path(inputs: &mut Inputs, rng: &mut Rng) {
    scenes::add_rebuild_path_inputs(inputs, rng, whole_search);
}

/// A stack gives winding routes, which cannot be guessed from the cells alone.
fn whole_search(scene: &Scene) -> CameFrom {
    crate::search(&scene.grid, scene.start(), (-1, -1), Mode::Dfs).0
}

pub fn count_distance(inputs: &mut Inputs, rng: &mut Rng) {
    let long = corridor(LONG, Ends::Start);
    add_scene(inputs, "count_distance", &long)
        .tag("the start is not on an S")
        .max_reads(long.reads(64));
    let all = search_scenes(rng, Ends::Start);
    add_scenes(inputs, all, Moves::Any, |inputs, scene| {
        let (grid, start) = (&scene.grid, scene.start());
        let is_priced = floor(grid).iter().any(|&it| grid.price(grid[it]) != 1);
        let input = add_scene(inputs, "count_distance", &scene);
        input
            .tag_if(is_priced, "a tile has another price than 1")
            .tag_if(grid[start] != 'S', "the start is not on an S")
            .max_reads(scene.reads(64));
        if is_one_move(&scene) {
            input.show_first();
        }
    });
}

pub fn stop_early(inputs: &mut Inputs, rng: &mut Rng) {
    let all = search_scenes(rng, Ends::StartGoal);
    add_scenes(inputs, all, Moves::Any, |inputs, scene| {
        let input = add_scene(inputs, "stop_early", &scene);
        input.max_reads(scene.reads(64));
        if is_one_move(&scene) {
            input.show_first();
        }
    });
}

/// The usual scenes, and the smallest on which terrain, or a stack for a queue, makes a difference.
fn search_scenes(rng: &mut Rng, ends: Ends) -> Vec<Scene> {
    let mut all = scenes(rng, ends, Moves::Any);
    let smallest: [(&[&str], Cell); 2] = [(&["S~"], (0, 1)), (&["S.", "..", "G."], (2, 0))];
    for (rows, goal) in smallest {
        let count = if ends == Ends::Start { 1 } else { 2 };
        let cells = &[(0, 0), goal][..count];
        all.push(Scene::new(Grid::from_rows(rows), ends, cells));
    }
    all
}

/// On a single cell, most mistakes look alike.
fn is_one_move(scene: &Scene) -> bool {
    scene.grid == Grid::from_rows(&["SG"])
}
