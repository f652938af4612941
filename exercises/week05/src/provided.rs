//! What week 5 gives you. Grading always uses the original of this file.

use maze::Cell;

/// Which end of the frontier a search takes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Breadth-first: the oldest cell, as from a queue.
    Bfs,
    /// Depth-first: the newest cell, as from a stack.
    Dfs,
}

/// Where the `S` of `maze()` is.
pub const START: Cell = (1, 1);

/// Where the `G` of `maze()` is.
pub const GOAL: Cell = (9, 14);
