//! # TODO 3: neighbors
//!
//! Where can you go from here in one move? Your `in_bounds` and `is_open` will help.
//! Look at the cells beside it, and not at the whole map: a search asks this at every step.
//!
//! - Input: a map, and an open cell on it. `grid.directions()` lists the map's moves, each a
//!   change of `(row, col)`. Some maps have other moves than the usual four, or no outer wall.
//! - Size: the map may have hundreds of rows or columns.
//! - Returns: the open cells on the map that one move leads to, in the order of the moves.
//!   Only the cell that a move lands on matters, and not those that it passes.
//! - Changes: nothing.

use crate::*;

pub fn neighbors(grid: &Grid, cell: Cell) -> Vec<Cell> {
    // BEGIN ANSWER
    let (row, col) = cell;
    let mut found = Vec::new();
    for &(row_change, col_change) in grid.directions() {
        let next = (row + row_change, col + col_change);
        if in_bounds(grid, next) && is_open(grid, next) {
            found.push(next);
        }
    }
    found
    // END ANSWER
    // STUB: todo!("try each of grid.directions()")
}
