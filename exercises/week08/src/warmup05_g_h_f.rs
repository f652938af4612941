//! # Warm-up 5: g_h_f
//!
//! Three cells are waiting. Each has a cost so far, g, and an estimate of what is left, h.
//! Read `main`, and predict the three lines that it prints.
//! Each line is a label, a space and a letter, like this: `astar Z`

use crate::*;

pub fn main() {
    let waiting = [("A", 2.0, 9.0), ("B", 12.0, 1.0), ("C", 5.0, 4.0)];
    let mut by_g = PriorityQueue::new();
    let mut by_h = PriorityQueue::new();
    let mut by_f = PriorityQueue::new();
    for (name, g, h) in waiting {
        by_g.push(g, name);
        by_h.push(h, name);
        by_f.push(g + h, name);
    }
    println!("dijkstra {}", by_g.pop().unwrap());
    println!("greedy {}", by_h.pop().unwrap());
    println!("astar {}", by_f.pop().unwrap());
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    //     r#"
    //     the first line
    //     the second line
    //     "#
    todo!("what does main print?")
}
