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

use crate::*;
// BEGIN ANSWER
use std::collections::HashMap;
// END ANSWER

pub fn count_routes(grid: &Grid, start: Cell, goal: Cell) -> u64 {
    // BEGIN ANSWER
    let steps = distances(grid, start);
    let mut routes = HashMap::from([(start, 1)]);
    for current in search_order(grid, start) {
        let to_here = routes[&current];
        if current == goal {
            return to_here;
        }
        for next in neighbors(grid, current) {
            if steps[&next] == steps[&current] + 1 {
                *routes.entry(next).or_insert(0) += to_here;
            }
        }
    }
    0
    // END ANSWER
    // STUB: todo!("hand each cell's count on to the next ring")
}
