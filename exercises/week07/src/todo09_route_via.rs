//! # TODO 9: route_via
//!
//! The cheapest way to the goal that calls at a stop. Two searches, joined, will find it.
//!
//! Input: a map, and three open squares on it. Any of them may be the same square.
//! A route may be over 1,000 squares long. Totals fit a `u32`, but not always an `i32`.
//! Returns: a cheapest route from `start` through `via` to `goal`, and its cost.
//! Where the two legs meet, the stop is listed once. The second leg may walk back over the first.
//! If either leg has no route, return `(vec![], 0)`.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! route_via(&terrain(), START, (4, 8), GOAL).1
//!   => 19
//! route_via(&terrain(), START, (1, 7), GOAL).1
//!   => 65
//! ```

use crate::*;

pub fn route_via(grid: &Grid, start: Cell, via: Cell, goal: Cell) -> (Vec<Cell>, u32) {
    todo!("search each leg, then join them")
}
