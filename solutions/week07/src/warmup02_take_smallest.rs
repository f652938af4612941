//! # Warm-up 2: take_smallest
//!
//! Take the item with the smallest number out of a list.
//!
//! Input: `items`, pairs of `(number, name)`. It is never empty.
//! There may be over 1,000 pairs, and a number may be any `u32`.
//! Returns: a pair with the smallest number. On a tie, any one of them.
//! Changes: that one pair leaves `items`. The rest keep their order.

use crate::*;

pub fn take_smallest(items: &mut Vec<(u32, Name)>) -> (u32, Name) {
    // BEGIN ANSWER
    let mut best = 0;
    for index in 1..items.len() {
        if items[index].0 < items[best].0 {
            best = index;
        }
    }
    items.remove(best)
    // END ANSWER
    // STUB: todo!("find where the smallest number is, then take that pair out")
}

pub fn main() {
    let mut items = vec![(7, "a"), (3, "b"), (5, "c")];
    println!("{:?}", take_smallest(&mut items));
    println!("{items:?}");
    println!("{:?}", take_smallest(&mut items));
    println!("{items:?}");
}
