//! # Warm-up 1: both_ends
//!
//! A stack and a queue differ only in the end that you take from.
//! Read `main` without running it, and write what it prints in `prediction`.

pub fn main() {
    let mut line = vec!["Ana", "Ben", "Chen"];
    let one = line.pop().unwrap();
    let another = line.remove(0);
    println!("{one} {another}");
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    //     r#"
    //     the first line
    //     the second line
    //     "#
    todo!("what does main print?")
}
