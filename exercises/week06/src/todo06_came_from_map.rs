//! # TODO 6: came_from_map
//!
//! Record the paths that BFS finds to every cell, when cells join its queue in `neighbors` order.
//!
//! - Input: a map, and an open cell on it.
//! - Size: over 10,000 cells may be in reach, some of them thousands of steps away.
//! - Returns: for each cell that can be reached, the cell that reached it first. The start comes
//!   from `None`, and other cells have no entry.
//! - Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! let came_from = came_from_map(&small(), (0, 0));
//! (came_from[&(2, 3)], came_from[&(1, 3)], came_from[&(0, 0)])
//!   => (Some((2, 2)), Some((1, 2)), None)
//! rebuild_path(&came_from_map(&small(), (0, 0)), (2, 3))
//!   => [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (2, 3)]
//! let row = ".".repeat(5100);
//! let hall = Grid::from_rows(&[&row, &row]);
//! came_from_map(&hall, (0, 0)).len()
//!   => 10200
//! ```

use crate::*;

pub fn came_from_map(grid: &Grid, start: Cell) -> CameFrom {
    todo!("record where each cell was first reached from")
}
