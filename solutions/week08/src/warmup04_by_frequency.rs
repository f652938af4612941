//! # Warm-up 4: by_frequency
//!
//! List the letters of a word, commonest first. Count them, then let a `PriorityQueue` sort them.
//!
//! Input: a word of the letters a to z. It may be empty.
//! A letter may occur over 1,000 times.
//! Returns: each of its letters once, from the commonest to the rarest. Ties may go either way.
//! Changes: nothing.

use crate::*;
use std::collections::HashMap;

pub fn by_frequency(word: &str) -> Vec<char> {
    // BEGIN ANSWER
    let mut counts: HashMap<char, u32> = HashMap::new();
    for letter in word.chars() {
        *counts.entry(letter).or_insert(0) += 1;
    }
    let mut queue = PriorityQueue::new();
    for (letter, count) in counts {
        queue.push(-(count as f64), letter);
    }
    let mut letters = Vec::new();
    while let Some(letter) = queue.pop() {
        letters.push(letter);
    }
    letters
    // END ANSWER
    // STUB: todo!("count the letters, push them, and pop until the queue is empty")
}

pub fn main() {
    println!("{:?}", by_frequency("banana"));
    println!("{:?}", by_frequency("pepper"));
}
