use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};
use maze::{Cell, Grid};

use crate::kit::{
    Ends, Evidence, Moves, Scene, Search, Symptom, Take, USUAL_MOVES, check_route,
    check_same_order, is_floor, map_panel, order_panels, rule, scenes, shown, symptoms,
};

const CLOCKWISE: [Cell; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const STACKS_PATH: &str =
    "The path is the one that a stack finds, pushing in CLOCKWISE order and marking on push.";

type Path = Option<Vec<Cell>>;

pub struct Dfs;

fn path_with(search: &Search, moves: &[Cell], take: Take) -> Path {
    let scene = search.scene.moving(moves);
    let route = Search { scene, take }
        .replay()
        .route_to(search.scene.goal());
    (!route.is_empty()).then_some(route)
}

fn right(search: &Search) -> Path {
    path_with(search, &CLOCKWISE, Take::Newest)
}

fn cells(path: &Path) -> &[Cell] {
    path.as_deref().unwrap_or_default()
}

impl Property for Dfs {
    type Input = Search;
    type Output = Path;

    fn inputs(&self, rng: &mut Rng) -> Vec<Search> {
        let to = |rows, goal| Scene::new(Grid::from_rows(rows), Ends::StartGoal, &[(0, 0), goal]);
        let mut all = scenes(rng, Ends::StartGoal, Moves::Usual);
        let blocked = [
            to(&["S#"], (0, 1)),
            to(&["S."], (0, 2)),
            to(&["S."], (-1, 0)),
        ];
        all.splice(10..10, blocked);
        all.insert(0, to(&["S.G"], (0, 2)));
        Search::of_each(all, Take::Newest)
    }

    fn call(&self, Search { scene, .. }: &Search) -> Call {
        scene.call("dfs").max_reads(scene.reads(32))
    }

    fn source(&self, search: &Search) -> String {
        search.scene.source("dfs", &[])
    }

    fn verify(&self, search: &Search, path: &Path) -> Result<(), Broken> {
        let (scene, right) = (&search.scene, right(search));
        if *path == right {
            return Ok(());
        }
        check_route(&scene.grid, cells(path), scene.start(), scene.goal())?;
        check_same_order(cells(path), cells(&right), STACKS_PATH)?;
        Err(match right {
            Some(_) => Broken::new(STACKS_PATH, "Yours goes on after it gets to the goal."),
            None => Broken::new(rule::NO_ROUTE, "That is None, not Some of an empty path."),
        })
    }

    fn show(&self, search: &Search, path: Option<&Path>) -> Shown {
        let (grid, right) = (&search.scene.grid, right(search));
        let mut picture = vec![map_panel(&search.scene)];
        if let Some(path) = path {
            picture.extend(order_panels("path", grid, cells(path), cells(&right)));
        }
        shown(&right, path, picture)
    }

    fn shrink(&self, search: &Search) -> Vec<Search> {
        search.shrink()
    }

    fn diagnose(&self, trials: &[Trial<Search, Path>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(EXACT)
            .or_else(|| seen.part(|it| &it.scene, cells).diagnose(symptoms::ROUTE))
            .or_else(|| symptoms::circumstance(&seen, |it| &it.scene))
            .or_else(|| seen.diagnose(GENERAL))
            .or_else(|| symptoms::accident(&seen))
    }
}

const EXACT: &[Symptom<Search, Path>] = &[
    Symptom {
        id: "empty-for-none",
        says: "When there is no route you return Some of an empty path, not None.",
        hint: "rebuild_path gives an empty Vec for a goal that was never reached. Tell the two apart.",
        fits: |seen| seen.every_wrong(&|it, path| right(it).is_none() && *path == Some(vec![])),
    },
    Symptom {
        id: "blocked-goal",
        says: "Your code goes wrong only when the goal is a wall or off the map.",
        hint: "Such a goal is never pushed, so it is never reached. Do you use it before it is checked?",
        fits: |seen| seen.every_failure(&|it| !is_floor(&it.scene.grid, it.scene.goal())),
    },
    Symptom {
        id: "start-is-goal",
        says: "Your code goes wrong only when the start is the goal.",
        hint: "The start is nobody's new neighbour. Where do you test for the goal? The path is one cell.",
        fits: |seen| seen.exactly_when(&|it| it.scene.start() == it.scene.goal()),
    },
    Symptom {
        id: "uses-queue",
        says: "Your path is the one that a queue finds. This exercise asks for a stack's.",
        hint: "A stack adds and takes at the same end.",
        fits: |seen| {
            let is_queue = |moves: [Cell; 4]| {
                seen.always(&|it, path| *path == path_with(it, &moves, Take::Oldest))
            };
            is_queue(CLOCKWISE) || is_queue(USUAL_MOVES)
        },
    },
    Symptom {
        id: "not-clockwise",
        says: "You push the cells in another order than CLOCKWISE.",
        hint: "Push up, right, down, left, so that left is popped first. neighbors has another order.",
        fits: |seen| {
            Search::reorders_moves(seen, |it, replay, path| {
                replay.route_to(it.scene.goal()) == cells(path)
            })
        },
    },
    Symptom {
        id: "marks-late",
        says: "Your path is the one that you get when a waiting cell can be pushed again by a later cell.",
        hint: "Mark a cell when you push it, not when you pop it, and keep its first parent.",
        fits: |seen| {
            let pushed_last_first = [3, 2, 1, 0].map(|at| CLOCKWISE[at]);
            seen.always(&|it, path| *path == path_with(it, &pushed_last_first, Take::Deepest))
        },
    },
];

const GENERAL: &[Symptom<Search, Path>] = &[
    Symptom {
        id: "parents-in-a-circle",
        says: "Your came_from goes round in a circle, so no path can be rebuilt from it.",
        hint: "Is the start in it from the beginning, with None, and is an entry ever replaced?",
        fits: |seen| seen.first_panics("goes round in a circle"),
    },
    Symptom {
        id: "parent-missing",
        says: "Your came_from leads back to a cell that has no entry.",
        hint: "The start needs an entry too, with None.",
        fits: |seen| seen.first_panics("which has no entry"),
    },
    Symptom {
        id: "gives-up",
        says: "You return no path on a map that has a route.",
        hint: "Trace the map below. Is every legal cell pushed, and can a loop end too soon?",
        fits: |seen| seen.first_breaks(rule::ROUTE_EXISTS),
    },
    Symptom {
        id: "path-jumps",
        says: "Your path has two cells in a row that are not one step apart.",
        hint: "Each cell must follow the one that pushed it, which need not be the one popped before it.",
        fits: |seen| seen.first_breaks(rule::ROUTE_STEPS),
    },
    Symptom {
        id: "another-path",
        says: "On this map your path is a real one, but not the one that the contract's stack finds.",
        hint: "Check three things: the order of the pushes, the end you pop from, and when you mark.",
        fits: |seen| seen.first_breaks(STACKS_PATH),
    },
];
