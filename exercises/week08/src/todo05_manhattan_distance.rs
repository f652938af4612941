//! # TODO 5: manhattan_distance
//!
//! How many steps apart would two cells be, if there were no walls?
//!
//! Input: two cells, either way round. They may be the same cell.
//! Rows and columns run from 0 to 20,000.
//! Returns: how many rows apart they are, plus how many columns apart.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! manhattan_distance((0, 0), (3, 4))
//!   => 7.0
//! manhattan_distance((2, 1), (1, 2))
//!   => 2.0
//! ```

use crate::*;

pub fn manhattan_distance(a: Cell, b: Cell) -> f64 {
    todo!("rows apart plus columns apart")
}
