//! Inputs for a recorded yes-or-no question about one cell, which may be off the map.

use harness::Inputs;
use maze::{Cell, Grid};

use super::{Ends, Rng, Scene, add_scene, cells, on_map, open_floor, random_grid};

/// A helper that reads more must fail itself, or it would use up the reads of a right search.
pub const READS_FOR_ONE_CELL: u64 = 8;

/// Cells on and around small maps, the nearest first, and then on larger ones.
pub fn asked_cells(rng: &mut Rng) -> Vec<(Grid, Cell)> {
    let mut asked = Vec::new();
    for grid in [open_floor(2, 3), open_floor(3, 2)] {
        let steps_off = |at: i32, size: i32| (at - at.clamp(0, size - 1)).abs();
        let mut around: Vec<Cell> = (-2..5)
            .flat_map(|row| (-2..5).map(move |col| (row, col)))
            .collect();
        around.sort_by_key(|it| steps_off(it.0, grid.rows()) + steps_off(it.1, grid.cols()));
        asked.extend(around.into_iter().map(|cell| (grid.clone(), cell)));
    }
    let drawn: [&[&str]; 3] = [&[".#.", "..#"], &["S~", "^G", "w "], &["#"]];
    for grid in drawn.map(Grid::from_rows) {
        asked.extend(cells(&grid).into_iter().map(|cell| (grid.clone(), cell)));
    }
    for _ in 0..12 {
        let (rows, cols) = (rng.i32(1..20), rng.i32(1..20));
        let grid = random_grid(rng, (rows, cols), 30, true);
        asked.push((grid, (rng.i32(rows - 1..=rows), rng.i32(0..cols))));
    }
    asked.extend([(1, 1), (2, 3), (3, 2)].map(|cell| (open_floor(5, 6), cell)));
    let far = [(0, 256), (65_536, 0), (-65_536, 0), (0, -256)];
    asked.extend(far.map(|cell| (open_floor(2, 3), cell)));
    asked.push((open_floor(1, 300), (0, 299)));
    asked.push((open_floor(300, 1), (299, 0)));
    asked
}

/// Adds the call, with tags that say where the cell lies and what is on it.
pub fn add_asked_cell(inputs: &mut Inputs, function: &str, grid: Grid, cell: Cell) {
    let ((row, col), (rows, cols)) = (cell, (grid.rows(), grid.cols()));
    let input = add_scene(
        inputs,
        function,
        &Scene::new(grid.clone(), Ends::Cell, &[cell]),
    );
    if on_map(&grid, cell) {
        let (is_first, is_last) = (row == 0 || col == 0, row == rows - 1 || col == cols - 1);
        input
            .tag_if(grid[cell] == '.', "the tile is a dot")
            .tag_if(grid[cell] == '#', "the tile is a wall")
            .tag_if(is_first, "the row or the column is 0")
            .tag_if(is_last, "the row or the column is the last")
            .tag_if(is_first || is_last, "the cell is on an edge");
    } else {
        let is_just_past = (0..=rows).contains(&row) && (0..=cols).contains(&col);
        let is_one_on = (0..rows).contains(&row) || (0..cols).contains(&col);
        input
            .tag("the cell is off the map")
            .tag_if(is_just_past, "the cell is just past the end")
            .tag_if(row < rows && col < cols, "a number is too low")
            .tag_if(row >= 0 && col >= 0, "a number is too high")
            .tag_if(is_one_on, "just one number is out of range");
    }
    // A map that is not square shows more than a single cell would.
    if rows * cols == 6 {
        input.show_first();
    }
    input.max_reads(READS_FOR_ONE_CELL);
}
