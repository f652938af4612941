//! # Warm-up 6: rings
//!
//! `main` numbers the cells of this map in rings, from the top left corner, and prints it.
//! Draw the map, number it by hand, and write what `main` prints in `prediction`.
//!
//! ```text
//! ...#
//! .#..
//! ....
//! ```

pub fn main() {
    let mut map = [
        ['0', '.', '.', '#'],
        ['.', '#', '.', '.'],
        ['.', '.', '.', '.'],
    ];
    // Each dot beside a 0 becomes a 1. Then each dot beside a 1 becomes a 2, and so on.
    let digits = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];
    for step in 0..9 {
        let (ring, next_ring) = (digits[step], digits[step + 1]);
        for row in 0..3 {
            for col in 0..4 {
                let beside_ring = (row > 0 && map[row - 1][col] == ring)
                    || (row < 2 && map[row + 1][col] == ring)
                    || (col > 0 && map[row][col - 1] == ring)
                    || (col < 3 && map[row][col + 1] == ring);
                if map[row][col] == '.' && beside_ring {
                    map[row][col] = next_ring;
                }
            }
        }
    }
    for [a, b, c, d] in map {
        println!("{a} {b} {c} {d}");
    }
}

pub fn prediction() -> &'static str {
    // BEGIN ANSWER
    r#"
0 1 2 #
1 # 3 4
2 3 4 5
"#
    // END ANSWER
    // STUB: // Replace the todo!() with your prediction, a line for each printed line:
    // STUB: //     r#"
    // STUB: //     the first line
    // STUB: //     the second line
    // STUB: //     "#
    // STUB: todo!("what does main print?")
}
