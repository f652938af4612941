//! The judge of `take_cheapest`, and of the warm-up `take_smallest`.

use std::fmt::Debug;
use std::marker::PhantomData;

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial, Wire};

use super::{NAMES, Name};
use crate::kit::{Evidence, Symptom, shorter, symptoms};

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
            .or_else(|| symptoms::accident(&seen))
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

/// The choice is wrong, and `test` holds of what was returned from every list of two or more.
fn chooses<T: Item>(seen: &Evidence<Vec<T>, Taken<T>>, test: fn(&[T], &T) -> bool) -> bool {
    seen.first_breaks(THE_LEAST)
        && seen.every_call(&|items, answer| {
            items.len() < 2 || answer.is_some_and(|answer| test(items, &answer.0))
        })
}

fn is_least_of<T: Item>(items: &[T], taken: &T) -> bool {
    items.iter().all(|item| cost(item) >= cost(taken))
}

impl<T: Item> Take<T> {
    const CHOICE: &[Symptom<Vec<T>, Taken<T>>] = &[
        Symptom {
            id: "takes-dearest",
            says: "You take the item with the highest number, not the lowest.",
            hint: "Read your comparison aloud. If you sort, at which end is the lowest?",
            fits: |seen| chooses(seen, |items, it| items.iter().all(|x| cost(x) <= cost(it))),
        },
        Symptom {
            id: "takes-first",
            says: "You always take the first item, whatever the numbers are.",
            hint: "When you meet a lower number, do you remember where it is, and use that at the end?",
            fits: |seen| chooses(seen, |items, taken| items.first() == Some(taken)),
        },
        Symptom {
            id: "takes-last",
            says: "You always take the last item, whatever the numbers are.",
            hint: "Does the item that you remove depend on your comparison at all?",
            fits: |seen| chooses(seen, |items, taken| items.last() == Some(taken)),
        },
        Symptom {
            id: "compares-places",
            says: "You choose by name, not by number.",
            hint: "The number is the first part of an item, which is part .0.",
            fits: |seen| {
                chooses(seen, |items, it| {
                    items.iter().all(|x| x.parts().1 >= it.parts().1)
                })
            },
        },
        Symptom {
            id: "skips-first",
            says: "You miss the lowest number when it is the first in the list.",
            hint: "Is the item at position 0 ever in the running?",
            fits: |seen| {
                chooses(seen, |items, taken| is_least_of(&items[1..], taken))
                    && seen.every_call(&|items, answer| {
                        let missed = answer.is_some_and(|it| !is_least_of(items, &it.0));
                        missed
                            || items.len() < 2
                            || items[1..].iter().any(|it| is_least_of(items, it))
                    })
            },
        },
        Symptom {
            id: "skips-last",
            says: "You miss the lowest number when it is the last in the list.",
            hint: "A range such as 0..n already stops before n. How far does your loop go?",
            fits: |seen| {
                chooses(seen, |items, it| is_least_of(&items[..items.len() - 1], it))
                    && seen.first_input().is_some_and(|items| items.len() == 2)
            },
        },
        Symptom {
            id: "compares-with-first",
            says: "You settle for any item that beats the first one, even if another beats it in turn.",
            hint: "Compare each item with the best so far. Does that change when you find a better one?",
            fits: |seen| {
                chooses(seen, |items, taken| {
                    let no_worse = || items.iter().filter(|it| cost(*it) <= cost(&items[0]));
                    let better = || no_worse().filter(|it| cost(*it) < cost(&items[0]));
                    [
                        better().next(),
                        better().next_back(),
                        no_worse().next_back(),
                    ]
                    .contains(&Some(taken))
                        || is_least_of(items, taken) && cost(taken) == cost(&items[0])
                })
            },
        },
        Symptom {
            id: "large-costs",
            says: "You are right for small numbers, but go wrong when they are large.",
            hint: "Any u32 may come. Do you start from a \"big\" number that is not big enough, or cast to another type?",
            fits: |seen| seen.only_when(&|items| items.iter().any(|item| cost(item) >= 99)),
        },
        Symptom {
            id: "zero-cost",
            says: "You go wrong only when a number is 0.",
            hint: "0 is a number like any other. Does your code use it to mean \"nothing yet\"?",
            fits: |seen| seen.only_when(&|items| items.iter().any(|item| cost(item) == 0)),
        },
        Symptom {
            id: "single-item",
            says: "You go wrong only when just one item is waiting.",
            hint: "Then that item is the lowest. Does your code expect a second one?",
            fits: |seen| seen.exactly_when(&|items| items.len() == 1),
        },
        Symptom {
            id: "not-the-cheapest",
            says: "You take an item while one with a lower number is waiting.",
            hint: "Trace the call below. Is every item compared with the best so far, and is the best the one you take?",
            fits: |seen| seen.first_breaks(THE_LEAST),
        },
    ];

    const REMOVAL: &[Symptom<Vec<T>, Taken<T>>] = &[
        Symptom {
            id: "nothing-removed",
            says: "You find the right item, but it stays in the list.",
            hint: "Reading an item only copies it. Which method takes it out of the caller's own Vec?",
            fits: |seen| {
                seen.first_breaks(ONE_LEAVES)
                    && seen.first_wrong(&|all, it| it.1.len() >= all.len())
            },
        },
        Symptom {
            id: "removes-too-many",
            says: "More than one item leaves the list.",
            hint: "Others may share the number or the name of the one you take. They must still stay.",
            fits: |seen| {
                seen.first_breaks(ONE_LEAVES)
                    && seen.first_wrong(&|items, answer| answer.1.len() + 1 < items.len())
            },
        },
        Symptom {
            id: "removes-another",
            says: "You return the right item, but what stays in the list is not all the others.",
            hint: "Do you remove at the very position where you found it?",
            fits: |seen| seen.first_breaks(ONE_LEAVES),
        },
        Symptom {
            id: "item-changed",
            says: "You return an item that was never in the list.",
            hint: "Return the whole item as it was. Do you build a new one from parts?",
            fits: |seen| seen.first_breaks(FROM_THE_LIST),
        },
        Symptom {
            id: "rest-reordered",
            says: "You take the right item, but the others change places.",
            hint: "Sorting moves items, and so does swap_remove. Which method just closes the gap?",
            fits: |seen| seen.first_breaks(KEEP_ORDER),
        },
    ];
}
