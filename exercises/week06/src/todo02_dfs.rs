//! # TODO 2: dfs
//!
//! Find a path with a stack. Pop a cell, then push each legal, unseen cell beside it, in `CLOCKWISE`
//! order. Mark a cell as seen when you push it. `is_legal_pos` and `rebuild_path` will help.
//!
//! - Input: a map with the usual four moves, an open `start`, and any `goal`, even a wall or a
//!   cell off the map.
//! - Size: over 10,000 cells may be in reach, and a path may be over 1,000 cells long.
//! - Returns: `Some(path)` from `start` to `goal`, both included, in which each cell follows the one
//!   that pushed it; or `None` if the goal cannot be reached.
//! - Changes: nothing.
//!
//! Your answer must use `pop` or its like.
//!
//! ## Checkpoints
//!
//! ```text
//! dfs(&empty(), (0, 0), (2, 2))
//!   => Some([(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)])
//! dfs(&gap(), (0, 0), (2, 2))
//!   => Some([(0, 0), (0, 1), (1, 1), (2, 1), (2, 2)])
//! dfs(&empty(), (0, 0), (3, 3))
//!   => None
//! ```

use crate::*;

pub fn dfs(grid: &Grid, start: Cell, goal: Cell) -> Option<Vec<Cell>> {
    todo!("search with a stack")
}
