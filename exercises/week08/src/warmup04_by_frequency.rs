//! # Warm-up 4: by_frequency
//!
//! List the letters of a word, commonest first. Count them, then let a `PriorityQueue` sort them.
//!
//! Input: a word of the letters a to z. It may be empty.
//! A letter may occur over 1,000 times.
//! Returns: each of its letters once, from the commonest to the rarest. Ties may go either way.
//! Changes: nothing.
//!
//! Your answer must use `PriorityQueue` or its like and `pop` or its like.
//!
//! ## Checkpoints
//!
//! `main` must print:
//!
//! ```text
//! ['a', 'n', 'b']
//! ['p', 'e', 'r']
//! ```

use crate::*;
use std::collections::HashMap;

pub fn by_frequency(word: &str) -> Vec<char> {
    todo!("count the letters, push them, and pop until the queue is empty")
}

pub fn main() {
    println!("{:?}", by_frequency("banana"));
    println!("{:?}", by_frequency("pepper"));
}
