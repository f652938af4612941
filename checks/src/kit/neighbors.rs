//! The judge of `neighbors`.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};
use maze::{Cell, Grid};

use super::{
    Ends, Evidence, Moves, Scene, Symptom, USUAL_MOVES, exits, floor, has_usual_moves, is_floor,
    map_panel, on_map, order_panels, random_scene, shown, symptoms,
};

const ON_THE_MAP: &str = "Every neighbour is on the map.";
const NO_WALLS: &str = "A wall is never a neighbour.";
const NOT_ITSELF: &str = "A cell is not its own neighbour.";
const ONE_MOVE: &str = "Every neighbour is one of the map's moves away.";
const ALL_NEIGHBORS: &str = "Every open cell one move away is a neighbour.";
const EACH_ONCE: &str = "Each neighbour is listed once.";
const IN_ORDER: &str = "Neighbours come in the order of grid.directions().";

pub struct Neighbors;

impl Property for Neighbors {
    type Input = Scene;
    type Output = Vec<Cell>;

    fn inputs(&self, rng: &mut Rng) -> Vec<Scene> {
        let at = |grid: &Grid, cell| Scene::new(grid.clone(), Ends::Cell, &[cell]);
        let open = Grid::from_rows(&["...", "...", "..."]);
        let mut inputs = vec![at(&open, (1, 1))];
        let drawn: [&[&str]; 7] = [
            &[".#.", "...", "..."],
            &["...", "#..", ".#."],
            &["....", "...."],
            &["..", "..", "..", ".."],
            &["."],
            &["S~", "^G"],
            &["###", "#.#", "###"],
        ];
        for grid in drawn.map(Grid::from_rows) {
            inputs.extend(floor(&grid).into_iter().map(|cell| at(&grid, cell)));
        }
        for set in Moves::Any.others() {
            let [open, cross] = [open.clone(), Grid::from_rows(&[".#.", "#.#", ".#."])]
                .map(|grid| grid.with_directions(set));
            inputs.extend([at(&open, (1, 1)), at(&open, (2, 0)), at(&cross, (0, 2))]);
        }
        for _ in 0..30 {
            let size = (rng.i32(1..7), rng.i32(1..7));
            inputs.push(random_scene(rng, size, Ends::Cell, Moves::Any));
        }
        inputs.push(at(&super::open_floor(2, 300), (1, 298)));
        inputs.push(at(&super::open_floor(300, 2), (298, 1)));
        inputs
    }

    fn call(&self, scene: &Scene) -> Call {
        scene.call("neighbors").max_reads(scene.reads(64))
    }

    fn source(&self, scene: &Scene) -> String {
        scene.source("neighbors", &[])
    }

    fn verify(&self, scene: &Scene, found: &Vec<Cell>) -> Result<(), Broken> {
        let (grid, right) = (&scene.grid, right(scene));
        if let Some(&cell) = found.iter().find(|cell| !right.contains(cell)) {
            let rule = match on_map(grid, cell) {
                false => ON_THE_MAP,
                true if !is_floor(grid, cell) => NO_WALLS,
                true if cell == scene.start() => NOT_ITSELF,
                true => ONE_MOVE,
            };
            return Err(Broken::new(rule, format!("You list {cell:?}.")));
        }
        if let Some(cell) = right.iter().find(|cell| !found.contains(cell)) {
            let detail = format!("You leave out {cell:?}.");
            return Err(Broken::new(ALL_NEIGHBORS, detail));
        }
        if found.len() > right.len() {
            let detail = format!("You list {} cells, not {}.", found.len(), right.len());
            return Err(Broken::new(EACH_ONCE, detail));
        }
        super::check_same_order(found, &right, IN_ORDER)
    }

    fn show(&self, scene: &Scene, found: Option<&Vec<Cell>>) -> Shown {
        let right = right(scene);
        let mut picture = vec![map_panel(scene)];
        if let Some(found) = found {
            picture.extend(order_panels("list", &scene.grid, found, &right));
        }
        shown(&right, found, picture)
    }

    fn shrink(&self, scene: &Scene) -> Vec<Scene> {
        scene.shrink()
    }

    fn diagnose(&self, trials: &[Trial<Scene, Vec<Cell>>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(EXACT)
            .or_else(|| symptoms::circumstance(&seen, |scene| scene))
            .or_else(|| seen.diagnose(GENERAL))
            .or_else(|| symptoms::accident(&seen))
    }
}

fn right(scene: &Scene) -> Vec<Cell> {
    exits(&scene.grid, scene.start())
}

/// The neighbours that there would be if each move were changed.
fn with_moves(scene: &Scene, change: fn(Cell) -> Cell) -> Vec<Cell> {
    let moves = Vec::from_iter(scene.grid.directions().iter().map(|&step| change(step)));
    right(&scene.moving(&moves))
}

/// Where each move lands, open or not.
fn landings(scene: &Scene) -> Vec<Cell> {
    let (row, col) = scene.start();
    let moves = scene.grid.directions();
    Vec::from_iter(moves.iter().map(|step| (row + step.0, col + step.1)))
}

fn extras(scene: &Scene, found: &[Cell]) -> Vec<Cell> {
    let right = right(scene);
    Vec::from_iter(found.iter().copied().filter(|it| !right.contains(it)))
}

fn missing(scene: &Scene, found: &[Cell]) -> Vec<Cell> {
    Vec::from_iter(right(scene).into_iter().filter(|it| !found.contains(it)))
}

/// The answer lacks some neighbours and has no strays, and `test` holds of each that it lacks.
fn misses_only(scene: &Scene, found: &[Cell], test: &dyn Fn(Cell) -> bool) -> bool {
    let missing = missing(scene, found);
    extras(scene, found).is_empty() && !missing.is_empty() && missing.into_iter().all(test)
}

const EXACT: &[Symptom<Scene, Vec<Cell>>] = &[
    Symptom {
        id: "no-neighbors",
        says: "Your list is always empty.",
        hint: "Is a cell ever pushed, and is the Vec that you return the one you pushed it to?",
        fits: |seen| seen.always(&|_, found| found.is_empty()),
    },
    Symptom {
        id: "moves-as-cells",
        says: "Your list holds the moves themselves, not the cells that they lead to.",
        hint: "A move such as (-1, 0) is a change. What is it a change to?",
        fits: |seen| {
            seen.always(&|scene, found| found.iter().all(|it| scene.grid.directions().contains(it)))
        },
    },
    Symptom {
        id: "moves-backwards",
        says: "You make each move backwards: up takes you down, and left takes you right.",
        hint: "Up is (-1, 0), so the sign is in the move already.",
        fits: |seen| seen.always(&|scene, found| *found == with_moves(scene, |it| (-it.0, -it.1))),
    },
    Symptom {
        id: "row-col-swapped",
        says: "You apply a move's row change to the column, and its column change to the row.",
        hint: "A cell and a move both have the row first.",
        fits: |seen| seen.always(&|scene, found| *found == with_moves(scene, |it| (it.1, it.0))),
    },
    Symptom {
        id: "cell-swapped",
        says: "You mix up a cell's row and its column.",
        hint: "A cell is (row, col), both when you take it apart and when you build it.",
        fits: |seen| {
            let swap = |cell: &Cell| (cell.1, cell.0);
            seen.always(&|scene, found| found.iter().map(swap).eq(right(scene)))
                || seen.always(&|scene, found| *found == exits(&scene.grid, swap(&scene.start())))
        },
    },
    Symptom {
        id: "wall-test-inverted",
        says: "You list the walls beside the cell, and leave out the open cells.",
        hint: "Read your test aloud. For which cells does the push run?",
        fits: |seen| {
            seen.always(&|scene, found| {
                let walls = scene.retiled(&|_, tile| if tile == '#' { '.' } else { '#' });
                *found == right(&walls)
            })
        },
    },
    Symptom {
        id: "own-moves",
        says: "You always use the usual four moves, even on a map that has others.",
        hint: "Moves belong to the map. Ask it for them.",
        fits: |seen| seen.always(&|scene, found| *found == right(&scene.moving(&USUAL_MOVES))),
    },
    Symptom {
        id: "own-neighbor",
        says: "You list the cell as a neighbour of itself.",
        hint: "Which cell do you push: the one you were given, or the one that the move leads to?",
        fits: |seen| seen.first_breaks(NOT_ITSELF),
    },
    Symptom {
        id: "stops-at-blocked-move",
        says: "After a move that is blocked, you miss the neighbours that the later moves lead to.",
        hint: "One blocked move says nothing about the next. Does your loop carry on?",
        fits: |seen| {
            seen.every_wrong(&|scene, found| {
                let landings = landings(scene);
                let open = landings.iter().take_while(|&&it| is_floor(&scene.grid, it));
                found.iter().eq(open)
            })
        },
    },
    Symptom {
        id: "first-only",
        says: "You never list more than one neighbour.",
        hint: "Does your function return, or start its list afresh, inside the loop?",
        fits: |seen| seen.always(&|scene, it| it.len() < 2 && extras(scene, it).is_empty()),
    },
];

const GENERAL: &[Symptom<Scene, Vec<Cell>>] = &[
    Symptom {
        id: "reads-off-map",
        says: "You ask about the tile of a cell that is off the map.",
        hint: "The panic may point elsewhere, but the cell comes from here. Test its bounds first.",
        fits: |seen| seen.first_panics("is off the map"),
    },
    Symptom {
        id: "wrong-order",
        says: "You find the right neighbours, but list them in another order.",
        hint: "The order decides which way a search goes first. Keep that of grid.directions().",
        fits: |seen| {
            seen.first_breaks(IN_ORDER)
                && seen.every_call(&|scene, found| {
                    let same_cells = |it: &Vec<Cell>| {
                        extras(scene, it).is_empty() && missing(scene, it).is_empty()
                    };
                    !has_usual_moves(&scene.grid) || found.is_some_and(same_cells)
                })
        },
    },
    Symptom {
        id: "listed-twice",
        says: "You list a neighbour more than once.",
        hint: "How many times does your push run for one move?",
        fits: |seen| seen.first_breaks(EACH_ONCE),
    },
    Symptom {
        id: "keeps-walls",
        says: "You list walls as neighbours.",
        hint: "Which cell do you test for a wall, and does the push depend on the result?",
        fits: |seen| seen.first_breaks(NO_WALLS),
    },
    Symptom {
        id: "keeps-off-map",
        says: "You list cells that are off the map.",
        hint: "Which cell do you test against the edges, and does the push depend on the result?",
        fits: |seen| seen.first_breaks(ON_THE_MAP),
    },
    Symptom {
        id: "not-one-move",
        says: "You list cells that none of the map's moves leads to.",
        hint: "Work out one move by hand. Does each start from the cell that you were given?",
        fits: |seen| seen.first_breaks(ONE_MOVE),
    },
    Symptom {
        id: "only-dots-open",
        says: "You leave out neighbours whose tile is not a dot.",
        hint: "Every tile but '#' is open: S, G, mud and hills too.",
        fits: |seen| {
            seen.every_wrong(&|scene, it| misses_only(scene, it, &|cell| scene.grid[cell] != '.'))
        },
    },
    Symptom {
        id: "misses-a-move",
        says: "One of the moves is skipped, even where it leads to an open cell.",
        hint: "Does your loop meet every entry of grid.directions(), the first and the last too?",
        // The first input is the middle of an open floor.
        fits: |seen| {
            seen.first_wrong(&|scene, found| found.len() == 3 && right(scene).len() == 4)
                && seen.first_breaks(ALL_NEIGHBORS)
                && !seen.every_wrong(&|scene, it| misses_only(scene, it, &|it| on_edge(scene, it)))
        },
    },
    Symptom {
        id: "misses-edge",
        says: "The neighbours that you leave out are all on an edge of the map.",
        hint: "Row 0 and column 0 are on the map, and so are the last row and the last column.",
        fits: |seen| {
            seen.every_wrong(&|scene, it| misses_only(scene, it, &|cell| on_edge(scene, cell)))
        },
    },
    Symptom {
        id: "misses-neighbors",
        says: "You leave out open cells that are one move away.",
        hint: "Follow the move to the missing cell through your loop. Which test turns it down?",
        fits: |seen| seen.first_breaks(ALL_NEIGHBORS),
    },
];

fn on_edge(scene: &Scene, (row, col): Cell) -> bool {
    row == 0 || col == 0 || row == scene.grid.rows() - 1 || col == scene.grid.cols() - 1
}
