//! All that the visualizer needs to film a search, gathered inside the student's program.
//!
//! One reply in place of a call for each cell keeps a map of a million cells quick.

use crate::grid::{CameFrom, Cell, Costs};
use harness::Wire;
use std::collections::HashSet;

/// What a search did, in the student's own values. Nothing in it has been checked.
pub struct Trace {
    pub takes: Vec<TakenCell>,
    /// For each take in turn, its neighbours that were not yet taken, and the price of each.
    pub offers: Vec<(Cell, u32)>,
    pub path: Vec<Cell>,
}

#[derive(Clone, Copy)]
pub struct TakenCell {
    pub cell: Cell,
    pub from: Option<Cell>,
    pub cost: Option<u32>,
    /// How many of the trace's offers are this take's.
    pub offers: usize,
}

impl Trace {
    /// `costs` is empty for a search that keeps none.
    pub fn of(
        (came_from, costs, order): &(CameFrom, Costs, Vec<Cell>),
        path: Vec<Cell>,
        neighbors: impl Fn(Cell) -> Vec<Cell>,
        price: impl Fn(Cell) -> u32,
    ) -> Trace {
        let mut taken = HashSet::with_capacity(order.len());
        let (mut takes, mut offers) = (Vec::new(), Vec::new());
        for &cell in order {
            taken.insert(cell);
            let earlier = offers.len();
            let untaken = neighbors(cell)
                .into_iter()
                .filter(|next| !taken.contains(next));
            offers.extend(untaken.map(|next| (next, price(next))));
            takes.push(TakenCell {
                cell,
                from: came_from.get(&cell).copied().flatten(),
                cost: costs.get(&cell).copied(),
                offers: offers.len() - earlier,
            });
        }
        Trace {
            takes,
            offers,
            path,
        }
    }
}

impl Wire for TakenCell {
    fn put(&self, out: &mut Vec<u8>) {
        (self.cell, self.from, self.cost, self.offers).put(out);
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        let (cell, from, cost, offers) = Wire::take(input)?;
        Some(TakenCell {
            cell,
            from,
            cost,
            offers,
        })
    }
}

impl Wire for Trace {
    fn put(&self, out: &mut Vec<u8>) {
        self.takes.put(out);
        self.offers.put(out);
        self.path.put(out);
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        let (takes, offers, path): (Vec<TakenCell>, Vec<_>, _) = Wire::take(input)?;
        let promised = takes
            .iter()
            .try_fold(0, |sum: usize, take| sum.checked_add(take.offers));
        (promised == Some(offers.len())).then_some(Trace {
            takes,
            offers,
            path,
        })
    }
}
