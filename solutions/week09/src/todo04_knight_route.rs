//! # TODO 4: knight_route
//!
//! Take a chess knight from one square to another in the fewest jumps.
//!
//! Input: the `size` of a square board, and two squares on it. `size` is 1 to 30, which is far
//! too big to try every route. The knight jumps as in warm-up 1, and never leaves the board.
//! Returns: `Some` of the squares of any shortest route, `from` first and `to` last, or `None` if
//! there is no route. From a square to itself, the route is that square alone.
//! Changes: nothing.

use crate::*;
// BEGIN ANSWER
use std::collections::VecDeque;
// END ANSWER

pub fn knight_route(size: i32, from: Cell, to: Cell) -> Option<Vec<Cell>> {
    // BEGIN ANSWER
    let mut came_from = CameFrom::from([(from, None)]);
    let mut queue = VecDeque::from([from]);
    while let Some(square) = queue.pop_front() {
        if square == to {
            return Some(rebuild_path(&came_from, to));
        }
        for next in knight_moves(size, square) {
            if came_from.contains_key(&next) {
                continue;
            }
            came_from.insert(next, Some(square));
            queue.push_back(next);
        }
    }
    None
    // END ANSWER
    // STUB: todo!("find a route of fewest jumps")
}
