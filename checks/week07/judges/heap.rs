//! The judge of `search_with_heap`. Ties leave several right answers, and as it returns no order,
//! its costs must show where it stopped.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};
use maze::{CameFrom, Cell, Costs};

use crate::kit::priced::{
    ADDS_UP, LEAST_COST, Offer, ParentsAndCosts, WrongSearch, check_costs_add_up, check_least,
    circumstance_or, cost_symptoms, could_record, each_answer, is_small, priced_scenes,
    show_search,
};
use crate::kit::{
    Ends, Evidence, Least, Moves, Scene, Symptom, numbered_scene, rule, sorted, spelled,
};

const FINISHES_CHEAPER: &str =
    "The search goes on until it has finished the goal and every cheaper square, or runs out.";

pub struct SearchWithHeap;

type Answer = (CameFrom, Costs);

impl Property for SearchWithHeap {
    type Input = Scene;
    type Output = Answer;

    fn inputs(&self, rng: &mut Rng) -> Vec<Scene> {
        priced_scenes(rng, Moves::Any)
    }

    fn numbered(&self, number: u32) -> Option<Scene> {
        numbered_scene(number, Ends::StartGoal, Moves::Any)
    }

    fn call(&self, scene: &Scene) -> Call {
        let call = spelled("search_with_heap", scene).call();
        call.max_reads(scene.reads(64))
    }

    fn verify(&self, scene: &Scene, answer: &Answer) -> Result<(), Broken> {
        let least = Least::costs(&scene.grid, &[scene.start()]);
        let (goal, last) = (scene.goal(), least.get(scene.goal()).unwrap_or(u32::MAX));
        let mut due = least.entries();
        due.retain(|&(cell, cost)| cost < last || cell == goal);
        let finished: Vec<Cell> = due.iter().map(|entry| entry.0).collect();
        let costs = check_costs_add_up(scene, answer, &finished)?;
        let with_parents: Vec<Cell> = answer.0.keys().copied().collect();
        check_least(&costs, &least, &with_parents)?;
        let missing = due.into_iter().filter(|entry| !costs.has(entry.0));
        if let Some((cell, cost)) = missing.min_by_key(|entry| entry.1) {
            let detail = format!("You never finish {cell:?}, which costs {cost}.");
            return Err(Broken::new(FINISHES_CHEAPER, detail));
        }
        // Marking on push lists the waiting squares too, so it is parents that show going too far.
        for (cell, parent) in sorted(&answer.0) {
            if parent.is_some_and(|parent| costs.get(parent) > Some(last)) {
                let detail = format!("The goal costs {last}, but you go on as far as {cell:?}.");
                return Err(Broken::new(rule::ENDS_AT_GOAL, detail));
            }
        }
        Ok(())
    }

    fn show(&self, scene: &Scene, answer: Option<&Answer>) -> Shown {
        let record = answer.and_then(|answer| {
            Some(WrongSearch {
                came_from: &answer.0,
                costs: Some(&answer.1),
                order: None,
                rule: self.verify(scene, answer).err()?.rule,
            })
        });
        show_search(scene, record, &|offer| offer.paid)
    }

    fn shrink(&self, scene: &Scene) -> Vec<Scene> {
        scene.shrink()
    }

    fn diagnose(&self, trials: &[Trial<Scene, Answer>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        let (exact, broken_rule) =
            cost_symptoms(&seen.part(|it| it, |it| it as &dyn ParentsAndCosts));
        exact.or_else(|| seen.diagnose(EXACT)).or_else(|| {
            let general = seen.diagnose(GENERAL).or(broken_rule);
            circumstance_or(&seen, |scene| scene, general)
        })
    }
}

/// The wrong squares were finished, and in every case this take rule explains which.
fn takes(seen: &Evidence<Scene, Answer>, rank: fn(&Offer) -> f64) -> bool {
    // With no order to follow, ties must be guessed: by age, or by cell as a heap of tuples does.
    let explains = |by_cell: &f64| {
        let rank = |offer: &Offer| rank(offer) * 1e6 + by_cell * reading_order(offer);
        each_answer(seen, &|it, answer| {
            // Code that also fails to stop at the goal acts as if that were off the map.
            let endless = Scene::new(it.grid.clone(), it.ends, &[it.start(), (-1, -1)]);
            let records = |scene| could_record(scene, &answer.0, &rank);
            !is_small(it) || records(it) || seen.first_breaks(LEAST_COST) && records(&endless)
        })
    };
    let rules = [LEAST_COST, FINISHES_CHEAPER, rule::ENDS_AT_GOAL];
    rules.iter().any(|rule| seen.first_breaks(rule))
        && seen.first_input().is_some_and(is_small)
        && [0.0, 1.0, -1.0].iter().any(explains)
}

fn reading_order(offer: &Offer) -> f64 {
    f64::from(offer.cell.0 * 1000 + offer.cell.1)
}

const EXACT: &[Symptom<Scene, Answer>] = &[
    Symptom {
        id: "takes-dearest",
        says: "Your search takes the dearest entry first.",
        hint: "A BinaryHeap hands out its greatest item. What turns that around? See warm-up 6.",
        fits: |seen| takes(seen, |offer| -offer.paid),
    },
    Symptom {
        id: "ordered-by-cell",
        says: "Your search takes squares in the order of their rows and columns, not of their costs.",
        hint: "A heap compares tuples by their first part. Which part have you put first?",
        fits: |seen| takes(seen, reading_order) || takes(seen, |offer| -reading_order(offer)),
    },
    Symptom {
        id: "ordered-by-price",
        says: "Your search takes the square with the lowest price of its own, not the lowest total.",
        hint: "Which number does the heap compare? It should be the cost of the whole route.",
        fits: |seen| takes(seen, |offer| offer.price),
    },
    Symptom {
        id: "ordered-by-parent",
        says: "Your search orders its entries by the cost before their last step, leaving out its price.",
        hint: "Which number does the heap compare? Add the neighbour's price before you push it.",
        fits: |seen| takes(seen, |offer| offer.paid - offer.price),
    },
    Symptom {
        id: "takes-oldest",
        says: "Your search takes the oldest entry, as BFS does, and not the cheapest.",
        hint: "Is the frontier a heap, and is an entry's cost the first thing that it compares?",
        fits: |seen| takes(seen, |offer| offer.turn),
    },
    Symptom {
        id: "never-leaves-start",
        says: "Your search finishes the start, and then nothing more.",
        hint: "Is an entry pushed for each neighbour? Does the guard skip a square that was only just recorded?",
        fits: |seen| seen.always(&|scene, answer| answer.1.keys().eq([&scene.start()])),
    },
];

const GENERAL: &[Symptom<Scene, Answer>] = &[
    Symptom {
        id: "not-the-cheapest",
        says: "A square ends up with a route that is not its cheapest.",
        hint: "A square can be in the heap twice. Does the cheap copy come out first, and is the dear one then skipped?",
        fits: |seen| seen.first_breaks(LEAST_COST),
    },
    Symptom {
        id: "stops-early",
        says: "Your search ends without finishing a square that it should have finished.",
        hint: "Only taking the goal ends the search: not seeing it, and not meeting a repeat. Is the missing square ever pushed?",
        fits: |seen| seen.first_breaks(FINISHES_CHEAPER),
    },
    Symptom {
        id: "goes-too-far",
        says: "Your search finishes squares that cost more than the goal.",
        hint: "Do entries come out cheapest first, and does the loop end when the goal comes out?",
        fits: |seen| seen.first_breaks(rule::ENDS_AT_GOAL),
    },
    Symptom {
        id: "costs-disagree-with-parents",
        says: "Your costs do not match the routes that your parents record.",
        hint: "Work out that square's cost by hand. Does it build on its parent's cost, and can a later copy overwrite either?",
        fits: |seen| seen.first_breaks(ADDS_UP),
    },
];
