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

use crate::*;

pub fn route_via(grid: &Grid, start: Cell, via: Cell, goal: Cell) -> (Vec<Cell>, u32) {
    // BEGIN ANSWER
    let (first_parents, first_costs, _) = search(grid, start, via, Mode::Cheapest);
    let (second_parents, second_costs, _) = search(grid, via, goal, Mode::Cheapest);
    let mut route = rebuild_path(&first_parents, via);
    let second_leg = rebuild_path(&second_parents, goal);
    if route.is_empty() || second_leg.is_empty() {
        return (vec![], 0);
    }
    route.extend(&second_leg[1..]);
    (route, first_costs[&via] + second_costs[&goal])
    // END ANSWER
    // STUB: todo!("search each leg, then join them")
}
