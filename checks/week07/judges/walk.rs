//! Walks to price. A walk is a scene whose cells are the squares walked, in order.

use fastrand::Rng;
use grading::{Call, Panel, Tone};
use maze::{Cell, Grid};

use crate::kit::priced::drawn;
use crate::kit::{
    Ends, Moves, Scene, exits, is_move, map_panel, open_floor, random_scene, route_panel, shorter,
};

pub fn walks(rng: &mut Rng) -> Vec<Scene> {
    let along = |grid: Grid, cols: &[i32]| {
        let cells = Vec::from_iter(cols.iter().map(|&col| (0, col)));
        Scene::new(grid, Ends::Cell, &cells)
    };
    let mut walks = vec![
        along(drawn("S~"), &[0, 1]),
        along(drawn("S~^G"), &[0, 1, 2, 3]),
        along(drawn("^."), &[0, 1]),
        along(drawn("~.^"), &[0, 1, 2]),
        along(drawn("^"), &[0]),
        along(drawn("S"), &[]),
        along(drawn(".S~"), &[0, 1, 2]),
        along(drawn(".G~"), &[0, 1, 2]),
        along(drawn(".~~"), &[0, 1, 2]),
        along(drawn("~^"), &[0, 1, 0]),
        along(drawn("S~^"), &[0, 1, 2, 1, 2]),
        along(
            drawn("S~G").with_price('~', 2).with_price('G', 7),
            &[0, 1, 2],
        ),
        along(drawn("S^^").with_price('^', 1_000_000_001), &[0, 1, 2]),
    ];
    for round in 0..36 {
        let size = (rng.i32(1..6), rng.i32(2..6));
        let mut walk = random_scene(rng, size, Ends::Cell, Moves::Any);
        for _ in 0..1 + round / 4 {
            let onward = rng.choice(exits(&walk.grid, walk.goal()));
            walk.cells.extend(onward);
        }
        walks.push(walk);
    }
    walks.push(along(open_floor(1, 300), &Vec::from_iter(0..300)));
    walks
}

pub fn call(function: &'static str, walk: &Scene) -> Call {
    let call = Call::new(function).arg(&walk.grid).arg(&walk.cells);
    // Enough to add up the whole walk again at each step.
    call.max_reads(walk.reads(64) + (walk.cells.len() as u64).pow(2))
}

pub fn source(function: &str, walk: &Scene) -> String {
    let (grid, path) = (&walk.grid, &walk.cells);
    format!("let grid = {grid:?};\n{function}(&grid, &{path:?})")
}

pub fn picture(walk: &Scene) -> Vec<Panel> {
    let map = map_panel(&Scene::new(walk.grid.clone(), Ends::Nothing, &[]));
    vec![
        map,
        route_panel("path, numbered", &walk.grid, &walk.cells, Tone::Focus),
    ]
}

pub fn shrink(walk: &Scene) -> Vec<Scene> {
    let with_cells = |cells: Vec<Cell>| Scene::new(walk.grid.clone(), Ends::Cell, &cells);
    let mut smaller = Vec::from_iter(shorter(&walk.cells, 0).into_iter().map(with_cells));
    smaller.extend(walk.shrink());
    smaller.retain(|it| {
        it.cells
            .windows(2)
            .all(|step| is_move(&it.grid, step[0], step[1]))
    });
    smaller
}

/// Whether the walk comes back to a square.
pub fn revisits(walk: &Scene) -> bool {
    (1..walk.cells.len()).any(|at| walk.cells[..at].contains(&walk.cells[at]))
}
