//! # Warm-up 3: real_queue
//!
//! A `VecDeque` is a list that is quick at both ends.
//! Read `main` without running it, and write what it prints in `prediction`.

use std::collections::VecDeque;

pub fn main() {
    let mut queue = VecDeque::new();
    queue.push_back("Ana");
    queue.push_back("Ben");
    queue.push_back("Chen");
    let one = queue.pop_front().unwrap();
    let another = queue.pop_front().unwrap();
    println!("{one} {another} {}", queue.len());
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    //     r#"
    //     the first line
    //     the second line
    //     "#
    todo!("what does main print?")
}
