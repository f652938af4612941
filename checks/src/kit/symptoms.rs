//! Symptoms that mean the same whatever the exercise.

use grading::{Accident, Diagnosis};
use maze::Cell;

use super::{Evidence, Least, Scene, Symptom, cells, is_floor, is_move, rule};
use crate::subject::{
    CIRCUMSTANCES, LARGE_MAPS, READS_OFF_MAP, REPEATS_WORK, is_large_and_open, is_off_map_panic,
};

/// Fails only on one kind of map or call. `scene` finds the scene in an input.
pub fn circumstance<I: ?Sized, O: ?Sized>(
    seen: &Evidence<I, O>,
    scene: fn(&I) -> &Scene,
) -> Option<Diagnosis> {
    let seen = seen.part(scene, |_| &());
    let first = seen.first_input()?;
    if cells(&first.grid).len() > 9 {
        let are_large = seen.every_failure(&|scene| cells(&scene.grid).len() > 100);
        return (is_large_and_open(first) && are_large && !seen.first_runs_away())
            .then(|| LARGE_MAPS.diagnosis());
    }
    let (symptom, _) = CIRCUMSTANCES
        .iter()
        .find(|(_, test)| seen.only_when(test))?;
    Some(symptom.diagnosis())
}

/// A panic that beginners meet often, or far too much work. The last resort of any judge.
pub fn accident<I: ?Sized, O: ?Sized>(seen: &Evidence<I, O>) -> Option<Diagnosis> {
    match seen.first_accident()? {
        Accident::TooMuchWork => Some(REPEATS_WORK.diagnosis()),
        accident if is_off_map_panic(accident) => Some(READS_OFF_MAP.diagnosis()),
        accident => grading::recorded::diagnose_accident(accident),
    }
}

/// A broken rule of `check_order`, `check_tree` or `check_parents`, put as a tutor would.
pub fn search_rule<I: ?Sized, O: ?Sized>(seen: &Evidence<I, O>) -> Option<Diagnosis> {
    seen.part(|_| &(), |_| &()).diagnose(SEARCH_RULES)
}

const SEARCH_RULES: &[Symptom<(), ()>] = &[
    Symptom {
        id: "takes-twice",
        says: "The same cell comes up more than once in your order.",
        hint: "Follow that cell. When is it marked as seen, and when is it added to the order?",
        fits: |seen| seen.first_breaks(rule::TAKEN_ONCE),
    },
    Symptom {
        id: "runs-past-goal",
        says: "Your search carries on after it has taken the goal.",
        hint: "Once the goal is taken, what stops the rest of the work?",
        fits: |seen| seen.first_breaks(rule::ENDS_AT_GOAL),
    },
    Symptom {
        id: "stops-early",
        says: "Your order ends while there are still cells to take.",
        hint: "Follow the missing cell. Is it ever added, and does a loop end before its turn?",
        fits: |seen| {
            seen.first_breaks(rule::TAKES_ALL) || seen.first_breaks(rule::TAKES_ALL_IN_REACH)
        },
    },
    Symptom {
        id: "enters-walls",
        says: "Your answer holds a cell that is a wall or off the map.",
        hint: "Where do your new cells come from, and what checks that they are open?",
        fits: |seen| seen.first_breaks(rule::ONLY_FLOOR),
    },
    Symptom {
        id: "start-entry",
        says: "The start does not end up in your came_from with the value None.",
        hint: "It needs that entry before the search begins, and nothing may overwrite it later.",
        fits: |seen| seen.first_breaks(rule::START_HAS_NO_PARENT),
    },
    Symptom {
        id: "wrong-parent",
        says: "Your came_from gives a cell a parent that is not one move before it.",
        hint: "The key is the cell just reached. The value is the cell that you were on at the time.",
        fits: |seen| seen.first_breaks(rule::PARENT_IS_A_MOVE),
    },
    Symptom {
        id: "not-recorded",
        says: "A cell that the search should reach is missing from your came_from.",
        hint: "Follow that cell. When should it be recorded, and does that line run for it?",
        fits: |seen| seen.first_breaks(rule::ALL_RECORDED),
    },
    Symptom {
        id: "records-too-much",
        says: "Your came_from holds a cell that the search should not have reached.",
        hint: "Follow that cell. Which line records it, and should that line have run?",
        fits: |seen| seen.first_breaks(rule::ONLY_REACHED),
    },
];

/// For a path from the scene's start to its goal, where an empty path means that there is none.
pub const ROUTE: &[Symptom<Scene, [Cell]>] = &[
    Symptom {
        id: "path-reversed",
        says: "Your path runs from goal to start.",
        hint: "Walking back collects the cells last to first. What is left to do after that?",
        fits: |seen| mended_by(seen, |_, path| path.iter().rev().copied().collect()),
    },
    Symptom {
        id: "start-left-out",
        says: "Your path leaves out the start.",
        hint: "A path has both of its ends. Does your loop stop one cell too soon?",
        fits: |seen| mended_by(seen, |scene, path| [&[scene.start()], path].concat()),
    },
    Symptom {
        id: "goal-left-out",
        says: "Your path leaves out the goal.",
        hint: "A path has both of its ends. Which cell is the first that you add?",
        fits: |seen| mended_by(seen, |scene, path| [path, &[scene.goal()]].concat()),
    },
    Symptom {
        id: "ends-left-out",
        says: "Your path leaves out both the start and the goal.",
        hint: "A path has both of its ends. Which cells are the first and the last that you add?",
        fits: |seen| {
            let whole = |it: &Scene, path: &[Cell]| [&[it.start()], path, &[it.goal()]].concat();
            seen.every_wrong(&|scene, path| {
                scene.start() == scene.goal() || is_walk(scene, &whole(scene, path))
            }) && seen.first_wrong(&|scene, _| scene.start() != scene.goal())
        },
    },
    Symptom {
        id: "cell-doubled",
        says: "Your path has the same cell twice in a row.",
        hint: "Is that cell added both inside your loop and outside it?",
        fits: |seen| seen.first_wrong(&|_, path| path.windows(2).any(|it| it[0] == it[1])),
    },
    Symptom {
        id: "path-without-route",
        says: "Here you return a path, though the goal cannot be reached.",
        hint: "How can your function tell that it was not, and what should it return then?",
        fits: |seen| seen.every_wrong(&|scene, path| !path.is_empty() && !scene.has_route()),
    },
    Symptom {
        id: "never-a-path",
        says: "You returned no path in any call that had a way to walk.",
        hint: "Trace the call below. Which line decides that there is none, or drops the cells?",
        fits: |seen| seen.always(&|scene, path| path.is_empty() || scene.start() == scene.goal()),
    },
    Symptom {
        id: "through-walls",
        says: "Your path goes through a wall or off the map.",
        hint: "Where do your new cells come from, and what checks that they are open?",
        fits: |seen| {
            seen.first_wrong(&|scene, path| {
                let blocked = |&cell: &Cell| cell != scene.goal() && !is_floor(&scene.grid, cell);
                path.iter().any(blocked)
            })
        },
    },
    Symptom {
        id: "path-has-extras",
        says: "Your path holds cells that are not on the way from start to goal.",
        hint: "A path is not everything that the search saw. Which cells lead back from the goal?",
        fits: |seen| {
            seen.first_wrong(&|scene, _| scene.has_route())
                && seen.every_wrong(&|scene, path| !scene.has_route() || has_extras(scene, path))
        },
    },
];

/// The path is no walk, but some of its cells make one.
fn has_extras(scene: &Scene, path: &[Cell]) -> bool {
    let only_these = scene.retiled(&|cell, _| if path.contains(&cell) { '.' } else { '#' });
    let route = Least::steps(&only_these.grid, &[scene.start()]).route_to(scene.goal());
    !route.is_empty() && route.len() < path.len() && !is_walk(scene, path)
}

/// `mend` turns the first failure into a walk, and every other path that should have been one.
fn mended_by(seen: &Evidence<Scene, [Cell]>, mend: fn(&Scene, &[Cell]) -> Vec<Cell>) -> bool {
    let is_mended = |scene: &Scene, path: &[Cell]| is_walk(scene, &mend(scene, path));
    seen.first_wrong(&is_mended)
        && seen.every_call(&|scene, path| {
            path.is_none_or(|it| is_mended(scene, it) || is_walk(scene, it) || !scene.has_route())
        })
}

fn is_walk(scene: &Scene, path: &[Cell]) -> bool {
    let is_step = |pair: &[Cell]| is_move(&scene.grid, pair[0], pair[1]);
    path.first() == Some(&scene.start())
        && path.last() == Some(&scene.goal())
        && path.windows(2).all(is_step)
}
