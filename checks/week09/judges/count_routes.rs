//! The judge of `count_routes`.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Tone, Trial};

use super::knight_moves::jumps_from;
use super::knight_route::Knight;
use super::puzzle::{Posed, Puzzle, totals};
use super::route_symptoms::first_is_endless;
use crate::kit::{Evidence, Symptom, open_floor, panel, shown, symptoms};

const COUNT: &str = "The answer is the number of routes with the fewest jumps.";

/// For each square, in reading order, how many shortest routes lead to it.
fn counts(knight: &Knight) -> Vec<u64> {
    let squares = knight.places();
    let totals = totals(knight, &squares);
    let ring = |at: usize| totals[at].map(|(jumps, _)| jumps);
    let mut outwards = Vec::from_iter(0..squares.len());
    outwards.sort_by_key(|&at| ring(at));
    let mut counts = vec![0; squares.len()];
    for at in outwards {
        let around = jumps_from(knight.size, squares[at]).map(|it| slot(knight, it));
        let inward = around.filter(|&other| ring(other) < ring(at));
        counts[at] = inward.map(|other| counts[other]).sum();
        counts[at] += u64::from(ring(at) == Some(0));
    }
    counts
}

fn slot(knight: &Knight, (row, col): maze::Cell) -> usize {
    (row * knight.size + col) as usize
}

fn right(knight: &Knight) -> u64 {
    counts(knight)[slot(knight, knight.to)]
}

pub struct CountRoutes;

impl Property for CountRoutes {
    type Input = Knight;
    type Output = u64;

    fn inputs(&self, rng: &mut Rng) -> Vec<Knight> {
        Knight::inputs(rng)
    }

    fn call(&self, knight: &Knight) -> Call {
        knight.call_of("count_routes")
    }

    fn source(&self, knight: &Knight) -> String {
        knight.source_of("count_routes")
    }

    fn verify(&self, knight: &Knight, &count: &u64) -> Result<(), Broken> {
        match right(knight) {
            right if right == count => Ok(()),
            right => {
                let detail = format!("That is {right} here, but you say {count}.");
                Err(Broken::new(COUNT, detail))
            }
        }
    }

    fn show(&self, knight: &Knight, count: Option<&u64>) -> Shown {
        let (counts, board) = (counts(knight), open_floor(knight.size, knight.size));
        let mut picture = Vec::from_iter(knight.setting());
        picture.push(panel("routes to each square", &board, &|square| {
            let tone = if square == knight.to {
                Tone::Good
            } else {
                Tone::Plain
            };
            Some((counts[slot(knight, square)].to_string(), tone))
        }));
        shown(&right(knight), count, picture)
    }

    /// Only to boards of the same sort, so that the one shown still fits the diagnosis.
    fn shrink(&self, knight: &Knight) -> Vec<Knight> {
        let mut smaller = knight.shrink();
        let sort = right(knight).min(2);
        smaller.retain(|it| {
            right(it).min(2) == sort && (it.from == it.to) == (knight.from == knight.to)
        });
        smaller
    }

    fn diagnose(&self, trials: &[Trial<Knight, u64>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(SYMPTOMS)
            .or_else(|| symptoms::accident(&seen))
    }
}

const SYMPTOMS: &[Symptom<Knight, u64>] = &[
    Symptom {
        id: "start-is-goal",
        says: "Your code goes wrong only when `from` is `to`.",
        hint: "Staying where you are is one route, of no jumps.",
        fits: |seen| seen.only_when(&|knight| knight.from == knight.to),
    },
    Symptom {
        id: "no-route",
        says: "Your code goes wrong only when there is no route.",
        hint: "The count is 0 then. Which of your lines expects to reach `to`?",
        fits: |seen| seen.only_when(&|knight| right(knight) == 0),
    },
    Symptom {
        id: "counts-jumps",
        says: "You return the number of jumps, not the number of routes.",
        hint: "Each square needs a second number: how many shortest routes arrive there.",
        fits: |seen| {
            seen.always(&|&knight, &count| {
                Posed::new(knight)
                    .best()
                    .is_none_or(|best| u64::from(best.1) == count)
            })
        },
    },
    Symptom {
        id: "one-route-only",
        says: "You never count more than one route.",
        hint: "A square that you have seen may be reached again in as few jumps. Does that add to its count?",
        fits: |seen| seen.always(&|knight, &count| count == right(knight).min(1)),
    },
    Symptom {
        id: "too-few",
        says: "You miss some of the shortest routes.",
        hint: "A jump brings along all the routes of the square that it leaves. Are they all in before you use a count?",
        fits: |seen| seen.every_wrong(&|knight, &count| count < right(knight)),
    },
    Symptom {
        id: "too-many",
        says: "You count more routes than there are shortest ones.",
        hint: "Only a jump from one ring to the next counts, and each such jump only once.",
        fits: |seen| seen.every_wrong(&|knight, &count| count > right(knight)),
    },
    Symptom {
        id: "repeats-work",
        says: "Your code does far more work than this board needs, and may never finish.",
        hint: "There are too many routes to follow each. Can you handle each square once, with a count?",
        fits: first_is_endless,
    },
];
