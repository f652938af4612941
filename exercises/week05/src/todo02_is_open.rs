//! # TODO 2: is_open
//!
//! Can you stand on this cell?
//! Look at that one tile, and not at the whole map: a search asks this thousands of times.
//!
//! - Input: a map, and a cell that is on it. `grid[cell]` is the cell's tile, a `char`.
//! - Size: the map may have hundreds of rows or columns.
//! - Returns: `false` for a wall, `'#'`, and `true` for any other tile.
//! - Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! is_open(&maze(), (1, 1))
//!   => true
//! is_open(&maze(), (0, 0))
//!   => false
//! ```

use crate::*;

pub fn is_open(grid: &Grid, cell: Cell) -> bool {
    todo!("is the tile anything but a wall?")
}
