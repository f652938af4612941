//! Your place to try things. Nothing here is graded.
//!
//! Run it with `cargo run -p week06`, or with your editor's Debug button above `main`.

#[allow(unused_imports)]
use week06::*;

fn main() {
    let answer = {
        // Paste a call from the grader or from a contract in place of the next line.
        maze().rows()
    };
    println!("{answer:?}");
}
