//! The judge of `octile`.

use std::f64::consts::SQRT_2;

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Tone, Trial};
use maze::Cell;

use super::is_close;
use crate::kit::priced::{circumstance_or, drawn, each_answer, is_small};
use crate::kit::{
    DIAGONAL_MOVES, Ends, Evidence, Least, Moves, Scene, Symptom, floor, is_floor, map_panel,
    random_grid, route_panel, scenes,
};

const SHORTEST: &str = "The length is that of the shortest route that cuts no corner.";
const NONE_IF_NO_ROUTE: &str = "The answer is None when, and only when, there is no route.";

/// Relaxation adds whole numbers, so lengths are in millionths.
const UNIT: f64 = 1e6;

pub struct Octile;

/// A diagonal step has this length, and needs this many of the two cells beside it to be open.
#[derive(Clone, Copy)]
struct Diagonal(f64, usize);

const CONTRACT: Diagonal = Diagonal(SQRT_2, 2);

fn shortest(scene: &Scene, Diagonal(length, needs): Diagonal) -> Option<(f64, Vec<Cell>)> {
    let grid = scene.grid.clone().with_directions(&DIAGONAL_MOVES);
    let price = |from: Cell, to: Cell| {
        let open = |cell| usize::from(is_floor(&grid, cell));
        match from.0 == to.0 || from.1 == to.1 {
            true => UNIT as u32,
            false if open((from.0, to.1)) + open((to.0, from.1)) < needs => u32::MAX,
            false => (length * UNIT).round() as u32,
        }
    };
    let least = Least::paying(&grid, &[scene.start()], &price);
    least.get(scene.goal()).filter(|&total| total < u32::MAX)?;
    let route = least.route_to(scene.goal());
    let is_straight = |step: &[Cell]| step[0].0 == step[1].0 || step[0].1 == step[1].1;
    let steps = route
        .windows(2)
        .map(|it| if is_straight(it) { 1.0 } else { length });
    Some((steps.fold(0.0, |sum, step| sum + step), route))
}

fn agrees(scene: &Scene, yours: Option<f64>, diagonal: Diagonal) -> bool {
    match (yours, shortest(scene, diagonal)) {
        (Some(yours), Some((right, _))) => is_close(yours, right),
        (yours, right) => yours.is_none() && right.is_none(),
    }
}

impl Property for Octile {
    type Input = Scene;
    type Output = Option<f64>;

    fn inputs(&self, rng: &mut Rng) -> Vec<Scene> {
        let grids = [
            "S./.G", "G./.S", ".S/G.", ".G/S.", "S#/.G", "S./#G", "G#/.S", "G./#S", ".S/G#",
            "#S/G.", ".G/S#", "#G/S.",
        ];
        let mut inputs = Vec::from_iter(grids.map(drawn).map(Scene::between_letters));
        inputs.extend(scenes(rng, Ends::StartGoal, Moves::Usual));
        // An estimate that is too high shows only where two ways round a wall are nearly equal.
        for _ in 0..40 {
            let grid = random_grid(rng, (7, 12), 14, false);
            let open = floor(&grid);
            let ends = [open[0], open[open.len() - 1]];
            inputs.push(Scene::new(grid, Ends::StartGoal, &ends));
        }
        inputs.sort_by_key(|scene| !is_small(scene));
        inputs
    }

    fn call(&self, scene: &Scene) -> Call {
        scene.call("octile").max_reads(scene.reads(256))
    }

    fn source(&self, scene: &Scene) -> String {
        scene.source("octile", &[])
    }

    fn verify(&self, scene: &Scene, &yours: &Option<f64>) -> Result<(), Broken> {
        let (rule, detail) = match (yours, shortest(scene, CONTRACT)) {
            (None, None) => return Ok(()),
            (Some(yours), Some((right, _))) if is_close(yours, right) => return Ok(()),
            (Some(yours), Some((right, _))) => (
                SHORTEST,
                format!("That is {right:.6}, but you return {yours:.6}."),
            ),
            (None, Some(_)) => (NONE_IF_NO_ROUTE, "There is one here.".to_owned()),
            (Some(_), None) => (NONE_IF_NO_ROUTE, "There is none here.".to_owned()),
        };
        Err(Broken::new(rule, detail))
    }

    fn show(&self, scene: &Scene, yours: Option<&Option<f64>>) -> Shown {
        let (length, route) = shortest(scene, CONTRACT).unzip();
        let mut picture = vec![map_panel(scene)];
        picture
            .extend(route.map(|it| route_panel("a shortest route", &scene.grid, &it, Tone::Good)));
        Shown {
            expected: Some(format!("{length:?}")),
            actual: yours.map(|yours| format!("{yours:?}")),
            picture,
        }
    }

    fn shrink(&self, scene: &Scene) -> Vec<Scene> {
        scene.shrink()
    }

    fn diagnose(&self, trials: &[Trial<Scene, Option<f64>>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(EXACT)
            .or_else(|| circumstance_or(&seen, |scene| scene, seen.diagnose(GENERAL)))
    }
}

/// On tiny maps, where no estimate can mislead, every answer is that for this kind of diagonal.
fn steps_like(seen: &Evidence<Scene, Option<f64>>, diagonal: Diagonal) -> bool {
    let is_tiny = |scene: &Scene| scene.grid.rows() * scene.grid.cols() <= 6;
    seen.first_wrong(&|scene, _| is_tiny(scene))
        && each_answer(seen, &|it, &yours| {
            !is_tiny(it) || agrees(it, yours, diagonal)
        })
}

fn first_length(seen: &Evidence<Scene, Option<f64>>, compares: fn(&f64, &f64) -> bool) -> bool {
    seen.first_wrong(&|scene, &yours| {
        let both = yours.zip(shortest(scene, CONTRACT));
        both.is_some_and(|(yours, right)| compares(&yours, &right.0))
    })
}

const EXACT: &[Symptom<Scene, Option<f64>>] = &[
    Symptom {
        id: "cuts-corners",
        says: "You take a diagonal step past the corner of a wall.",
        hint: "A diagonal step passes between two cells. One wall among them is enough to forbid it.",
        fits: |seen| {
            seen.first_wrong(&|scene, &yours| {
                agrees(scene, yours, Diagonal(SQRT_2, 0))
                    || agrees(scene, yours, Diagonal(SQRT_2, 1))
            })
        },
    },
    Symptom {
        id: "diagonal-costs-one",
        says: "A diagonal step costs you 1, the same as a straight one.",
        hint: "It crosses a square from corner to corner. How long is that?",
        fits: |seen| steps_like(seen, Diagonal(1.0, 2)),
    },
    Symptom {
        id: "no-diagonals",
        says: "Your lengths are those of routes with straight steps only.",
        hint: "`neighbors` gives four moves, and you need eight. A diagonal must cost less than two straight steps.",
        fits: |seen| steps_like(seen, Diagonal(2.0, 2)),
    },
    Symptom {
        id: "rough-diagonal",
        says: "Your diagonal step is only roughly the square root of 2.",
        hint: "Small errors add up on a long route. Use `SQRT_2`, and keep every length an f64.",
        fits: |seen| {
            [1.4, 1.41, 1.414, 1.5]
                .iter()
                .any(|&it| steps_like(seen, Diagonal(it, 2)))
        },
    },
];

const GENERAL: &[Symptom<Scene, Option<f64>>] = &[
    Symptom {
        id: "not-the-shortest",
        says: "Your length is more than that of the shortest route.",
        hint: "Are all eight moves tried, at the right lengths? Can your estimate be too high, or a cell be marked when pushed?",
        fits: |seen| first_length(seen, f64::gt),
    },
    Symptom {
        id: "too-short",
        says: "Your length is less than that of any route.",
        hint: "Print each step with its length. Does one go through a wall, or count for too little?",
        fits: |seen| first_length(seen, f64::lt),
    },
    Symptom {
        id: "misses-route",
        says: "You return None on a map that has a route.",
        hint: "Follow the route in the picture. Which of its steps does your code turn down?",
        fits: |seen| seen.first_wrong(&|_, yours| yours.is_none()),
    },
];
