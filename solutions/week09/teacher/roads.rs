//! Networks of roads for `cheapest_trip`.

use harness::{Inputs, Rng};

use super::{LOOK_ALIKE, SIMILAR_NAMES};

/// The roads, and the places to go from and to.
type Trip = (Vec<(String, String, u32)>, String, String);

const PLACES: [&str; 9] = [
    "home", "park", "shop", "school", "mill", "farm", "bank", "zoo", "dock",
];

/// From, to, and roads `(start, end, price)`, with places numbered as in [`PLACES`].
type Written = (usize, usize, &'static [(usize, usize, u32)]);

#[rustfmt::skip]
const WRITTEN: &[Written] = &[
    (0, 2, &[(0, 1, 3), (1, 2, 5)]),
    (0, 2, &[(0, 2, 4)]),
    (0, 0, &[(0, 2, 4)]),
    (2, 2, &[(0, 2, 4)]),
    (0, 0, &[(0, 1, 2), (1, 0, 3)]),
    (7, 7, &[(0, 2, 4)]),
    (1, 1, &[(0, 2, 4), (2, 0, 1)]),
    (0, 0, &[]),
    (2, 0, &[(0, 2, 4)]),
    (0, 2, &[(0, 1, 1), (2, 1, 1)]),
    (0, 2, &[(0, 1, 1), (1, 0, 1), (2, 0, 1)]),
    (0, 2, &[]),
    (0, 7, &[(0, 1, 2)]),
    (7, 1, &[(0, 1, 2)]),
    (1, 7, &[(0, 2, 2)]),
    (0, 3, &[(2, 3, 4), (1, 2, 3), (0, 1, 2)]),
    // A dead end that is cheaper than the way on, listed before it and after it.
    (0, 2, &[(0, 1, 1), (0, 2, 4)]),
    (0, 2, &[(0, 2, 4), (0, 1, 1)]),
    // The first offer is not the best: for the goal, and then for a place on the way.
    (0, 2, &[(0, 2, 4), (0, 1, 1), (1, 2, 2)]),
    (0, 2, &[(0, 1, 1), (1, 2, 2), (0, 2, 4)]),
    (0, 3, &[(0, 2, 5), (0, 1, 1), (1, 2, 2), (2, 3, 3)]),
    // The last offer is not the best; nor is the cheapest last road.
    (0, 2, &[(0, 2, 4), (0, 1, 1), (1, 2, 9)]),
    (0, 2, &[(0, 1, 3), (1, 2, 3), (0, 2, 5)]),
    (0, 3, &[(0, 1, 1), (0, 2, 2), (1, 3, 9), (2, 3, 3)]),
    (0, 3, &[(0, 1, 2), (0, 2, 1), (1, 3, 3), (2, 3, 9)]),
    (0, 3, &[(0, 1, 1), (0, 2, 2), (1, 3, 2), (2, 3, 1)]),
    // A dearer entry for a finished place is still waiting, and must be passed over.
    (0, 3, &[(0, 2, 4), (0, 1, 1), (1, 2, 1), (2, 3, 9)]),
    (0, 2, &[(0, 1, 1), (1, 0, 1), (1, 2, 7)]),
    (0, 2, &[(0, 1, 2), (1, 1, 1), (1, 2, 5)]),
    (0, 2, &[(0, 2, 9), (2, 0, 1)]),
    (0, 2, &[(0, 2, 7), (0, 2, 3)]),
    (0, 2, &[(0, 2, 3), (0, 2, 7)]),
    (0, 2, &[(0, 1, 6), (0, 1, 2), (0, 1, 4), (1, 2, 1)]),
    (0, 2, &[(0, 1, 6), (1, 2, 8), (1, 2, 1), (1, 2, 5)]),
    (0, 2, &[(0, 2, 0)]),
    (0, 2, &[(0, 1, 0), (1, 2, 3)]),
    (0, 2, &[(0, 2, 1), (0, 1, 0), (1, 2, 0)]),
    // A circle of free roads, which an equal offer must not go round again.
    (0, 3, &[(0, 1, 1), (1, 2, 0), (2, 1, 0), (2, 3, 1)]),
    (0, 2, &[(0, 1, 1), (1, 3, 0), (3, 1, 0), (3, 2, 1)]),
    (0, 2, &[(0, 1, 0), (1, 0, 0), (1, 2, 1)]),
    (0, 2, &[(0, 1, 1), (1, 1, 0), (1, 2, 1)]),
    (0, 2, &[(0, 2, 10), (0, 1, 4), (1, 2, 5)]),
    (0, 2, &[(0, 2, 900_000_000)]),
    (0, 2, &[(0, 1, 300_000_000), (1, 2, 600_000_001)]),
    (0, 2, &[(0, 2, 400_000_003), (0, 1, 200_000_001), (1, 2, 200_000_001)]),
];

fn numbered(from: usize, to: usize, roads: &[(usize, usize, u32)]) -> Trip {
    let name = |place: usize| {
        PLACES
            .get(place)
            .map_or(format!("stop{place}"), |&name| name.into())
    };
    let road = |&(start, end, price): &(usize, usize, u32)| (name(start), name(end), price);
    (roads.iter().map(road).collect(), name(from), name(to))
}

/// Small networks with many ties, and with free roads that often form circles.
fn pooled(number: u32) -> Option<Trip> {
    let rng = &mut Rng::with_seed(number.into());
    let (count, dearest) = (3 + number as usize / 5600, [1, 3, 9, 30][rng.usize(0..4)]);
    if count > PLACES.len() {
        return None;
    }
    let length = rng.usize(count..=3 * count);
    let road = |_| (rng.usize(..count), rng.usize(..count), rng.u32(0..=dearest));
    let roads: Vec<_> = (0..length).map(road).collect();
    Some(numbered(rng.usize(..count), rng.usize(..count), &roads))
}

pub fn add(inputs: &mut Inputs, rng: &mut Rng) {
    for &(from, to, roads) in WRITTEN {
        inputs.add(numbered(from, to, roads)).show_first();
    }
    inputs.add_listed(include_str!("cheapest_trip.txt"));
    for round in 0..30 {
        let mut places: Vec<usize> = (0..4 + round / 6).collect();
        rng.shuffle(&mut places);
        // Short hops are cheap and long ones dear, so the best trip has many roads to get right.
        let mut roads = Vec::new();
        for (near, &start) in places.iter().enumerate() {
            for (far, &end) in places.iter().enumerate() {
                if near != far && rng.u8(0..10) < if far == near + 1 { 8 } else { 3 } {
                    roads.push((start, end, rng.u32(1..=12 * near.abs_diff(far) as u32)));
                }
            }
        }
        rng.shuffle(&mut roads);
        inputs
            .add(numbered(places[0], places[places.len() - 1], &roads))
            .show_first();
    }
    let mut long: Vec<_> = (0..40).rev().map(|at| (at, at + 1, 7)).collect();
    long.extend([(0, 40, 281), (10, 30, 141)]);
    for [a, b, c, d] in SIMILAR_NAMES {
        let roads = [(a, b, 1), (b, c, 2), (c, d, 4), (a, d, 9)];
        for (from, to) in [(a, d), (a, c), (c, b)] {
            inputs.add((roads, from, to)).tag(LOOK_ALIKE).show_first();
        }
    }
    inputs.add(numbered(0, 40, &long)).show_first();
    let road = |number: u32| (number.to_string(), (number + 1).to_string(), 300);
    inputs
        .add((Vec::from_iter((0..300).map(road)), "0", "300"))
        .written_as(
            "let name = |n: u32| &*n.to_string().leak();\n\
         let roads = Vec::from_iter((0..300).map(|n| (name(n), name(n + 1), 300)));\n\
         cheapest_trip(&roads, \"0\", \"300\")",
        );
    inputs.add_rare(|inputs, number| {
        if let Some(trip) = pooled(number) {
            inputs.add(trip);
        }
    });
}
