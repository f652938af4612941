//! # TODO 5: rebuild_path
//!
//! Turn the parents that a search recorded into a route.
//!
//! Input: `came_from`, in which the start maps to `None`, and a goal.
//! A route may be over 1,000 squares long.
//! Returns: the squares from the start to the goal, with both ends.
//! If the goal is not in `came_from`, it was never reached: return an empty path.
//! Changes: nothing.

use crate::*;

pub fn rebuild_path(came_from: &CameFrom, goal: Cell) -> Vec<Cell> {
    // BEGIN ANSWER
    if !came_from.contains_key(&goal) {
        return Vec::new();
    }
    let mut path = vec![goal];
    let mut cell = goal;
    while let Some(parent) = came_from[&cell] {
        path.push(parent);
        cell = parent;
    }
    path.reverse();
    path
    // END ANSWER
    // STUB: todo!("walk back from the goal")
}
