use fastrand::Rng;
use grading::{Call, Panel, Tone};
use maze::Cell;

use crate::kit::{Evidence, OneAnswer, Symptom, USUAL_MOVES, open_floor, route_panel, shorter};

/// In the order of `USUAL_MOVES`.
const LETTERS: &str = "UDLR";

pub const JUDGE: OneAnswer<Vec<Cell>, String> = OneAnswer {
    rule: "Each step gives one letter: U, D, L or R.",
    inputs,
    call: |path| Call::new("directions").arg(path),
    source: |path| format!("directions(&{path:?})"),
    right: |path| spell(path, LETTERS),
    picture: |path| picture(path),
    shrink: |path| shorter(path, 3),
    symptoms: SYMPTOMS,
};

/// `letters` are those for up, down, left and right.
fn spell(path: &[Cell], letters: &str) -> String {
    let letter = |pair: &[Cell]| {
        let leads_there = |step: &Cell| (pair[0].0 + step.0, pair[0].1 + step.1) == pair[1];
        letters
            .chars()
            .nth(USUAL_MOVES.iter().position(leads_there)?)
    };
    path.windows(2).filter_map(letter).collect()
}

/// The path of those letters, placed so that it touches row 0 and column 0.
fn walk(letters: &str) -> Vec<Cell> {
    let mut path = vec![(0, 0)];
    for index in letters.chars().filter_map(|letter| LETTERS.find(letter)) {
        let (last, step) = (path[path.len() - 1], USUAL_MOVES[index]);
        path.push((last.0 + step.0, last.1 + step.1));
    }
    let corner = path
        .iter()
        .fold((0, 0), |a, b| (a.0.min(b.0), a.1.min(b.1)));
    Vec::from_iter(path.iter().map(|it| (it.0 - corner.0, it.1 - corner.1)))
}

fn inputs(rng: &mut Rng) -> Vec<Vec<Cell>> {
    let drawn = [
        "DR", "UL", "R", "L", "U", "D", "", "RR", "DDL", "RDLU", "RL", "UD",
    ];
    let mut inputs = Vec::from_iter(drawn.map(walk));
    inputs.push(Vec::new());
    for length in [3, 4, 5, 6, 8, 12, 20, 300] {
        let letters = (0..length).filter_map(|_| rng.choice(LETTERS.as_bytes()));
        inputs.push(walk(&String::from_iter(letters.map(|&it| char::from(it)))));
    }
    inputs
}

fn picture(path: &[Cell]) -> Vec<Panel> {
    let corner = path
        .iter()
        .copied()
        .reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)));
    let draw = |(row, col)| route_panel("path", &open_floor(row + 1, col + 1), path, Tone::Plain);
    Vec::from_iter(corner.map(draw))
}

type Seen<'a> = Evidence<'a, Vec<Cell>, String>;

/// `test(right, yours)` holds on every path that has a step.
fn on_every_walk(seen: &Seen, test: &dyn Fn(&str, &str) -> bool) -> bool {
    seen.every_call(&|path, yours| {
        path.len() < 2 || yours.is_some_and(|yours| test(&spell(path, LETTERS), yours))
    })
}

fn spells_with(seen: &Seen, letters: &str) -> bool {
    on_every_walk(seen, &|right, yours| yours == spell(&walk(right), letters))
}

const SYMPTOMS: &[Symptom<Vec<Cell>, String>] = &[
    Symptom {
        id: "no-steps",
        says: "Your code goes wrong only on a path that has no steps.",
        hint: "An empty path has no path[0] and no len() - 1. With one cell or none, the answer is empty.",
        fits: |seen| seen.every_failure(&|path| path.len() < 2),
    },
    Symptom {
        id: "up-down-swapped",
        says: "You have U and D the wrong way round.",
        hint: "Row 0 is at the top, so going down makes the row larger.",
        fits: |seen| spells_with(seen, "DULR"),
    },
    Symptom {
        id: "left-right-swapped",
        says: "You have L and R the wrong way round.",
        hint: "Column 0 is on the left, so going right makes the column larger.",
        fits: |seen| spells_with(seen, "UDRL"),
    },
    Symptom {
        id: "steps-backwards",
        says: "Each of your letters is the opposite of the step.",
        hint: "A step is the later cell minus the earlier one.",
        fits: |seen| spells_with(seen, "DURL"),
    },
    Symptom {
        id: "row-col-swapped",
        says: "You treat a change of row as sideways, and a change of column as up or down.",
        hint: "A cell is (row, col), not (x, y).",
        fits: |seen| {
            ["LRUD", "LRDU", "RLUD", "RLDU"]
                .iter()
                .any(|it| spells_with(seen, it))
        },
    },
    Symptom {
        id: "letters-reversed",
        says: "Your letters describe the path from its end to its start.",
        hint: "The first letter is the step away from the first cell.",
        fits: |seen| {
            let is_reversed = |letters| {
                on_every_walk(seen, &|right, it| {
                    it.chars().rev().eq(spell(&walk(right), letters).chars())
                })
            };
            is_reversed(LETTERS) || is_reversed("DURL")
        },
    },
    Symptom {
        id: "wrong-form",
        says: "Your steps are right, but not written as bare capital letters.",
        hint: "Use just U, D, L and R, with nothing between them or after them.",
        fits: |seen| {
            on_every_walk(seen, &|right, yours| {
                let letters = yours.chars().filter(|it| it.is_alphabetic());
                letters.map(|it| it.to_ascii_uppercase()).eq(right.chars())
            })
        },
    },
    Symptom {
        id: "too-few-letters",
        says: "Some steps get no letter.",
        hint: "Every cell after the first is a step. Does your loop meet each, and has each move a letter?",
        fits: |seen| seen.first_wrong(&|path, yours| yours.chars().count() + 1 < path.len()),
    },
    Symptom {
        id: "too-many-letters",
        says: "You give more letters than there are steps.",
        hint: "Three cells make two steps, and a step makes one letter.",
        fits: |seen| seen.each_wrong(&|path, yours| yours.chars().count() >= path.len().max(1)),
    },
    Symptom {
        id: "not-from-previous",
        says: "Your first letter is always right, but later ones go wrong.",
        hint: "Is each cell compared with the one just before it, as you move along the path?",
        fits: |seen| on_every_walk(seen, &|right, yours| yours.starts_with(&right[..1])),
    },
    Symptom {
        id: "wrong-letter",
        says: "One of your steps gets the wrong letter.",
        hint: "Work out the change of (row, col) for the wrong step, and follow it through your tests.",
        fits: |seen| seen.first_wrong(&|path, yours| yours.chars().count() + 1 == path.len()),
    },
];
