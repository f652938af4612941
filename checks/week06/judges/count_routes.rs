use grading::Tone;

use crate::kit::{
    Ends, Least, Moves, OneAnswer, Scene, Symptom, exits, map_panel, open_floor, panel, scenes,
};

pub const JUDGE: OneAnswer<Scene, u64> = OneAnswer {
    rule: "Every path of the fewest steps counts once, and no other path does.",
    inputs: |rng| {
        let mut inputs = scenes(rng, Ends::StartGoal, Moves::Any);
        // More paths than a u32 can count.
        inputs.push(Scene::new(
            open_floor(19, 19),
            Ends::StartGoal,
            &[(0, 0), (18, 18)],
        ));
        inputs
    },
    call: |scene| scene.call("count_routes").max_reads(scene.reads(32)),
    source: |scene| scene.source("count_routes", &[]),
    right: count,
    picture: |scene| {
        let routes = routes(scene);
        let number = |cell| Some((routes(cell)?.to_string(), Tone::Good));
        let mut picture = vec![map_panel(scene)];
        // Larger counts would not fit a window.
        if count(scene) < 1000 {
            picture.push(panel("shortest paths", &scene.grid, &number));
        }
        picture
    },
    shrink: Scene::shrink,
    symptoms: SYMPTOMS,
};

/// The number of shortest paths to any cell in reach.
fn routes(scene: &Scene) -> impl Fn(maze::Cell) -> Option<u64> {
    let (grid, cols) = (&scene.grid, scene.grid.cols());
    let slot = move |(row, col)| (row * cols + col) as usize;
    let least = Least::steps(grid, &[scene.start()]);
    let mut by_steps = least.entries();
    by_steps.sort_by_key(|entry| entry.1);
    let mut counts = vec![0u64; (grid.rows() * cols) as usize];
    counts[slot(scene.start())] = 1;
    for (from, steps) in by_steps {
        for to in exits(grid, from) {
            counts[slot(to)] += counts[slot(from)] * u64::from(least.get(to) == Some(steps + 1));
        }
    }
    move |cell| least.get(cell).map(|_| counts[slot(cell)])
}

fn count(scene: &Scene) -> u64 {
    routes(scene)(scene.goal()).unwrap_or(0)
}

const SYMPTOMS: &[Symptom<Scene, u64>] = &[
    Symptom {
        id: "no-route",
        says: "Your code goes wrong only when the goal cannot be reached.",
        hint: "Then the goal has no entry anywhere, and the answer is 0.",
        fits: |seen| seen.only_when(&|scene| !scene.has_route()),
    },
    Symptom {
        id: "start-is-goal",
        says: "Your code goes wrong only when the start is the goal.",
        hint: "There is one path to where you are already.",
        fits: |seen| seen.only_when(&|scene| scene.start() == scene.goal()),
    },
    Symptom {
        id: "first-route-only",
        says: "You never count more than one path.",
        hint: "A second arrival from the ring before is just as short, and its count must be added.",
        fits: |seen| seen.always(&|scene, &routes| routes == count(scene).min(1)),
    },
    Symptom {
        id: "walks-every-route",
        says: "Your counts are right on small maps, but your work grows far faster than the map.",
        hint: "Do not follow paths one at a time. Keep a count for each cell, and hand it on once.",
        fits: |seen| {
            seen.first_runs_away() && seen.first_input().is_some_and(|it| it.grid.rows() > 2)
        },
    },
    Symptom {
        id: "count-overflows",
        says: "Your count grows too large for the type that holds it.",
        hint: "An open floor of 19 by 19 has more shortest paths than a u32 or an i32 can count.",
        fits: |seen| {
            seen.first_panics("add with overflow") && seen.every_failure(&|it| count(it) > 255)
        },
    },
    Symptom {
        id: "too-many",
        says: "You count more paths than tie for the fewest steps.",
        hint: "A cell's count should go only to neighbours one step further out, and go there once.",
        fits: |seen| seen.each_wrong(&|scene, &routes| routes > count(scene)),
    },
    Symptom {
        id: "too-few",
        says: "You count fewer paths than tie for the fewest steps.",
        hint: "The start has 1. Any other cell has the sum of all the cells that lead to it from the ring before.",
        fits: |seen| seen.each_wrong(&|scene, &routes| routes < count(scene)),
    },
];
