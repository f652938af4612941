//! # TODO 6: rebuild_path
//!
//! Turn the notes that a search kept into a path.
//!
//! - Input: the `came_from` of a search, in which the start came from `None`, and any cell.
//! - Size: a route may be over 1,000 cells long.
//! - Returns: the recorded path from the start to `goal`, with both of those included. If `goal` is
//!   the start, that is one cell. If `goal` is not in `came_from`, an empty `Vec`.
//! - Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! let (came_from, _) = search(&maze(), START, GOAL, Mode::Bfs);
//! rebuild_path(&came_from, GOAL).len()
//!   => 22
//! let (came_from, _) = search(&maze(), START, GOAL, Mode::Bfs);
//! rebuild_path(&came_from, (3, 1))
//!   => [(1, 1), (2, 1), (3, 1)]
//! let (came_from, _) = search(&maze(), START, GOAL, Mode::Bfs);
//! rebuild_path(&came_from, (0, 0))
//!   => []
//! ```

use crate::*;

pub fn rebuild_path(came_from: &CameFrom, goal: Cell) -> Vec<Cell> {
    todo!("follow came_from back from the goal")
}
