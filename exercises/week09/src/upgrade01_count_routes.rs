//! # Upgrade 1: count_routes
//!
//! TODO 4 accepts any route of fewest jumps. How many such routes are there?
//!
//! Input: the `size` of a square board, and two squares on it. `size` is 1 to 30, which is far
//! too big to list the routes one by one.
//! Returns: how many different routes take the knight from `from` to `to` in the fewest jumps.
//! That is 0 if there is no route, and 1 from a square to itself.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! count_routes(8, (7, 0), (0, 7))
//!   => 108
//! count_routes(3, (0, 0), (1, 1))
//!   => 0
//! ```

use crate::*;

pub fn count_routes(size: i32, from: Cell, to: Cell) -> u64 {
    todo!("count the routes of fewest jumps")
}
