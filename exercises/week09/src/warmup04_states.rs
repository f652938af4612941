//! # Warm-up 4: states
//!
//! You walk through a house, and pick up a key in the shed. A state is all that matters about one
//! moment: the room that you are in, and whether you hold the key.
//! Predict the lines that `main` prints. A set's `insert` returns true if the value is new.

use std::collections::HashSet;

pub fn main() {
    let mut rooms = HashSet::new();
    let mut states = HashSet::new();
    let mut has_key = false;
    for room in ["hall", "yard", "shed", "yard", "shed", "yard", "hall"] {
        if room == "shed" {
            has_key = true;
        }
        rooms.insert(room);
        if states.insert((room, has_key)) {
            println!("{room} {has_key}");
        }
    }
    println!("{} rooms, {} states", rooms.len(), states.len());
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    // r#"
    // first line
    // second line
    // "#
    todo!("what does main print?")
}
