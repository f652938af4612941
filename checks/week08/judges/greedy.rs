//! The judge of `greedy`. It cannot be recorded, since every tie allows another order.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};
use maze::{CameFrom, Cell};

use super::distance::{EUCLIDEAN, MANHATTAN};
use super::maps::search_scenes;
use crate::kit::priced::{
    Offer, WrongSearch, check_finished, circumstance_or, each_answer, follows, misstep,
    order_symptom, show_search,
};
use crate::kit::{
    Ends, Evidence, Moves, Scene, Symptom, check_order, check_tree, is_move, numbered_scene, rule,
    spelled,
};

const TAKES_NEAREST: &str = "No waiting cell is nearer to the goal than the one that is taken.";

pub struct Greedy;

type Answer = (CameFrom, Vec<Cell>);

impl Property for Greedy {
    type Input = Scene;
    type Output = Answer;

    fn inputs(&self, rng: &mut Rng) -> Vec<Scene> {
        search_scenes(rng)
    }

    fn numbered(&self, number: u32) -> Option<Scene> {
        numbered_scene(number, Ends::StartGoal, Moves::Usual)
    }

    fn call(&self, scene: &Scene) -> Call {
        spelled("greedy", scene).call().max_reads(scene.reads(64))
    }

    fn verify(&self, scene: &Scene, (came_from, order): &Answer) -> Result<(), Broken> {
        check_order(&scene.grid, order, scene.start(), Some(scene.goal()))?;
        check_tree(&scene.grid, came_from, scene.start())?;
        check_finished(&scene.grid, came_from, order)?;
        let Some(wrong) = misstep(scene, order, &|offer| to_goal(scene, offer)) else {
            return Ok(());
        };
        let [taken, due] = [wrong.taken, wrong.due]
            .map(|offer| format!("{:?}, {:.2} away,", offer.cell, to_goal(scene, &offer)));
        let detail = format!("You take {taken} while {due} is waiting.");
        Err(Broken::new(TAKES_NEAREST, detail))
    }

    fn show(&self, scene: &Scene, answer: Option<&Answer>) -> Shown {
        let wrong = answer.and_then(|answer| {
            Some(WrongSearch {
                came_from: &answer.0,
                costs: None,
                order: Some(&answer.1),
                rule: self.verify(scene, answer).err()?.rule,
            })
        });
        show_search(scene, wrong, &|offer| to_goal(scene, offer))
    }

    fn shrink(&self, scene: &Scene) -> Vec<Scene> {
        scene.shrink()
    }

    fn diagnose(&self, trials: &[Trial<Scene, Answer>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        let orders = seen.part(|scene| scene, |answer| answer.1.as_slice());
        let exact = order_symptom(&orders).or_else(|| seen.diagnose(EXACT));
        exact.or_else(|| circumstance_or(&seen, |it| it, seen.diagnose(GENERAL)))
    }
}

fn to_goal(scene: &Scene, offer: &Offer) -> f64 {
    EUCLIDEAN.between(offer.cell, scene.goal())
}

/// The wrong cell is taken, and every order keeps to `rank`, marking on push or on take.
fn takes(seen: &Evidence<Scene, Answer>, rank: fn(&Scene, &Offer) -> f64) -> bool {
    let marking = |on_push: bool| {
        each_answer(seen, &|scene, answer| {
            follows(scene, &answer.1, &|offer| {
                if on_push && !offer.first {
                    f64::MAX
                } else {
                    rank(scene, offer)
                }
            })
        })
    };
    seen.first_breaks(TAKES_NEAREST) && (marking(true) || marking(false))
}

const EXACT: &[Symptom<Scene, Answer>] = &[
    Symptom {
        id: "takes-farthest",
        says: "You take the waiting cell that is farthest from the goal.",
        hint: "This queue already hands out the lowest priority first. Nothing needs turning around.",
        fits: |seen| takes(seen, |scene, offer| -to_goal(scene, offer)),
    },
    Symptom {
        id: "takes-oldest",
        says: "You take cells in the order in which they were pushed, as BFS does.",
        hint: "Does each cell get a priority of its own, which is its distance to the goal?",
        fits: |seen| takes(seen, |_, offer| offer.turn),
    },
    Symptom {
        id: "estimate-to-start",
        says: "You take the cell that is nearest to the start, not to the goal.",
        hint: "Which two cells do you measure between?",
        fits: |seen| {
            takes(seen, |scene, offer| {
                EUCLIDEAN.between(offer.cell, scene.start())
            })
        },
    },
    Symptom {
        id: "estimate-of-parent",
        says: "You rank a cell by how far its parent is from the goal, not by how far it is itself.",
        hint: "When you push a neighbour, whose distance do you measure?",
        fits: |seen| {
            takes(seen, |scene, offer| {
                EUCLIDEAN.between(offer.from, scene.goal())
            })
        },
    },
    Symptom {
        id: "other-distance",
        says: "You take the cell that is nearest by Manhattan distance, not by the straight line.",
        hint: "The contract names the distance to use: the one from TODO 2.",
        fits: |seen| {
            takes(seen, |scene, offer| {
                MANHATTAN.between(offer.cell, scene.goal())
            })
        },
    },
    Symptom {
        id: "rounded-distance",
        says: "You take cells as if their distances had been rounded, so that a nearer one can lose.",
        hint: "Does a fraction get lost or changed? A priority is an f64, so push the distance just as it is.",
        fits: |seen| {
            takes(seen, |scene, offer| to_goal(scene, offer).floor())
                || takes(seen, |scene, offer| to_goal(scene, offer).round())
        },
    },
    Symptom {
        id: "counts-cost-so-far",
        says: "Your priority includes the cost or the steps so far. That is A*, and not greedy search.",
        hint: "Greedy has no memory of what it has spent. It asks only how far is left.",
        fits: |seen| {
            takes(seen, |scene, offer| offer.paid + to_goal(scene, offer))
                || takes(seen, |scene, offer| offer.steps + to_goal(scene, offer))
        },
    },
    Symptom {
        id: "counts-prices",
        says: "The prices of the cells affect which one you take.",
        hint: "Greedy ignores prices. Its priority is the distance to the goal, and nothing else.",
        fits: |seen| {
            takes(seen, |scene, offer| offer.price + to_goal(scene, offer))
                || takes(seen, |_, offer| offer.paid)
        },
    },
    Symptom {
        id: "forgets-waiting-cells",
        says: "You always step on from the cell that you have just taken, and give up at a dead end.",
        hint: "The neighbours that you did not choose must keep waiting. One frontier lasts for the whole search.",
        fits: |seen| {
            seen.always(&|scene, (_, order)| {
                order
                    .windows(2)
                    .all(|it| is_move(&scene.grid, it[0], it[1]))
            }) && seen.first_breaks(rule::TAKES_ALL)
        },
    },
];

const GENERAL: &[Symptom<Scene, Answer>] = &[Symptom {
    id: "not-the-nearest",
    says: "You take a cell while one that is nearer to the goal should be waiting.",
    hint: "Print each cell with its priority as you push it. Is the nearer one there, and is that its distance?",
    fits: |seen| seen.first_breaks(TAKES_NEAREST),
}];
