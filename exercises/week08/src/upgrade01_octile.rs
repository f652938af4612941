//! # Upgrade 1: octile
//!
//! Search as games do, with eight moves. A straight step costs 1 and a diagonal step costs the
//! square root of 2, whatever the tile. No cutting corners: a diagonal step passes between two
//! cells, and both must be open. `neighbors` knows only the four straight moves.
//!
//! Input: a map with the usual four moves, and two open cells on it.
//! A route may be over 10,000 cells long.
//! Returns: the length of the shortest route, or `None` if there is no route.
//! Six correct digits are enough.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! let grid = Grid::from_rows(&["S..", "#.G"]);
//! octile(&grid, (0, 0), (1, 2)).map(|length| format!("{length:.3}"))
//!   => Some("2.414")
//! octile(&Grid::from_rows(&["S#", "#G"]), (0, 0), (1, 1))
//!   => None
//! ```

use crate::*;
use std::f64::consts::SQRT_2;

pub fn octile(grid: &Grid, start: Cell, goal: Cell) -> Option<f64> {
    todo!("A* with eight moves, and lengths in f64")
}
