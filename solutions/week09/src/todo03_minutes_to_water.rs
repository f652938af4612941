//! # TODO 3: minutes_to_water
//!
//! The sprinklers start together, and their own cells are wet at minute 0. Each minute, water
//! spreads from every wet cell to its `neighbors`. When is all the floor wet?
//!
//! Input: a map, where every tile but `#` is floor and prices do not matter, and one or more
//! floor cells with a sprinkler. A cell may be listed twice. The map is too big to try every route.
//! It may have its own moves, and each of them can be taken back.
//! The water may take hundreds of minutes.
//! Returns: `Some` of the minute when the last floor cell gets wet, or `None` if one never does.
//! Changes: nothing.

use crate::*;
// BEGIN ANSWER
use std::collections::VecDeque;
// END ANSWER

pub fn minutes_to_water(grid: &Grid, sprinklers: &[Cell]) -> Option<u32> {
    // BEGIN ANSWER
    let mut wet_at = Costs::new();
    let mut queue = VecDeque::new();
    for &sprinkler in sprinklers {
        wet_at.insert(sprinkler, 0);
        queue.push_back(sprinkler);
    }
    while let Some(cell) = queue.pop_front() {
        let minute = wet_at[&cell];
        for next in neighbors(grid, cell) {
            if wet_at.contains_key(&next) {
                continue;
            }
            wet_at.insert(next, minute + 1);
            queue.push_back(next);
        }
    }

    for row in 0..grid.rows() {
        for col in 0..grid.cols() {
            if grid[(row, col)] != '#' && !wet_at.contains_key(&(row, col)) {
                return None;
            }
        }
    }
    wet_at.values().max().copied()
    // END ANSWER
    // STUB: todo!("when does the last floor cell get wet?")
}
