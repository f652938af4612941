//! # TODO 1: in_bounds
//!
//! Is this cell on the map?
//!
//! - Input: a map, and any cell `(row, col)`. The map has `grid.rows()` rows and `grid.cols()`
//!   columns, each numbered from 0.
//! - Size: the map may have hundreds of rows or columns.
//! - Returns: `true` if the map has that row and that column. A wall is on the map too.
//! - Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! in_bounds(&maze(), (0, 0))
//!   => true
//! in_bounds(&maze(), (-1, 0))
//!   => false
//! in_bounds(&maze(), (11, 0))
//!   => false
//! ```

use crate::*;

pub fn in_bounds(grid: &Grid, cell: Cell) -> bool {
    todo!("is the cell on the map?")
}
