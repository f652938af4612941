//! # TODO 5: find_way
//!
//! A repair. This code finds a way through the map, but often a needlessly long one. Mend it.
//!
//! Input: a map, too big to try every route, and two open cells on it. It may have its own moves,
//! and each of them can be taken back.
//! A route may be over 1,000 cells long.
//! Returns: `Some` of the cells of any route with the fewest steps, `start` first and `goal` last,
//! or `None` if there is no route. A step goes from a cell to one of its `neighbors`, and prices
//! do not matter. From a cell to itself, the route is that cell alone.
//! Changes: nothing.

use crate::*;
use std::collections::VecDeque;

pub fn find_way(grid: &Grid, start: Cell, goal: Cell) -> Option<Vec<Cell>> {
    let mut came_from = CameFrom::from([(start, None)]);
    let mut frontier = VecDeque::from([start]);
    while !frontier.is_empty() {
        // BEGIN ANSWER
        let cell = frontier.pop_front().unwrap();
        // END ANSWER
        // STUB: let cell = frontier.pop_back().unwrap();
        if cell == goal {
            return Some(rebuild_path(&came_from, goal));
        }
        for next in neighbors(grid, cell) {
            if came_from.contains_key(&next) {
                continue;
            }
            came_from.insert(next, Some(cell));
            frontier.push_back(next);
        }
    }
    None
}
