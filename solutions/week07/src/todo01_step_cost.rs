//! # TODO 1: step_cost
//!
//! What does it cost to step onto this square?
//! Look at that one tile, and not at the whole map: a search asks this thousands of times.
//!
//! Input: a map, and an open square on it.
//! The map may have hundreds of columns, and a price may be any `u32` but 0.
//! Returns: the price of the tile that is there. Ask `grid.price(tile)`: each map has its own
//! price list, and it covers every open tile, `S` and `G` too.
//! Changes: nothing.

use crate::*;

pub fn step_cost(grid: &Grid, cell: Cell) -> u32 {
    // BEGIN ANSWER
    let tile = grid[cell];
    grid.price(tile)
    // END ANSWER
    // STUB: todo!("which tile is there, and what is its price?")
}
