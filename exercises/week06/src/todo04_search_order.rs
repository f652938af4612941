//! # TODO 4: search_order
//!
//! Search with a real queue, a `VecDeque`, and no goal. Cells join it in `neighbors` order.
//!
//! - Input: a map, and an open cell on it.
//! - Size: over 10,000 cells may be in reach, some of them thousands of steps away.
//! - Returns: every cell that can be reached, once each, in the order in which they leave the
//!   queue. The start is first.
//! - Changes: nothing.
//!
//! Your answer must use `VecDeque`.
//!
//! ## Checkpoints
//!
//! ```text
//! search_order(&small(), (0, 0))
//!   => [(0, 0), (1, 0), (0, 1), (2, 0), (0, 2), (2, 1), (1, 2), (2, 2), (1, 3), (2, 3)]
//! let row = ".".repeat(5100);
//! let hall = Grid::from_rows(&[&row, &row]);
//! search_order(&hall, (0, 0)).len()
//!   => 10200
//! ```

use crate::*;

pub fn search_order(grid: &Grid, start: Cell) -> Vec<Cell> {
    todo!("list the cells as a queue gives them")
}
