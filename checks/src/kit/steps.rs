//! The judge of a function that counts the fewest steps to every cell, from one start or several.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};
use maze::{Cell, Costs, Grid};

use super::{
    Ends, Evidence, Least, Moves, Replay, Scene, Symptom, Take, check_costs, costs_panels, floor,
    listed, map_panel, open_floor, rule, scenes, symptoms,
};

const FEWEST_STEPS: &str = "A cell's number is the fewest steps that lead to it.";

pub struct Steps {
    pub function: &'static str,
    /// `Ends::Start` or `Ends::Starts`.
    pub ends: Ends,
}

impl Property for Steps {
    type Input = Scene;
    type Output = Costs;

    fn inputs(&self, rng: &mut Rng) -> Vec<Scene> {
        let mut inputs = scenes(rng, self.ends, Moves::Any);
        if self.ends == Ends::Starts {
            let from = |rows, starts| Scene::new(Grid::from_rows(rows), Ends::Starts, starts);
            let drawn = [
                from(&["S."], &[(0, 0)]),
                from(&["S...S"], &[(0, 0), (0, 4)]),
                from(&["SS."], &[(0, 0), (0, 1)]),
                from(&["S.S..S"], &[(0, 0), (0, 2), (0, 5)]),
                from(&["S#S."], &[(0, 0), (0, 2)]),
                from(&[".."], &[]),
            ];
            inputs.splice(0..0, drawn);
            inputs.push(Scene::new(open_floor(9, 9), Ends::Starts, &[(0, 0)]));
            // Each start is nearer to the rest of the corridor than all before it, so a search for
            // each is slow even if it stops wherever it improves nothing.
            let along = Vec::from_iter((0..100).map(|col| (0, col)));
            inputs.push(Scene::new(open_floor(1, 200), Ends::Starts, &along));
        }
        inputs
    }

    fn call(&self, scene: &Scene) -> Call {
        let passes = if self.ends == Ends::Starts { 32 } else { 64 };
        scene.call(self.function).max_reads(scene.reads(passes))
    }

    fn source(&self, scene: &Scene) -> String {
        scene.source(self.function, &[])
    }

    fn verify(&self, scene: &Scene, steps: &Costs) -> Result<(), Broken> {
        let least = Least::steps(&scene.grid, &scene.cells);
        check_costs(&scene.grid, steps, &least, FEWEST_STEPS)
    }

    fn show(&self, scene: &Scene, steps: Option<&Costs>) -> Shown {
        let (right, mut picture) = (right(scene), vec![map_panel(scene)]);
        if let Some(steps) = steps {
            picture.extend(costs_panels("steps", &scene.grid, steps, &right));
        }
        Shown {
            expected: steps.map(|_| listed("steps", &right)),
            actual: steps.map(|steps| listed("steps", steps)),
            picture,
        }
    }

    fn shrink(&self, scene: &Scene) -> Vec<Scene> {
        scene.shrink()
    }

    fn diagnose(&self, trials: &[Trial<Scene, Costs>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        let several = (self.ends == Ends::Starts).then(|| seen.diagnose(SEVERAL_STARTS));
        several
            .flatten()
            .or_else(|| seen.diagnose(EXACT))
            .or_else(|| symptoms::circumstance(&seen, |scene| scene))
            .or_else(|| seen.diagnose(GENERAL))
            .or_else(|| symptoms::search_rule(&seen))
            .or_else(|| symptoms::accident(&seen))
    }
}

fn right(scene: &Scene) -> Costs {
    Least::steps(&scene.grid, &scene.cells).to_costs()
}

/// The answer has the right cells, and `test(cell, yours, right)` holds of each.
fn each_cell(scene: &Scene, steps: &Costs, test: &dyn Fn(Cell, u32, u32) -> bool) -> bool {
    let right = right(scene);
    let holds = |(&cell, &due)| {
        steps
            .get(&cell)
            .is_some_and(|&yours| test(cell, yours, due))
    };
    steps.len() == right.len() && right.iter().all(holds)
}

/// The steps from just one of the starts.
fn from_one(scene: &Scene, start: Option<&Cell>) -> Costs {
    Least::steps(&scene.grid, start.map_or(&[], std::slice::from_ref)).to_costs()
}

/// Apart from the starts themselves, the answer is that of the one start that `pick` chooses.
fn spreads_from(seen: &Evidence<Scene, Costs>, pick: fn(&[Cell]) -> Option<&Cell>) -> bool {
    seen.every_call(&|scene, steps| {
        let alone = from_one(scene, pick(&scene.cells));
        let agrees = |cell: &Cell| steps.is_some_and(|it| it.get(cell) == alone.get(cell));
        let mut others = floor(&scene.grid);
        others.retain(|cell| !scene.cells.contains(cell));
        scene.cells.is_empty() || others.iter().all(agrees)
    }) && seen.first_wrong(&|_, _| true)
        && !seen.every_failure(&|scene| scene.cells.is_empty())
        && !seen.every_failure(&|scene| scene.cells.len() == 1)
}

const SEVERAL_STARTS: &[Symptom<Scene, Costs>] = &[
    Symptom {
        id: "no-starts",
        says: "Your code goes wrong only when the list of starts is empty.",
        hint: "Then there is no first start, and no cell can be reached.",
        fits: |seen| seen.every_failure(&|scene| scene.cells.is_empty()),
    },
    Symptom {
        id: "one-start-only",
        says: "Your rings spread from only one of the starts.",
        hint: "Ring 0 is all the starts. Is every one of them in the queue before the search begins?",
        fits: |seen| spreads_from(seen, <[Cell]>::first) || spreads_from(seen, <[Cell]>::last),
    },
    Symptom {
        id: "search-per-start",
        says: "Your work grows with the number of starts: you go over the map again for each one.",
        hint: "One queue can hold all the starts at once, and then a single search is enough.",
        fits: |seen| seen.first_runs_away() && seen.every_failure(&|it| it.cells.len() > 32),
    },
    Symptom {
        id: "not-the-nearest",
        says: "With several starts, a cell gets a higher number than its nearest start would give it.",
        hint: "All the starts must spread together, ring by ring. Does one get ahead of the others?",
        fits: |seen| {
            seen.every_failure(&|scene| scene.cells.len() != 1)
                && seen
                    .first_wrong(&|it, steps| each_cell(it, steps, &|_, yours, due| yours >= due))
        },
    },
];

const EXACT: &[Symptom<Scene, Costs>] = &[
    Symptom {
        id: "never-spreads",
        says: "Your search never gets beyond its start.",
        hint: "Follow the first neighbour. Does it pass your test, and is it then recorded?",
        fits: |seen| seen.always(&|scene, it| it.keys().all(|cell| scene.cells.contains(cell))),
    },
    Symptom {
        id: "one-ring-only",
        says: "Your search numbers the cells next to the start, and goes no further.",
        hint: "A new cell needs a number, and also a turn of its own. Does it join the queue?",
        fits: |seen| {
            seen.always(&|scene, steps| {
                let mut near = right(scene);
                near.retain(|_, due| *due < 2);
                *steps == near
            })
        },
    },
    Symptom {
        id: "counts-from-one",
        says: "Every one of your numbers is 1 too high.",
        hint: "Count steps, not cells. How many steps does it take to be at the start?",
        fits: |seen| {
            seen.always(&|it, steps| each_cell(it, steps, &|_, yours, due| yours == due + 1))
        },
    },
    Symptom {
        id: "never-adds",
        says: "Your numbers do not grow from ring to ring.",
        hint: "A new cell is one step further than the cell it was reached from. Do you use that cell's number?",
        fits: |seen| seen.always(&|it, steps| each_cell(it, steps, &|_, yours, _| yours < 2)),
    },
    Symptom {
        id: "start-unmarked",
        says: "Your numbers are right except at a start, which should have 0.",
        hint: "Give it its entry before the search begins, and let nothing replace it.",
        fits: |seen| {
            seen.every_wrong(&|scene, steps| {
                let mut mended = steps.clone();
                mended.extend(scene.cells.iter().map(|&start| (start, 0)));
                mended == right(scene)
            })
        },
    },
    Symptom {
        id: "adds-prices",
        says: "You add up the prices of the tiles, where you should count steps.",
        hint: "Here a step onto mud or a hill is one step like any other.",
        fits: |seen| {
            let plain = |scene: &Scene| Least::costs(&scene.grid, &scene.cells).to_costs();
            seen.first_wrong(&|scene, steps| *steps == plain(scene))
                && seen.every_failure(&|scene| plain(scene) != right(scene))
        },
    },
    Symptom {
        id: "as-the-crow-flies",
        says: "You count rows and columns apart, as if nothing were in the way.",
        hint: "A wall can force a detour. Count the steps that the search really makes.",
        fits: |seen| {
            seen.always(&|scene, steps| {
                each_cell(scene, steps, &|cell, yours, _| {
                    let apart = |it: &Cell| it.0.abs_diff(cell.0) + it.1.abs_diff(cell.1);
                    scene.cells.iter().map(apart).min() == Some(yours)
                })
            })
        },
    },
    Symptom {
        id: "uses-stack",
        says: "Your numbers are those that a stack gives: a cell keeps the first way found, not the shortest.",
        hint: "Rings need the oldest cell to be taken. Do cells join at one end and leave at the other?",
        fits: |seen| {
            seen.first_wrong(&|scene, _| scene.cells.len() == 1)
                && seen.always(&|scene, steps| {
                    let stack = Replay::new(&scene.grid, scene.start(), None, Take::Newest);
                    let depth = |cell| stack.route_to(cell).len() as u32 - 1;
                    scene.cells.len() != 1 || each_cell(scene, steps, &|it, n, _| n == depth(it))
                })
        },
    },
    Symptom {
        id: "counts-cells",
        says: "Your numbers go up with each cell that is handled, not with each ring.",
        hint: "All the cells of a ring share a number. Work a cell's out from the cell that reached it.",
        fits: |seen| {
            seen.first_wrong(&|scene, _| scene.cells.len() == 1)
                && (counts_by(seen, |position, _| position)
                    || counts_by(seen, |_, parent| parent + 1))
        },
    },
];

/// From one start, a cell's number is `count(its position in the queue's order, its parent's)`.
fn counts_by(seen: &Evidence<Scene, Costs>, count: fn(u32, u32) -> u32) -> bool {
    seen.always(&|scene, steps| {
        let queue = Replay::new(&scene.grid, scene.start(), None, Take::Oldest);
        let positions = super::Table::positions(&scene.grid, &queue.order);
        let counted = |&(cell, parent): &(Cell, Option<Cell>)| {
            let number =
                parent.and_then(|it| Some(count(positions.get(cell)?, positions.get(it)?)));
            steps.get(&cell) == Some(&number.unwrap_or(0))
        };
        scene.cells.len() != 1 || queue.parents.iter().all(counted)
    })
}

const GENERAL: &[Symptom<Scene, Costs>] = &[
    Symptom {
        id: "too-many-steps",
        says: "You give a cell more steps than it takes to get there.",
        hint: "Follow the first wrong cell. What is its number made from, and is it replaced later?",
        fits: |seen| {
            seen.first_wrong(&|it, steps| each_cell(it, steps, &|_, yours, due| yours >= due))
        },
    },
    Symptom {
        id: "too-few-steps",
        says: "You give a cell fewer steps than any walk to it needs.",
        hint: "Follow the first wrong cell. Is it one more than the cell that it was reached from?",
        fits: |seen| {
            seen.first_wrong(&|it, steps| each_cell(it, steps, &|_, yours, due| yours <= due))
        },
    },
    Symptom {
        id: "stops-early",
        says: "A cell that can be reached is missing from your answer.",
        hint: "Follow that cell. Is it ever recorded, and does a loop end before its turn?",
        fits: |seen| seen.first_breaks(rule::ALL_IN_REACH),
    },
    Symptom {
        id: "numbers-unreached",
        says: "You give a number to cells that cannot be reached.",
        hint: "Such a cell needs no stand-in value. Leave it out of the HashMap.",
        fits: |seen| seen.first_breaks(rule::ONLY_IN_REACH),
    },
];
