use grading::{Accident, Tone};

use crate::kit::{
    Ends, Least, Moves, OneAnswer, Scene, Symptom, USUAL_MOVES, cells_panel, floor, map_panel,
    open_floor, scenes,
};

pub const JUDGE: OneAnswer<Scene, usize> = OneAnswer {
    rule: "Each cell that can be reached counts once, the start included.",
    inputs: |rng| {
        let mut inputs = scenes(rng, Ends::Start, Moves::Any);
        // An open floor, before the generated maps, shows late marking most plainly.
        inputs.insert(30, Scene::new(open_floor(7, 7), Ends::Start, &[(0, 0)]));
        inputs
    },
    call: |scene| scene.call("count_reachable").max_reads(scene.reads(10)),
    source: |scene| scene.source("count_reachable", &[]),
    right: count,
    picture: |scene| {
        let reached = Least::steps(&scene.grid, &scene.cells).entries();
        let reached = Vec::from_iter(reached.into_iter().map(|entry| entry.0));
        vec![
            map_panel(scene),
            cells_panel("in reach", &scene.grid, &reached, Tone::Good),
        ]
    },
    shrink: Scene::shrink,
    symptoms: SYMPTOMS,
};

fn count(scene: &Scene) -> usize {
    Least::steps(&scene.grid, &scene.cells).entries().len()
}

const SYMPTOMS: &[Symptom<Scene, usize>] = &[
    Symptom {
        id: "marks-late",
        says: "Your counts are right, but on an open floor the same cells are explored many times over.",
        hint: "Two cells can lead to the same waiting cell. What stops both copies from being explored?",
        fits: |seen| {
            matches!(seen.first_accident(), Some(Accident::TooMuchWork))
                && seen.first_input().is_some_and(|scene| count(scene) > 20)
                && seen.every_call(&|scene, cells| cells.is_none_or(|&it| it == count(scene)))
        },
    },
    Symptom {
        id: "start-left-out",
        says: "Your count is always 1 too low.",
        hint: "The start can be reached too.",
        fits: |seen| seen.always(&|scene, &cells| cells == count(scene) - 1),
    },
    Symptom {
        id: "start-unmarked",
        says: "You do not count the start when no move leads back to it.",
        hint: "Is the start marked from the beginning, or only when a neighbour finds it again?",
        fits: |seen| {
            seen.first_wrong(&|scene, &cells| count(scene) == 1 && cells == 0)
                && seen.every_wrong(&|scene, &cells| cells == count(scene) - 1)
        },
    },
    Symptom {
        id: "never-spreads",
        says: "Your search never gets beyond the start and its neighbours.",
        hint: "If you mark a cell on joining and also skip marked cells on leaving, every cell is skipped.",
        fits: |seen| seen.always(&|scene, &cells| cells <= scene.grid.directions().len() + 1),
    },
    Symptom {
        id: "counts-all-floor",
        says: "You count all the floor, whether or not it can be reached.",
        hint: "Walls can cut a part of the map off from the start.",
        fits: |seen| seen.always(&|scene, &cells| cells == floor(&scene.grid).len()),
    },
    Symptom {
        id: "own-moves",
        says: "You always use the usual four moves, even on a map that has others.",
        hint: "Moves belong to the map, and neighbors asks it for them.",
        fits: |seen| seen.always(&|it, &cells| cells == count(&it.moving(&USUAL_MOVES))),
    },
    Symptom {
        id: "counts-too-many",
        says: "You count more cells than can be reached.",
        hint: "Can a cell be counted twice? Follow the start, and a cell that two others lead to.",
        fits: |seen| seen.each_wrong(&|scene, &cells| cells > count(scene)),
    },
    Symptom {
        id: "stops-early",
        says: "You count fewer cells than can be reached.",
        hint: "Skipping one cell should not end the search. Can a loop of yours end too soon?",
        fits: |seen| seen.each_wrong(&|scene, &cells| cells < count(scene)),
    },
];
