//! # TODO 7: cost_map
//!
//! Price the whole map at once. The cheapest-first loop can do it, with no goal to stop at.
//! Do not run a search for each square, which is far too much work.
//!
//! Input: a map, and any number of open squares to start from, perhaps none.
//! Over 1,000 squares may be in reach. Totals fit a `u32`, but not always an `i32`.
//! Returns: for every square that can be reached, its least cost from any source.
//! Each source costs 0. Walls and squares that cannot be reached are left out.
//! Changes: nothing.

use crate::*;

pub fn cost_map(grid: &Grid, sources: &[Cell]) -> Costs {
    // BEGIN ANSWER
    let mut frontier: Vec<Entry> = Vec::new();
    for &source in sources {
        frontier.push((0, source, None));
    }
    let mut costs = Costs::new();

    while !frontier.is_empty() {
        let (cost, cell, _) = take_cheapest(&mut frontier);
        if costs.contains_key(&cell) {
            continue;
        }
        costs.insert(cell, cost);
        for next in neighbors(grid, cell) {
            if !costs.contains_key(&next) {
                frontier.push((cost + step_cost(grid, next), next, Some(cell)));
            }
        }
    }
    costs
    // END ANSWER
    // STUB: todo!("search from all the sources until the frontier is empty")
}
