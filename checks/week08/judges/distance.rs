//! The distances by which the searches rank cells.

use maze::Cell;

/// A Minkowski distance, with the student's function for it.
#[derive(Clone, Copy)]
pub struct Distance {
    pub function: &'static str,
    power: f64,
}

pub const MANHATTAN: Distance = Distance {
    function: "manhattan_distance",
    power: 1.0,
};

pub const EUCLIDEAN: Distance = Distance {
    function: "euclidean_distance",
    power: 2.0,
};

impl Distance {
    pub fn between(self, a: Cell, b: Cell) -> f64 {
        let term = |from: i32, to: i32| f64::from(from.abs_diff(to)).powf(self.power);
        (term(a.0, b.0) + term(a.1, b.1)).powf(self.power.recip())
    }
}
