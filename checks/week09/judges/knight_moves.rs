//! The judge of `knight_moves`, and the rules of the knight.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Tone, Trial};
use maze::Cell;

use crate::kit::{Evidence, Symptom, cells, open_floor, panel, shown, symptoms};

const ON_BOARD: &str = "Every square listed is on the board.";
const ONE_JUMP: &str = "Every square listed is one jump away.";
const ONCE: &str = "Each square is listed once.";
const ALL: &str = "Every square of the board that is one jump away is listed.";

pub fn is_on_board(size: i32, (row, col): Cell) -> bool {
    row >= 0 && col >= 0 && row < size && col < size
}

pub fn is_jump(from: Cell, to: Cell) -> bool {
    from.0.abs_diff(to.0).checked_mul(from.1.abs_diff(to.1)) == Some(2)
}

/// The squares one jump away, in reading order. There are none from a square off the board.
pub fn jumps_from(size: i32, from: Cell) -> impl Iterator<Item = Cell> {
    let mut squares = Vec::with_capacity(8);
    if is_on_board(size, from) {
        for (down, across) in [(-2, 1), (-1, 2), (1, 2), (2, 1)] {
            for to in [
                (from.0 + down, from.1 - across),
                (from.0 + down, from.1 + across),
            ] {
                if is_on_board(size, to) {
                    squares.push(to);
                }
            }
        }
    }
    squares.into_iter()
}

pub struct KnightMoves;

type Input = (i32, Cell);

impl Property for KnightMoves {
    type Input = Input;
    type Output = Vec<Cell>;

    fn inputs(&self, rng: &mut Rng) -> Vec<Input> {
        let mut all = vec![(7, (3, 3)), (5, (2, 2))];
        for size in 1..=4 {
            all.extend(cells(&open_floor(size, size)).iter().map(|&at| (size, at)));
        }
        all.extend([(8, (7, 7)), (8, (6, 1)), (10, (7, 8))]);
        all.extend(
            (9..30)
                .step_by(4)
                .map(|size| (size, (rng.i32(0..size), rng.i32(0..size)))),
        );
        all
    }

    fn call(&self, (size, from): &Input) -> Call {
        Call::new("knight_moves").arg(size).arg(from)
    }

    fn source(&self, (size, from): &Input) -> String {
        format!("knight_moves({size}, {from:?})")
    }

    fn verify(&self, &(size, from): &Input, squares: &Vec<Cell>) -> Result<(), Broken> {
        for (at, &square) in squares.iter().enumerate() {
            let rule = match square {
                _ if !is_jump(from, square) => ONE_JUMP,
                _ if !is_on_board(size, square) => ON_BOARD,
                _ if squares[..at].contains(&square) => {
                    return Err(Broken::new(ONCE, format!("Yours has {square:?} twice.")));
                }
                _ => continue,
            };
            return Err(Broken::new(rule, format!("Yours has {square:?}.")));
        }
        match jumps_from(size, from).find(|square| !squares.contains(square)) {
            Some(square) => Err(Broken::new(ALL, format!("Yours lacks {square:?}."))),
            None => Ok(()),
        }
    }

    fn show(&self, &(size, from): &Input, squares: Option<&Vec<Cell>>) -> Shown {
        let right = Vec::from_iter(jumps_from(size, from));
        let draw = |title, squares: &[Cell], tone| {
            panel(title, &open_floor(size, size), &|square| match square {
                _ if square == from => Some(("N".to_owned(), Tone::Focus)),
                _ => squares.contains(&square).then(|| ("*".to_owned(), tone)),
            })
        };
        let mut picture = Vec::from_iter(squares.map(|it| draw("yours", it, Tone::Bad)));
        picture.push(draw("right", &right, Tone::Good));
        shown(&right, squares, picture)
    }

    /// The inputs start small, and a smaller board would hide some of the jumps.
    fn shrink(&self, _: &Input) -> Vec<Input> {
        Vec::new()
    }

    fn diagnose(&self, trials: &[Trial<Input, Vec<Cell>>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(SYMPTOMS)
            .or_else(|| symptoms::accident(&seen))
    }
}

const SYMPTOMS: &[Symptom<Input, Vec<Cell>>] = &[
    Symptom {
        id: "jumps-not-squares",
        says: "You return the jumps themselves, not the squares where they land.",
        hint: "A jump is a change of row and column. What must it be added to?",
        fits: |seen| {
            seen.first_breaks(ONE_JUMP)
                && seen.always(&|_, squares| squares.iter().all(|&it| is_jump((0, 0), it)))
        },
    },
    Symptom {
        id: "not-a-jump",
        says: "One of your squares is not a knight's jump away.",
        hint: "A jump changes one of row and column by 1, and the other by 2. Is the row first?",
        fits: |seen| seen.first_breaks(ONE_JUMP),
    },
    Symptom {
        id: "leaves-board",
        says: "You list a square that is outside the board.",
        hint: "Rows and columns run from 0 to size - 1. Do you test all four sides, using `size`?",
        fits: |seen| seen.first_breaks(ON_BOARD),
    },
    Symptom {
        id: "square-twice",
        says: "You list the same square twice.",
        hint: "The eight jumps are all different. Check the minus signs in yours.",
        fits: |seen| seen.first_breaks(ONCE),
    },
    Symptom {
        id: "jump-missing",
        says: "Even in the middle of the board, a jump is missing.",
        hint: "A knight has eight. Write yours out: which way does it never go?",
        fits: |seen| seen.first_breaks(ALL) && seen.first_input() == Some(&(7, (3, 3))),
    },
    Symptom {
        id: "misses-near-edge",
        says: "You find all eight jumps in the middle of a board, but lose some elsewhere.",
        hint: "Row 0 and row size - 1 are on the board. Does one jump that misses it stop the others?",
        fits: |seen| seen.first_breaks(ALL),
    },
];
