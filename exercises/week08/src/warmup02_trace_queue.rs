//! # Warm-up 2: trace_queue
//!
//! A `PriorityQueue` hands out the item with the lowest priority, and not the priority itself.
//! Read `main`, and predict the six lines that it prints.
//! An `Option` prints like this: `Some("nap")` or `None`

use crate::*;

pub fn main() {
    let mut jobs = PriorityQueue::new();
    jobs.push(2.5, "wash");
    jobs.push(0.5, "eat");
    jobs.push(4.0, "read");
    println!("{:?}", jobs.pop());
    jobs.push(1.0, "call");
    println!("{}", jobs.len());
    println!("{:?}", jobs.pop());
    println!("{:?}", jobs.pop());
    println!("{:?}", jobs.pop());
    println!("{:?}", jobs.pop());
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    //     r#"
    //     the first line
    //     the second line
    //     "#
    todo!("what does main print?")
}
