//! # Warm-up 1: add_prices
//!
//! A walker steps onto seven squares, and pays for each one.
//! Read `main`, and predict the two lines that it prints.

pub fn main() {
    let stepped_onto = ['.', '.', '~', '~', '.', '^', '.'];
    let mut total = 0;
    for tile in stepped_onto {
        total += match tile {
            '~' => 5,
            '^' => 9,
            _ => 1,
        };
    }
    println!("{total}");
    println!("{}", stepped_onto.len());
}

pub fn prediction() -> &'static str {
    // Replace the todo!() with your prediction, a line for each printed line:
    //     r#"
    //     the first line
    //     the second line
    //     "#
    todo!("what does main print?")
}
