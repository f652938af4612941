//! The judge of `search`. Ties, and cells that are still waiting, leave several right answers.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};
use maze::{CameFrom, Cell, Costs};

use crate::kit::priced::{
    ADDS_UP, LEAST_COST, Misstep, Offer, ParentsAndCosts, WrongSearch, check_least, check_search,
    circumstance_or, cost_symptoms, each_answer, follows, is_small, jumps_to_goal, misstep,
    order_symptom, priced_scenes, show_search,
};
use crate::kit::{
    Ends, Evidence, Least, Moves, Scene, Symptom, numbered_scene, rule, sorted, spelled,
};

const TAKES_OLDEST: &str = "Steps takes the oldest entry.";
const TAKES_CHEAPEST: &str = "Cheapest takes an entry with the least cost.";
const FEWEST_STEPS: &str = "With Steps, a square's route has the fewest steps.";

const OLDEST: fn(&Offer) -> f64 = |offer| offer.turn;
const NEWEST: fn(&Offer) -> f64 = |offer| -offer.turn;
const CHEAPEST: fn(&Offer) -> f64 = |offer| offer.paid;

pub struct Search;

#[derive(Clone)]
pub struct Question {
    scene: Scene,
    cheapest: bool,
}

impl Question {
    fn rank(&self) -> fn(&Offer) -> f64 {
        if self.cheapest { CHEAPEST } else { OLDEST }
    }
}

type Answer = (CameFrom, Costs, Vec<Cell>);

impl Property for Search {
    type Input = Question;
    type Output = Answer;

    fn inputs(&self, rng: &mut Rng) -> Vec<Question> {
        let both = |scene: Scene| {
            [true, false].map(|cheapest| Question {
                scene: scene.clone(),
                cheapest,
            })
        };
        let questions = priced_scenes(rng, Moves::Any).into_iter().flat_map(both);
        // Large maps take most of the time, and the two modes share the code that they test.
        let wanted = questions.filter(|it| it.cheapest || is_small(&it.scene));
        wanted.collect()
    }

    fn numbered(&self, number: u32) -> Option<Question> {
        let scene = numbered_scene(number, Ends::StartGoal, Moves::Any)?;
        let cheapest = !number.is_multiple_of(5);
        Some(Question { scene, cheapest })
    }

    fn call(&self, Question { scene, cheapest }: &Question) -> Call {
        let mode = if *cheapest { "Cheapest" } else { "Steps" };
        let call = spelled("search", scene).literal(format!("Mode::{mode}"));
        call.call().max_reads(scene.reads(64))
    }

    fn verify(&self, question: &Question, answer: &Answer) -> Result<(), Broken> {
        let (scene, (came_from, _, order)) = (&question.scene, answer);
        let (grid, start) = (&scene.grid, scene.start());
        let costs = check_search(scene, answer)?;
        let wrong = misstep(scene, order, &question.rank());
        if question.cheapest {
            check_least(&costs, &Least::costs(grid, &[start]), order)?;
        }
        match (wrong, question.cheapest) {
            (None, true) => Ok(()),
            (None, false) => check_fewest_steps(scene, came_from),
            (Some(Misstep { taken, due }), cheapest) => {
                let waiting = format!("You take {:?} while {:?} is waiting", taken.cell, due.cell);
                Err(if cheapest {
                    let detail = format!("{waiting} for {}, not {}.", due.paid, taken.paid);
                    Broken::new(TAKES_CHEAPEST, detail)
                } else {
                    Broken::new(TAKES_OLDEST, format!("{waiting} and was pushed earlier."))
                })
            }
        }
    }

    fn show(&self, question: &Question, answer: Option<&Answer>) -> Shown {
        let record = answer.and_then(|it| WrongSearch::whole(it, self.verify(question, it)));
        show_search(&question.scene, record, &question.rank())
    }

    fn shrink(&self, question: &Question) -> Vec<Question> {
        let (smaller, cheapest) = (question.scene.shrink(), question.cheapest);
        let ask = |scene| Question { scene, cheapest };
        smaller.into_iter().map(ask).collect()
    }

    fn diagnose(&self, trials: &[Trial<Question, Answer>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        let costs = seen.part(|it| &it.scene, |answer| answer as &dyn ParentsAndCosts);
        let (exact, broken_rule) = cost_symptoms(&costs);
        let orders = seen.part(|it| &it.scene, |answer| answer.2.as_slice());
        let exact = (seen.diagnose(&[RECORDS_ON_PUSH]))
            .or_else(|| order_symptom(&orders))
            .or(exact);
        exact.or_else(|| seen.diagnose(EXACT)).or_else(|| {
            let general = seen.diagnose(GENERAL).or(broken_rule);
            circumstance_or(&seen, |it| &it.scene, general)
        })
    }
}

fn check_fewest_steps(scene: &Scene, came_from: &CameFrom) -> Result<(), Broken> {
    let steps = Least::steps(&scene.grid, &[scene.start()]);
    for (cell, parent) in sorted(came_from) {
        if let Some(parent) = parent.filter(|&parent| steps.get(parent) >= steps.get(cell)) {
            let detail = format!("Yours reaches {cell:?} from {parent:?}, which is a detour.");
            return Err(Broken::new(FEWEST_STEPS, detail));
        }
    }
    Ok(())
}

/// In this mode, every order keeps to `rank`.
fn takes(seen: &Evidence<Question, Answer>, cheapest: bool, rank: fn(&Offer) -> f64) -> bool {
    each_answer(seen, &|it, answer| {
        it.cheapest != cheapest || follows(&it.scene, &answer.2, &rank)
    })
}

fn cheapest_fails(seen: &Evidence<Question, Answer>) -> bool {
    seen.first_breaks(TAKES_CHEAPEST) || seen.first_breaks(LEAST_COST)
}

const RECORDS_ON_PUSH: Symptom<Question, Answer> = Symptom {
    id: "never-leaves-start",
    says: "You record the start's neighbours as you push them, so the repeat guard skips each one when it is taken.",
    hint: "The guard skips every square that has a cost. When should a square get its cost: as it is pushed, or as it is taken?",
    fits: |seen| {
        seen.always(&|it, (_, _, order)| *order == [it.scene.start()])
            && seen.first_wrong(&|_, (_, costs, _)| costs.len() > 1)
    },
};

const EXACT: &[Symptom<Question, Answer>] = &[
    Symptom {
        id: "steps-ignores-prices",
        says: "Here your costs do not add up. In every call that goes wrong, the mode is Steps.",
        hint: "The mode changes only which entry is taken. Both modes pay the same prices.",
        fits: |seen| seen.first_breaks(ADDS_UP) && seen.only_when(&|it| !it.cheapest),
    },
    Symptom {
        id: "goal-taken-early",
        says: "You take the goal before its turn.",
        hint: "Seeing the goal is not taking it. It is pushed, and waits like any other square.",
        fits: |seen| {
            seen.every_wrong(&|it, answer| jumps_to_goal(&it.scene, &answer.2, &it.rank()))
        },
    },
    Symptom {
        id: "modes-swapped",
        says: "Your modes are swapped: Steps takes the cheapest entry, and Cheapest the oldest.",
        hint: "Look at 4a. Which take stands beside which mode?",
        fits: |seen| {
            (cheapest_fails(seen) || seen.first_breaks(TAKES_OLDEST))
                && takes(seen, true, OLDEST)
                && takes(seen, false, CHEAPEST)
        },
    },
    Symptom {
        id: "cheapest-takes-oldest",
        says: "With Mode::Cheapest you take the oldest entry, just as BFS does.",
        hint: "Does 4a look at the mode? You wrote the rule for Cheapest in TODO 3.",
        fits: |seen| cheapest_fails(seen) && takes(seen, true, OLDEST),
    },
    Symptom {
        id: "steps-takes-cheapest",
        says: "With Mode::Steps you take the cheapest entry, not the oldest.",
        hint: "Does 4a look at the mode? Steps adds up the costs, but must not choose by them.",
        fits: |seen| seen.first_breaks(TAKES_OLDEST) && takes(seen, false, CHEAPEST),
    },
    Symptom {
        id: "steps-takes-newest",
        says: "With Mode::Steps you take the newest entry, so the frontier is a stack, not a queue.",
        hint: "New entries join at one end of the Vec. At which end is the oldest?",
        fits: |seen| seen.first_breaks(TAKES_OLDEST) && takes(seen, false, NEWEST),
    },
    Symptom {
        id: "takes-dearest",
        says: "With Mode::Cheapest you take the dearest entry.",
        hint: "If you sort the frontier, at which end is the cheapest? You wrote the rule for Cheapest in TODO 3.",
        fits: |seen| cheapest_fails(seen) && takes(seen, true, |offer| -offer.paid),
    },
    Symptom {
        id: "cheapest-takes-newest",
        says: "With Mode::Cheapest you take the newest entry, whatever it costs.",
        hint: "The frontier is not sorted. You wrote the rule for Cheapest in TODO 3.",
        fits: |seen| cheapest_fails(seen) && takes(seen, true, NEWEST),
    },
];

const GENERAL: &[Symptom<Question, Answer>] = &[
    Symptom {
        id: "steps-takes-detour",
        says: "With Mode::Steps, you record a route that has more steps than it needs.",
        hint: "With Steps, a square's first entry wins, even if a cheaper one comes. Can a later one replace it?",
        fits: |seen| seen.first_breaks(FEWEST_STEPS),
    },
    Symptom {
        id: "no-repeat-guard",
        says: "Your search finishes the same square more than once.",
        hint: "A square can wait in the frontier twice. What should happen when its second copy is taken?",
        fits: |seen| seen.first_breaks(rule::TAKEN_ONCE),
    },
    Symptom {
        id: "not-the-cheapest",
        says: "With Mode::Cheapest, you finish a square by a route that is not its cheapest.",
        hint: "Is every neighbour pushed, is the cheapest entry the one taken, and is a finished square left alone?",
        fits: |seen| seen.first_breaks(LEAST_COST),
    },
    Symptom {
        id: "cheapest-out-of-order",
        says: "With Mode::Cheapest, you take a square while a cheaper one should be waiting.",
        hint: "Print the frontier before each take. Is the cheaper square in it, and with what cost?",
        fits: |seen| seen.first_breaks(TAKES_CHEAPEST),
    },
    Symptom {
        id: "steps-out-of-order",
        says: "With Mode::Steps, you take a square while an older entry should be waiting.",
        hint: "A queue must keep its order. Does anything move the other entries when you take or push one?",
        fits: |seen| seen.first_breaks(TAKES_OLDEST),
    },
];
