//! # Warm-up 4: reverse
//!
//! Turn a text round with a stack: push every character, then pop them all.
//!
//! - Input: any text. It may be empty, and may hold spaces or letters such as `é`.
//! - Size: there may be over 1,000 characters.
//! - Returns: the same characters, last first.
//! - Changes: nothing.

pub fn reverse(text: &str) -> String {
    // BEGIN ANSWER
    let mut stack = Vec::new();
    for character in text.chars() {
        stack.push(character);
    }
    let mut reversed = String::new();
    while let Some(character) = stack.pop() {
        reversed.push(character);
    }
    reversed
    // END ANSWER
    // STUB: todo!("push each of text.chars(), then pop them into a String")
}

pub fn main() {
    println!("{}", reverse("maze"));
    println!("{}", reverse("bfs"));
}
