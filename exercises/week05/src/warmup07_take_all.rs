//! # Warm-up 7: take_all
//!
//! One loop empties a list either way. Only the position that it takes from differs.
//! Read `main` without running it, and write what it prints in `prediction`.

fn take_all(mut waiting: Vec<i32>, as_queue: bool) -> Vec<i32> {
    let mut taken = Vec::new();
    while !waiting.is_empty() {
        let position = if as_queue { 0 } else { waiting.len() - 1 };
        taken.push(waiting.remove(position));
    }
    taken
}

pub fn main() {
    println!("{:?}", take_all(vec![1, 2, 3, 4], true));
    println!("{:?}", take_all(vec![1, 2, 3, 4], false));
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    //     r#"
    //     the first line
    //     the second line
    //     "#
    todo!("what does main print?")
}
