//! # Upgrade 1: octile
//!
//! Search as games do, with eight moves. A straight step costs 1 and a diagonal step costs the
//! square root of 2, whatever the tile. No cutting corners: a diagonal step passes between two
//! cells, and both must be open. `neighbors` knows only the four straight moves.
//!
//! Input: a map with the usual four moves, and two open cells on it.
//! A route may be over 10,000 cells long.
//! Returns: the length of the shortest route, or `None` if there is no route.
//! Six correct digits are enough.
//! Changes: nothing.

use crate::*;
use std::f64::consts::SQRT_2;

pub fn octile(grid: &Grid, start: Cell, goal: Cell) -> Option<f64> {
    // BEGIN ANSWER
    // On a big map, a table with a slot for each cell is much quicker than a `HashMap`.
    let slot = |(row, col): Cell| (row * grid.cols() + col) as usize;
    let mut best = vec![f64::INFINITY; (grid.rows() * grid.cols()) as usize];
    best[slot(start)] = 0.0;
    let mut frontier = PriorityQueue::new();
    frontier.push(0.0, (0.0, start));

    while let Some((length, cell)) = frontier.pop() {
        if cell == goal {
            return Some(length);
        }
        if length > best[slot(cell)] {
            continue;
        }
        for (down, right) in MOVES {
            let next = (cell.0 + down, cell.1 + right);
            if !(0..grid.rows()).contains(&next.0) || !(0..grid.cols()).contains(&next.1) {
                continue;
            }
            let diagonal = down != 0 && right != 0;
            let walked = length + if diagonal { SQRT_2 } else { 1.0 };
            // The same steps in another order can differ by rounding, which is no improvement.
            if walked > best[slot(next)] - 1e-9 || grid[next] == '#' {
                continue;
            }
            if diagonal && (grid[(next.0, cell.1)] == '#' || grid[(cell.0, next.1)] == '#') {
                continue;
            }
            best[slot(next)] = walked;
            frontier.push(walked + length_without_walls(next, goal), (walked, next));
        }
    }
    None
    // END ANSWER
    // STUB: todo!("A* with eight moves, and lengths in f64")
}
// BEGIN ANSWER

const MOVES: [Cell; 8] = [
    (-1, 0),
    (1, 0),
    (0, -1),
    (0, 1),
    (-1, -1),
    (-1, 1),
    (1, -1),
    (1, 1),
];

/// Go diagonally until level with the goal, then straight.
fn length_without_walls(a: Cell, b: Cell) -> f64 {
    let rows = (a.0 - b.0).abs();
    let cols = (a.1 - b.1).abs();
    rows.min(cols) as f64 * SQRT_2 + (rows - cols).abs() as f64
}
// END ANSWER
