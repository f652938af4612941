//! # Upgrade 2: stop_early
//!
//! `search` with `Mode::Bfs`, but it ends as soon as the goal is seen and recorded.
//!
//! - Input: a map and two open cells. There may be no route between them.
//! - Size: a route may be over 1,000 cells long.
//! - Returns: `came_from` and the order taken, as `search` does. The goal is in `came_from`, and the
//!   order ends with the cell that it was seen from. If the start is the goal, it alone is taken.
//!   The other neighbours of that last cell may be in `came_from`, or not.
//! - Changes: nothing.

use crate::*;

pub fn stop_early(grid: &Grid, start: Cell, goal: Cell) -> (CameFrom, Vec<Cell>) {
    // BEGIN ANSWER
    let mut frontier = vec![start];
    let mut came_from = CameFrom::new();
    came_from.insert(start, None);
    if start == goal {
        return (came_from, vec![start]);
    }
    let mut order = Vec::new();
    while !frontier.is_empty() {
        let current = take_next(&mut frontier, Mode::Bfs);
        order.push(current);
        for next in neighbors(grid, current) {
            if came_from.contains_key(&next) {
                continue;
            }
            came_from.insert(next, Some(current));
            if next == goal {
                return (came_from, order);
            }
            frontier.push(next);
        }
    }
    (came_from, order)
    // END ANSWER
    // STUB: todo!("copy your search, and move the test for the goal")
}
