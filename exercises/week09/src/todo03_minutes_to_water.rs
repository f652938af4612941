//! # TODO 3: minutes_to_water
//!
//! The sprinklers start together, and their own cells are wet at minute 0. Each minute, water
//! spreads from every wet cell to its `neighbors`. When is all the floor wet?
//!
//! Input: a map, where every tile but `#` is floor and prices do not matter, and one or more
//! floor cells with a sprinkler. A cell may be listed twice. The map is too big to try every route.
//! It may have its own moves, and each of them can be taken back.
//! The water may take hundreds of minutes.
//! Returns: `Some` of the minute when the last floor cell gets wet, or `None` if one never does.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! minutes_to_water(&maze(), &[START])
//!   => Some(23)
//! minutes_to_water(&maze(), &[START, GOAL])
//!   => Some(18)
//! minutes_to_water(&Grid::from_rows(&[".#."]), &[(0, 0)])
//!   => None
//! ```

use crate::*;

pub fn minutes_to_water(grid: &Grid, sprinklers: &[Cell]) -> Option<u32> {
    todo!("when does the last floor cell get wet?")
}
