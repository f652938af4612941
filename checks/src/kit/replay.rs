//! The one order that a contract allows when it fixes every tie.
//!
//! No frontier is kept. Each move out of a taken cell gets a stamp, later moves higher ones, and
//! the contract says which stamp is honoured next.

use maze::{CameFrom, Cell, Grid};

use super::{Table, exits};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Take {
    /// A queue.
    Oldest,
    /// A stack whose cells are marked when they are pushed.
    Newest,
    /// Recursion, or a stack whose cells are marked when they come off it, last push first.
    Deepest,
}

pub struct Replay {
    /// The cells in the order taken, ending on the goal if that is in reach.
    pub order: Vec<Cell>,
    /// Each cell that was reached, with the cell it came from, in the order reached.
    pub parents: Vec<(Cell, Option<Cell>)>,
}

impl Replay {
    /// Follows the order of the map's moves. `start` must be on the map.
    pub fn new(grid: &Grid, start: Cell, goal: Option<Cell>, take: Take) -> Replay {
        let mut stamps = vec![(start, None)];
        let mut latest = Table::positions(grid, &[start]);
        let mut honoured = Table::new(grid);
        let mut order = Vec::new();
        loop {
            let due = |&stamp: &usize| !honoured.has(stamps[stamp].0);
            let stamp = match take {
                Take::Oldest => (order.len()..stamps.len()).find(due),
                Take::Newest | Take::Deepest => (0..stamps.len()).rfind(due),
            };
            let Some(stamp) = stamp else { break };
            let cell = stamps[stamp].0;
            honoured.set(cell, stamp as u32);
            order.push(cell);
            if Some(cell) == goal {
                break;
            }
            let mut targets = exits(grid, cell);
            if take == Take::Deepest {
                targets.reverse();
                targets.retain(|&target| !honoured.has(target));
            } else {
                targets.retain(|&target| !latest.has(target));
            }
            for target in targets {
                latest.set(target, stamps.len() as u32);
                stamps.push((target, Some(cell)));
            }
        }
        if take == Take::Deepest {
            let entered = order.iter().filter_map(|&cell| honoured.get(cell));
            stamps = Vec::from_iter(entered.map(|stamp| stamps[stamp as usize]));
        }
        let parents = stamps;
        Replay { order, parents }
    }

    pub fn came_from(&self) -> CameFrom {
        CameFrom::from_iter(self.parents.iter().copied())
    }

    /// The recorded route, both ends included; empty if the cell was not reached.
    pub fn route_to(&self, goal: Cell) -> Vec<Cell> {
        // A cell stands after its parent, so one pass backwards meets the whole route.
        let mut wanted = Some(goal);
        let mut route = Vec::new();
        for &(cell, parent) in self.parents.iter().rev() {
            if Some(cell) == wanted {
                route.insert(0, cell);
                wanted = parent;
            }
        }
        route
    }
}
