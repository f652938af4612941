//! The judge of `take_cheapest` and of the warm-up `take_smallest`: on a tie, any item is right.

mod items;
mod symptoms;

use std::marker::PhantomData;

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};

use crate::kit::{Evidence, shorter, shown, symptoms::accident};
use items::{Item, Taken, check, least_at, without};

pub use items::{Entry, Pair};

pub struct TakeLeast<T>(PhantomData<T>);

impl<T> TakeLeast<T> {
    pub const JUDGE: Self = TakeLeast(PhantomData);
}

const NAMES: [&str; 8] = ["a", "b", "c", "d", "e", "f", "g", "h"];

#[rustfmt::skip]
const COSTS: &[&[u32]] = &[
    &[2, 1], &[1, 2], &[4], &[0], &[7, 3, 5], &[7, 5, 3], &[3, 5, 7], &[5, 3, 7], &[3, 7, 5],
    &[5, 7, 3], &[2, 2], &[3, 1, 1], &[1, 3, 1], &[1, 0, 2], &[0, 1], &[9, 1, 5, 4], &[10, 9],
    &[5, 6, 1, 4, 2], &[300, 200, 250], &[256, 255], &[70_000, 65_536, 65_535],
    &[3_000_000, 2_000_000, 2_500_000], &[16_777_217, 16_777_216, 16_777_217],
    &[u32::MAX, u32::MAX - 1, u32::MAX], &[u32::MAX], &[3_000_000_000, 1],
];

impl<T: Item> Property for TakeLeast<T> {
    type Input = Vec<T>;
    type Output = Taken<T>;

    fn inputs(&self, rng: &mut Rng) -> Vec<Vec<T>> {
        let named = |costs: &&[u32]| {
            let item = |(&cost, place)| T::new(cost, place, None);
            costs.iter().zip(NAMES).map(item).collect()
        };
        let mut inputs: Vec<Vec<T>> = COSTS.iter().map(named).collect();
        let (first, second) = (T::new(4, "a", Some("b")), T::new(2, "a", Some("c")));
        inputs.extend([vec![first, second], vec![second, first], vec![first, first]]);
        for round in 0..30 {
            let dearest = [4, 20, 90][round % 3];
            let item = |_| {
                let from = rng.bool().then(|| NAMES[rng.usize(..8)]);
                T::new(rng.u32(1..dearest), NAMES[rng.usize(..8)], from)
            };
            inputs.push((0..2 + round / 3).map(item).collect());
        }
        let long = (0..300_u32).map(|at| T::new(at.abs_diff(280) + 1, "a", None));
        inputs.push(long.collect());
        inputs
    }

    fn call(&self, items: &Vec<T>) -> Call {
        T::call(items)
    }

    fn verify(&self, items: &Vec<T>, answer: &Taken<T>) -> Result<(), Broken> {
        check(items, answer)
    }

    fn show(&self, items: &Vec<T>, answer: Option<&Taken<T>>) -> Shown {
        // On a tie, the student's own choice is the one to show.
        let ties = |item: &T| item.cost() == items[least_at(items)].cost();
        let chosen = |item: &T| ties(item) && answer.is_some_and(|answer| answer.0 == *item);
        let at = items.iter().position(chosen).unwrap_or(least_at(items));
        shown(&(items[at], without(items, at)), answer, Vec::new())
    }

    fn shrink(&self, items: &Vec<T>) -> Vec<Vec<T>> {
        shorter(items, 1)
    }

    fn diagnose(&self, trials: &[Trial<Vec<T>, Taken<T>>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(&symptoms::all()).or_else(|| accident(&seen))
    }
}
