//! # Upgrade 1: count_distance
//!
//! Give every cell a step count. One search that has no goal is enough.
//!
//! - Input: a map, and an open cell on it. The moves are those of `neighbors`, and each is one step.
//! - Size: a route may be over 1,000 cells long.
//! - Returns: for each cell that can be reached, the fewest steps to it. The start has 0, and other
//!   cells have no entry. `Costs` is a `HashMap` from `Cell` to `u32`.
//! - Changes: nothing.

use crate::*;

pub fn count_distance(grid: &Grid, start: Cell) -> Costs {
    // BEGIN ANSWER
    let mut steps = Costs::new();
    steps.insert(start, 0);
    let mut frontier = vec![start];
    while !frontier.is_empty() {
        let current = take_next(&mut frontier, Mode::Bfs);
        for next in neighbors(grid, current) {
            if !steps.contains_key(&next) {
                steps.insert(next, steps[&current] + 1);
                frontier.push(next);
            }
        }
    }
    steps
    // END ANSWER
    // STUB: todo!("record a number where search records a cell")
}
