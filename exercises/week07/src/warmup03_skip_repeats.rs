//! # Warm-up 3: skip_repeats
//!
//! Two offers are waiting for X, and one for Y. They come out cheapest first.
//! Read `main`, and predict the two lines that it prints.
//! A `BTreeMap` is a `HashMap` that keeps its keys sorted. It prints like this: `{"A": 1, "B": 2}`

use std::collections::BTreeMap;

pub fn main() {
    let mut offers = vec![(10, "X"), (4, "X"), (6, "Y")];
    let mut order = Vec::new();
    let mut prices = BTreeMap::new();
    offers.sort();
    while !offers.is_empty() {
        let (price, place) = offers.remove(0);
        if prices.contains_key(place) {
            continue;
        }
        prices.insert(place, price);
        order.push(place);
    }
    println!("{order:?}");
    println!("{prices:?}");
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    //     r#"
    //     the first line
    //     the second line
    //     "#
    todo!("what does main print?")
}
