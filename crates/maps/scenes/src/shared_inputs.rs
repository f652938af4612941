//! The inputs of recorded exercises that more than one week has.

use harness::Inputs;
use maze::{CameFrom, Grid};

use super::{
    DIAGONAL_MOVES, Ends, Moves, READS_FOR_ONE_CELL, Rng, Scene, add_scene, drawn, exits, floor,
    open_floor, random_scene, scenes,
};

/// For `neighbors(grid, cell)`.
pub fn add_neighbors_inputs(inputs: &mut Inputs, rng: &mut Rng) {
    let at = |grid: &Grid, cell| Scene::new(grid.clone(), Ends::Cell, &[cell]);
    let open = open_floor(3, 3);
    let middle = inputs.add((&open, (1, 1))).show_first();
    middle.tag("the cell is the middle of an open floor");
    middle.max_reads(reads_for_neighbors(&open));

    let small: [&[&str]; 13] = [
        &["."],
        &[".."],
        &[".#"],
        &["S."],
        &["..."],
        &[".", "."],
        &["..", ".."],
        &["S~", "^G"],
        &["....", "...."],
        &["..", "..", "..", ".."],
        &[".#.", "...", "..."],
        &["...", "#..", ".#."],
        &["###", "#.#", "###"],
    ];
    let mut all = Vec::new();
    for grid in small.map(Grid::from_rows) {
        all.extend(floor(&grid).into_iter().map(|cell| at(&grid, cell)));
    }
    for moves in Moves::Any.others() {
        let open = open.clone().with_directions(moves);
        let cross = Grid::from_rows(&[".#.", "#.#", ".#."]).with_directions(moves);
        all.extend([at(&open, (1, 1)), at(&open, (2, 0)), at(&cross, (0, 2))]);
    }
    for _ in 0..30 {
        let size = (rng.i32(1..7), rng.i32(1..7));
        all.push(random_scene(rng, size, Ends::Cell, Moves::Any));
    }
    all.push(at(&open_floor(5, 5), (2, 2)));
    all.push(at(&open_floor(2, 300), (1, 298)));
    all.push(at(&open_floor(300, 2), (298, 1)));
    let between_walls = drawn("...../..#../.#.#./..#../.....").with_directions(&DIAGONAL_MOVES);
    all.push(at(&between_walls, (2, 2)));
    for scene in all {
        add_scene(inputs, "neighbors", &scene)
            .tag_if(cuts_corner(&scene), "a diagonal move passes a wall")
            .max_reads(reads_for_neighbors(&scene.grid));
    }
}

fn cuts_corner(scene: &Scene) -> bool {
    let (grid, from) = (&scene.grid, scene.start());
    exits(grid, from).into_iter().any(|to| {
        let is_diagonal = from.0 != to.0 && from.1 != to.1;
        is_diagonal && (grid[(from.0, to.1)] == '#' || grid[(to.0, from.1)] == '#')
    })
}

/// Each move may ask twice about its cell. That is well within what a search may spend on a cell.
fn reads_for_neighbors(grid: &Grid) -> u64 {
    (2 * READS_FOR_ONE_CELL + 2) * (grid.directions().len() as u64 + 1)
}

/// For `rebuild_path(came_from, goal)`. The caller brings the search, since students receive this file.
pub fn add_rebuild_path_inputs(
    inputs: &mut Inputs,
    rng: &mut Rng,
    whole_search: fn(&Scene) -> CameFrom,
) {
    // A bend and a side branch tell a missing end, a sorted path and a stray cell apart.
    let bend = Scene::between_letters(Grid::from_rows(&[".S.", ".##", "G##"]));
    inputs.add((whole_search(&bend), bend.goal())).show_first();
    for scene in scenes(rng, Ends::StartGoal, Moves::Any) {
        let (came_from, goal) = (whole_search(&scene), scene.goal());
        // Its call would not fit on a screen.
        if came_from.len() > 40 {
            continue;
        }
        inputs
            .add((&came_from, goal))
            .tag_if(goal == scene.start(), "the goal is the start")
            .tag_if(!came_from.contains_key(&goal), "the goal was never reached");
    }
    for last in [60, 270, 1100] {
        let corridor = (0..=last).map(|col| ((0, col), (col > 0).then_some((0, col - 1))));
        let input = inputs.add((CameFrom::from_iter(corridor), (0, last)));
        input.written_as(&format!(
            "let before = |col| if col > 0 {{ Some((0, col - 1)) }} else {{ None }};\n\
             let came_from = (0..={last}).map(|col| ((0, col), before(col))).collect();\n\
             rebuild_path(&came_from, (0, {last}))"
        ));
    }
}
