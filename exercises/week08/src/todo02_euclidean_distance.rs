//! # TODO 2: euclidean_distance
//!
//! How far apart are two cells as the crow flies, over any walls?
//!
//! Input: two cells, either way round. They may be the same cell.
//! Rows and columns run from 0 to 20,000.
//! Returns: the length of the straight line between them. Six correct digits are enough.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! format!("{:.3}", euclidean_distance((0, 0), (3, 4)))
//!   => "5.000"
//! format!("{:.3}", euclidean_distance((2, 1), (1, 2)))
//!   => "1.414"
//! ```

use crate::*;

pub fn euclidean_distance(a: Cell, b: Cell) -> f64 {
    todo!("the long side of a right-angled triangle")
}
