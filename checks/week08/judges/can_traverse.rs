//! The judge of `can_traverse`.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Tone, Trial};

use super::Distance::{Euclidean, Manhattan};
use super::TRAP;
use crate::kit::priced::{circumstance_or, drawn, is_small, lettered};
use crate::kit::{
    DIAGONAL_MOVES, Ends, Evidence, Least, Moves, Scene, Symptom, cells_panel, map_panel,
    route_panel, scenes,
};

const TRUE_IF_ROUTE: &str = "The answer is true when there is a route.";
const FALSE_IF_NONE: &str = "The answer is false when there is no route.";

const SHIPPED: [&str; 6] = [
    include_str!("../../maps/maze1.txt"),
    include_str!("../../maps/maze2.txt"),
    include_str!("../../maps/maze3.txt"),
    include_str!("../../maps/maze4.txt"),
    include_str!("../../maps/maze5.txt"),
    include_str!("../../maps/no_route.txt"),
];

pub struct CanTraverse;

impl Property for CanTraverse {
    type Input = Scene;
    type Output = bool;

    fn inputs(&self, rng: &mut Rng) -> Vec<Scene> {
        let walled = [
            "..#./S.#G",
            ".S.#.G.",
            "S.#/.#./#.G",
            "S#G/.#./...",
            "...#./.S.#G",
        ];
        let mut inputs = Vec::from_iter(walled.map(drawn).map(Scene::between_letters));
        inputs.splice(0..0, ["S.G", "S#G"].map(drawn).map(Scene::between_letters));
        inputs.extend(scenes(rng, Ends::StartGoal, Moves::Usual));
        inputs.push(lettered(TRAP));
        for digits in SHIPPED {
            let maze = lettered(&digits.replace('0', ".").replace('1', "#"));
            inputs.push(Scene::new(maze.grid, Ends::StartGoal, &[(0, 0), (48, 48)]));
        }
        inputs
    }

    fn call(&self, scene: &Scene) -> Call {
        scene.call("can_traverse").max_reads(scene.reads(64))
    }

    fn source(&self, scene: &Scene) -> String {
        scene.source("can_traverse", &[])
    }

    fn verify(&self, scene: &Scene, &answer: &bool) -> Result<(), Broken> {
        let (start, goal) = (scene.start(), scene.goal());
        let (rule, detail) = match (scene.has_route(), answer) {
            (true, false) => (TRUE_IF_ROUTE, "There is one"),
            (false, true) => (FALSE_IF_NONE, "Nothing leads"),
            _ => return Ok(()),
        };
        let detail = format!("{detail} from {start:?} to {goal:?}, but you return {answer}.");
        Err(Broken::new(rule, detail))
    }

    fn show(&self, scene: &Scene, answer: Option<&bool>) -> Shown {
        let (grid, steps) = (&scene.grid, Least::steps(&scene.grid, &[scene.start()]));
        let in_reach = Vec::from_iter(steps.entries().iter().map(|entry| entry.0));
        let proof = match scene.has_route() {
            true => route_panel("a route", grid, &steps.route_to(scene.goal()), Tone::Good),
            false => cells_panel("in reach", grid, &in_reach, Tone::Good),
        };
        Shown {
            expected: Some(scene.has_route().to_string()),
            actual: answer.map(bool::to_string),
            picture: vec![map_panel(scene), proof],
        }
    }

    fn shrink(&self, scene: &Scene) -> Vec<Scene> {
        scene.shrink()
    }

    fn diagnose(&self, trials: &[Trial<Scene, bool>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(EXACT)
            .or_else(|| circumstance_or(&seen, |scene| scene, seen.diagnose(GENERAL)))
    }
}

/// Whether every route has a step that leads away from the goal.
fn needs_detour(scene: &Scene) -> bool {
    let steps = Least::steps(&scene.grid, &[scene.start()]).get(scene.goal());
    steps.is_some_and(|steps| f64::from(steps) > Manhattan.between(scene.start(), scene.goal()))
}

const EXACT: &[Symptom<Scene, bool>] = &[
    Symptom {
        id: "always-true",
        says: "You always say true, even when there is no route.",
        hint: "A search that fails still takes some cells and records some parents. Which cell does it never record?",
        fits: |seen| seen.always(&|_, &answer| answer),
    },
    Symptom {
        id: "always-false",
        says: "You always say false, even when there is a route.",
        hint: "Print what the search returns. Where in it does the goal show up?",
        fits: |seen| seen.always(&|_, &answer| !answer),
    },
    Symptom {
        id: "inverted",
        says: "Your answer is always the opposite of the right one.",
        hint: "Is there a ! too many, or too few? An empty path means that there is no route.",
        fits: |seen| seen.always(&|scene, &answer| answer != scene.has_route()),
    },
    Symptom {
        id: "start-is-goal",
        says: "Your code goes wrong only when the start is the goal.",
        hint: "A cell reaches itself. Its path has one cell, and it comes from None.",
        fits: |seen| seen.exactly_when(&|scene| scene.start() == scene.goal()),
    },
    Symptom {
        id: "only-next-door",
        says: "You say true only when the goal is at most one step away.",
        hint: "A route may be long. You have already written a search that follows it.",
        fits: |seen| {
            seen.always(&|it, &answer| !answer || Euclidean.between(it.start(), it.goal()) <= 1.0)
        },
    },
    Symptom {
        id: "moves-diagonally",
        says: "You find routes that squeeze diagonally between walls.",
        hint: "There are four moves this week, and `neighbors` knows them.",
        fits: |seen| seen.always(&|it, &answer| answer == it.moving(&DIAGONAL_MOVES).has_route()),
    },
    Symptom {
        id: "no-detours",
        says: "You say false only when every route has to move away from the goal for a while.",
        hint: "A dead end is not the end of the search. The other waiting cells must get their turn.",
        fits: |seen| seen.only_when(&needs_detour) && seen.first_input().is_some_and(is_small),
    },
    Symptom {
        id: "panics-when-unreachable",
        says: "Your code panics when there is no route.",
        hint: "Then the goal is not a key of came_from. Can you ask, instead of looking it up?",
        fits: |seen| seen.first_panics("") && seen.only_when(&|scene| !scene.has_route()),
    },
];

const GENERAL: &[Symptom<Scene, bool>] = &[
    Symptom {
        id: "misses-route",
        says: "You say false on a map that has a route.",
        hint: "Does your search run from this start to this goal, to its end? Is it the goal that you then look for?",
        fits: |seen| seen.first_breaks(TRUE_IF_ROUTE),
    },
    Symptom {
        id: "invents-route",
        says: "You say true on a map that has no route.",
        hint: "A search that fails still takes some cells. Is it the goal that you look for?",
        fits: |seen| seen.first_breaks(FALSE_IF_NONE),
    },
];
