//! Boards for `knight_route`: a size, and the squares to go from and to.

use harness::{Inputs, Rng};

use crate::Cell;

#[rustfmt::skip]
const JUMPS: [Cell; 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

pub fn add(inputs: &mut Inputs, rng: &mut Rng) {
    let mut knight = |size: i32, from: Cell, to: Cell| {
        inputs.add((size, from, to)).show_first();
    };
    // A route of two jumps tells a missing end from a wrong order.
    knight(3, (0, 0), (2, 0));
    knight(5, (1, 1), (3, 1));
    for (down, right) in JUMPS {
        knight(5, (2, 2), (2 + down, 2 + right));
    }
    knight(1, (0, 0), (0, 0));
    knight(3, (1, 1), (1, 1));
    knight(3, (0, 1), (0, 1));
    knight(8, (7, 2), (7, 2));
    knight(2, (0, 0), (1, 1));
    knight(2, (1, 0), (0, 0));
    knight(3, (0, 0), (1, 1));
    knight(3, (1, 1), (2, 1));
    knight(3, (0, 0), (2, 2));
    // A knight that could leave the board would find these shorter.
    knight(4, (0, 0), (1, 1));
    knight(4, (3, 3), (2, 2));
    knight(4, (0, 0), (0, 3));
    knight(5, (2, 2), (4, 4));
    knight(8, (6, 6), (7, 7));
    knight(8, (0, 0), (7, 7));
    inputs.add_listed(include_str!("knight_route.txt"));
    for round in 0..20 {
        add_seeded(inputs, rng, 4 + round / 3);
    }
    // Heading for the goal starts to cost jumps only at some distance.
    inputs.add((12, (0, 0), (11, 10))).show_first();
    inputs.add((12, (11, 5), (0, 6))).show_first();
    inputs.add((13, (1, 12), (10, 1))).show_first();
    inputs.add((30, (29, 0), (1, 29))).show_first();
    inputs.add_rare(|inputs, number| {
        let size = 3 + number as i32 / 200;
        if size <= 30 {
            add_seeded(inputs, &mut Rng::with_seed(number.into()), size);
        }
    });
}

fn add_seeded(inputs: &mut Inputs, rng: &mut Rng, size: i32) {
    let mut square = || (rng.i32(0..size), rng.i32(0..size));
    inputs.add((size, square(), square())).show_first();
}
