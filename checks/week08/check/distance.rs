//! The distances by which the searches rank cells.

use maze::Cell;

pub type Distance = fn(Cell, Cell) -> f64;

pub const MANHATTAN: Distance = |a, b| minkowski(a, b, 1.0);
pub const EUCLIDEAN: Distance = |a, b| minkowski(a, b, 2.0);

/// One of the `choices` for `estimate` in week.toml.
pub fn named(estimate: &str) -> Distance {
    match estimate {
        "manhattan_distance" => MANHATTAN,
        "euclidean_distance" => EUCLIDEAN,
        _ => |_, _| 0.0,
    }
}

/// One formula for both, so that neither exercise's answer is here to copy.
fn minkowski(a: Cell, b: Cell, power: f64) -> f64 {
    let term = |from: i32, to: i32| f64::from(from.abs_diff(to)).powf(power);
    (term(a.0, b.0) + term(a.1, b.1)).powf(power.recip())
}
