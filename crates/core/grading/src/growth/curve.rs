//! An answer's steps on one ladder, and whether they are clearly in a slower class.

use course::Growth;
use serde::{Deserialize, Serialize};

// By how much the power of n may exceed the class's. A logarithm adds about 0.15 at these sizes, so
// nobody fails between n and n log n, or for a second logarithm.
const SURELY_WITHIN: f64 = 0.3;
const SURELY_BEYOND: f64 = 0.7;
const BEYOND_AT_THE_END: f64 = 0.55;
/// So few may be luck, as when a search finds its item early in the smaller inputs.
const FEW_STEPS: f64 = 2000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    /// The class that was asked for.
    pub growth: Growth,
    /// What the inputs were like.
    pub words: String,
    /// Whether the steps are the mean of a run's calls.
    pub is_per_call: bool,
    /// Each size with its steps. The sizes double.
    pub points: Vec<(u32, u64)>,
    /// The next size and a number of steps, if the call was stopped there.
    pub stopped: Option<(u32, u64)>,
}

impl Curve {
    /// By how much the steps were multiplied at each doubling, the last first.
    pub fn factors(&self) -> impl Iterator<Item = f64> {
        let pairs = self.points.windows(2).rev();
        pairs.map(|pair| pair[1].1 as f64 / pair[0].1.max(1) as f64)
    }

    /// What the class would give for the last doubling.
    pub fn allowed_factor(&self) -> f64 {
        let size = self.points.last().map_or(2048, |(size, _)| *size);
        self.growth.at(size) / self.growth.at(size / 2)
    }

    fn excesses(&self) -> impl Iterator<Item = f64> {
        let degree = f64::from(self.growth.degree());
        self.factors().map(move |factor| factor.log2() - degree)
    }

    /// Whether larger inputs could still change the verdict.
    pub fn is_in_doubt(&self) -> bool {
        self.excesses()
            .next()
            .is_none_or(|last| last > SURELY_WITHIN)
            && !self.exceeds(SURELY_BEYOND)
    }

    pub fn is_too_steep(&self) -> bool {
        match self.stopped {
            Some((size, _)) => {
                // Only a large constant stops a right answer, and hardly before the usual size.
                let is_early = size <= super::usual_size(self.growth);
                let margin = if is_early {
                    SURELY_WITHIN
                } else {
                    BEYOND_AT_THE_END
                };
                self.excesses().next().is_none_or(|last| last >= margin)
            }
            None => self.exceeds(BEYOND_AT_THE_END),
        }
    }

    /// One jump proves nothing, so both of the last doublings must show it.
    fn exceeds(&self, margin: f64) -> bool {
        let power = f64::from(self.growth.degree()) + SURELY_BEYOND;
        let is_many = |&(size, steps): &(u32, u64)| {
            steps as f64 >= FEW_STEPS.max(f64::from(size).powf(power))
        };
        self.points.last().is_some_and(is_many)
            && self
                .excesses()
                .take(2)
                .filter(|&excess| excess >= margin)
                .count()
                == 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As the grader climbs.
    fn fails(growth: Growth, steps: impl Fn(f64) -> f64) -> bool {
        let mut curve = Curve {
            growth,
            words: String::new(),
            is_per_call: false,
            points: Vec::new(),
            stopped: None,
        };
        for size in super::super::sizes(growth) {
            if size > super::super::usual_size(growth) && !curve.is_in_doubt() {
                break;
            }
            curve.points.push((size, steps(size.into()) as u64));
        }
        curve.is_too_steep()
    }

    #[test]
    fn whatever_the_constants_only_a_higher_power_fails() {
        let mut rng = harness::Rng::with_seed(1);
        for _ in 0..500 {
            let (start, each) = (rng.f64() * 1e5, 1.0 + rng.f64() * 500.0);
            let hidden = 1.0 + rng.f64() * 30.0;
            assert!(!fails(Growth::Linear, |n| start + each * n * n.log2().powi(2)));
            assert!(!fails(Growth::Constant, |n| start + each * n.log2()));
            assert!(!fails(Growth::Square, |n| start + each * n * n * n.log2()));
            assert!(fails(Growth::LinearTimesLog, |n| start
                + each * n
                + hidden * n * n));
            assert!(fails(Growth::Logarithmic, |n| each + hidden * n));
            assert!(fails(Growth::Square, |n| start + hidden * n.powi(3)));
        }
    }

    #[test]
    fn a_lucky_small_input_and_a_simple_method_for_small_ones_fail_nobody() {
        assert!(!fails(Growth::Linear, |n| if n < 2048.0 {
            10.0
        } else {
            900.0 * n
        }));
        assert!(!fails(Growth::Linear, |n| if n <= 1024.0 {
            9.0 * n * n
        } else {
            900.0 * n
        }));
    }
}
