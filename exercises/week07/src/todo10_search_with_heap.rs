//! # TODO 10: search_with_heap
//!
//! TODO 4's Cheapest search again, with a `BinaryHeap` in place of the scan. `Reverse` will help.
//! A square is finished when it is first taken. The search ends when the goal is taken.
//!
//! Input: a map, and two open squares on it. There may be no route between them.
//! The size of the input is the number of squares, and most of them may be waiting at once.
//! A route may be over 10,000 squares long. Totals fit a `u32`, but not always an `i32`.
//! Returns: each finished square's parent, and its least cost. The start comes from `None` and
//! costs 0. Any other square costs what its parent costs, plus its own price.
//! A square that is still waiting may be left out of the two maps, or be in either or both.
//! Changes: nothing.
//!
//! Your answer must use `BinaryHeap` and `pop`, and must not use `search` or `take_cheapest`. Your
//! answer's steps are counted. For an input of size n, they must be O(n log n).
//!
//! ## Checkpoints
//!
//! ```text
//! let (scan, scan_costs, _) = search(&terrain(), START, GOAL, Mode::Cheapest);
//! let (heap, heap_costs) = search_with_heap(&terrain(), START, GOAL);
//! let same_route = rebuild_path(&scan, GOAL) == rebuild_path(&heap, GOAL);
//! (scan_costs[&GOAL], heap_costs[&GOAL], same_route)
//!   => (19, 19, true)
//! let corridor = Grid::from_rows(&["."; 10_100]);
//! search_with_heap(&corridor, (0, 0), (10_099, 0)).1.len()
//!   => 10100
//! ```

use crate::*;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn search_with_heap(grid: &Grid, start: Cell, goal: Cell) -> (CameFrom, Costs) {
    todo!("the same search, with a heap for its frontier")
}
