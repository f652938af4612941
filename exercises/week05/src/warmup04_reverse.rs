//! # Warm-up 4: reverse
//!
//! Turn a text round with a stack: push every character, then pop them all.
//!
//! - Input: any text. It may be empty, and may hold spaces or letters such as `é`.
//! - Size: there may be over 1,000 characters.
//! - Returns: the same characters, last first.
//! - Changes: nothing.
//!
//! Your answer must use `pop` or its like.
//!
//! ## Checkpoints
//!
//! `main` must print:
//!
//! ```text
//! ezam
//! sfb
//! ```

pub fn reverse(text: &str) -> String {
    todo!("push each of text.chars(), then pop them into a String")
}

pub fn main() {
    println!("{}", reverse("maze"));
    println!("{}", reverse("bfs"));
}
