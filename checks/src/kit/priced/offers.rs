//! Tests an order against a take rule, leaving every tie free.
//!
//! Each move out of a taken cell is an offer. A take rule ranks the offers, and an order keeps the
//! rule if each of its cells has an offer that no other outranks.

use maze::{CameFrom, Cell, Grid};

use super::price;
use crate::kit::{Scene, Table, check_order, exits};

/// Ranks this close are a tie, so that priorities may be rounded.
const TIE: f64 = 0.01;

#[derive(Clone, Copy)]
pub struct Offer {
    pub cell: Cell,
    pub from: Cell,
    /// The cost of getting to `cell` this way, of which `price` is for the last step.
    pub paid: f64,
    pub price: f64,
    pub steps: f64,
    /// How many cells were taken before `from`.
    pub turn: f64,
    /// No earlier offer was made to this cell.
    pub first: bool,
}

/// A take rule: the lowest is taken first.
pub type Rank<'a> = &'a dyn Fn(&Offer) -> f64;

/// A cell that was taken while a better one was waiting.
pub struct Misstep {
    pub taken: Offer,
    pub due: Offer,
}

struct Offers<'a> {
    grid: &'a Grid,
    rank: Rank<'a>,
    open: Vec<(f64, Offer)>,
    offered: Table,
    taken: Table,
    turn: f64,
}

impl<'a> Offers<'a> {
    fn new(scene: &'a Scene, rank: Rank<'a>) -> Self {
        let mut offers = Offers {
            grid: &scene.grid,
            rank,
            open: Vec::new(),
            offered: Table::new(&scene.grid),
            taken: Table::new(&scene.grid),
            turn: 0.0,
        };
        offers.finish(scene.start(), 0.0, 0.0);
        offers
    }

    fn accept(&mut self, offer: Offer) {
        self.finish(offer.cell, offer.paid, offer.steps);
    }

    fn finish(&mut self, from: Cell, paid: f64, steps: f64) {
        self.taken.set(from, 0);
        self.open.retain(|(_, offer)| offer.cell != from);
        for cell in exits(self.grid, from) {
            if self.taken.has(cell) {
                continue;
            }
            let price = f64::from(price(self.grid, cell));
            let offer = Offer {
                cell,
                from,
                paid: paid + price,
                price,
                steps: steps + 1.0,
                turn: self.turn,
                first: !self.offered.has(cell),
            };
            self.offered.set(cell, 0);
            self.open.push(((self.rank)(&offer), offer));
        }
        self.turn += 1.0;
    }

    /// The lowest of the offers that are `wanted`, with its rank.
    fn lowest(&self, wanted: &dyn Fn(&Offer) -> bool) -> Option<(f64, Offer)> {
        let mut lowest: Option<&(f64, Offer)> = None;
        for ranked in &self.open {
            if !matches!(lowest, Some(low) if low.0 <= ranked.0) && wanted(&ranked.1) {
                lowest = Some(ranked);
            }
        }
        lowest.copied()
    }

    /// An offer that is `wanted`, and ties for lowest.
    fn due(&self, wanted: &dyn Fn(&Offer) -> bool) -> Option<Offer> {
        let (lowest, _) = self.lowest(&|_| true)?;
        let (rank, offer) = self.lowest(wanted)?;
        (rank <= lowest + TIE).then_some(offer)
    }
}

/// The first time that `order` breaks the take rule. Check the order itself first.
pub fn misstep(scene: &Scene, order: &[Cell], rank: Rank) -> Option<Misstep> {
    let mut offers = Offers::new(scene, rank);
    for &cell in order.iter().skip(1) {
        let (lowest, due) = offers.lowest(&|_| true)?;
        let (rank, taken) = offers.lowest(&|offer| offer.cell == cell)?;
        if rank > lowest + TIE {
            return Some(Misstep { taken, due });
        }
        offers.accept(taken);
    }
    None
}

/// The order keeps to the take rule, but for ending on the goal before its turn.
pub fn jumps_to_goal(scene: &Scene, order: &[Cell], rank: Rank) -> bool {
    misstep(scene, order, rank).is_some_and(|wrong| wrong.taken.cell == scene.goal())
}

/// A search with this take rule could have taken `order`.
pub fn follows(scene: &Scene, order: &[Cell], rank: Rank) -> bool {
    check_order(&scene.grid, order, scene.start(), Some(scene.goal())).is_ok()
        && misstep(scene, order, rank).is_none()
}

/// A search with this take rule could have recorded `came_from` by the time it took the goal.
pub fn could_record(scene: &Scene, came_from: &CameFrom, rank: Rank) -> bool {
    let recorded = |offer: &Offer| came_from.get(&offer.cell) == Some(&Some(offer.from));
    let mut offers = Offers::new(scene, rank);
    while !offers.taken.has(scene.goal()) && !offers.open.is_empty() {
        let other = offers.due(&|offer| recorded(offer) && offer.cell != scene.goal());
        match other.or_else(|| offers.due(&recorded)) {
            Some(offer) => offers.accept(offer),
            None => return false,
        }
    }
    // What was never taken may be listed only if it was waiting.
    let known = |&cell: &Cell| offers.taken.has(cell) || offers.offered.has(cell);
    came_from.keys().all(known)
}

/// The offers that one right answer accepts, after the start. It keeps to `like` where it may.
pub(super) fn example(scene: &Scene, like: &[Cell], rank: Rank) -> Vec<Offer> {
    let mut offers = Offers::new(scene, rank);
    let mut accepted = Vec::new();
    while !offers.taken.has(scene.goal()) {
        let alike = offers.due(&|offer| like.get(accepted.len() + 1) == Some(&offer.cell));
        let Some(offer) = alike.or_else(|| offers.due(&|_| true)) else {
            break;
        };
        offers.accept(offer);
        accepted.push(offer);
    }
    accepted
}
