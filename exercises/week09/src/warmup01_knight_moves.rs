//! # Warm-up 1: knight_moves
//!
//! Where can a chess knight land? It jumps two squares along a row or a column, then one square
//! to the side.
//!
//! Input: the `size` of a square board, whose rows and columns run from 0 to `size - 1`, and the
//! square that the knight stands on.
//! The board has up to 300 rows.
//! Returns: every square of the board that is one jump away, each once, in any order.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! `main` must print:
//!
//! ```text
//! [(1, 2), (2, 1)]
//! 8
//! []
//! ```

use crate::*;

pub fn knight_moves(size: i32, from: Cell) -> Vec<Cell> {
    todo!("try each jump, and keep those that land on the board")
}

pub fn main() {
    let mut from_corner = knight_moves(8, (0, 0));
    from_corner.sort();
    println!("{from_corner:?}");
    println!("{}", knight_moves(8, (4, 4)).len());
    println!("{:?}", knight_moves(3, (1, 1)));
}
