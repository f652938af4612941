//! The judges of week 8.

mod a_star;
mod by_frequency;
mod can_traverse;
mod digit_rows;
mod distance;
mod greedy;
mod octile;
mod read_file;

use distance::Distance;

pub const JUDGES: grading::Judges = &[
    ("week08.digit_rows", &digit_rows::DigitRows),
    ("week08.by_frequency", &by_frequency::ByFrequency),
    ("week08.read_file", &read_file::ReadFile),
    ("week08.euclidean_distance", &Distance::Euclidean),
    ("week08.greedy", &greedy::Greedy),
    ("week08.can_traverse", &can_traverse::CanTraverse),
    ("week08.manhattan_distance", &Distance::Manhattan),
    ("week08.a_star", &a_star::AStar),
    ("week08.octile", &octile::Octile),
];

const TRAP: &str = include_str!("../../maps/trap.txt");

/// Whether two lengths agree to six digits or so. Never true of NaN.
fn is_close(yours: f64, right: f64) -> bool {
    (yours - right).abs() <= 1e-5 * right.abs().max(1.0)
}
