//! What `a_star` is given, what it returns, and the rule by which it takes cells.

use maze::{CameFrom, Cell, Costs};

use crate::kit::Scene;
use crate::kit::priced::Offer;
use crate::week08::distance::Distance;

pub const LOWEST_F: &str = "No waiting cell has a lower f, cost plus estimate, than the one taken.";

#[derive(Clone)]
pub struct Question {
    pub scene: Scene,
    /// `None` is the estimate that is always 0.
    pub estimate: Option<Distance>,
}

impl Question {
    pub fn estimate(&self, a: Cell, b: Cell) -> f64 {
        self.estimate.map_or(0.0, |it| it.between(a, b))
    }

    pub fn h(&self, offer: &Offer) -> f64 {
        self.estimate(offer.cell, self.scene.goal())
    }

    pub fn f(&self, offer: &Offer) -> f64 {
        offer.paid + self.h(offer)
    }
}

pub type Answer = (CameFrom, Costs, Vec<Cell>);
