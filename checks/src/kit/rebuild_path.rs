//! The judge of `rebuild_path`. Its `came_from` is that of a whole search of the scene.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Tone, Trial};
use maze::Cell;

use super::picture::arrow;
use super::{
    Ends, Evidence, Moves, Replay, Scene, Symptom, Take, check_route, check_same_order,
    order_panels, panel, scenes, shown, symptoms,
};

const FOLLOWS_CAME_FROM: &str = "The path is the one that came_from records.";

pub struct RebuildPath;

/// A stack gives winding routes, which cannot be guessed from the cells alone.
fn searched(scene: &Scene) -> Replay {
    Replay::new(&scene.grid, scene.start(), None, Take::Newest)
}

impl Property for RebuildPath {
    type Input = Scene;
    type Output = Vec<Cell>;

    fn inputs(&self, rng: &mut Rng) -> Vec<Scene> {
        let mut inputs = scenes(rng, Ends::StartGoal, Moves::Any);
        // Three cells tell a missing end from a wrong order; two cells do not.
        inputs.sort_by_key(|scene| scene.grid.to_string() != "S.G");
        inputs
    }

    fn call(&self, scene: &Scene) -> Call {
        let came_from = searched(scene).came_from();
        Call::new("rebuild_path").arg(&came_from).arg(&scene.goal())
    }

    fn source(&self, scene: &Scene) -> String {
        let (entries, goal) = (searched(scene).parents, scene.goal());
        format!("let came_from = CameFrom::from({entries:?});\nrebuild_path(&came_from, {goal:?})")
    }

    fn verify(&self, scene: &Scene, path: &Vec<Cell>) -> Result<(), Broken> {
        let right = searched(scene).route_to(scene.goal());
        if *path == right {
            return Ok(());
        }
        check_route(&scene.grid, path, scene.start(), scene.goal())?;
        check_same_order(path, &right, FOLLOWS_CAME_FROM)?;
        let detail = format!("That has {} cells, not {}.", right.len(), path.len());
        Err(Broken::new(FOLLOWS_CAME_FROM, detail))
    }

    fn show(&self, scene: &Scene, path: Option<&Vec<Cell>>) -> Shown {
        let (grid, search) = (&scene.grid, searched(scene));
        let (came_from, right) = (search.came_from(), search.route_to(scene.goal()));
        let pointer = |cell| Some((arrow(grid, cell, *came_from.get(&cell)?), Tone::Plain));
        let mut picture = vec![panel("came_from", grid, &pointer)];
        if let Some(path) = path {
            picture.extend(order_panels("path", grid, path, &right));
        }
        shown(&right, path, picture)
    }

    fn shrink(&self, scene: &Scene) -> Vec<Scene> {
        scene.shrink()
    }

    fn diagnose(&self, trials: &[Trial<Scene, Vec<Cell>>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        let paths = seen.part(|scene| scene, Vec::as_slice);
        paths
            .diagnose(EXACT)
            .or_else(|| paths.diagnose(symptoms::ROUTE))
            .or_else(|| paths.diagnose(GENERAL))
            .or_else(|| symptoms::accident(&seen))
    }
}

fn right(scene: &Scene) -> Vec<Cell> {
    searched(scene).route_to(scene.goal())
}

const EXACT: &[Symptom<Scene, [Cell]>] = &[
    Symptom {
        id: "panics-when-unreached",
        says: "Your code panics when the goal was never reached.",
        hint: "Then the goal is not a key of came_from. Can you ask before you look it up?",
        fits: |seen| seen.first_panics("") && seen.exactly_when(&|it| right(it).is_empty()),
    },
    Symptom {
        id: "goal-alone-when-unreached",
        says: "When the goal was never reached, you return a path that holds just the goal.",
        hint: "A goal that is not a key of came_from has no path at all. When do you check?",
        fits: |seen| seen.every_wrong(&|it, path| right(it).is_empty() && path == [it.goal()]),
    },
    Symptom {
        id: "start-is-goal",
        says: "Your code goes wrong only when the goal is the start itself.",
        hint: "That goal was reached, though it came from None. Its path is one cell.",
        fits: |seen| seen.exactly_when(&|scene| scene.start() == scene.goal()),
    },
    Symptom {
        id: "never-advances",
        says: "Your walk back never ends.",
        hint: "Each time round, does the cell you are on change? A `let` in a loop makes a new variable.",
        fits: |seen| seen.first_runs_away(),
    },
    Symptom {
        id: "lists-every-cell",
        says: "You return every cell of came_from, not just those on the way to the goal.",
        hint: "A search sees far more than the path. Begin at the goal, and follow its entry.",
        fits: |seen| {
            let is_all = |it: &Scene, path: &[Cell]| path.len() == searched(it).parents.len();
            seen.always(&|scene, path| right(scene).is_empty() || is_all(scene, path))
        },
    },
    Symptom {
        id: "stray-cells",
        says: "Your path holds a cell that is not on the recorded route.",
        hint: "Only came_from knows where the start is, and which cells lead back to it.",
        fits: |seen| {
            seen.first_wrong(&|scene, path| {
                let right = right(scene);
                !right.is_empty() && path.iter().any(|cell| !right.contains(cell))
            })
        },
    },
    Symptom {
        id: "walk-cut-short",
        says: "You stop walking back before you get to the start.",
        hint: "The start is the cell that came from None. Does anything else end your walk?",
        fits: |seen| {
            seen.every_wrong(&|it, path| !path.is_empty() && right(it).ends_with(path))
                && !seen.every_wrong(&|it, path| path.len() + 1 == right(it).len())
        },
    },
];

const GENERAL: &[Symptom<Scene, [Cell]>] = &[
    Symptom {
        id: "wrong-order",
        says: "Your path has the right cells in the wrong order.",
        hint: "The walk back meets them last to first. What do you do to the list after that?",
        fits: |seen| {
            seen.every_wrong(&|scene, path| {
                let right = right(scene);
                path.len() == right.len() && right.iter().all(|cell| path.contains(cell))
            })
        },
    },
    Symptom {
        id: "empty-though-reached",
        says: "You return an empty path for a goal that is in came_from.",
        hint: "Read your test for an unreached goal aloud. When is it true?",
        fits: |seen| seen.first_wrong(&|_, path| path.is_empty()),
    },
    Symptom {
        id: "cells-left-out",
        says: "Your path leaves out some cells of the route.",
        hint: "Trace the call below. Is every cell that you pass on the way back added?",
        fits: |seen| {
            seen.first_wrong(&|scene, path| {
                let right = right(scene);
                path.len() < right.len() && path.iter().all(|cell| right.contains(cell))
            })
        },
    },
];
