//! # TODO 5: manhattan_distance
//!
//! How many steps apart would two cells be, if there were no walls?
//!
//! Input: two cells, either way round. They may be the same cell.
//! Rows and columns run from 0 to 20,000.
//! Returns: how many rows apart they are, plus how many columns apart.
//! Changes: nothing.

use crate::*;

pub fn manhattan_distance(a: Cell, b: Cell) -> f64 {
    // BEGIN ANSWER
    let rows = (a.0 - b.0).abs();
    let cols = (a.1 - b.1).abs();
    (rows + cols) as f64
    // END ANSWER
    // STUB: todo!("rows apart plus columns apart")
}
