//! # TODO 10: directions
//!
//! Spell a path out, so that someone could walk it.
//!
//! - Input: a path, in which each cell is one step up, down, left or right of the cell before it.
//! - Size: the path may be over 1,000 cells long.
//! - Returns: a capital letter for each step, with nothing between them: `U`, `D`, `L` or `R`.
//!   Row 0 is at the top. A path of one cell, or of none, has no steps.
//! - Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! directions(&[(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (2, 3)])
//!   => "DDRRR"
//! ```

use crate::*;

pub fn directions(path: &[Cell]) -> String {
    todo!("compare each cell with the one before it")
}
