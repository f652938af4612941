//! Tests an order against a take rule, leaving every tie free.
//!
//! Each move out of a taken cell is an offer. A take rule ranks the offers, and an order keeps the
//! rule if each of its cells has an offer that no other outranks.

use crate::table::Table;
use crate::verify::check_order;
use maze::{CameFrom, Cell};
use scenes::{Least, Scene, exits, price};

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
    scene: &'a Scene,
    rank: Rank<'a>,
    open: Vec<(f64, Offer)>,
    offered: Table,
    taken: Table,
    accepted: Vec<Offer>,
}

impl<'a> Offers<'a> {
    fn new(scene: &'a Scene, rank: Rank<'a>) -> Self {
        let mut offers = Offers {
            scene,
            rank,
            open: Vec::new(),
            offered: Table::new(&scene.grid),
            taken: Table::new(&scene.grid),
            accepted: Vec::new(),
        };
        offers.finish(scene.start(), 0.0, 0.0);
        offers
    }

    fn accept(&mut self, offer: Offer) {
        self.accepted.push(offer);
        self.finish(offer.cell, offer.paid, offer.steps);
    }

    fn is_over(&self) -> bool {
        self.taken.has(self.scene.goal()) || self.open.is_empty()
    }

    /// Accepts each of the cells in turn, up to the goal or to one that is not due.
    fn follow(&mut self, cells: impl IntoIterator<Item = Cell>) -> Option<Misstep> {
        for cell in cells {
            if self.is_over() {
                break;
            }
            let (lowest, due) = self.lowest(&|_| true)?;
            let (rank, taken) = self.lowest(&|offer| offer.cell == cell)?;
            if rank > lowest + TIE {
                return Some(Misstep { taken, due });
            }
            self.accept(taken);
        }
        None
    }

    fn finish(&mut self, from: Cell, paid: f64, steps: f64) {
        self.taken.set(from, 0);
        self.open.retain(|(_, offer)| offer.cell != from);
        for cell in exits(&self.scene.grid, from) {
            if self.taken.has(cell) {
                continue;
            }
            let price = f64::from(price(&self.scene.grid, cell));
            let offer = Offer {
                cell,
                from,
                paid: paid + price,
                price,
                steps: steps + 1.0,
                turn: self.accepted.len() as f64,
                first: !self.offered.has(cell),
            };
            self.offered.set(cell, 0);
            self.open.push(((self.rank)(&offer), offer));
        }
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
    Offers::new(scene, rank).follow(order.iter().skip(1).copied())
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
    while !offers.is_over() {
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

/// The offers that one right answer accepts after the start, and whether they are all of them.
///
/// Students receive this file, so it must not search. It follows `like` as far as that is right,
/// then a guess from the least costs as far as that is right, and then adds one cell that is due.
pub(super) fn example(scene: &Scene, like: &[Cell], rank: Rank) -> (Vec<Offer>, bool) {
    let mut offers = Offers::new(scene, rank);
    offers.follow(like.iter().skip(1).copied());
    let mut guess = guessed_order(scene, rank);
    guess.retain(|&cell| !offers.taken.has(cell));
    offers.follow(guess);
    if !offers.is_over()
        && let Some(due) = offers.due(&|_| true)
    {
        offers.accept(due);
    }
    let is_whole = offers.is_over();
    (offers.accepted, is_whole)
}

/// Every cell in reach, sorted by the rank that it would have if it were reached in the best way.
/// On a tie the cheaper comes first, and the goal last.
fn guessed_order(scene: &Scene, rank: Rank) -> Vec<Cell> {
    let (grid, starts) = (&scene.grid, [scene.start()]);
    let fewest_steps = Least::steps(grid, &starts);
    let best_offer = |(cell, paid): (Cell, u32)| {
        let steps = f64::from(fewest_steps.get(cell).unwrap_or(0));
        Offer {
            cell,
            from: cell,
            paid: f64::from(paid),
            price: f64::from(price(grid, cell)),
            steps,
            turn: steps,
            first: true,
        }
    };
    let least = Least::costs(grid, &starts).entries();
    let mut offers: Vec<Offer> = least.into_iter().map(best_offer).collect();
    offers.sort_by_key(|offer| offer.cell == scene.goal());
    offers.sort_by(|a, b| rank(a).total_cmp(&rank(b)).then(a.paid.total_cmp(&b.paid)));
    offers.iter().map(|offer| offer.cell).collect()
}
