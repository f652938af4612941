//! # Warm-up 5: items_moved
//!
//! `remove(0)` takes the first item of a `Vec`, and moves each of the others one place forward.
//!
//! - Input: `n`, the number of items in a `Vec`, from 0 to 2000.
//! - Returns: how many such moves it takes, in all, to empty the `Vec` with `remove(0)`.
//! - Changes: nothing.
//!
//! ## Checkpoints
//!
//! `main` must print:
//!
//! ```text
//! 10
//! 499500
//! ```

pub fn items_moved(n: u64) -> u64 {
    todo!("add up the items that each remove(0) leaves behind")
}

pub fn main() {
    println!("{}", items_moved(5));
    println!("{}", items_moved(1000));
}
