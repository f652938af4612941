//! # Warm-up 4: route_cost
//!
//! Add up the tolls along a route. Every road can be driven both ways, at the same toll.
//!
//! Input: `roads`, each `(one end, other end, toll)`, and the places of a `route`, in order.
//! Exactly one road joins each place of the route to the next.
//! A route may have over 1,000 places. Totals fit a `u32`, but not always an `i32`.
//! Returns: the total of the tolls. A route of one place, or of none, costs 0.
//! Changes: nothing.

use crate::*;

pub fn route_cost(roads: &[(Name, Name, u32)], route: &[Name]) -> u32 {
    // BEGIN ANSWER
    let mut total = 0;
    for pair in route.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        for &(a, b, toll) in roads {
            if (a, b) == (from, to) || (b, a) == (from, to) {
                total += toll;
            }
        }
    }
    total
    // END ANSWER
    // STUB: todo!("add the toll between each place and the next")
}

pub fn main() {
    let roads = [
        ("home", "shop", 4),
        ("home", "park", 1),
        ("park", "shop", 2),
    ];
    println!("{}", route_cost(&roads, &["home", "shop"]));
    println!("{}", route_cost(&roads, &["home", "park", "shop"]));
}
