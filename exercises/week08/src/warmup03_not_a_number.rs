//! # Warm-up 3: not_a_number
//!
//! Why can a `BinaryHeap` not hold an `f64`? Because one `f64`, NaN, has no place in the order.
//! Read `main`, and predict the five lines that it prints.
//! `partial_cmp` gives `Some(Less)`, `Some(Equal)`, `Some(Greater)` or `None`.

pub fn main() {
    let one: f64 = 1.0;
    let odd = (-one).sqrt();
    let copy = odd;
    println!("{}", odd < one);
    println!("{}", odd > one);
    println!("{}", odd == copy);
    println!("{:?}", one.partial_cmp(&2.0));
    println!("{:?}", one.partial_cmp(&odd));
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    //     r#"
    //     the first line
    //     the second line
    //     "#
    todo!("what does main print?")
}
