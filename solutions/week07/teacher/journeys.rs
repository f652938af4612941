//! Places to visit, and the fares between them.

use harness::{Input, Rng};

use super::{NAMES, SIMILAR_NAMES};
use crate::Name;

pub struct Journey {
    /// `(from, to, fare)`, with both directions of every pair. No two fares are alike.
    pub legs: Vec<(Name, Name, u32)>,
    pub places: Vec<Name>,
}

#[rustfmt::skip]
const SHORT: &[&[usize]] = &[
    &[0, 1], &[1, 2], &[1, 0], &[0, 1, 2], &[2, 1, 0], &[0, 2, 1], &[0, 1, 0], &[0, 1, 0, 1],
    &[0, 1, 2, 0], &[0, 1, 2, 3], &[0, 1, 2, 0, 1], &[0], &[1], &[],
];

pub fn all(rng: &mut Rng) -> Vec<Journey> {
    let mut all = Vec::new();
    for places in SHORT {
        let count = places.iter().fold(3, |count, at| count.max(at + 1));
        all.push(without_other_legs(journey(rng, count, places)));
        all.push(journey(rng, count, places));
    }
    for round in 0..76 {
        let count = if round % 15 == 0 { 6 } else { rng.usize(3..5) };
        let mut places = vec![rng.usize(..count)];
        for _ in 0..1 + round / 11 {
            places.push((places[places.len() - 1] + rng.usize(1..count)) % count);
        }
        all.push(journey(rng, count, &places));
    }
    let mut dear = journey(rng, 3, &[0, 1, 2]);
    for leg in &mut dear.legs {
        leg.2 += 100_000;
    }
    all.push(dear);
    // The total passes i32::MAX.
    let mut dearest = without_other_legs(journey(rng, 3, &[0, 1, 2]));
    for leg in &mut dearest.legs {
        leg.2 += 1_100_000_000;
    }
    all.push(dearest);
    for names in SIMILAR_NAMES {
        for places in [[0, 1, 2, 3], [3, 2, 1, 0]] {
            all.push(renamed(journey(rng, 4, &places), names));
        }
    }
    all
}

pub fn describe(input: &mut Input, places: &[Name]) {
    input
        .tag_if(places.len() < 2, "there are fewer than two places")
        .tag_if(places.len() == 2, "there is just one leg");
    // With no leg, or a way back, a mistake is harder to see.
    if (2..=3).contains(&places.len()) && places.first() != places.last() {
        input.show_first();
    }
}

/// Each of the first `count` places is joined to every other.
fn journey(rng: &mut Rng, count: usize, places: &[usize]) -> Journey {
    let mut legs = Vec::new();
    for (at, &from) in NAMES[..count].iter().enumerate() {
        for &to in &NAMES[at + 1..count] {
            let fare = 2 + 5 * legs.len() as u32;
            legs.push((from, to, fare + rng.u32(0..2)));
            legs.push((to, from, fare + 3));
        }
    }
    rng.shuffle(&mut legs);
    let places = places.iter().map(|&at| NAMES[at]).collect();
    Journey { legs, places }
}

fn without_other_legs(Journey { mut legs, places }: Journey) -> Journey {
    let is_travelled = |leg: [Name; 2]| places.windows(2).any(|step| step == leg);
    legs.retain(|&(from, to, _)| is_travelled([from, to]) || is_travelled([to, from]));
    Journey { legs, places }
}

/// With `names` for the first four places.
fn renamed(Journey { legs, places }: Journey, names: [Name; 4]) -> Journey {
    let name = |old: Name| names[NAMES.partition_point(|&earlier| earlier < old)];
    let leg = |(from, to, fare)| (name(from), name(to), fare);
    Journey {
        legs: legs.into_iter().map(leg).collect(),
        places: places.into_iter().map(name).collect(),
    }
}
