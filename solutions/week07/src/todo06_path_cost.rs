//! # TODO 6: path_cost
//!
//! What does it cost to walk this path? You pay each time you step onto a square.
//! You are already standing on the first one, so that is free, whatever its tile.
//!
//! Input: a map, and a walk on it. The walk may be empty, and may come back to a square.
//! The walk may have over 1,000 steps. Totals fit a `u32`, but not always an `i32`.
//! Returns: the total paid. An empty path costs 0.
//! Changes: nothing.

use crate::*;

pub fn path_cost(grid: &Grid, path: &[Cell]) -> u32 {
    // BEGIN ANSWER
    let mut total = 0;
    for &cell in path.iter().skip(1) {
        total += step_cost(grid, cell);
    }
    total
    // END ANSWER
    // STUB: todo!("add up the price of each square stepped onto")
}
