//! # TODO 1: is_legal_pos
//!
//! May a search step onto this cell?
//! Look at that one tile, and not at the whole map: a search asks this thousands of times.
//!
//! - Input: a map, and any cell `(row, col)`, on the map or off it.
//! - Size: the map may have hundreds of rows or columns.
//! - Returns: `true` if the cell is on the map and its tile is anything but a wall, `'#'`.
//! - Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! is_legal_pos(&small(), (0, 0))
//!   => true
//! is_legal_pos(&small(), (1, 1))
//!   => false
//! is_legal_pos(&small(), (3, 0))
//!   => false
//! ```

use crate::*;

pub fn is_legal_pos(grid: &Grid, cell: Cell) -> bool {
    todo!("is the cell on the map, and not a wall?")
}
