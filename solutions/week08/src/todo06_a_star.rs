//! # TODO 6: a_star
//!
//! Always take a waiting cell with the lowest f, any one on a tie: f is the price paid to reach it,
//! plus `estimate(cell, goal)`. A cell is finished when it is first taken, and is not taken again.
//! The search ends when the goal is taken. Two values of f within 0.01 count as a tie.
//!
//! Input: a map with the usual four moves, two open cells on it, and an estimate: either of your
//! distances, or always 0. There may be no route.
//! A route may be over 10,000 cells long. Totals fit a `u32`, but not always an `i32`.
//! Returns: each finished cell's parent, its least cost, and the order in which they were finished.
//! The start comes from `None` and costs 0. Any other cell costs what its parent costs, plus its
//! own price. The estimate is never part of a cost.
//! A cell that is still waiting may be left out of the two maps, or be in either or both.
//! Changes: nothing.

use crate::*;

pub fn a_star(
    grid: &Grid,
    start: Cell,
    goal: Cell,
    estimate: fn(Cell, Cell) -> f64,
) -> (CameFrom, Costs, Vec<Cell>) {
    // BEGIN ANSWER
    let mut frontier = PriorityQueue::new();
    frontier.push(estimate(start, goal), (0, start, None));
    let mut came_from = CameFrom::new();
    let mut costs = Costs::new();
    let mut order = Vec::new();

    while let Some((cost, cell, parent)) = frontier.pop() {
        if costs.contains_key(&cell) {
            continue;
        }
        came_from.insert(cell, parent);
        costs.insert(cell, cost);
        order.push(cell);
        if cell == goal {
            break;
        }
        for next in neighbors(grid, cell) {
            if !costs.contains_key(&next) {
                let paid = cost + step_cost(grid, next);
                let priority = paid as f64 + estimate(next, goal);
                frontier.push(priority, (paid, next, Some(cell)));
            }
        }
    }
    (came_from, costs, order)
    // END ANSWER
    // STUB: todo!("last week's cheapest-first search, with the estimate added to each priority")
}
