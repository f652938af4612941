//! # TODO 5: distances
//!
//! How many steps away is each cell? One search can find them all.
//!
//! - Input: a map, and an open cell on it. The moves are those of `neighbors`, and each is one step.
//! - Size: over 10,000 cells may be in reach, some of them thousands of steps away.
//! - Returns: for each cell that can be reached, the fewest steps to it. The start has 0, and other
//!   cells have no entry. `Costs` is a `HashMap` from `Cell` to `u32`.
//! - Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! let steps = distances(&small(), (0, 0));
//! (steps[&(2, 3)], steps[&(1, 2)], steps.contains_key(&(0, 3)))
//!   => (5, 3, false)
//! let steps = distances(&maze(), START);
//! (steps[&GOAL], steps[&(5, 6)])
//!   => (21, 23)
//! let row = ".".repeat(5100);
//! let hall = Grid::from_rows(&[&row, &row]);
//! distances(&hall, (0, 0)).get(&(1, 5099)).copied()
//!   => Some(5100)
//! ```

use crate::*;

pub fn distances(grid: &Grid, start: Cell) -> Costs {
    todo!("give each ring its number")
}
