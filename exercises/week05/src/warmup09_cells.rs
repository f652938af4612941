//! # Warm-up 9: cells
//!
//! A cell is a pair, `(row, col)`. A pair can be taken apart, and can be the key of a `HashMap`.
//! Read `main` without running it, and write what it prints in `prediction`.

use std::collections::HashMap;

pub fn main() {
    let cell = (3, 5);
    let (row, col) = cell;
    println!("{row}");
    println!("{col}");

    let mut notes = HashMap::new();
    notes.insert(cell, "dusty");
    notes.insert((row, col + 1), "dark");
    println!("{}", notes.contains_key(&(3, 5)));
    println!("{}", notes.contains_key(&(9, 9)));
    println!("{}", notes.len());
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    //     r#"
    //     the first line
    //     the second line
    //     "#
    todo!("what does main print?")
}
