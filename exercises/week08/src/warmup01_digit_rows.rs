//! # Warm-up 1: digit_rows
//!
//! Turn lines of digits into rows of numbers.
//!
//! Input: text made of the digits 0 to 9, in lines. No line is empty, but the text may be.
//! A line ends with `\n` or, from Windows, `\r\n`. The last line may have no ending.
//! There may be over 1,000 lines, and a line may have over 1,000 digits.
//! Returns: a row for each line, with a number for each digit.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! `main` must print:
//!
//! ```text
//! [[2, 0, 4], [7, 1, 9]]
//! [[5, 5]]
//! ```

pub fn digit_rows(text: &str) -> Vec<Vec<u8>> {
    todo!("a row for each line, a number for each character")
}

pub fn main() {
    let rows = digit_rows("204\n719\n");
    println!("{rows:?}");
    println!("{:?}", digit_rows("55"));
}
