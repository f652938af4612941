//! # TODO 6: word_ladder
//!
//! Turn one word into another by changing one letter at a time, as in warm-up 2.
//!
//! Input: up to 100 `words` in the letters a to z, far too many to try every chain. Some may be
//! longer than others, or listed twice. `from` and `to` are both among them.
//! Returns: `Some` of any shortest chain that uses only those words, `from` first and `to` last,
//! or `None` if there is no chain. From a word to itself, the chain is that word alone.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! let words = ["cold", "cord", "card", "ward", "warm", "word", "worm", "bold"];
//! word_ladder(&words, "cold", "warm").map(|chain| chain.len())
//!   => Some(5)
//! word_ladder(&["cat", "cot", "dog"], "cat", "dog")
//!   => None
//! ```

use crate::*;

pub fn word_ladder(words: &[&str], from: &str, to: &str) -> Option<Vec<String>> {
    todo!("find a shortest chain of words")
}
