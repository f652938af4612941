//! # TODO 2: neighbors
//!
//! Where can you go from here in one move? Mud and hills are dear, but they are open.
//! `in_bounds(grid, cell)` and `is_open(grid, cell)` are provided this week.
//! Look at the squares beside it, and not at the whole map: a search asks this at every step.
//!
//! Input: a map, and an open square on it. A map need not have a wall around it.
//! The map may have hundreds of rows or columns.
//! Returns: the open squares one move away, in the order of `grid.directions()`.
//! Only the square that a move lands on matters, and not those that it passes.
//! Changes: nothing.

use crate::*;

pub fn neighbors(grid: &Grid, cell: Cell) -> Vec<Cell> {
    // BEGIN ANSWER
    let (row, col) = cell;
    let mut found = Vec::new();
    for &(down, right) in grid.directions() {
        let next = (row + down, col + right);
        if in_bounds(grid, next) && is_open(grid, next) {
            found.push(next);
        }
    }
    found
    // END ANSWER
    // STUB: todo!("try each move, and keep the squares that you could stand on")
}
