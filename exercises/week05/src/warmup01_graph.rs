//! # Warm-up 1: graph
//!
//! A graph is stored as a list of neighbours for each node.
//! Read `main` without running it, and write what it prints in `prediction`.
//! `{:?}` prints a list as you would type it, quotes and all: `["X", "Y"]`.

use std::collections::HashMap;

pub fn main() {
    let graph = HashMap::from([
        ("A", vec!["B", "D"]),
        ("B", vec!["A", "C", "E"]),
        ("C", vec!["B", "F"]),
        ("D", vec!["A", "E"]),
        ("E", vec!["B", "D", "G"]),
        ("F", vec!["C"]),
        ("G", vec!["E"]),
    ]);
    println!("{:?}", graph["E"]);
    println!("{}", graph["F"].len());
    println!("{}", graph["B"].contains(&"C"));
    println!("{}", graph["E"].contains(&"C"));
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    //     r#"
    //     the first line
    //     the second line
    //     "#
    todo!("what does main print?")
}
