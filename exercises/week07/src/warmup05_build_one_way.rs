//! # Warm-up 5: build_one_way
//!
//! Turn a list of one-way streets into a graph.
//!
//! Input: `streets`, each `(from, to)`. No street is listed twice.
//! There may be over 1,000 streets. Names match only if they are exactly the same.
//! Returns: for every place that is named, the places one street away, in the order of `streets`.
//! A dead end is a key too, with an empty list.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! `main` must print:
//!
//! ```text
//! ["b"]
//! ["c"]
//! false
//! ```

use crate::*;
use std::collections::HashMap;

pub fn build_one_way(streets: &[(Name, Name)]) -> HashMap<Name, Vec<Name>> {
    todo!("give every place a list, and add each street in one direction")
}

pub fn main() {
    let graph = build_one_way(&[("a", "b"), ("b", "c"), ("c", "a")]);
    println!("{:?}", graph["a"]);
    println!("{:?}", graph["b"]);
    println!("{}", graph["b"].contains(&"a"));
}
