//! # Upgrade 1: receipt
//!
//! Show where the money went. The prices on a receipt add up to the path's `path_cost`.
//!
//! Input: a map, and a walk on it. The walk may be empty, and may come back to a square.
//! The walk may have over 1,000 steps, and a price may be over a billion.
//! Returns: a line of `(square, price)` for each step, in the order walked.
//! The first square is not stepped onto, so it gets no line.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! receipt(&tiny_terrain(), &[(1, 1), (1, 2), (1, 3), (1, 4)])
//!   => [((1, 2), 5), ((1, 3), 5), ((1, 4), 1)]
//! ```

use crate::*;

pub fn receipt(grid: &Grid, path: &[Cell]) -> Vec<(Cell, u32)> {
    todo!("list each square stepped onto, with its price")
}
