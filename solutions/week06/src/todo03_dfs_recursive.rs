//! # TODO 3: dfs_recursive
//!
//! Search by recursion, with a helper that calls itself. Mark a cell on entering it, then
//! enter each neighbour that is still unmarked, in `neighbors` order. After the goal, enter no more.
//!
//! - Input: a map and two open cells. There may be no route between them.
//! - Size: a route may be over 1,000 cells long.
//! - Returns: `came_from`, which has every cell that was entered, with the cell that it was entered
//!   from (`None` for the start); and those cells in the order entered, dead ends included.
//! - Changes: nothing.

use crate::*;

pub fn dfs_recursive(grid: &Grid, start: Cell, goal: Cell) -> (CameFrom, Vec<Cell>) {
    // BEGIN ANSWER
    let mut came_from = CameFrom::new();
    let mut order = Vec::new();
    enter(grid, start, None, goal, &mut came_from, &mut order);
    (came_from, order)
    // END ANSWER
    // STUB: todo!("make came_from and the order, and lend them to a helper")
}
// BEGIN ANSWER

/// Explores from `cell`, and says whether it found the goal.
fn enter(
    grid: &Grid,
    cell: Cell,
    parent: Option<Cell>,
    goal: Cell,
    came_from: &mut CameFrom,
    order: &mut Vec<Cell>,
) -> bool {
    came_from.insert(cell, parent);
    order.push(cell);
    if cell == goal {
        return true;
    }
    for next in neighbors(grid, cell) {
        if came_from.contains_key(&next) {
            continue;
        }
        if enter(grid, next, Some(cell), goal, came_from, order) {
            return true;
        }
    }
    false
}
// END ANSWER
