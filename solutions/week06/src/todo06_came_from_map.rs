//! # TODO 6: came_from_map
//!
//! Record the paths that BFS finds to every cell, when cells join its queue in `neighbors` order.
//!
//! - Input: a map, and an open cell on it.
//! - Size: over 10,000 cells may be in reach, some of them thousands of steps away.
//! - Returns: for each cell that can be reached, the cell that reached it first. The start comes
//!   from `None`, and other cells have no entry.
//! - Changes: nothing.

use crate::*;
// BEGIN ANSWER
use std::collections::VecDeque;
// END ANSWER

pub fn came_from_map(grid: &Grid, start: Cell) -> CameFrom {
    // BEGIN ANSWER
    let mut came_from = CameFrom::new();
    came_from.insert(start, None);
    let mut queue = VecDeque::from([start]);
    while let Some(current) = queue.pop_front() {
        for next in neighbors(grid, current) {
            if came_from.contains_key(&next) {
                continue;
            }
            came_from.insert(next, Some(current));
            queue.push_back(next);
        }
    }
    came_from
    // END ANSWER
    // STUB: todo!("record where each cell was first reached from")
}
