//! What week 6 gives you. Grading always uses the original of this file.

use maze::{CameFrom, Cell, Grid};

/// Up, right, down, left: each a change of `(row, col)`.
pub const CLOCKWISE: [Cell; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// Where the `S` of `maze()` is.
pub const START: Cell = (1, 1);

/// Where the `G` of `maze()` is.
pub const GOAL: Cell = (9, 14);

/// The open cells one move away, in the order of the map's moves: usually up, down, left, right.
pub fn neighbors(grid: &Grid, cell: Cell) -> Vec<Cell> {
    let (rows, cols) = (0..grid.rows(), 0..grid.cols());
    let mut found = Vec::new();
    for step in grid.directions() {
        let next = (cell.0 + step.0, cell.1 + step.1);
        if rows.contains(&next.0) && cols.contains(&next.1) && grid[next] != '#' {
            found.push(next);
        }
    }
    found
}

/// The recorded path from the start to `goal`, or an empty one if `goal` is not in `came_from`.
pub fn rebuild_path(came_from: &CameFrom, goal: Cell) -> Vec<Cell> {
    let mut path = Vec::new();
    let mut current = came_from.contains_key(&goal).then_some(goal);
    while let Some(cell) = current {
        let Some(&previous) = came_from.get(&cell) else {
            panic!("came_from leads back to {cell:?}, which has no entry");
        };
        assert!(
            path.len() < came_from.len(),
            "came_from goes round in a circle, and never leads back to None"
        );
        path.push(cell);
        current = previous;
    }
    path.reverse();
    path
}
