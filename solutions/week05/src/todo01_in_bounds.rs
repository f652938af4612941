//! # TODO 1: in_bounds
//!
//! Is this cell on the map?
//!
//! - Input: a map, and any cell `(row, col)`. The map has `grid.rows()` rows and `grid.cols()`
//!   columns, each numbered from 0.
//! - Size: the map may have hundreds of rows or columns.
//! - Returns: `true` if the map has that row and that column. A wall is on the map too.
//! - Changes: nothing.

use crate::*;

pub fn in_bounds(grid: &Grid, cell: Cell) -> bool {
    // BEGIN ANSWER
    let (row, col) = cell;
    row >= 0 && row < grid.rows() && col >= 0 && col < grid.cols()
    // END ANSWER
    // STUB: todo!("is the cell on the map?")
}
