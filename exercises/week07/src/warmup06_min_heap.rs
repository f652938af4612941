//! # Warm-up 6: min_heap
//!
//! A `BinaryHeap` hands out its greatest item, and `Reverse` turns each comparison around.
//! Read `main`, and predict the four lines that it prints.
//! A pair prints like this: `(9, "z")`

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn main() {
    let mut heap = BinaryHeap::new();
    heap.push(Reverse((7, "a")));
    heap.push(Reverse((3, "b")));
    heap.push(Reverse((5, "c")));
    pop_and_print(&mut heap);
    pop_and_print(&mut heap);
    heap.push(Reverse((1, "d")));
    pop_and_print(&mut heap);
    pop_and_print(&mut heap);
}

fn pop_and_print(heap: &mut BinaryHeap<Reverse<(u32, &str)>>) {
    if let Some(Reverse(pair)) = heap.pop() {
        println!("{pair:?}");
    }
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    //     r#"
    //     the first line
    //     the second line
    //     "#
    todo!("what does main print?")
}
