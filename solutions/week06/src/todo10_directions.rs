//! # TODO 10: directions
//!
//! Spell a path out, so that someone could walk it.
//!
//! - Input: a path, in which each cell is one step up, down, left or right of the cell before it.
//! - Size: the path may be over 1,000 cells long.
//! - Returns: a capital letter for each step, with nothing between them: `U`, `D`, `L` or `R`.
//!   Row 0 is at the top. A path of one cell, or of none, has no steps.
//! - Changes: nothing.

use crate::*;

pub fn directions(path: &[Cell]) -> String {
    // BEGIN ANSWER
    let mut letters = String::new();
    for index in 1..path.len() {
        let (from, to) = (path[index - 1], path[index]);
        let letter = match (to.0 - from.0, to.1 - from.1) {
            (-1, 0) => 'U',
            (1, 0) => 'D',
            (0, -1) => 'L',
            _ => 'R',
        };
        letters.push(letter);
    }
    letters
    // END ANSWER
    // STUB: todo!("compare each cell with the one before it")
}
