//! The two kinds of item that are taken, and the rules of taking one.

use std::fmt::Debug;

use grading::{Broken, Call, Spelled, Wire};

pub const FROM_THE_LIST: &str = "What you return is one of the items that were waiting, unchanged.";
pub const THE_LEAST: &str = "No waiting item has a lower number than the one you return.";
pub const ONE_LEAVES: &str = "The item that you return leaves the list, and all the others stay.";
pub const KEEP_ORDER: &str = "The items that stay keep their order.";

type Name = &'static str;
pub type Pair = (u32, Name);
pub type Entry = (u32, Name, Option<Name>);

/// What was returned, and what was left in the list.
pub type Taken<T> = (T, Vec<T>);

pub trait Item: Copy + Ord + Debug + Wire + Sync + 'static {
    const KEEPS_ORDER: bool;
    fn new(cost: u32, place: Name, from: Option<Name>) -> Self;
    fn cost(&self) -> u32;
    fn place(&self) -> Name;
    fn call(items: &[Self]) -> Call;
}

impl Item for Pair {
    const KEEPS_ORDER: bool = true;
    fn new(cost: u32, place: Name, _: Option<Name>) -> Pair {
        (cost, place)
    }
    fn cost(&self) -> u32 {
        self.0
    }
    fn place(&self) -> Name {
        self.1
    }
    fn call(items: &[Pair]) -> Call {
        let call = Spelled::new("take_smallest");
        call.changed("items", format!("vec!{items:?}")).call()
    }
}

impl Item for Entry {
    const KEEPS_ORDER: bool = false;
    fn new(cost: u32, place: Name, from: Option<Name>) -> Entry {
        (cost, place, from)
    }
    fn cost(&self) -> u32 {
        self.0
    }
    fn place(&self) -> Name {
        self.1
    }
    fn call(items: &[Entry]) -> Call {
        let source =
            format!("let mut frontier = vec!{items:?};\n(take_cheapest(&mut frontier), frontier)");
        let call = Call::new("take_cheapest").arg(&items.to_vec());
        call.with_source(source)
    }
}

pub fn check<T: Item>(items: &[T], (taken, rest): &Taken<T>) -> Result<(), Broken> {
    if !items.contains(taken) {
        return Err(Broken::new(FROM_THE_LIST, format!("{taken:?} was not.")));
    }
    let least = items[least_at(items)];
    if taken.cost() > least.cost() {
        let detail = format!("You return {taken:?}, but {least:?} was waiting.");
        return Err(Broken::new(THE_LEAST, detail));
    }
    let (mut before, mut after) = (items.to_vec(), [rest, &[*taken][..]].concat());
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

pub fn least_at<T: Item>(items: &[T]) -> usize {
    let least = (0..items.len()).min_by_key(|&at| items[at].cost());
    least.unwrap_or(0)
}

pub fn without<T: Item>(items: &[T], at: usize) -> Vec<T> {
    [&items[..at], &items[at + 1..]].concat()
}
