//! # TODO 9: count_reachable
//!
//! A repair. This code gives right answers, but on an open 12 by 12 floor it pushes 2,704,155 times.
//! Mend it, so that it looks at each cell of the map a few times, and no more.
//!
//! - Input: a map, and an open cell on it. The moves are those of `neighbors`.
//! - Size: over 10,000 cells may be in reach, some of them thousands of steps away.
//! - Returns: how many cells can be reached, the start included.
//! - Changes: nothing.

use crate::*;
use std::collections::{HashSet, VecDeque};

pub fn count_reachable(grid: &Grid, start: Cell) -> usize {
    // BEGIN ANSWER
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([start]);
    while let Some(current) = queue.pop_front() {
        for next in neighbors(grid, current) {
            if !seen.contains(&next) {
                seen.insert(next);
                queue.push_back(next);
            }
        }
    }
    // END ANSWER
    // STUB: let mut seen = HashSet::new();
    // STUB: let mut queue = VecDeque::from([start]);
    // STUB: while let Some(current) = queue.pop_front() {
    // STUB:     seen.insert(current);
    // STUB:     for next in neighbors(grid, current) {
    // STUB:         if !seen.contains(&next) {
    // STUB:             queue.push_back(next);
    // STUB:         }
    // STUB:     }
    // STUB: }
    seen.len()
}
