//! # TODO 7: nearest
//!
//! How many steps is each cell from the nearest start? Use one search, however many starts there
//! are: a search for each start is too much work.
//!
//! - Input: a map, and any number of open cells, even none. A cell may be listed twice. The moves
//!   are those of `neighbors`.
//! - Size: over 10,000 cells may be in reach, some of them thousands of steps away.
//! - Returns: for each cell that some start can reach, the fewest steps from a start to it. Every
//!   start has 0, and other cells have no entry.
//! - Changes: nothing.

use crate::*;
// BEGIN ANSWER
use std::collections::VecDeque;
// END ANSWER

pub fn nearest(grid: &Grid, starts: &[Cell]) -> Costs {
    // BEGIN ANSWER
    let mut steps = Costs::new();
    let mut queue = VecDeque::new();
    for &start in starts {
        steps.insert(start, 0);
        queue.push_back(start);
    }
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
    // STUB: todo!("spread rings from all the starts at once")
}
