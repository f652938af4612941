//! # Warm-up 5: undo
//!
//! An editor keeps what you did on a stack, so that it can undo the latest thing first.
//! Read `main` without running it, and write what it prints in `prediction`.

fn undo(history: &mut Vec<&str>) {
    match history.pop() {
        Some(action) => println!("{action}"),
        None => println!("nothing to undo"),
    }
}

pub fn main() {
    let mut history = vec!["draw", "erase", "draw"];
    undo(&mut history);
    undo(&mut history);
    println!("{history:?}");
    undo(&mut history);
    undo(&mut history);
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    //     r#"
    //     the first line
    //     the second line
    //     "#
    todo!("what does main print?")
}
