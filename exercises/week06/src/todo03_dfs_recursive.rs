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
//!
//! Your answer must have a function that calls itself.
//!
//! ## Checkpoints
//!
//! ```text
//! let (came_from, _) = dfs_recursive(&maze(), START, GOAL);
//! rebuild_path(&came_from, GOAL).len()
//!   => 22
//! let (came_from, _) = dfs_recursive(&maze(), START, (1, 14));
//! rebuild_path(&came_from, (1, 14)).len()
//!   => 30
//! let (came_from, _) = dfs_recursive(&maze(), START, (5, 6));
//! rebuild_path(&came_from, (5, 6)).len()
//!   => 64
//! let corridor = Grid::from_rows(&["."; 1100]);
//! dfs_recursive(&corridor, (0, 0), (1099, 0)).1.len()
//!   => 1100
//! ```

use crate::*;

pub fn dfs_recursive(grid: &Grid, start: Cell, goal: Cell) -> (CameFrom, Vec<Cell>) {
    todo!("make came_from and the order, and lend them to a helper")
}
