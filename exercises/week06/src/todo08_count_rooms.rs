//! # TODO 8: count_rooms
//!
//! A room is an area of floor that hangs together. How many does the map have?
//!
//! - Input: a map. Every tile but `'#'` is floor. Two cells are in the same room if the moves of
//!   `neighbors` lead from one to the other; here every move can also be taken back.
//! - Size: there may be over 1,000 rooms, and a room may have hundreds of cells.
//! - Returns: the number of rooms. A lone cell is a room, and a map of walls alone has none.
//! - Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! count_rooms(&maze())
//!   => 1
//! count_rooms(&plan())
//!   => 4
//! ```

use crate::*;

pub fn count_rooms(grid: &Grid) -> usize {
    todo!("start a search from each floor cell that no search has seen")
}
