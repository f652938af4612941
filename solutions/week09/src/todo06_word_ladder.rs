//! # TODO 6: word_ladder
//!
//! Turn one word into another by changing one letter at a time, as in warm-up 2.
//!
//! Input: up to 100 `words` in the letters a to z, far too many to try every chain. Some may be
//! longer than others, or listed twice. `from` and `to` are both among them.
//! Returns: `Some` of any shortest chain that uses only those words, `from` first and `to` last,
//! or `None` if there is no chain. From a word to itself, the chain is that word alone.
//! Changes: nothing.

use crate::*;
// BEGIN ANSWER
use std::collections::{HashMap, VecDeque};
// END ANSWER

pub fn word_ladder(words: &[&str], from: &str, to: &str) -> Option<Vec<String>> {
    // BEGIN ANSWER
    let mut came_from = HashMap::from([(from, None)]);
    let mut queue = VecDeque::from([from]);
    while let Some(word) = queue.pop_front() {
        if word == to {
            let mut chain = Vec::new();
            let mut rung = Some(word);
            while let Some(current) = rung {
                chain.push(current.to_string());
                rung = came_from[current];
            }
            chain.reverse();
            return Some(chain);
        }
        for &next in words {
            if one_letter_apart(word, next) && !came_from.contains_key(next) {
                came_from.insert(next, Some(word));
                queue.push_back(next);
            }
        }
    }
    None
    // END ANSWER
    // STUB: todo!("find a shortest chain of words")
}
