//! Week 8's maze files are generated here. `UPDATE_MAZES=1 cargo test -p checks --test
//! week08 mazes` rewrites them.

use fastrand::Rng;
use std::path::Path;

const SIZE: usize = 50;
/// Rooms stand on even rows and columns, with walls or doors between them.
const LAST_ROOM: usize = 48;

type Digits = [[u8; SIZE]; SIZE];

/// A maze with exactly one route between any two rooms, dug depth first.
fn dig(rng: &mut Rng) -> Digits {
    let mut digits = [[b'1'; SIZE]; SIZE];
    digits[0][0] = b'0';
    let mut trail = vec![(0_usize, 0_usize)];
    while let Some(&(row, col)) = trail.last() {
        let beside = [
            (row.wrapping_sub(2), col),
            (row + 2, col),
            (row, col.wrapping_sub(2)),
            (row, col + 2),
        ];
        let undug = |&(r, c): &(usize, usize)| r.max(c) <= LAST_ROOM && digits[r][c] == b'1';
        let choices: Vec<_> = beside.into_iter().filter(undug).collect();
        if choices.is_empty() {
            trail.pop();
            continue;
        }
        let (r, c) = choices[rng.u32(..choices.len() as u32) as usize];
        digits[r][c] = b'0';
        digits[(row + r) / 2][(col + c) / 2] = b'0';
        trail.push((r, c));
    }
    digits
}

/// Extra doors make loops, without which every search would find the same route.
fn with_loops(seed: u64, door_percent: u32) -> Digits {
    let mut rng = Rng::with_seed(seed);
    let mut digits = dig(&mut rng);
    for (row, line) in digits[..=LAST_ROOM].iter_mut().enumerate() {
        for (col, digit) in line[..=LAST_ROOM].iter_mut().enumerate() {
            if (row + col) % 2 == 1 && rng.u32(..100) < door_percent {
                *digit = b'0';
            }
        }
    }
    digits
}

/// Walls off the corner that holds the goal.
fn sealed(mut digits: Digits) -> Digits {
    let wall = 41;
    digits[wall][wall..].fill(b'1');
    for line in &mut digits[wall..] {
        line[wall] = b'1';
    }
    digits
}

#[test]
fn the_maze_files_are_what_the_generator_makes() {
    let mazes = [
        ("maze1", with_loops(7, 10)),
        ("maze2", with_loops(2, 12)),
        ("maze3", with_loops(3, 16)),
        ("maze4", with_loops(4, 20)),
        ("maze5", with_loops(5, 25)),
        ("no_route", sealed(with_loops(6, 12))),
    ];
    for (name, digits) in mazes {
        let text = digits.map(|line| String::from_utf8_lossy(&line).into_owned() + "\n");
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("maps/{name}.txt"));
        if std::env::var_os("UPDATE_MAZES").is_some() {
            std::fs::write(&path, text.concat()).unwrap();
        }
        assert_eq!(std::fs::read_to_string(&path).unwrap(), text.concat());
    }
}
