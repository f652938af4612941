//! # Warm-up 2: are_linked
//!
//! Does an edge join two nodes directly?
//!
//! - Input: each node's list of neighbours, and two names. Every edge is listed at both its ends.
//! - Size: a node may have over 1,000 neighbours. Names match only if they are exactly the same.
//! - Returns: `true` if `b` is in the list of `a`. If either name is not in the graph, `false`.
//! - Changes: nothing.

use std::collections::HashMap;

pub fn are_linked(graph: &HashMap<&str, Vec<&str>>, a: &str, b: &str) -> bool {
    // BEGIN ANSWER
    match graph.get(a) {
        Some(list) => list.contains(&b),
        None => false,
    }
    // END ANSWER
    // STUB: todo!("is b in the list of a?")
}

pub fn main() {
    let graph = HashMap::from([("A", vec!["B"]), ("B", vec!["A", "C"]), ("C", vec!["B"])]);
    println!("{}", are_linked(&graph, "A", "B"));
    println!("{}", are_linked(&graph, "B", "A"));
    println!("{}", are_linked(&graph, "A", "C"));
    println!("{}", are_linked(&graph, "A", "Z"));
}
