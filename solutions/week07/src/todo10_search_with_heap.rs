//! # TODO 10: search_with_heap
//!
//! TODO 4's Cheapest search again, with a `BinaryHeap` in place of the scan. `Reverse` will help.
//! A square is finished when it is first taken. The search ends when the goal is taken.
//!
//! Input: a map, and two open squares on it. There may be no route between them.
//! The size of the input is the number of squares, and most of them may be waiting at once.
//! A route may be over 10,000 squares long. Totals fit a `u32`, but not always an `i32`.
//! Returns: each finished square's parent, and its least cost. The start comes from `None` and
//! costs 0. Any other square costs what its parent costs, plus its own price.
//! A square that is still waiting may be left out of the two maps, or be in either or both.
//! Changes: nothing.

use crate::*;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn search_with_heap(grid: &Grid, start: Cell, goal: Cell) -> (CameFrom, Costs) {
    // BEGIN ANSWER
    let mut frontier: BinaryHeap<Reverse<Entry>> = BinaryHeap::new();
    frontier.push(Reverse((0, start, None)));
    let mut came_from = CameFrom::new();
    let mut costs = Costs::new();

    while let Some(Reverse((cost, cell, parent))) = frontier.pop() {
        if costs.contains_key(&cell) {
            continue;
        }
        came_from.insert(cell, parent);
        costs.insert(cell, cost);
        if cell == goal {
            break;
        }
        for next in neighbors(grid, cell) {
            if !costs.contains_key(&next) {
                frontier.push(Reverse((cost + step_cost(grid, next), next, Some(cell))));
            }
        }
    }
    (came_from, costs)
    // END ANSWER
    // STUB: todo!("the same search, with a heap for its frontier")
}
