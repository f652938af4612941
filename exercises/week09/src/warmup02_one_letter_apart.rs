//! # Warm-up 2: one_letter_apart
//!
//! Does changing one letter turn the first word into the second?
//!
//! Input: two words in the letters a to z. One may be longer than the other.
//! A word has up to 300 letters.
//! Returns: true if they are equally long and differ in exactly one position. So a word is not
//! one letter apart from itself, and adding a letter does not count.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! `main` must print:
//!
//! ```text
//! true
//! false
//! false
//! false
//! ```

pub fn one_letter_apart(first: &str, second: &str) -> bool {
    todo!("count the positions where the words differ")
}

pub fn main() {
    println!("{}", one_letter_apart("cold", "cord"));
    println!("{}", one_letter_apart("cold", "card"));
    println!("{}", one_letter_apart("cold", "cold"));
    println!("{}", one_letter_apart("cold", "bolder"));
}
