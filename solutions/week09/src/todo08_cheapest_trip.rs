//! # TODO 8: cheapest_trip
//!
//! Find the cheapest trip over one-way roads, each with a price of its own.
//!
//! Input: roads as `(start, end, price)`, and two places, which may have no road at all. Several
//! roads may join the same places, and a road may be free. All prices add up to under a billion.
//! A trip may take 300 roads. Names match only if they are exactly the same.
//! Returns: `Some` of the places of any cheapest trip, `from` first and `to` last, with its total
//! price, or `None` if there is no trip. From a place to itself, the trip is that place alone, for 0.
//! Changes: nothing.

// BEGIN ANSWER
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

// END ANSWER
pub fn cheapest_trip(
    roads: &[(&str, &str, u32)],
    from: &str,
    to: &str,
) -> Option<(Vec<String>, u32)> {
    // BEGIN ANSWER
    let mut came_from = HashMap::new();
    let mut heap = BinaryHeap::from([Reverse((0, from, None))]);
    while let Some(Reverse((cost, place, parent))) = heap.pop() {
        // A place is settled when it is taken: until then a cheaper road to it may turn up.
        if came_from.contains_key(place) {
            continue;
        }
        came_from.insert(place, parent);
        if place == to {
            let mut trip = Vec::new();
            let mut stop = Some(place);
            while let Some(current) = stop {
                trip.push(current.to_string());
                stop = came_from[current];
            }
            trip.reverse();
            return Some((trip, cost));
        }
        for &(start, end, price) in roads {
            if start == place {
                heap.push(Reverse((cost + price, end, Some(place))));
            }
        }
    }
    None
    // END ANSWER
    // STUB: todo!("find the cheapest trip and its total")
}
