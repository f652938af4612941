//! # TODO 1: is_legal_pos
//!
//! May a search step onto this cell?
//! Look at that one tile, and not at the whole map: a search asks this thousands of times.
//!
//! - Input: a map, and any cell `(row, col)`, on the map or off it.
//! - Size: the map may have hundreds of rows or columns.
//! - Returns: `true` if the cell is on the map and its tile is anything but a wall, `'#'`.
//! - Changes: nothing.

use crate::*;

pub fn is_legal_pos(grid: &Grid, cell: Cell) -> bool {
    // BEGIN ANSWER
    let (row, col) = cell;
    let on_map = row >= 0 && row < grid.rows() && col >= 0 && col < grid.cols();
    on_map && grid[cell] != '#'
    // END ANSWER
    // STUB: todo!("is the cell on the map, and not a wall?")
}
