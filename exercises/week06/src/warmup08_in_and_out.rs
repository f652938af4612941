//! # Warm-up 8: in_and_out
//!
//! A function that calls itself waits for that call to finish, and then carries on.
//! Read `main` without running it, and write what it prints in `prediction`.

fn explore(room: u32) {
    println!("in {room}");
    if room < 3 {
        explore(room + 1);
    }
    println!("out {room}");
}

pub fn main() {
    explore(1);
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    //     r#"
    //     the first line
    //     the second line
    //     "#
    todo!("what does main print?")
}
