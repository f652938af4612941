//! The judge of `path_cost`.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};

use super::walk;
use crate::kit::priced::{circumstance_or, price, walk_cost};
use crate::kit::{Evidence, Scene, Symptom};

const EACH_STEP_PAYS: &str = "A path costs the prices of all its squares but the first.";

pub struct PathCost;

impl Property for PathCost {
    type Input = Scene;
    type Output = u32;

    fn inputs(&self, rng: &mut Rng) -> Vec<Scene> {
        walk::walks(rng)
    }

    fn call(&self, walk: &Scene) -> Call {
        walk::call("path_cost", walk)
    }

    fn source(&self, walk: &Scene) -> String {
        walk::source("path_cost", walk)
    }

    fn verify(&self, walk: &Scene, &total: &u32) -> Result<(), Broken> {
        let right = walk_cost(&walk.grid, &walk.cells);
        if u64::from(total) == right {
            return Ok(());
        }
        let paid = Vec::from_iter(prices(walk).iter().skip(1).map(u64::to_string));
        let sum = match paid.len() {
            2..=12 => format!("{} = {right}", paid.join(" + ")),
            _ => right.to_string(),
        };
        let detail = format!("That is {sum}, but you return {total}.");
        Err(Broken::new(EACH_STEP_PAYS, detail))
    }

    fn show(&self, walk: &Scene, total: Option<&u32>) -> Shown {
        Shown {
            expected: Some(walk_cost(&walk.grid, &walk.cells).to_string()),
            actual: total.map(u32::to_string),
            picture: walk::picture(walk),
        }
    }

    fn shrink(&self, walk: &Scene) -> Vec<Scene> {
        walk::shrink(walk)
    }

    fn diagnose(&self, trials: &[Trial<Scene, u32>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(EXACT)
            .or_else(|| circumstance_or(&seen, |walk| walk, seen.diagnose(GENERAL)))
    }
}

fn prices(walk: &Scene) -> Vec<u64> {
    Vec::from_iter(
        walk.cells
            .iter()
            .map(|&it| u64::from(price(&walk.grid, it))),
    )
}

/// On every walk of a step or more, the answer is `model` of the prices, the start's included.
fn totals(seen: &Evidence<Scene, u32>, model: fn(&[u64]) -> u64) -> bool {
    seen.first_wrong(&|_, _| true)
        && seen.first_input().is_some_and(|walk| walk.cells.len() > 1)
        && seen.every_call(&|walk, total| {
            walk.cells.len() < 2 || total.is_some_and(|&it| u64::from(it) == model(&prices(walk)))
        })
}

fn sum(prices: &[u64]) -> u64 {
    prices.iter().sum()
}

fn excess(walk: &Scene, total: u32) -> i64 {
    i64::from(total) - walk_cost(&walk.grid, &walk.cells) as i64
}

const EXACT: &[Symptom<Scene, u32>] = &[
    Symptom {
        id: "charges-start",
        says: "You pay for the first square too, but you never step onto it.",
        hint: "A path of 4 squares has 3 steps. Where should your adding begin?",
        fits: |seen| totals(seen, sum),
    },
    Symptom {
        id: "counts-steps",
        says: "You count the steps or the squares of the path, and ignore their prices.",
        hint: "Mud costs more than road. Which function knows what a square costs?",
        fits: |seen| totals(seen, |it| it.len() as u64 - 1) || totals(seen, |it| it.len() as u64),
    },
    Symptom {
        id: "start-costs-one",
        says: "You add up every square and take off 1, but the first square's price is not always 1.",
        hint: "A path may begin in mud. Could you leave the first square out in the first place?",
        fits: |seen| totals(seen, |prices| sum(prices) - 1),
    },
    Symptom {
        id: "pays-for-square-left",
        says: "You are paying for the square you leave. The price is that of the square you step onto.",
        hint: "One square of the path is free. Is it the first or the last?",
        fits: |seen| totals(seen, |prices| sum(&prices[..prices.len() - 1])),
    },
    Symptom {
        id: "skips-last",
        says: "You do not pay for the last square, but you step onto that one too.",
        hint: "A range such as 1..n already stops before n. How far does your loop go?",
        fits: |seen| totals(seen, |prices| sum(&prices[1..prices.len() - 1])),
    },
    Symptom {
        id: "skips-two",
        says: "You leave out the first two squares, but only the first is free.",
        hint: "Positions count from 0. At which one does your adding begin?",
        fits: |seen| totals(seen, |prices| sum(&prices[2..])),
    },
    Symptom {
        id: "one-price-only",
        says: "You return the price of a single square, not the total.",
        hint: "Does each price add to the total, or replace it? Does the loop run to the end?",
        fits: |seen| totals(seen, |it| it[it.len() - 1]) || totals(seen, |it| it[1]),
    },
    Symptom {
        id: "always-zero",
        says: "Your total is always 0.",
        hint: "A `let` inside a loop makes a new variable. Is the total you add to the one you return?",
        fits: |seen| totals(seen, |_| 0),
    },
    Symptom {
        id: "empty-path",
        says: "Your code goes wrong only when the path is empty.",
        hint: "An empty path costs 0. It has no path[0], no path[1..] and no len() - 1.",
        fits: |seen| seen.exactly_when(&|walk| walk.cells.is_empty()),
    },
    Symptom {
        id: "no-steps",
        says: "Your code goes wrong only when the path has no steps in it.",
        hint: "Standing still is free. Trace a path of one square by hand.",
        fits: |seen| seen.only_when(&|walk| walk.cells.len() < 2),
    },
    Symptom {
        id: "revisit-is-free",
        says: "You pay too little, but only when the path comes back to a square.",
        hint: "Every step is paid for, even onto the first square again. Go by position in the path, not by cell.",
        fits: |seen| {
            seen.every_wrong(&|walk, &total| walk::revisits(walk) && excess(walk, total) < 0)
        },
    },
    Symptom {
        id: "relies-on-letters",
        says: "For you the free square is the tile S, but it is whichever square the path begins on.",
        hint: "The letters are only decoration. Go by position in the path, not by tile.",
        fits: |seen| {
            seen.always(&|walk, &total| {
                let paid = walk.cells.iter().filter(|&&cell| walk.grid[cell] != 'S');
                u64::from(total)
                    == paid
                        .map(|&it| u64::from(price(&walk.grid, it)))
                        .sum::<u64>()
            })
        },
    },
    Symptom {
        id: "off-by-start",
        says: "Whenever your total is wrong, it is out by the price of the first square.",
        hint: "The first square is simply left out, wherever it is and whatever its tile.",
        fits: |seen| {
            seen.every_wrong(&|walk, &total| {
                prices(walk).first() == Some(&excess(walk, total).unsigned_abs())
            })
        },
    },
];

const GENERAL: &[Symptom<Scene, u32>] = &[
    Symptom {
        id: "total-too-high",
        says: "Whenever your total is wrong, it is too high.",
        hint: "Print each price as you add it. Does the total start at 0, and is each step paid just once?",
        fits: |seen| seen.every_wrong(&|walk, &total| excess(walk, total) > 0),
    },
    Symptom {
        id: "total-too-low",
        says: "Whenever your total is wrong, it is too low.",
        hint: "Print each price as you add it. Which square is missed, or is too cheap?",
        fits: |seen| seen.every_wrong(&|walk, &total| excess(walk, total) < 0),
    },
];
