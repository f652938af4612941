//! # TODO 5: rebuild_path
//!
//! Turn the parents that a search recorded into a route.
//!
//! Input: `came_from`, in which the start maps to `None`, and a goal.
//! A route may be over 1,000 squares long.
//! Returns: the squares from the start to the goal, with both ends.
//! If the goal is not in `came_from`, it was never reached: return an empty path.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! let (came_from, _, _) = search(&terrain(), START, GOAL, Mode::Cheapest);
//! let path = rebuild_path(&came_from, GOAL);
//! let steps = path.len() - 1;
//! (steps, path[0], path[steps])
//!   => (19, (1, 1), (1, 14))
//! ```

use crate::*;

pub fn rebuild_path(came_from: &CameFrom, goal: Cell) -> Vec<Cell> {
    todo!("walk back from the goal")
}
