//! Lists to take the cheapest item from.

use harness::Rng;

use super::NAMES;
use crate::{Entry, Name};

#[rustfmt::skip]
const COSTS: &[&[u32]] = &[
    &[2, 1], &[1, 2], &[4], &[0], &[7, 3, 5], &[7, 5, 3], &[3, 5, 7], &[5, 3, 7], &[3, 7, 5],
    &[5, 7, 3], &[2, 2], &[3, 1, 1], &[1, 3, 1], &[1, 0, 2], &[0, 1], &[9, 1, 5, 4], &[10, 9],
    &[5, 6, 1, 4, 2], &[300, 200, 250], &[256, 255], &[70_000, 65_536, 65_535],
    &[3_000_000, 2_000_000, 2_500_000], &[16_777_217, 16_777_216, 16_777_217],
    &[u32::MAX, u32::MAX - 1, u32::MAX], &[u32::MAX], &[3_000_000_000, 1],
];

pub fn written() -> Vec<Vec<Entry<Name>>> {
    let named = |costs: &&[u32]| {
        costs
            .iter()
            .zip(NAMES)
            .map(|(&cost, place)| (cost, place, None))
            .collect()
    };
    let mut all: Vec<Vec<_>> = COSTS.iter().map(named).collect();
    let (first, second) = ((4, "a", Some("b")), (2, "a", Some("c")));
    all.extend([vec![first, second], vec![second, first], vec![first, first]]);
    all
}

pub fn seeded(rng: &mut Rng) -> Vec<Vec<Entry<Name>>> {
    let mut all: Vec<Vec<_>> = Vec::new();
    for round in 0..30 {
        let dearest = [4, 20, 90][round % 3];
        let entry = |_| {
            let from = rng.bool().then(|| NAMES[rng.usize(..8)]);
            (rng.u32(1..dearest), NAMES[rng.usize(..8)], from)
        };
        all.push((0..2 + round / 3).map(entry).collect());
    }
    all
}

/// Its cheapest entry is past the 1,024th.
pub fn long() -> Vec<Entry<Name>> {
    Vec::from_iter((0..1100_u32).map(|at| (at.abs_diff(1080) + 1, "a", None)))
}
