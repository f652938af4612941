//! # Warm-up 1: count_up
//!
//! Read `main` without running it, and write what it prints in `prediction`.

pub fn main() {
    let mut total = 0;
    for number in 1..4 {
        total += number;
        println!("{total}");
    }
}

pub fn prediction() -> &'static str {
    // BEGIN ANSWER
    r#"
    1
    3
    6
    "#
    // END ANSWER
    // STUB: // Write r#" then each printed line on a line of its own, and then "#
    // STUB: todo!("what does main print?")
}
