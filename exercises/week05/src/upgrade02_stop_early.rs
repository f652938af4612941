//! # Upgrade 2: stop_early
//!
//! `search` with `Mode::Bfs`, but it ends as soon as the goal is seen and recorded.
//!
//! - Input: a map and two open cells. There may be no route between them.
//! - Size: a route may be over 1,000 cells long.
//! - Returns: `came_from` and the order taken, as `search` does. The goal is in `came_from`, and the
//!   order ends with the cell that it was seen from. If the start is the goal, it alone is taken.
//!   The other neighbours of that last cell may be in `came_from`, or not.
//! - Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! let (came_from, order) = stop_early(&maze(), START, GOAL);
//! (order.len(), came_from[&GOAL])
//!   => (88, Some((9, 13)))
//! let corridor = Grid::from_rows(&["."; 1100]);
//! stop_early(&corridor, (0, 0), (1099, 0)).1.len()
//!   => 1099
//! ```

use crate::*;

pub fn stop_early(grid: &Grid, start: Cell, goal: Cell) -> (CameFrom, Vec<Cell>) {
    todo!("copy your search, and move the test for the goal")
}
