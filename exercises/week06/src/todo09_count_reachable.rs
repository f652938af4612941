//! # TODO 9: count_reachable
//!
//! A repair. This code gives right answers, but on an open 12 by 12 floor it pushes 2,704,155 times.
//! Mend it, so that it looks at each cell of the map a few times, and no more.
//!
//! - Input: a map, and an open cell on it. The moves are those of `neighbors`.
//! - Size: over 10,000 cells may be in reach, some of them thousands of steps away.
//! - Returns: how many cells can be reached, the start included.
//! - Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! count_reachable(&floor(), (0, 0))
//!   => 144
//! ```

use crate::*;
use std::collections::{HashSet, VecDeque};

pub fn count_reachable(grid: &Grid, start: Cell) -> usize {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([start]);
    while let Some(current) = queue.pop_front() {
        seen.insert(current);
        for next in neighbors(grid, current) {
            if !seen.contains(&next) {
                queue.push_back(next);
            }
        }
    }
    seen.len()
}
