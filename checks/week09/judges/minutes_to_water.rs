//! The judge of `minutes_to_water`.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Tone, Trial};
use maze::{Cell, Grid};

use super::find_way::{generous_reads, kind_of_map};
use crate::kit::{
    Ends, Evidence, Least, Moves, Scene, Symptom, cells, floor, is_floor, map_panel, open_floor,
    panel, scenes, shown, symptoms,
};

const NEVER: &str = "If some floor never gets wet, the answer is None.";
const ALL_WET: &str = "If all the floor gets wet, the answer is Some.";
const LAST_MINUTE: &str = "The answer is the minute when the last floor cell gets wet.";

/// The largest total, if every floor cell has one.
fn slowest(grid: &Grid, least: &Least) -> Option<u32> {
    let later = |latest: u32, cell| Some(latest.max(least.get(cell)?));
    floor(grid).into_iter().try_fold(0, later)
}

fn from(scene: &Scene, sprinklers: &[Cell]) -> Option<u32> {
    slowest(&scene.grid, &Least::steps(&scene.grid, sprinklers))
}

fn right(scene: &Scene) -> Option<u32> {
    from(scene, &scene.cells)
}

/// The scene with walls in place of any floor that stays dry.
fn without_dry_floor(scene: &Scene) -> Scene {
    let wet = Least::steps(&scene.grid, &scene.cells);
    scene.retiled(&|cell, tile| wet.get(cell).map_or('#', |_| tile))
}

/// Rows parted by `/`, and the sprinklers.
const LAWNS: &[(&str, &[Cell])] = &[
    ("....", &[(0, 0)]),
    (".....", &[(0, 2)]),
    ("....", &[(0, 0), (0, 3)]),
    (".....", &[(0, 0), (0, 1)]),
    (".....", &[(0, 1), (0, 0)]),
    (".......", &[(0, 0), (0, 6), (0, 3)]),
    (".", &[(0, 0)]),
    ("..", &[(0, 0), (0, 1)]),
    (".#", &[(0, 0)]),
    (".#.", &[(0, 0)]),
    (".#.", &[(0, 2)]),
    ("./#/.", &[(0, 0)]),
    ("./#/.", &[(2, 0)]),
    ("..#..", &[(0, 0), (0, 4)]),
    ("..#~", &[(0, 0)]),
    ("..#^", &[(0, 0)]),
    ("..#G", &[(0, 0)]),
    ("..#S", &[(0, 0)]),
    ("...", &[(0, 0), (0, 0)]),
    ("..#.", &[(0, 0), (0, 0)]),
    ("....", &[(0, 3), (0, 0), (0, 3)]),
    ("../..", &[(0, 0), (0, 0)]),
];

pub struct MinutesToWater;

impl Property for MinutesToWater {
    type Input = Scene;
    type Output = Option<u32>;

    fn inputs(&self, rng: &mut Rng) -> Vec<Scene> {
        let lawn = |&(rows, sprinklers): &(&str, &[Cell])| {
            let grid = Grid::from_rows(&Vec::from_iter(rows.split('/')));
            Scene::new(grid, Ends::Starts, sprinklers)
        };
        let mut all = Vec::from_iter(LAWNS.iter().map(lawn));
        // A dry corner would hide every mistake in the minutes, so most maps lose theirs.
        for (number, scene) in scenes(rng, Ends::Starts, Moves::TwoWay)
            .into_iter()
            .enumerate()
        {
            all.push(if number % 4 == 0 {
                scene
            } else {
                without_dry_floor(&scene)
            });
        }
        // On the largest maps, a search for every cell from every sprinkler would near the time limit.
        for scene in all
            .iter_mut()
            .filter(|it| it.grid.rows() * it.grid.cols() > 200)
        {
            scene.cells.truncate(1);
        }
        let open = open_floor(12, 13);
        all.push(Scene::new(open, Ends::Starts, &[(0, 0)]));
        all
    }

    fn call(&self, scene: &Scene) -> Call {
        scene
            .call("minutes_to_water")
            .max_reads(generous_reads(scene))
    }

    fn source(&self, scene: &Scene) -> String {
        scene.source("minutes_to_water", &[])
    }

    fn verify(&self, scene: &Scene, &minutes: &Option<u32>) -> Result<(), Broken> {
        let (rule, detail) = match (right(scene), minutes) {
            (right, _) if right == minutes => return Ok(()),
            (None, _) => (
                NEVER,
                "Here some stays dry, but you give a minute.".to_owned(),
            ),
            (Some(due), None) => (
                ALL_WET,
                format!("It is all wet at minute {due}, but you say None."),
            ),
            (Some(due), Some(yours)) => {
                (LAST_MINUTE, format!("That is {due}, but you say {yours}."))
            }
        };
        Err(Broken::new(rule, detail))
    }

    fn show(&self, scene: &Scene, minutes: Option<&Option<u32>>) -> Shown {
        let (wet, last) = (Least::steps(&scene.grid, &scene.cells), right(scene));
        let mark = |cell| match wet.get(cell) {
            Some(minute) if Some(minute) == last => Some((minute.to_string(), Tone::Good)),
            Some(minute) => Some((minute.to_string(), Tone::Plain)),
            None => is_floor(&scene.grid, cell).then(|| ("dry".to_owned(), Tone::Bad)),
        };
        let picture = vec![map_panel(scene), panel("wet at minute", &scene.grid, &mark)];
        shown(&last, minutes, picture)
    }

    /// Not to a lawn that is wet from the start, which shows too little.
    fn shrink(&self, scene: &Scene) -> Vec<Scene> {
        let (mut smaller, trivial) = (scene.shrink(), right(scene) == Some(0));
        smaller.retain(|it| trivial || right(it) != Some(0));
        smaller
    }

    fn diagnose(&self, trials: &[Trial<Scene, Option<u32>>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(EXACT)
            .or_else(|| symptoms::accident(&seen))
            .or_else(|| kind_of_map(&seen, |scene| scene))
            .or_else(|| seen.diagnose(GENERAL))
    }
}

type Seen<'a> = Evidence<'a, Scene, Option<u32>>;

fn answers_like(seen: &Seen, model: fn(&Scene) -> Option<u32>) -> bool {
    seen.always(&|scene, &minutes| minutes == model(scene))
}

/// Wherever all the floor gets wet after minute 0, the answer is `wrong(scene, right minute)`.
fn minutes_like(seen: &Seen, wrong: fn(&Scene, u32) -> u32) -> bool {
    seen.always(&|scene, &minutes| match right(scene) {
        Some(due) if due > 0 => minutes == Some(wrong(scene, due)),
        _ => true,
    })
}

const EXACT: &[Symptom<Scene, Option<u32>>] = &[
    Symptom {
        id: "one-too-many",
        says: "Your answer is one minute late.",
        hint: "A sprinkler's own cell is wet at minute 0. Do you count a last round in which nothing new gets wet?",
        fits: |seen| minutes_like(seen, |_, due| due + 1),
    },
    Symptom {
        id: "one-too-few",
        says: "Your answer is one minute early.",
        hint: "The cells next to a sprinkler get wet at minute 1. Is the last ring counted?",
        fits: |seen| minutes_like(seen, |_, due| due - 1),
    },
    Symptom {
        id: "counts-cells",
        says: "You count cells, not minutes.",
        hint: "A whole ring of cells gets wet in the same minute. Which minute does each cell get?",
        fits: |seen| {
            minutes_like(seen, |scene, _| floor(&scene.grid).len() as u32)
                || minutes_like(seen, |scene, _| floor(&scene.grid).len() as u32 - 1)
        },
    },
    Symptom {
        id: "one-sprinkler-only",
        says: "You use only one of the sprinklers.",
        hint: "They all start together. How many of them are in the queue before the loop begins?",
        fits: |seen| {
            answers_like(seen, |scene| from(scene, &[scene.start()]))
                || answers_like(seen, |scene| from(scene, &[scene.goal()]))
        },
    },
    Symptom {
        id: "pays-prices",
        says: "Your minutes go wrong only on maps where some tile has a price.",
        hint: "Water spreads one cell a minute, whatever the tile.",
        fits: |seen| {
            let is_priced = |grid: &Grid| floor(grid).iter().any(|&it| grid.price(grid[it]) > 1);
            seen.first_breaks(LAST_MINUTE) && seen.only_when(&|scene| is_priced(&scene.grid))
        },
    },
    Symptom {
        id: "ignores-dry-floor",
        says: "You give a minute even when some floor never gets wet.",
        hint: "An empty queue only means that the water has stopped. Has it reached every cell that is not a wall?",
        fits: |seen| seen.exactly_when(&|scene| right(scene).is_none()) && seen.first_breaks(NEVER),
    },
    Symptom {
        id: "walls-count-as-dry",
        says: "You return None whenever the map has a wall.",
        hint: "Walls never get wet, and need not. Which cells does your last check count?",
        fits: |seen| {
            answers_like(seen, |it| {
                right(it).filter(|_| floor(&it.grid) == cells(&it.grid))
            })
        },
    },
    Symptom {
        id: "wet-from-the-start",
        says: "Your code goes wrong only when every floor cell has a sprinkler.",
        hint: "Then all is wet at minute 0, and Some(0) is the answer.",
        fits: |seen| seen.only_when(&|scene| right(scene) == Some(0)),
    },
    Symptom {
        id: "sprinkler-twice",
        says: "Your code goes wrong only when a sprinkler is listed twice.",
        hint: "It is still one cell. Do you count it twice?",
        fits: |seen| {
            seen.only_when(&|it| {
                (1..it.cells.len()).any(|at| it.cells[..at].contains(&it.cells[at]))
            })
        },
    },
    Symptom {
        id: "several-sprinklers",
        says: "Your code is right with one sprinkler, but not with several.",
        hint: "They start together, and each cell gets its water from the nearest. Are all of them in the queue, at 0, before the loop begins?",
        fits: |seen| seen.only_when(&|scene| scene.cells.len() > 1),
    },
    Symptom {
        id: "only-dots-are-floor",
        says: "Your test for dry floor goes wrong when some of the floor is not a dot.",
        hint: "Every tile but # is floor: S, G, ~ and ^ too.",
        fits: |seen| {
            let is_dotted = |it: &Scene| floor(&it.grid).iter().all(|&cell| it.grid[cell] == '.');
            let only_others_dry = |it: &Scene| {
                let wet = Least::steps(&it.grid, &it.cells);
                floor(&it.grid)
                    .iter()
                    .all(|&cell| wet.get(cell).is_some() || it.grid[cell] != '.')
            };
            seen.first_breaks(ALL_WET) && seen.only_when(&|scene| !is_dotted(scene))
                || seen.first_breaks(NEVER) && seen.every_wrong(&|scene, _| only_others_dry(scene))
        },
    },
];

const GENERAL: &[Symptom<Scene, Option<u32>>] = &[
    Symptom {
        id: "misses-dry-floor",
        says: "You give a minute for a map where some floor stays dry.",
        hint: "Does your last check look at every row and column? Can your water pass through a wall?",
        fits: |seen| seen.first_breaks(NEVER),
    },
    Symptom {
        id: "none-though-wet",
        says: "You return None for a map where all the floor gets wet.",
        hint: "Print the cells that you think are dry. Does the water stop too soon, or is your last check wrong?",
        fits: |seen| seen.first_breaks(ALL_WET),
    },
    Symptom {
        id: "too-late",
        says: "Your answer is later than the minute when the last cell gets wet.",
        hint: "Print each cell's minute, and compare with the picture. Do you spread in rings, and keep the first minute that a cell gets?",
        fits: |seen| seen.each_wrong(&|scene, &minutes| minutes > right(scene)),
    },
    Symptom {
        id: "too-early",
        says: "At the minute that you give, some floor is still dry.",
        hint: "Print each cell's minute, and compare with the picture. Does water move one cell a minute, and do you return the largest?",
        fits: |seen| seen.each_wrong(&|scene, &minutes| minutes < right(scene)),
    },
];
