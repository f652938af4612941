//! # TODO 4: can_traverse
//!
//! Can this maze be solved at all? Any route will do, so any of your searches can tell.
//!
//! Input: a map with the usual four moves, and two open cells on it.
//! A route may be over 10,000 cells long.
//! Returns: true if there is a route from `start` to `goal`. A cell always reaches itself.
//! Changes: nothing.

use crate::*;

pub fn can_traverse(grid: &Grid, start: Cell, goal: Cell) -> bool {
    // BEGIN ANSWER
    let (came_from, _) = greedy(grid, start, goal);
    came_from.contains_key(&goal)
    // END ANSWER
    // STUB: todo!("search, and see whether the goal was reached")
}
