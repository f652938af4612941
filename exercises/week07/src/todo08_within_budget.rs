//! # TODO 8: within_budget
//!
//! How far does your money go? The searching is already done, so this is only a filter.
//!
//! Input: the cost of each square, and a `budget`.
//! There may be over 1,000 squares, in rows and columns up to 20,000. A cost or a budget may
//! be any `u32`.
//! Returns: every square whose cost is at most the budget, sorted by cell: by row, then by column.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! let costs = cost_map(&terrain(), &[START]);
//! [5, 15, 40].map(|budget| within_budget(&costs, budget).len())
//!   => [10, 52, 92]
//! ```

use crate::*;

pub fn within_budget(costs: &Costs, budget: u32) -> Vec<Cell> {
    todo!("keep the squares that fit the budget, and sort them")
}
