//! # TODO 5: distances
//!
//! How many steps away is each cell? One search can find them all.
//!
//! - Input: a map, and an open cell on it. The moves are those of `neighbors`, and each is one step.
//! - Size: over 10,000 cells may be in reach, some of them thousands of steps away.
//! - Returns: for each cell that can be reached, the fewest steps to it. The start has 0, and other
//!   cells have no entry. `Costs` is a `HashMap` from `Cell` to `u32`.
//! - Changes: nothing.

use crate::*;
// BEGIN ANSWER
use std::collections::VecDeque;
// END ANSWER

pub fn distances(grid: &Grid, start: Cell) -> Costs {
    // BEGIN ANSWER
    let mut steps = Costs::new();
    steps.insert(start, 0);
    let mut queue = VecDeque::from([start]);
    while let Some(current) = queue.pop_front() {
        for next in neighbors(grid, current) {
            if !steps.contains_key(&next) {
                steps.insert(next, steps[&current] + 1);
                queue.push_back(next);
            }
        }
    }
    steps
    // END ANSWER
    // STUB: todo!("give each ring its number")
}
