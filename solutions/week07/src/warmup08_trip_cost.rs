//! # Warm-up 8: trip_cost
//!
//! Price a trip with stops on the way. Each leg has its own fare, and the way back may differ.
//!
//! Input: `legs`, the fare for each `(from, to)`, and the `stops` of a trip, in order.
//! There is a leg from each stop to the next.
//! A trip may have over 1,000 stops. Totals fit a `u32`, but not always an `i32`.
//! Returns: the total of the fares. A trip of one stop, or of none, costs 0.
//! Changes: nothing.

use crate::*;
use std::collections::HashMap;

pub fn trip_cost(legs: &HashMap<(Name, Name), u32>, stops: &[Name]) -> u32 {
    // BEGIN ANSWER
    let mut total = 0;
    for pair in stops.windows(2) {
        total += legs[&(pair[0], pair[1])];
    }
    total
    // END ANSWER
    // STUB: todo!("add the fare from each stop to the next")
}

pub fn main() {
    let legs = HashMap::from([
        (("home", "shop"), 4),
        (("home", "park"), 1),
        (("park", "shop"), 2),
        (("shop", "school"), 3),
        (("park", "school"), 9),
    ]);
    println!("{}", trip_cost(&legs, &["home", "shop", "school"]));
    println!("{}", trip_cost(&legs, &["home", "park", "shop", "school"]));
    println!("{}", trip_cost(&legs, &["home", "park", "school"]));
}
