//! # TODO 3: take_cheapest
//!
//! The third take rule: not the oldest entry, not the newest, but the cheapest.
//!
//! Input: a frontier of `(cost, place, came from)` entries. It is never empty.
//! A cost may be any `u32`, and a place may be waiting more than once.
//! Over 1,000 entries may be waiting.
//! Returns: an entry with the least cost. On a tie, any one of them.
//! Changes: that one entry leaves the frontier. All the others stay, in any order.
//!
//! ## Checkpoints
//!
//! ```text
//! let mut frontier = vec![(7, "a", None), (3, "b", None), (5, "c", None)];
//! let taken = take_cheapest(&mut frontier);
//! frontier.sort();
//! (taken, frontier)
//!   => ((3, "b", None), [(5, "c", None), (7, "a", None)])
//! ```

use crate::*;
use std::fmt::Debug;

pub fn take_cheapest<T: Copy + Ord + Debug>(frontier: &mut Vec<Entry<T>>) -> Entry<T> {
    todo!("find where the cheapest entry is, then take it out")
}
