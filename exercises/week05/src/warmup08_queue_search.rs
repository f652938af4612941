//! # Warm-up 8: queue_search
//!
//! A whole search, on four nodes. Trace it on paper with three columns: waiting, seen and order.
//! Then write what `main` prints in `prediction`.

use std::collections::HashMap;

pub fn main() {
    let graph = HashMap::from([
        ("A", vec!["B", "C"]),
        ("B", vec!["D"]),
        ("C", vec!["D"]),
        ("D", vec![]),
    ]);
    let mut waiting = vec!["A"];
    let mut seen = vec!["A"];
    let mut order = Vec::new();
    while !waiting.is_empty() {
        let node = waiting.remove(0);
        order.push(node);
        for &other in &graph[node] {
            if !seen.contains(&other) {
                seen.push(other);
                waiting.push(other);
            }
        }
    }
    println!("{order:?}");
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    //     r#"
    //     the first line
    //     the second line
    //     "#
    todo!("what does main print?")
}
