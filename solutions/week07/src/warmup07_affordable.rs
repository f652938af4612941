//! # Warm-up 7: affordable
//!
//! Which things could you buy, if you bought just one?
//!
//! Input: the price of each name, and a `budget`.
//! There may be over 1,000 names. A price or a budget may be any `u32`.
//! Returns: every name whose price is at most the budget, sorted by name. Capitals come before
//! small letters, as they do with `sort`.
//! Changes: nothing.

use crate::*;
use std::collections::HashMap;

pub fn affordable(prices: &HashMap<Name, u32>, budget: u32) -> Vec<Name> {
    // BEGIN ANSWER
    let mut names = Vec::new();
    for (&name, &price) in prices {
        if price <= budget {
            names.push(name);
        }
    }
    names.sort();
    names
    // END ANSWER
    // STUB: todo!("keep the names that fit the budget, and sort them")
}

pub fn main() {
    let prices = HashMap::from([("a", 0), ("b", 3), ("c", 7), ("d", 12), ("e", 3)]);
    for budget in [0, 3, 7, 100] {
        println!("{:?}", affordable(&prices, budget));
    }
}
