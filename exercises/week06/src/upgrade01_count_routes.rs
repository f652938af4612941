//! # Upgrade 1: count_routes
//!
//! How many different paths tie for the fewest steps? There may be far too many to walk each one,
//! so count them with a few looks at each cell of the map.
//!
//! - Input: a map and two open cells. The moves are those of `neighbors`, and each is one step.
//! - Size: a path may be over 1,000 cells long, and the count may need a `u64`.
//! - Returns: the number of shortest paths from `start` to `goal`: 0 if there is no route, and 1 if
//!   the start is the goal.
//! - Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! count_routes(&small(), (0, 0), (2, 3))
//!   => 3
//! count_routes(&floor(), (0, 0), (11, 11))
//!   => 705432
//! ```

use crate::*;

pub fn count_routes(grid: &Grid, start: Cell, goal: Cell) -> u64 {
    todo!("hand each cell's count on to the next ring")
}
