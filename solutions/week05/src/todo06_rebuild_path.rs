//! # TODO 6: rebuild_path
//!
//! Turn the notes that a search kept into a path.
//!
//! - Input: the `came_from` of a search, in which the start came from `None`, and any cell.
//! - Size: a route may be over 1,000 cells long.
//! - Returns: the recorded path from the start to `goal`, with both of those included. If `goal` is
//!   the start, that is one cell. If `goal` is not in `came_from`, an empty `Vec`.
//! - Changes: nothing.

use crate::*;

pub fn rebuild_path(came_from: &CameFrom, goal: Cell) -> Vec<Cell> {
    // BEGIN ANSWER
    if !came_from.contains_key(&goal) {
        return Vec::new();
    }
    let mut path = vec![goal];
    let mut current = goal;
    while let Some(previous) = came_from[&current] {
        path.push(previous);
        current = previous;
    }
    path.reverse();
    path
    // END ANSWER
    // STUB: todo!("follow came_from back from the goal")
}
