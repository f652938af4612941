//! # Warm-up 3: rumour
//!
//! Mia starts a rumour. Each person in turn tells those of their friends who have not heard it.
//! Trace the queue on paper, and predict the lines that `main` prints.

use std::collections::{BTreeMap, VecDeque};

pub fn main() {
    let friends = BTreeMap::from([
        ("Mia", vec!["Raj", "Kim"]),
        ("Raj", vec!["Mia", "Kim", "Zoe"]),
        ("Kim", vec!["Mia", "Raj", "Lou", "Zoe"]),
        ("Zoe", vec!["Raj", "Kim"]),
        ("Lou", vec!["Kim"]),
        ("Sam", vec![]),
    ]);
    let mut heard = vec!["Mia"];
    let mut queue = VecDeque::from(["Mia"]);
    while let Some(teller) = queue.pop_front() {
        for &listener in &friends[teller] {
            if !heard.contains(&listener) {
                println!("{teller} tells {listener}");
                heard.push(listener);
                queue.push_back(listener);
            }
        }
    }
    println!("{} of {} know", heard.len(), friends.len());
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    // r#"
    // first line
    // second line
    // "#
    todo!("what does main print?")
}
