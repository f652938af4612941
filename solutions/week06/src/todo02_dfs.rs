//! # TODO 2: dfs
//!
//! Find a path with a stack. Pop a cell, then push each legal, unseen cell beside it, in `CLOCKWISE`
//! order. Mark a cell as seen when you push it. `is_legal_pos` and `rebuild_path` will help.
//!
//! - Input: a map with the usual four moves, an open `start`, and any `goal`, even a wall or a
//!   cell off the map.
//! - Size: over 10,000 cells may be in reach, and a path may be over 1,000 cells long.
//! - Returns: `Some(path)` from `start` to `goal`, both included, in which each cell follows the one
//!   that pushed it; or `None` if the goal cannot be reached.
//! - Changes: nothing.

use crate::*;

pub fn dfs(grid: &Grid, start: Cell, goal: Cell) -> Option<Vec<Cell>> {
    // BEGIN ANSWER
    let mut stack = vec![start];
    let mut came_from = CameFrom::new();
    came_from.insert(start, None);
    while let Some(current) = stack.pop() {
        if current == goal {
            return Some(rebuild_path(&came_from, goal));
        }
        for (row_change, col_change) in CLOCKWISE {
            let next = (current.0 + row_change, current.1 + col_change);
            if is_legal_pos(grid, next) && !came_from.contains_key(&next) {
                came_from.insert(next, Some(current));
                stack.push(next);
            }
        }
    }
    None
    // END ANSWER
    // STUB: todo!("search with a stack")
}
