//! Maps for `find_way`.

use harness::{Inputs, Rng};
use maze::Grid;
use scenes::{
    Ends, LONG, Moves, Scene, add_scene, add_scenes, corridor, floor, listed_scenes, open_floor,
    scenes_with,
};

/// Heading straight for the goal is the longer way here, however ties are broken.
const ZIGZAG: [&str; 4] = [
    "...............",
    ".#############.",
    "S.#...#...#...G",
    "#...#...#...#.#",
];

/// A search that heads for the goal, and marks a cell when it first sees it, takes 8 steps here for 6.
const FALSE_LEAD: [&str; 2] = ["#...#.G", ".S....."];

/// Maps on which a search that favours any one direction goes the long way round.
fn detours() -> Vec<Scene> {
    let corners = [(0, 0), (0, 2), (2, 2), (2, 0), (0, 0)];
    let mut all = Vec::new();
    for side in corners.windows(2) {
        for ends in [[side[0], side[1]], [side[1], side[0]]] {
            all.push(Scene::new(open_floor(3, 3), Ends::StartGoal, &ends));
        }
    }
    // The checker knows the routes that a stack gives on these two.
    for ends in [[(0, 0), (4, 0)], [(4, 4), (0, 4)]] {
        all.push(Scene::new(open_floor(5, 5), Ends::StartGoal, &ends));
    }
    for rows in [&ZIGZAG[..], &FALSE_LEAD] {
        all.push(Scene::between_letters(Grid::from_rows(rows)));
    }
    all
}

pub fn add(inputs: &mut Inputs, rng: &mut Rng) {
    let mut own = listed_scenes(include_str!("find_way.txt"), Ends::StartGoal);
    own.extend(detours());
    let mut all = scenes_with(rng, own, Ends::StartGoal, Moves::TwoWay);
    // A route of two steps tells a missing end from a wrong order.
    all.sort_by_key(|scene| scene.grid.to_string() != "S.G");
    let long = corridor(LONG, Ends::StartGoal);
    add_scene(inputs, "find_way", &long).max_reads(long.reads(2 * LONG as u64));
    add_scenes(inputs, all, Moves::TwoWay, |inputs, scene| {
        // Enough to sweep the whole map once for each of its cells, but not to try every route.
        let reads = scene.reads(2 * floor(&scene.grid).len() as u64 + 20);
        add_scene(inputs, "find_way", &scene)
            .max_reads(reads)
            .show_first();
    });
}
