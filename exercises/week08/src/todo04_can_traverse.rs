//! # TODO 4: can_traverse
//!
//! Can this maze be solved at all? Any route will do, so any of your searches can tell.
//!
//! Input: a map with the usual four moves, and two open cells on it.
//! A route may be over 10,000 cells long.
//! Returns: true if there is a route from `start` to `goal`. A cell always reaches itself.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! let rows = read_file(&maze_file("maze1")).unwrap();
//! can_traverse(&to_grid(&rows), (0, 0), (48, 48))
//!   => true
//! let rows = read_file(&maze_file("no_route")).unwrap();
//! can_traverse(&to_grid(&rows), (0, 0), (48, 48))
//!   => false
//! ```

use crate::*;

pub fn can_traverse(grid: &Grid, start: Cell, goal: Cell) -> bool {
    todo!("search, and see whether the goal was reached")
}
