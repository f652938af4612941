//! # TODO 2: euclidean_distance
//!
//! How far apart are two cells as the crow flies, over any walls?
//!
//! Input: two cells, either way round. They may be the same cell.
//! Rows and columns run from 0 to 20,000.
//! Returns: the length of the straight line between them. Six correct digits are enough.
//! Changes: nothing.

use crate::*;

pub fn euclidean_distance(a: Cell, b: Cell) -> f64 {
    // BEGIN ANSWER
    let rows = (a.0 - b.0) as f64;
    let cols = (a.1 - b.1) as f64;
    (rows * rows + cols * cols).sqrt()
    // END ANSWER
    // STUB: todo!("the long side of a right-angled triangle")
}
