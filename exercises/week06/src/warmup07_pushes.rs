//! # Warm-up 7: pushes
//!
//! A search crosses an open square floor from its corner, and counts its pushes, the first included.
//! It marks a cell as seen either on joining the queue, or only on leaving it.
//! Trace it on paper, and write what `main` prints in `prediction`.

fn pushes(size: usize, mark_on_joining: bool) -> usize {
    let mut marked = [[false; 3]; 3];
    let mut queue = vec![(0, 0)];
    let mut count = 1;
    while !queue.is_empty() {
        let (row, col) = queue.remove(0);
        marked[row][col] = true;
        // From this corner, only down and right lead anywhere new.
        for (row, col) in [(row + 1, col), (row, col + 1)] {
            if row < size && col < size && !marked[row][col] {
                marked[row][col] = mark_on_joining;
                queue.push((row, col));
                count += 1;
            }
        }
    }
    count
}

pub fn main() {
    println!("{} {}", pushes(2, true), pushes(2, false));
    println!("{} {}", pushes(3, true), pushes(3, false));
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    //     r#"
    //     the first line
    //     the second line
    //     "#
    todo!("what does main print?")
}
