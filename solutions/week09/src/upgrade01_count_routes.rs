//! # Upgrade 1: count_routes
//!
//! TODO 4 accepts any route of fewest jumps. How many such routes are there?
//!
//! Input: the `size` of a square board, and two squares on it. `size` is 1 to 30, which is far
//! too big to list the routes one by one.
//! Returns: how many different routes take the knight from `from` to `to` in the fewest jumps.
//! That is 0 if there is no route, and 1 from a square to itself.
//! Changes: nothing.

use crate::*;
// BEGIN ANSWER
use std::collections::{HashMap, HashSet};
// END ANSWER

pub fn count_routes(size: i32, from: Cell, to: Cell) -> u64 {
    // BEGIN ANSWER
    let mut seen = HashSet::from([from]);
    let mut ring = HashMap::from([(from, 1)]);
    while !ring.is_empty() {
        if let Some(&routes) = ring.get(&to) {
            return routes;
        }
        let mut next_ring = HashMap::new();
        for (square, routes) in ring {
            for next in knight_moves(size, square) {
                if !seen.contains(&next) {
                    *next_ring.entry(next).or_insert(0) += routes;
                }
            }
        }
        seen.extend(next_ring.keys());
        ring = next_ring;
    }
    0
    // END ANSWER
    // STUB: todo!("count the routes of fewest jumps")
}
