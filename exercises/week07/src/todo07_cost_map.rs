//! # TODO 7: cost_map
//!
//! Price the whole map at once. The cheapest-first loop can do it, with no goal to stop at.
//! Do not run a search for each square, which is far too much work.
//!
//! Input: a map, and any number of open squares to start from, perhaps none.
//! Over 1,000 squares may be in reach. Totals fit a `u32`, but not always an `i32`.
//! Returns: for every square that can be reached, its least cost from any source.
//! Each source costs 0. Walls and squares that cannot be reached are left out.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! let costs = cost_map(&terrain(), &[START]);
//! (costs.len(), costs[&START], costs[&(1, 8)])
//!   => (92, 0, 37)
//! cost_map(&terrain(), &[START]).into_values().max()
//!   => Some(37)
//! ```

use crate::*;

pub fn cost_map(grid: &Grid, sources: &[Cell]) -> Costs {
    todo!("search from all the sources until the frontier is empty")
}
