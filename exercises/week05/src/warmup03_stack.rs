//! # Warm-up 3: stack
//!
//! A stack gives back its newest item first.
//! Read `main` without running it, and write what it prints in `prediction`.
//! `{}` prints text without quotes. `{:?}` prints a list with them: `["X", "Y"]`.

pub fn main() {
    let mut stack = Vec::new();
    for letter in ["A", "B", "C"] {
        stack.push(letter);
    }
    println!("{}", stack.pop().unwrap());
    println!("{}", stack.pop().unwrap());
    stack.push("D");
    println!("{stack:?}");
    println!("{}", stack.pop().unwrap());
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    //     r#"
    //     the first line
    //     the second line
    //     "#
    todo!("what does main print?")
}
