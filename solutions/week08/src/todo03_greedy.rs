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

use crate::*;

pub fn greedy(grid: &Grid, start: Cell, goal: Cell) -> (CameFrom, Vec<Cell>) {
    // BEGIN ANSWER
    let mut frontier = PriorityQueue::new();
    frontier.push(euclidean_distance(start, goal), start);
    let mut came_from = CameFrom::new();
    came_from.insert(start, None);
    let mut order = Vec::new();

    while let Some(cell) = frontier.pop() {
        order.push(cell);
        if cell == goal {
            break;
        }
        for next in neighbors(grid, cell) {
            if came_from.contains_key(&next) {
                continue;
            }
            came_from.insert(next, Some(cell));
            frontier.push(euclidean_distance(next, goal), next);
        }
    }
    (came_from, order)
    // END ANSWER
    // STUB: todo!("the search loop, with the distance to the goal as priority")
}
