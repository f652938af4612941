//! # Warm-up 6: queue
//!
//! A queue gives back its oldest item first. This is warm-up 3 with `remove(0)` for `pop`.
//! Read `main` without running it, and write what it prints in `prediction`.

pub fn main() {
    let mut queue = Vec::new();
    for letter in ["A", "B", "C"] {
        queue.push(letter);
    }
    println!("{}", queue.remove(0));
    println!("{}", queue.remove(0));
    queue.push("D");
    println!("{queue:?}");
    println!("{}", queue.remove(0));
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    //     r#"
    //     the first line
    //     the second line
    //     "#
    todo!("what does main print?")
}
