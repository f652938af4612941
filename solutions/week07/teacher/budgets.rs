//! Things with costs, and a budget.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;

use harness::{Inputs, Rng};

pub const SEVERAL: &str = "there is not just one thing to choose";

#[rustfmt::skip]
const SHORT: &[(&[u32], u32)] = &[
    (&[1], 2), (&[2], 2), (&[3], 2), (&[0], 0), (&[0], 5), (&[], 5), (&[], 0), (&[1], 0), (&[9], 2),
    (&[1], 9), (&[9, 1], 5), (&[1, 9], 5), (&[3, 1], 5), (&[1, 3], 5), (&[2, 2], 5), (&[3, 3], 4),
    (&[5, 6], 5), (&[6, 5], 5), (&[7, 8], 5), (&[3, 3, 3], 4), (&[2, 3, 1], 5), (&[1, 9, 2], 5),
    (&[4, 9, 0, 5, 6, 2], 5), (&[70_000, 300], 400), (&[u32::MAX, 0], u32::MAX),
    (&[3_000_000_000, 1], 7),
];

/// `keys` is sorted.
pub fn add<K: Ord + Debug>(inputs: &mut Inputs, rng: &mut Rng, keys: &[K]) {
    let mut add = |costs: BTreeMap<&K, u32>, budget: u32| {
        let different: BTreeSet<_> = costs.values().collect();
        let input = inputs
            .add((&costs, budget))
            .tag_if(costs.len() != 1, SEVERAL)
            .tag_if(different.len() < costs.len(), "two things cost the same");
        // An empty map shows less.
        if costs.len() == 1 {
            input.show_first();
        }
    };
    for &(costs, budget) in SHORT {
        add(keys.iter().zip(costs.iter().copied()).collect(), budget);
    }
    // Long lists too, so that a HashMap's order is never sorted by luck.
    for count in (2..=8).cycle().take(49).chain(3..=26).chain([keys.len()]) {
        let mut chosen: Vec<&K> = keys.iter().take(2 * count + 12).collect();
        rng.shuffle(&mut chosen);
        let costs = chosen[..count].iter().map(|&key| (key, rng.u32(0..12)));
        add(costs.collect(), rng.u32(4..14));
    }
}
