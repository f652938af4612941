//! # TODO 7: nearest
//!
//! How many steps is each cell from the nearest start? Use one search, however many starts there
//! are: a search for each start is too much work.
//!
//! - Input: a map, and any number of open cells, even none. A cell may be listed twice. The moves
//!   are those of `neighbors`.
//! - Size: over 10,000 cells may be in reach, some of them thousands of steps away.
//! - Returns: for each cell that some start can reach, the fewest steps from a start to it. Every
//!   start has 0, and other cells have no entry.
//! - Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! let steps = nearest(&small(), &[(0, 0), (2, 3)]);
//! (steps[&(1, 2)], steps[&(2, 0)], steps[&(1, 3)])
//!   => (2, 2, 1)
//! let row = ".".repeat(5100);
//! let hall = Grid::from_rows(&[&row, &row]);
//! nearest(&hall, &[(0, 0), (1, 0)]).len()
//!   => 10200
//! ```

use crate::*;

pub fn nearest(grid: &Grid, starts: &[Cell]) -> Costs {
    todo!("spread rings from all the starts at once")
}
