//! # TODO 4: take_next
//!
//! Take one item out of the frontier. This is the only place where BFS and DFS differ.
//!
//! - Input: a frontier that is never empty, with its oldest item first, and a mode.
//! - Size: over 1,000 items may be waiting.
//! - Returns: the oldest item for `Mode::Bfs`, and the newest for `Mode::Dfs`.
//! - Changes: that item is removed from `frontier`. The others stay, in the same order.

use crate::*;

pub fn take_next<T>(frontier: &mut Vec<T>, mode: Mode) -> T {
    // BEGIN ANSWER
    match mode {
        Mode::Bfs => frontier.remove(0),
        Mode::Dfs => frontier.pop().unwrap(),
    }
    // END ANSWER
    // STUB: todo!("take the oldest or the newest")
}
