use fastrand::Rng;
use grading::{Panel, Tone};
use maze::{Cell, Grid};

use crate::kit::{
    DIAGONAL_MOVES, Ends, Evidence, Moves, OneAnswer, Scene, Symptom, Table, USUAL_MOVES, cells,
    exits, floor, map_panel, open_floor, panel, scenes,
};

pub const JUDGE: OneAnswer<Scene, usize> = OneAnswer {
    rule: "Each area of floor that hangs together counts once.",
    inputs,
    // The contract allows even a search from every cell.
    call: |scene| {
        let passes = 16 + 2 * floor(&scene.grid).len().min(100) as u64;
        scene.call("count_rooms").max_reads(scene.reads(passes))
    },
    source: |scene| scene.source("count_rooms", &[]),
    right: count,
    picture,
    shrink: Scene::shrink,
    symptoms: SYMPTOMS,
};

fn inputs(rng: &mut Rng) -> Vec<Scene> {
    let whole = |grid| Scene::new(grid, Ends::Nothing, &[]);
    #[rustfmt::skip]
    let drawn: [&[&str]; 12] = [
        &["..#.."], &[".."], &["."], &["#"], &[".#."], &[".", "#", "."], &["#.", ".#"],
        &["##", "#."], &[".#.", "..."], &["#.", ".."], &["~#^"], &["###", "#.#", "###"],
    ];
    let mut inputs = Vec::from_iter(drawn.map(Grid::from_rows).map(whole));
    inputs.extend(scenes(rng, Ends::Nothing, Moves::TwoWay));
    inputs.retain(|scene| cells(&scene.grid).len() < 100);
    inputs.push(whole(open_floor(9, 10)));
    let chequered = |(row, col): Cell, _| if (row + col) % 2 == 0 { '.' } else { '#' };
    inputs.push(whole(open_floor(23, 24)).retiled(&chequered));
    inputs
}

/// Numbers each cell, and lowers each number to its neighbours' until none changes.
fn labels(grid: &Grid) -> Table {
    let open = floor(grid);
    let mut labels = Table::positions(grid, &open);
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &cell in &open {
            let least = exits(grid, cell)
                .into_iter()
                .filter_map(|it| labels.get(it))
                .min();
            if let Some(least) = least.filter(|&least| Some(least) < labels.get(cell)) {
                labels.set(cell, least);
                changed = true;
            }
        }
    }
    labels
}

/// The labels of the rooms that have a cell of which `test` holds.
fn rooms_with(scene: &Scene, test: &dyn Fn(Cell) -> bool) -> Vec<u32> {
    let entries = labels(&scene.grid).entries().into_iter();
    let mut rooms = Vec::from_iter(entries.filter(|it| test(it.0)).map(|it| it.1));
    rooms.sort_unstable();
    rooms.dedup();
    rooms
}

fn count(scene: &Scene) -> usize {
    rooms_with(scene, &|_| true).len()
}

fn picture(scene: &Scene) -> Vec<Panel> {
    let (labels, rooms) = (labels(&scene.grid), rooms_with(scene, &|_| true));
    let number = |cell| {
        let room = rooms.binary_search(&labels.get(cell)?).ok()?;
        Some(((room + 1).to_string(), Tone::Good))
    };
    vec![map_panel(scene), panel("rooms", &scene.grid, &number)]
}

/// The count is that of the rooms which have a cell of which `test(grid, cell)` holds.
fn scans_only(seen: &Evidence<Scene, usize>, test: fn(&Grid, Cell) -> bool) -> bool {
    seen.always(&|it, &rooms| rooms == rooms_with(it, &|cell| test(&it.grid, cell)).len())
}

const SYMPTOMS: &[Symptom<Scene, usize>] = &[
    Symptom {
        id: "counts-cells",
        says: "You count every floor cell as a room of its own.",
        hint: "Once a room is counted, all its cells must be marked, and stay marked.",
        fits: |seen| seen.always(&|scene, &rooms| rooms == floor(&scene.grid).len()),
    },
    Symptom {
        id: "first-room-only",
        says: "You never count more than one room.",
        hint: "One search finds one room. What looks for floor that it did not reach?",
        fits: |seen| seen.always(&|_, &rooms| rooms < 2) && !seen.always(&|_, &rooms| rooms == 0),
    },
    Symptom {
        id: "off-by-one",
        says: "Your count is always 1 too high.",
        hint: "How many rooms have you found before you look at the map?",
        fits: |seen| seen.always(&|scene, &rooms| rooms == count(scene) + 1),
    },
    Symptom {
        id: "joins-diagonally",
        says: "You join rooms that only touch at a corner.",
        hint: "Cells are in the same room only if the moves of neighbors lead between them.",
        fits: |seen| seen.always(&|it, &rooms| rooms == count(&it.moving(&DIAGONAL_MOVES))),
    },
    Symptom {
        id: "own-moves",
        says: "You always use the usual four moves, even on a map that has others.",
        hint: "Moves belong to the map, and neighbors asks it for them.",
        fits: |seen| seen.always(&|it, &rooms| rooms == count(&it.moving(&USUAL_MOVES))),
    },
    Symptom {
        id: "skips-an-edge",
        says: "You miss rooms that lie along an edge of the map.",
        hint: "Do your loops meet every row and every column, the first and the last too?",
        fits: |seen| {
            let inside = |grid: &Grid, (row, col): Cell| {
                row > 0 && col > 0 && row < grid.rows() - 1 && col < grid.cols() - 1
            };
            let scans: [fn(&Grid, Cell) -> bool; 7] = [
                inside,
                |_, (row, _)| row > 0,
                |_, (_, col)| col > 0,
                |_, (row, col)| row > 0 && col > 0,
                |grid, (row, _)| row < grid.rows() - 1,
                |grid, (_, col)| col < grid.cols() - 1,
                |grid, (row, col)| row < grid.rows() - 1 && col < grid.cols() - 1,
            ];
            scans.into_iter().any(|scan| scans_only(seen, scan))
        },
    },
    Symptom {
        id: "only-dots-open",
        says: "Your count goes wrong only on maps with floor that is not a dot.",
        hint: "Every tile but '#' is floor: S, G, mud and hills too.",
        fits: |seen| {
            let has_other = |it: &Scene| floor(&it.grid).iter().any(|&cell| it.grid[cell] != '.');
            scans_only(seen, |grid, cell| grid[cell] == '.') || seen.only_when(&has_other)
        },
    },
    Symptom {
        id: "assumes-square",
        says: "Your code goes wrong only on maps that are not square.",
        hint: "One of your loops needs grid.rows() and the other grid.cols(), and a cell is (row, col).",
        fits: |seen| seen.only_when(&|scene| scene.grid.rows() != scene.grid.cols()),
    },
    Symptom {
        id: "skips-lone-cells",
        says: "You do not count a room that is a single cell.",
        hint: "A floor cell with no neighbours is a room too.",
        fits: |seen| scans_only(seen, |grid, cell| !exits(grid, cell).is_empty()),
    },
    Symptom {
        id: "walls-alone",
        says: "Your code goes wrong only on a map that is all walls.",
        hint: "Such a map has no floor to start from, and no rooms.",
        fits: |seen| seen.every_failure(&|scene| floor(&scene.grid).is_empty()),
    },
    Symptom {
        id: "counts-walls",
        says: "You count a room where there is only wall.",
        hint: "Do you test the tile before you start a search from a cell?",
        fits: |seen| {
            let has_wall = |it: &Scene| floor(&it.grid).len() < cells(&it.grid).len();
            let counts_wall = |it: &Scene, &rooms: &usize| !floor(&it.grid).is_empty() || rooms > 0;
            seen.every_failure(&has_wall) && seen.always(&counts_wall)
        },
    },
    Symptom {
        id: "too-many-rooms",
        says: "You count more rooms than there are.",
        hint: "Does one search mark a whole room, and does the count go up just once for it?",
        fits: |seen| seen.each_wrong(&|scene, &rooms| rooms > count(scene)),
    },
    Symptom {
        id: "too-few-rooms",
        says: "You count fewer rooms than there are.",
        hint: "Do your loops meet every cell, and does each search stop at the walls?",
        fits: |seen| seen.each_wrong(&|scene, &rooms| rooms < count(scene)),
    },
];
