//! # Warm-up 2: vec_queue
//!
//! Read `main` without running it, and write what it prints in `prediction`.
//! `{}` prints text without quotes. `{:?}` prints a list with them: `["X", "Y"]`.

pub fn main() {
    let mut queue = Vec::new();
    for name in ["Ana", "Ben", "Chen"] {
        queue.push(name);
    }
    let served = queue.remove(0);
    queue.push("Dev");
    println!("{served} {queue:?}");
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    //     r#"
    //     the first line
    //     the second line
    //     "#
    todo!("what does main print?")
}
