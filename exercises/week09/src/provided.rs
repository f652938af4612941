//! What this week gives you. Call it freely; there is nothing to change here.

use crate::*;
use std::collections::BTreeMap;

/// For each person, the names of their friends.
pub type Friends = BTreeMap<String, Vec<String>>;

/// Where `S` stands in `maze()`.
pub const START: Cell = (1, 1);

/// Where `G` stands in `maze()`.
pub const GOAL: Cell = (9, 14);

/// The open cells one move from `cell`, in the order of `grid.directions()`.
pub fn neighbors(grid: &Grid, cell: Cell) -> Vec<Cell> {
    grid.directions()
        .iter()
        .map(|&(down, right)| (cell.0 + down, cell.1 + right))
        .filter(|&(row, col)| (0..grid.rows()).contains(&row) && (0..grid.cols()).contains(&col))
        .filter(|&next| grid[next] != '#')
        .collect()
}

/// The cells from the start to `goal`, both included. Empty if `goal` was never reached.
pub fn rebuild_path(came_from: &CameFrom, goal: Cell) -> Vec<Cell> {
    let last = came_from.contains_key(&goal).then_some(goal);
    let mut path: Vec<Cell> = std::iter::successors(last, |cell| came_from[cell]).collect();
    path.reverse();
    path
}
