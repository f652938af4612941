//! # TODO 4: knight_route
//!
//! Take a chess knight from one square to another in the fewest jumps.
//!
//! Input: the `size` of a square board, and two squares on it. `size` is 1 to 30, which is far
//! too big to try every route. The knight jumps as in warm-up 1, and never leaves the board.
//! Returns: `Some` of the squares of any shortest route, `from` first and `to` last, or `None` if
//! there is no route. From a square to itself, the route is that square alone.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! let route = knight_route(8, (7, 0), (0, 7));
//! route.map(|squares| squares.len() - 1)
//!   => Some(6)
//! let route = knight_route(8, (7, 0), (6, 1));
//! route.map(|squares| squares.len() - 1)
//!   => Some(4)
//! knight_route(3, (0, 0), (1, 1))
//!   => None
//! ```

use crate::*;

pub fn knight_route(size: i32, from: Cell, to: Cell) -> Option<Vec<Cell>> {
    todo!("find a route of fewest jumps")
}
