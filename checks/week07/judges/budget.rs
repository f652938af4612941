//! The judge of `within_budget`, and of the warm-up `affordable`.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;
use std::marker::PhantomData;

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial, Wire};
use maze::Cell;

use super::{NAMES, Name};
use crate::kit::{Evidence, Symptom, shorter, symptoms};

const ONLY_WITHIN: &str = "Nothing is listed that costs more than the budget, or has no cost.";
const ALL_WITHIN: &str = "Everything that costs at most the budget is listed.";
const ONCE_EACH: &str = "Nothing is listed twice.";

pub trait Key: Copy + Ord + Hash + Debug + Wire + Sync + 'static {
    const FUNCTION: &'static str;
    const MAP: &'static str;
    const SORTED: &'static str;
    /// How many keys there are.
    const COUNT: usize;
    fn nth(index: usize) -> Self;
}

impl Key for Name {
    const FUNCTION: &'static str = "affordable";
    const MAP: &'static str = "prices";
    const SORTED: &'static str = "The list is sorted by name.";
    const COUNT: usize = NAMES.len();
    fn nth(index: usize) -> Name {
        NAMES[index]
    }
}

impl Key for Cell {
    const FUNCTION: &'static str = "within_budget";
    const MAP: &'static str = "costs";
    const SORTED: &'static str = "The list is sorted by cell: by row, then by column.";
    const COUNT: usize = 300;
    fn nth(index: usize) -> Cell {
        (index as i32 / 12, index as i32 % 12)
    }
}

pub struct Budget<K>(pub PhantomData<K>);

#[derive(Clone)]
pub struct Purse<K> {
    /// Sorted by key.
    costs: Vec<(K, u32)>,
    budget: u32,
}

impl<K: Key> Purse<K> {
    fn keys(&self, keep: &dyn Fn(u32) -> bool) -> Vec<K> {
        Vec::from_iter(self.costs.iter().filter(|it| keep(it.1)).map(|it| it.0))
    }

    fn right(&self) -> Vec<K> {
        self.keys(&|cost| cost <= self.budget)
    }

    fn cost(&self, key: &K) -> Option<u32> {
        let at = self.costs.binary_search_by_key(key, |it| it.0).ok()?;
        Some(self.costs[at].1)
    }
}

#[rustfmt::skip]
const DRAWN: &[(&[u32], u32)] = &[
    (&[1], 2), (&[2], 2), (&[3], 2), (&[0], 0), (&[0], 5), (&[], 5), (&[1], 0), (&[9, 1], 5),
    (&[1, 9], 5), (&[2, 2], 5), (&[3, 1], 5), (&[3, 3, 3], 4), (&[4, 9, 0, 5, 6, 2], 5),
    (&[70_000, 300], 400), (&[u32::MAX, 0], u32::MAX), (&[3_000_000_000, 1], 7),
];

impl<K: Key> Property for Budget<K> {
    type Input = Purse<K>;
    type Output = Vec<K>;

    fn inputs(&self, rng: &mut Rng) -> Vec<Purse<K>> {
        let mut inputs = Vec::new();
        for &(costs, budget) in DRAWN {
            let costs = Vec::from_iter((0..).map(K::nth).zip(costs.iter().copied()));
            inputs.push(Purse { costs, budget });
        }
        // Long lists, so that a HashMap's order is never sorted by luck.
        for count in (3..=26).chain([K::COUNT]) {
            let mut indices = Vec::from_iter(0..K::COUNT.min(2 * count + 12));
            rng.shuffle(&mut indices);
            indices.truncate(count);
            indices.sort_unstable();
            let costs = Vec::from_iter(indices.iter().map(|&at| (K::nth(at), rng.u32(0..12))));
            let budget = rng.u32(4..14);
            inputs.push(Purse { costs, budget });
        }
        inputs
    }

    fn call(&self, purse: &Purse<K>) -> Call {
        let costs: HashMap<K, u32> = purse.costs.iter().copied().collect();
        Call::new(K::FUNCTION).arg(&costs).arg(&purse.budget)
    }

    fn source(&self, Purse { costs, budget }: &Purse<K>) -> String {
        let (function, map) = (K::FUNCTION, K::MAP);
        format!(
            "let {map} = std::collections::HashMap::from({costs:?});\n{function}(&{map}, {budget})"
        )
    }

    fn verify(&self, purse: &Purse<K>, listed: &Vec<K>) -> Result<(), Broken> {
        let (right, budget) = (purse.right(), purse.budget);
        if *listed == right {
            return Ok(());
        }
        let priced = |key: &K| match purse.cost(key) {
            Some(cost) => format!("{key:?}, which costs {cost}, on a budget of {budget}."),
            None => format!("{key:?}, which is not in the map."),
        };
        if let Some(key) = listed.iter().filter(|key| !right.contains(key)).min() {
            return Err(Broken::new(
                ONLY_WITHIN,
                format!("You list {}", priced(key)),
            ));
        }
        if let Some(key) = right.iter().find(|key| !listed.contains(key)) {
            return Err(Broken::new(
                ALL_WITHIN,
                format!("You leave out {}", priced(key)),
            ));
        }
        match listed.windows(2).find(|pair| pair[0] > pair[1]) {
            Some([first, second]) if listed.len() == right.len() => {
                let detail = format!("You put {first:?} before {second:?}.");
                Err(Broken::new(K::SORTED, detail))
            }
            _ => {
                let detail = format!("You list {} items, not {}.", listed.len(), right.len());
                Err(Broken::new(ONCE_EACH, detail))
            }
        }
    }

    fn show(&self, purse: &Purse<K>, listed: Option<&Vec<K>>) -> Shown {
        Shown {
            expected: Some(format!("{:?}", purse.right())),
            actual: listed.map(|listed| format!("{listed:?}")),
            picture: Vec::new(),
        }
    }

    fn shrink(&self, &Purse { ref costs, budget }: &Purse<K>) -> Vec<Purse<K>> {
        Vec::from_iter(
            shorter(costs, 0)
                .into_iter()
                .map(|costs| Purse { costs, budget }),
        )
    }

    fn diagnose(&self, trials: &[Trial<Purse<K>, Vec<K>>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        let diagnosis = seen.diagnose(Self::SYMPTOMS);
        diagnosis.or_else(|| symptoms::accident(&seen))
    }
}

/// Order aside, every list holds what `keep(cost, budget)` keeps.
fn keeps<K: Key>(seen: &Evidence<Purse<K>, Vec<K>>, keep: fn(u32, u32) -> bool) -> bool {
    seen.always(&|purse, listed| {
        let mut listed = listed.clone();
        listed.sort_unstable();
        listed == purse.keys(&|cost| keep(cost, purse.budget))
    })
}

fn only_order_is_wrong<K: Key>(seen: &Evidence<Purse<K>, Vec<K>>) -> bool {
    keeps(seen, |cost, budget| cost <= budget)
}

impl<K: Key> Budget<K> {
    const SYMPTOMS: &[Symptom<Purse<K>, Vec<K>>] = &[
        Symptom {
            id: "budget-excluded",
            says: "You leave out what costs exactly the budget.",
            hint: "With 5 in your pocket, you can afford something that costs 5.",
            fits: |seen| keeps(seen, |cost, budget| cost < budget),
        },
        Symptom {
            id: "keeps-the-dear",
            says: "You keep what is over the budget, and leave out what is under it.",
            hint: "Read your comparison aloud.",
            fits: |seen| keeps(seen, |cost, it| cost > it) || keeps(seen, |cost, it| cost >= it),
        },
        Symptom {
            id: "exact-only",
            says: "You keep only what costs exactly the budget.",
            hint: "You need not spend it all.",
            fits: |seen| keeps(seen, |cost, budget| cost == budget),
        },
        Symptom {
            id: "ignores-budget",
            says: "You list everything, whatever the budget.",
            hint: "Does your push depend on a comparison with the budget?",
            fits: |seen| keeps(seen, |_, _| true),
        },
        Symptom {
            id: "drops-free",
            says: "You leave out what costs 0.",
            hint: "What is free fits any budget.",
            fits: |seen| keeps(seen, |cost, budget| cost > 0 && cost <= budget),
        },
        Symptom {
            id: "sorted-by-cost",
            says: "You keep the right things, but you sort them by cost.",
            hint: "Once you have chosen what to keep, the costs play no further part.",
            fits: |seen| {
                only_order_is_wrong(seen)
                    && seen.always(&|purse, listed| listed.is_sorted_by_key(|key| purse.cost(key)))
            },
        },
        Symptom {
            id: "sorted-backwards",
            says: "Your list is sorted backwards.",
            hint: "A plain sort puts the least first, and that is what is wanted.",
            fits: |seen| {
                only_order_is_wrong(seen) && seen.always(&|_, it| it.iter().rev().is_sorted())
            },
        },
        Symptom {
            id: "unsorted",
            says: "You keep the right things, but your list is not in sorted order.",
            hint: "A HashMap hands out its pairs in any order. Do you sort the list itself, with a plain sort, as the last step?",
            fits: only_order_is_wrong,
        },
        Symptom {
            id: "nothing-fits",
            says: "Your code goes wrong only when nothing fits the budget.",
            hint: "Then the answer is an empty list. Does a line of yours expect a first item?",
            fits: |seen| seen.only_when(&|purse| purse.right().is_empty()),
        },
        Symptom {
            id: "leaves-out-affordable",
            says: "You leave out things that fit the budget.",
            hint: "Each cost is compared with the whole budget, on its own. Does your loop stop early, or spend as it goes?",
            fits: |seen| {
                !only_order_is_wrong(seen)
                    && seen.every_wrong(&|purse, listed| listed.len() < purse.right().len())
            },
        },
        Symptom {
            id: "over-budget",
            says: "You list something that does not fit the budget.",
            hint: "Which two numbers do you compare? They should be the cost and the budget, unchanged.",
            fits: |seen| seen.first_breaks(ONLY_WITHIN),
        },
        Symptom {
            id: "listed-twice",
            says: "You list something more than once.",
            hint: "How many times does your push run for one pair?",
            fits: |seen| seen.first_breaks(ONCE_EACH),
        },
        Symptom {
            id: "leaves-out-affordable",
            says: "You leave out things that fit the budget.",
            hint: "Which two numbers do you compare? They should be the cost and the budget, unchanged.",
            fits: |seen| seen.first_breaks(ALL_WITHIN),
        },
    ];
}
