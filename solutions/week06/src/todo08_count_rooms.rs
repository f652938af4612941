//! # TODO 8: count_rooms
//!
//! A room is an area of floor that hangs together. How many does the map have?
//!
//! - Input: a map. Every tile but `'#'` is floor. Two cells are in the same room if the moves of
//!   `neighbors` lead from one to the other; here every move can also be taken back.
//! - Size: there may be over 1,000 rooms, and a room may have hundreds of cells.
//! - Returns: the number of rooms. A lone cell is a room, and a map of walls alone has none.
//! - Changes: nothing.

use crate::*;
// BEGIN ANSWER
use std::collections::HashSet;
// END ANSWER

pub fn count_rooms(grid: &Grid) -> usize {
    // BEGIN ANSWER
    let mut seen = HashSet::new();
    let mut rooms = 0;
    for row in 0..grid.rows() {
        for col in 0..grid.cols() {
            let cell = (row, col);
            if grid[cell] != '#' && !seen.contains(&cell) {
                rooms += 1;
                seen.extend(search_order(grid, cell));
            }
        }
    }
    rooms
    // END ANSWER
    // STUB: todo!("start a search from each floor cell that no search has seen")
}
