//! Symptoms that mean the same whatever the exercise.

use grading::{Accident, Diagnosis};
use maze::Cell;

use super::{
    Evidence, Least, Scene, Symptom, cells, has_usual_moves, has_usual_prices, is_floor, is_move,
    on_map, rule,
};

/// Fails only on one kind of map or call. `scene` finds the scene in an input.
pub fn circumstance<I: ?Sized, O: ?Sized>(
    seen: &Evidence<I, O>,
    scene: fn(&I) -> &Scene,
) -> Option<Diagnosis> {
    let seen = seen.part(scene, |_| &());
    // Each circumstance has a tiny drawn map. A mistake that passes those has another cause.
    match cells(&seen.first_input()?.grid).len() {
        ..=9 => seen.diagnose(CIRCUMSTANCES),
        _ => seen.diagnose(SIZE),
    }
}

/// A panic that beginners meet often, or far too much work. The last resort of any judge.
pub fn accident<I: ?Sized, O: ?Sized>(seen: &Evidence<I, O>) -> Option<Diagnosis> {
    seen.part(|_| &(), |_| &()).diagnose(ACCIDENTS)
}

/// A broken rule of `check_order`, `check_tree` or `check_parents`, put as a tutor would.
pub fn search_rule<I: ?Sized, O: ?Sized>(seen: &Evidence<I, O>) -> Option<Diagnosis> {
    seen.part(|_| &(), |_| &()).diagnose(SEARCH_RULES)
}

const CIRCUMSTANCES: &[Symptom<Scene, ()>] = &[
    Symptom {
        id: "start-is-goal",
        says: "Your code goes wrong only when the start is the goal.",
        hint: "Trace that case by hand. The search is over before it makes a single move.",
        fits: |seen| seen.only_when(&|scene| scene.has_goal() && scene.start() == scene.goal()),
    },
    Symptom {
        id: "no-route",
        says: "Your code goes wrong only when the goal cannot be reached.",
        hint: "What does the contract ask for then, and which of your lines expects a route?",
        fits: |seen| seen.only_when(&|scene| scene.has_goal() && !scene.has_route()),
    },
    Symptom {
        id: "own-moves",
        says: "Your code is right with the usual four moves, but not on a map that has others.",
        hint: "Moves belong to the map. Does a line of yours assume which there are, or their order?",
        fits: |seen| seen.only_when(&|scene| !has_usual_moves(&scene.grid)),
    },
    Symptom {
        id: "own-prices",
        says: "Your code goes wrong only on maps that have prices of their own.",
        hint: "Prices belong to the map. Does a line of yours assume what they are, or how large?",
        fits: |seen| seen.only_when(&|scene| !has_usual_prices(&scene.grid)),
    },
    Symptom {
        id: "relies-on-letters",
        says: "Your code goes wrong only when the cells it is given are not on the letters S and G.",
        hint: "The letters are only decoration. Use the cells that your function is given.",
        fits: |seen| seen.only_when(&|scene| !is_lettered(scene)),
    },
    Symptom {
        id: "terrain",
        says: "Your code goes wrong only on maps with mud (~) or hills (^).",
        hint: "They are open cells too. What does the contract say about them, if anything?",
        fits: |seen| seen.only_when(&|scene| has_tile(scene, "~^")),
    },
];

const SIZE: &[Symptom<Scene, ()>] = &[Symptom {
    id: "large-maps",
    says: "Your code is right on small maps, and goes wrong on a large one.",
    hint: "Is there a fixed limit in it, or a type such as u8 that is too small for the count?",
    fits: |seen| {
        let is_large = |scene: &Scene| cells(&scene.grid).len() > 100 && !has_tile(scene, "#");
        !seen.first_runs_away() && seen.first_input().is_some_and(is_large)
    },
}];

fn is_lettered(scene: &Scene) -> bool {
    let lettered = |&cell: &Cell| match scene.letter(cell) {
        Some(letter) => on_map(&scene.grid, cell) && scene.grid[cell] == letter,
        None => true,
    };
    scene.cells.iter().all(lettered)
}

fn has_tile(scene: &Scene, tiles: &str) -> bool {
    let grid = &scene.grid;
    cells(grid).iter().any(|&cell| tiles.contains(grid[cell]))
}

const ACCIDENTS: &[Symptom<(), ()>] = &[
    Symptom {
        id: "reads-off-map",
        says: "Your code reads the tile of a cell that is off the map.",
        hint: "grid[cell] panics there. Is the cell known to be on the map before that line runs?",
        fits: |seen| seen.first_panics("is off the map"),
    },
    Symptom {
        id: "missing-key",
        says: "Your code looks up a key that is not in the HashMap at that moment.",
        hint: "Square brackets panic on a missing key. Should it be there by now, or may it be absent?",
        fits: |seen| seen.first_panics("no entry found for key"),
    },
    Symptom {
        id: "unwraps-none",
        says: "Your code unwraps an Option that is None.",
        hint: "Go to the line of the panic. What does None mean there, and what should happen then?",
        fits: |seen| seen.first_panics("on a `None` value"),
    },
    Symptom {
        id: "below-zero",
        says: "A subtraction in your code goes below the least value that its type can hold.",
        hint: "A usize or u32 cannot be negative. What if the list is empty, or the count is 0?",
        fits: |seen| seen.first_panics("subtract with overflow"),
    },
    Symptom {
        id: "index-past-end",
        says: "Your code uses a position that is past the end of a list.",
        hint: "Positions run from 0 to len() - 1, and an empty list has none.",
        fits: |seen| {
            let messages = ["index out of bounds", "should be < len", "out of range for"];
            messages.iter().any(|text| seen.first_panics(text))
        },
    },
    Symptom {
        id: "repeats-work",
        says: "Your code looks at the same cells over and over.",
        hint: "What stops a cell from being dealt with a second time, and does it act soon enough?",
        fits: |seen| matches!(seen.first_accident(), Some(Accident::TooMuchWork)),
    },
];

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
                scene.start() == scene.goal() || walks(scene, whole(scene, path))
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
        says: "You return a path even when the goal was never reached.",
        hint: "How can your function tell that it was not, and what should it return then?",
        fits: |seen| seen.every_wrong(&|scene, path| !path.is_empty() && !scene.has_route()),
    },
    Symptom {
        id: "never-a-path",
        says: "You never return a path, even when there is one.",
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
            seen.every_wrong(&|scene, path| {
                let only_these = scene.retiled(&|it, _| if path.contains(&it) { '.' } else { '#' });
                let route = Least::steps(&only_these.grid, &[scene.start()]).route_to(scene.goal());
                !scene.has_route()
                    || !route.is_empty() && route.len() < path.len() && !walks(scene, path.to_vec())
            }) && seen.first_wrong(&|scene, _| scene.has_route())
        },
    },
];

/// `mend` turns the first failure into a walk, and every other path that should have been one.
fn mended_by(seen: &Evidence<Scene, [Cell]>, mend: fn(&Scene, &[Cell]) -> Vec<Cell>) -> bool {
    let is_mended = |scene: &Scene, path: &[Cell]| walks(scene, mend(scene, path));
    seen.first_wrong(&is_mended)
        && seen.every_call(&|scene, path| {
            path.is_none_or(|it| {
                is_mended(scene, it) || walks(scene, it.to_vec()) || !scene.has_route()
            })
        })
}

fn walks(scene: &Scene, path: Vec<Cell>) -> bool {
    let is_step = |pair: &[Cell]| is_move(&scene.grid, pair[0], pair[1]);
    path.first() == Some(&scene.start())
        && path.last() == Some(&scene.goal())
        && path.windows(2).all(is_step)
}
