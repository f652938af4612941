//! The judge of `take_cheapest`, and of the warm-up `take_smallest`.

mod symptoms;

use std::fmt::Debug;
use std::marker::PhantomData;

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial, Wire};

use super::{NAMES, Name};
use crate::kit::{Evidence, shorter, symptoms::accident};

const FROM_THE_LIST: &str = "What you return is one of the items that were waiting, unchanged.";
const THE_LEAST: &str = "No waiting item has a lower number than the one you return.";
const ONE_LEAVES: &str = "The item that you return leaves the list, and all the others stay.";
const KEEP_ORDER: &str = "The items that stay keep their order.";

pub type Pair = (u32, Name);
pub type Entry = (u32, Name, Option<Name>);

pub trait Item: Copy + Ord + Debug + Wire + Sync + 'static {
    const FUNCTION: &'static str;
    const LIST: &'static str;
    const KEEPS_ORDER: bool;
    fn new(cost: u32, place: Name, from: Option<Name>) -> Self;
    fn parts(self) -> Pair;
}

impl Item for Pair {
    const FUNCTION: &'static str = "take_smallest";
    const LIST: &'static str = "items";
    const KEEPS_ORDER: bool = true;
    fn new(cost: u32, place: Name, _: Option<Name>) -> Pair {
        (cost, place)
    }
    fn parts(self) -> Pair {
        self
    }
}

impl Item for Entry {
    const FUNCTION: &'static str = "take_cheapest";
    const LIST: &'static str = "frontier";
    const KEEPS_ORDER: bool = false;
    fn new(cost: u32, place: Name, from: Option<Name>) -> Entry {
        (cost, place, from)
    }
    fn parts(self) -> Pair {
        (self.0, self.1)
    }
}

pub struct Take<T>(pub PhantomData<T>);

type Taken<T> = (T, Vec<T>);

#[rustfmt::skip]
const COSTS: &[&[u32]] = &[
    &[2, 1], &[1, 2], &[4], &[0], &[7, 3, 5], &[7, 5, 3], &[3, 5, 7], &[5, 3, 7], &[3, 7, 5],
    &[5, 7, 3], &[2, 2], &[3, 1, 1], &[1, 3, 1], &[1, 0, 2], &[0, 1], &[9, 1, 5, 4], &[10, 9],
    &[5, 6, 1, 4, 2], &[300, 200, 250], &[256, 255], &[70_000, 65_536, 65_535],
    &[3_000_000, 2_000_000, 2_500_000], &[16_777_217, 16_777_216, 16_777_217],
    &[u32::MAX, u32::MAX - 1, u32::MAX], &[u32::MAX], &[3_000_000_000, 1],
];

impl<T: Item> Property for Take<T> {
    type Input = Vec<T>;
    type Output = Taken<T>;

    fn inputs(&self, rng: &mut Rng) -> Vec<Vec<T>> {
        let named = |costs: &&[u32]| {
            let item = |(&cost, place)| T::new(cost, place, None);
            Vec::from_iter(costs.iter().zip(NAMES).map(item))
        };
        let mut inputs = Vec::from_iter(COSTS.iter().map(named));
        let (first, second) = (T::new(4, "a", Some("b")), T::new(2, "a", Some("c")));
        inputs.extend([vec![first, second], vec![second, first], vec![first, first]]);
        for round in 0..30 {
            let dearest = [4, 20, 90][round % 3];
            let mut item = |_| {
                let from = rng.bool().then(|| NAMES[rng.usize(..8)]);
                T::new(rng.u32(1..dearest), NAMES[rng.usize(..8)], from)
            };
            inputs.push(Vec::from_iter((0..2 + round / 3).map(&mut item)));
        }
        let long = (0..300_u32).map(|at| T::new(at.abs_diff(280) + 1, "a", None));
        inputs.push(Vec::from_iter(long));
        inputs
    }

    fn call(&self, items: &Vec<T>) -> Call {
        Call::new(T::FUNCTION).arg(items)
    }

    fn source(&self, items: &Vec<T>) -> String {
        let (function, list) = (T::FUNCTION, T::LIST);
        format!("let mut {list} = vec!{items:?};\n({function}(&mut {list}), {list})")
    }

    fn verify(&self, items: &Vec<T>, (taken, rest): &Taken<T>) -> Result<(), Broken> {
        if !items.contains(taken) {
            return Err(Broken::new(FROM_THE_LIST, format!("{taken:?} was not.")));
        }
        let least = items[least_at(items)];
        if cost(taken) > cost(&least) {
            let detail = format!("You return {taken:?}, but {least:?} was waiting.");
            return Err(Broken::new(THE_LEAST, detail));
        }
        let (mut before, mut after) = (items.clone(), [rest, &[*taken][..]].concat());
        before.sort_unstable();
        after.sort_unstable();
        if before != after {
            let detail = format!("You return {taken:?}, and leave {rest:?}.");
            return Err(Broken::new(ONE_LEAVES, detail));
        }
        let leaves = |at: usize| items[at] == *taken && without(items, at) == *rest;
        if T::KEEPS_ORDER && !(0..items.len()).any(leaves) {
            return Err(Broken::new(KEEP_ORDER, format!("You leave {rest:?}.")));
        }
        Ok(())
    }

    fn show(&self, items: &Vec<T>, answer: Option<&Taken<T>>) -> Shown {
        // On a tie, the student's own choice is the one to show.
        let ties = |item: &T| cost(item) == cost(&items[least_at(items)]);
        let chosen = |item: &T| ties(item) && answer.is_some_and(|answer| answer.0 == *item);
        let at = items.iter().position(chosen).unwrap_or(least_at(items));
        Shown {
            expected: Some(format!("{:?}", (items[at], without(items, at)))),
            actual: answer.map(|answer| format!("{answer:?}")),
            picture: Vec::new(),
        }
    }

    fn shrink(&self, items: &Vec<T>) -> Vec<Vec<T>> {
        shorter(items, 1)
    }

    fn diagnose(&self, trials: &[Trial<Vec<T>, Taken<T>>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(Self::CHOICE)
            .or_else(|| seen.diagnose(Self::REMOVAL))
            .or_else(|| accident(&seen))
    }
}

fn cost<T: Item>(item: &T) -> u32 {
    item.parts().0
}

fn least_at<T: Item>(items: &[T]) -> usize {
    let least = (0..items.len()).min_by_key(|&at| cost(&items[at]));
    least.unwrap_or(0)
}

fn without<T: Item>(items: &[T], at: usize) -> Vec<T> {
    [&items[..at], &items[at + 1..]].concat()
}
