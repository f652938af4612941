//! # TODO 3: take_cheapest
//!
//! The third take rule: not the oldest entry, not the newest, but the cheapest.
//!
//! Input: a frontier of `(cost, place, came from)` entries. It is never empty.
//! A cost may be any `u32`, and a place may be waiting more than once.
//! Over 1,000 entries may be waiting.
//! Returns: an entry with the least cost. On a tie, any one of them.
//! Changes: that one entry leaves the frontier. All the others stay, in any order.

use crate::*;
use std::fmt::Debug;

pub fn take_cheapest<T: Copy + Ord + Debug>(frontier: &mut Vec<Entry<T>>) -> Entry<T> {
    // BEGIN ANSWER
    let mut best = 0;
    for index in 1..frontier.len() {
        if frontier[index].0 < frontier[best].0 {
            best = index;
        }
    }
    frontier.remove(best)
    // END ANSWER
    // STUB: todo!("find where the cheapest entry is, then take it out")
}
