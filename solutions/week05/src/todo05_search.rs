//! # TODO 5: search
//!
//! The loop is given, and ends when the goal is taken or the frontier is empty. Write the missing
//! step: in `neighbors` order, record each neighbour that has not been seen, and push it.
//!
//! - Input: a map, two open cells and a mode. There may be no route between the cells.
//! - Size: over 1,000 cells may be in reach, in hundreds of rows or columns.
//! - Returns: `came_from`, which has every cell that was pushed, with the cell that first reached
//!   it (`None` for the start); and the cells in the order taken, each once.
//! - Changes: nothing.

use crate::*;

pub fn search(grid: &Grid, start: Cell, goal: Cell, mode: Mode) -> (CameFrom, Vec<Cell>) {
    let mut frontier = vec![start];
    let mut came_from = CameFrom::new();
    came_from.insert(start, None);
    let mut order = Vec::new();

    while !frontier.is_empty() {
        let current = take_next(&mut frontier, mode);
        order.push(current);
        if current == goal {
            break;
        }
        // BEGIN ANSWER
        for next in neighbors(grid, current) {
            if came_from.contains_key(&next) {
                continue;
            }
            came_from.insert(next, Some(current));
            frontier.push(next);
        }
        // END ANSWER
        // STUB: todo!("record and push each unseen neighbour of current");
    }
    (came_from, order)
}
