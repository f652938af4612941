//! The judge of `receipt`.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};
use maze::Cell;

use super::walk;
use crate::kit::priced::{circumstance_or, price};
use crate::kit::{Evidence, Scene, Symptom};

const A_LINE_A_STEP: &str = "There is a line for each square stepped onto, in the order walked.";
const OWN_PRICE: &str = "Each line has the price of its own square.";

pub struct Receipt;

type Lines = Vec<(Cell, u32)>;

impl Property for Receipt {
    type Input = Scene;
    type Output = Lines;

    fn inputs(&self, rng: &mut Rng) -> Vec<Scene> {
        walk::walks(rng)
    }

    fn call(&self, walk: &Scene) -> Call {
        walk::call("receipt", walk)
    }

    fn source(&self, walk: &Scene) -> String {
        walk::source("receipt", walk)
    }

    fn verify(&self, walk: &Scene, lines: &Lines) -> Result<(), Broken> {
        let right = right(walk);
        if squares(lines) != squares(&right) {
            let detail = format!("Yours lists {:?}.", squares(lines));
            return Err(Broken::new(A_LINE_A_STEP, detail));
        }
        match lines.iter().zip(&right).find(|(yours, due)| yours != due) {
            None => Ok(()),
            Some(((cell, yours), (_, due))) => {
                let detail = format!("That is {due} for {cell:?}, but yours has {yours}.");
                Err(Broken::new(OWN_PRICE, detail))
            }
        }
    }

    fn show(&self, walk: &Scene, lines: Option<&Lines>) -> Shown {
        Shown {
            expected: Some(format!("{:?}", right(walk))),
            actual: lines.map(|lines| format!("{lines:?}")),
            picture: walk::picture(walk),
        }
    }

    fn shrink(&self, walk: &Scene) -> Vec<Scene> {
        walk::shrink(walk)
    }

    fn diagnose(&self, trials: &[Trial<Scene, Lines>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(EXACT)
            .or_else(|| circumstance_or(&seen, |walk| walk, seen.diagnose(GENERAL)))
    }
}

fn right(walk: &Scene) -> Lines {
    let stepped_onto = walk.cells.iter().skip(1);
    Vec::from_iter(stepped_onto.map(|&cell| (cell, price(&walk.grid, cell))))
}

fn squares(lines: &Lines) -> Vec<Cell> {
    Vec::from_iter(lines.iter().map(|line| line.0))
}

const EXACT: &[Symptom<Scene, Lines>] = &[
    Symptom {
        id: "charges-start",
        says: "Your receipt has a line for the first square, but you never step onto it.",
        hint: "A path of 4 squares has 3 steps. Where should your list begin?",
        fits: |seen| {
            seen.each_wrong(&|walk, lines| lines.first().map(|it| it.0) == Some(walk.start()))
        },
    },
    Symptom {
        id: "running-total",
        says: "Each of your lines has the total so far, not the price of its own square.",
        hint: "The lines of a receipt should add up to the total. Leave the adding to the reader.",
        fits: |seen| {
            seen.always(&|walk, lines| {
                let mut total = 0;
                let summed = right(walk).into_iter().map(|(cell, price)| {
                    total += price;
                    (cell, total)
                });
                summed.eq(lines.iter().copied())
            })
        },
    },
    Symptom {
        id: "empty-path",
        says: "Your code goes wrong only when the path is empty.",
        hint: "An empty path has an empty receipt. It has no path[0], no path[1..] and no len() - 1.",
        fits: |seen| seen.exactly_when(&|walk| walk.cells.is_empty()),
    },
    Symptom {
        id: "revisit-is-free",
        says: "You leave out a line, but only when the path comes back to a square.",
        hint: "Every step is paid for. Go by position in the path, not by cell.",
        fits: |seen| {
            seen.every_wrong(&|it, lines| walk::revisits(it) && lines.len() < right(it).len())
        },
    },
];

const GENERAL: &[Symptom<Scene, Lines>] = &[
    Symptom {
        id: "wrong-price",
        says: "You list the right squares, but with a price that is not the square's own.",
        hint: "Which square do you ask the price of?",
        fits: |seen| seen.first_breaks(OWN_PRICE),
    },
    Symptom {
        id: "lines-left-out",
        says: "Your receipt leaves out a step.",
        hint: "Only the first square has no line. Does your loop meet all the others?",
        fits: |seen| seen.first_wrong(&|walk, lines| lines.len() < right(walk).len()),
    },
    Symptom {
        id: "wrong-order",
        says: "Your receipt has the right lines, but not in the order walked.",
        hint: "Do you sort the list, or add each line at its front?",
        fits: |seen| {
            seen.each_wrong(&|walk, lines| {
                let (mut yours, mut right) = (lines.clone(), right(walk));
                yours.sort_unstable();
                right.sort_unstable();
                yours == right
            })
        },
    },
];
