//! # TODO 3: greedy
//!
//! Head straight for the goal: always take a waiting cell that is nearest to it by
//! `euclidean_distance`, any one on a tie. Prices play no part. Taking a cell makes its neighbours
//! wait. No cell is taken twice, and the search ends when the goal is taken. Two distances within
//! 0.01 count as a tie.
//!
//! Input: a map with the usual four moves, and two open cells on it. There may be no route.
//! A route may be over 10,000 cells long.
//! Returns: the parent of each cell taken, and the order in which they were taken.
//! The start comes from `None`; any other cell comes from a neighbour that was taken before it.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! let (came_from, order) = greedy(&trap(), START, GOAL);
//! let steps = rebuild_path(&came_from, GOAL).len() - 1;
//! (steps, order.len())
//!   => (26, 27)
//! let corridor = Grid::from_rows(&["."; 10_100]);
//! greedy(&corridor, (0, 0), (10_099, 0)).1.len()
//!   => 10100
//! ```

use crate::*;

pub fn greedy(grid: &Grid, start: Cell, goal: Cell) -> (CameFrom, Vec<Cell>) {
    todo!("the search loop, with the distance to the goal as priority")
}
