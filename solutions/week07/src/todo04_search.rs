//! # TODO 4: search
//!
//! One loop, two take rules. You write the take (4a) and the push (4b).
//! `Mode::Steps` takes the oldest entry, and `Mode::Cheapest` takes the cheapest.
//! A square is finished when it is first taken. The search ends when the goal is taken.
//!
//! Input: a map, and two open squares on it. There may be no route between them.
//! A route may be over 1,000 squares long. Totals fit a `u32`, but not always an `i32`.
//! Returns: each finished square's parent, its cost, and the order in which they were finished.
//! The start comes from `None` and costs 0. Any other square costs what its parent costs, plus its
//! own price. With Steps that route has the fewest steps; with Cheapest it costs least.
//! A square that is still waiting may be left out of the two maps, or be in either or both.
//! Changes: nothing.

use crate::*;

pub fn search(grid: &Grid, start: Cell, goal: Cell, mode: Mode) -> (CameFrom, Costs, Vec<Cell>) {
    let mut frontier: Vec<Entry> = vec![(0, start, None)];
    let mut came_from = CameFrom::new();
    let mut costs = Costs::new();
    let mut order = Vec::new();

    while !frontier.is_empty() {
        // 4a: take one entry out of the frontier, by the rule that `mode` names.
        // BEGIN ANSWER
        let (cost, cell, parent) = match mode {
            Mode::Steps => frontier.remove(0),
            Mode::Cheapest => take_cheapest(&mut frontier),
        };
        // END ANSWER
        // STUB: let (cost, cell, parent): Entry = todo!("4a: take an entry");

        // The repeat guard: a square may wait more than once, and only its first copy counts.
        if costs.contains_key(&cell) {
            continue;
        }
        came_from.insert(cell, parent);
        costs.insert(cell, cost);
        order.push(cell);
        if cell == goal {
            break;
        }

        // 4b: push an entry for each neighbour that is not finished yet.
        // BEGIN ANSWER
        for next in neighbors(grid, cell) {
            if !costs.contains_key(&next) {
                frontier.push((cost + step_cost(grid, next), next, Some(cell)));
            }
        }
        // END ANSWER
        // STUB: todo!("4b: push the neighbours");
    }
    (came_from, costs, order)
}
