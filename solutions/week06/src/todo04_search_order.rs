//! # TODO 4: search_order
//!
//! Search with a real queue, a `VecDeque`, and no goal. Cells join it in `neighbors` order.
//!
//! - Input: a map, and an open cell on it.
//! - Size: over 10,000 cells may be in reach, some of them thousands of steps away.
//! - Returns: every cell that can be reached, once each, in the order in which they leave the
//!   queue. The start is first.
//! - Changes: nothing.

use crate::*;
// BEGIN ANSWER
use std::collections::{HashSet, VecDeque};
// END ANSWER

pub fn search_order(grid: &Grid, start: Cell) -> Vec<Cell> {
    // BEGIN ANSWER
    let mut queue = VecDeque::from([start]);
    let mut seen = HashSet::from([start]);
    let mut order = Vec::new();
    while let Some(current) = queue.pop_front() {
        order.push(current);
        for next in neighbors(grid, current) {
            if !seen.contains(&next) {
                seen.insert(next);
                queue.push_back(next);
            }
        }
    }
    order
    // END ANSWER
    // STUB: todo!("list the cells as a queue gives them")
}
