//! What can be true of a recorded call on a map, and the words that go with it in any week.

use super::search_results::{self as search, of_list, of_parents, order_breaks, tree_breaks};
use crate::kit::{
    Scene, cells, has_usual_moves, has_usual_prices, is_floor, is_move, on_map, rule, scene_of,
};
use grading::Accident;
use grading::recorded::{Example, Fact, Symptom};
use harness::value::Value;
use maze::{Cell, Grid};

pub const FACTS: &[Fact] = &[
    ("start-is-goal", |it| of_scene(it, is_start_the_goal)),
    ("no-route", |it| of_scene(it, has_no_route)),
    ("own-moves", |it| of_scene(it, has_own_moves)),
    ("own-prices", |it| of_scene(it, has_own_prices)),
    ("unlettered", |it| of_scene(it, is_unlettered)),
    ("terrain", |it| of_scene(it, has_terrain)),
    ("tiny-map", |it| {
        of_scene(it, |scene| cells(&scene.grid).len() <= 9)
    }),
    ("small-map", |it| {
        of_scene(it, |scene| cells(&scene.grid).len() <= 100)
    }),
    ("large-map", |it| of_scene(it, is_large_and_open)),
    ("plain-map", |it| of_scene(it, is_plain)),
    ("reads-off-map", |it| {
        it.outcome.as_ref().is_err_and(is_off_map_panic)
    }),
    ("holds-off-map", |it| {
        holds_cell(it, |grid, cell| !on_map(grid, cell))
    }),
    ("holds-wall", |it| {
        holds_cell(it, |grid, cell| on_map(grid, cell) && !is_floor(grid, cell))
    }),
    ("same-cells", has_same_cells),
    ("holds-only-moves", |it| {
        of_list(it, |scene, list| {
            list.iter().all(|it| scene.grid.directions().contains(it))
        })
    }),
    ("lacks-only-edges", |it| lacks_only(it, is_on_edge)),
    ("lacks-no-dot", |it| {
        lacks_only(it, |grid, cell| grid[cell] != '.')
    }),
    ("cell-doubled", |it| has_step(it, |_, from, to| from == to)),
    ("not-a-walk", |it| {
        has_step(it, |grid, from, to| !is_move(grid, from, to))
    }),
    ("enters-wall", search::enters_wall),
    ("start-unlisted", |it| {
        of_list(it, |scene, list| !list.contains(&scene.start()))
    }),
    ("goal-unlisted", |it| {
        of_list(it, |scene, list| !list.contains(&scene.goal()))
    }),
    ("only-start-listed", |it| {
        of_list(it, |scene, list| list == [scene.start()])
    }),
    ("list-cut-short", search::is_list_cut_short),
    ("other-neighbor-first", search::takes_other_neighbor_first),
    ("start-last", |it| of_list(it, search::ends_on_start)),
    ("list-jumps", |it| of_list(it, search::has_jump)),
    ("real-route", |it| of_list(it, search::is_route)),
    ("start-not-first", |it| order_breaks(it, rule::START_FIRST)),
    ("taken-twice", |it| order_breaks(it, rule::TAKEN_ONCE)),
    ("past-goal", |it| order_breaks(it, rule::ENDS_AT_GOAL)),
    ("ends-early", |it| {
        order_breaks(it, rule::TAKES_ALL) || order_breaks(it, rule::TAKES_ALL_IN_REACH)
    }),
    ("start-unrecorded", |it| {
        of_parents(it, |scene, came_from| {
            !came_from.contains_key(&scene.start())
        })
    }),
    ("start-has-parent", |it| {
        of_parents(it, search::start_has_parent)
    }),
    ("own-parent", |it| of_parents(it, search::has_own_parent)),
    ("second-start", |it| {
        of_parents(it, search::has_second_start)
    }),
    ("no-parent-but-start", |it| {
        of_parents(it, search::has_no_parent_but_start)
    }),
    ("parent-not-a-move", |it| {
        tree_breaks(it, rule::PARENT_IS_A_MOVE)
    }),
    ("no-way-back", |it| tree_breaks(it, rule::PARENTS_LEAD_BACK)),
    ("wrong-only-at-start", search::is_wrong_only_at_start),
    ("rebuild-circles", |it| {
        search::panics_with(it, "goes round in a circle")
    }),
    ("rebuild-lacks-entry", |it| {
        search::panics_with(it, "which has no entry")
    }),
];

pub const SYMPTOMS: &[Symptom] = &[
    CIRCUMSTANCES[0].0,
    CIRCUMSTANCES[1].0,
    CIRCUMSTANCES[2].0,
    CIRCUMSTANCES[3].0,
    CIRCUMSTANCES[4].0,
    CIRCUMSTANCES[5].0,
    LARGE_MAPS,
    READS_OFF_MAP,
    REPEATS_WORK,
];

type SceneTest = fn(&Scene) -> bool;

/// Kinds of map or call, each with the test that a judge applies. Each has a tiny drawn map, so a
/// mistake that passes those has another cause.
pub const CIRCUMSTANCES: [(Symptom, SceneTest); 6] = [
    (
        Symptom {
            id: "start-is-goal",
            fits: &["first tiny-map", "only start-is-goal"],
            says: "In every call that goes wrong, the start is the goal.",
            hint: "Trace that case by hand. The search is over before it makes a single move.",
        },
        is_start_the_goal,
    ),
    (
        Symptom {
            id: "no-route",
            fits: &["first tiny-map", "only no-route"],
            says: "In every call that goes wrong, the goal cannot be reached.",
            hint: "What does the contract ask for then, and which of your lines expects a route?",
        },
        has_no_route,
    ),
    (
        Symptom {
            id: "own-moves",
            fits: &["first tiny-map", "only own-moves"],
            says: "In every call that goes wrong, the map has its own moves, or the usual four in another order.",
            hint: "Moves belong to the map. Does a line of yours assume which there are, or their order?",
        },
        has_own_moves,
    ),
    (
        Symptom {
            id: "own-prices",
            fits: &["first tiny-map", "only own-prices"],
            says: "In every call that goes wrong, the map has prices of its own.",
            hint: "Prices belong to the map. Does a line of yours assume what they are, or how large a total can grow?",
        },
        has_own_prices,
    ),
    (
        Symptom {
            id: "relies-on-letters",
            fits: &["first tiny-map", "only unlettered"],
            says: "In every call that goes wrong, a cell that you are given is not on its letter, S or G.",
            hint: "The letters are only decoration. Use the cells that your function is given.",
        },
        is_unlettered,
    ),
    (
        Symptom {
            id: "terrain",
            fits: &["first tiny-map", "only terrain"],
            says: "In every call that goes wrong, the map has mud (~) or hills (^).",
            hint: "They are open cells too. What does the contract say about them, if anything?",
        },
        has_terrain,
    ),
];

pub const LARGE_MAPS: Symptom = Symptom {
    id: "large-maps",
    fits: &[
        "first large-map",
        "first not runs-away",
        "every not small-map",
    ],
    says: "Your code passed the smaller maps that were tried, and goes wrong on this large one.",
    hint: "Is there a fixed limit in it, or a type such as u8 that is too small for the count?",
};

pub const READS_OFF_MAP: Symptom = Symptom {
    id: "reads-off-map",
    fits: &["first reads-off-map"],
    says: "Your code reads the tile of a cell that is off the map.",
    hint: "grid[cell] panics there. Is the cell known to be on the map before that line runs?",
};

pub const REPEATS_WORK: Symptom = Symptom {
    id: "repeats-work",
    fits: &["first too-much-work"],
    says: "Your code looks at the same cells over and over.",
    hint: "What stops a cell from being dealt with a second time, and does it act soon enough?",
};

pub fn is_off_map_panic(accident: &Accident) -> bool {
    matches!(accident, Accident::Panicked { message, .. } if message.contains(maze::internal::OFF_THE_MAP))
}

pub fn is_large_and_open(scene: &Scene) -> bool {
    cells(&scene.grid).len() > 100 && !has_tile(scene, "#")
}

/// None of the general symptoms about a kind of map could explain a failure here.
fn is_plain(scene: &Scene) -> bool {
    let kinds = [
        has_own_moves,
        has_own_prices,
        is_unlettered,
        has_terrain,
        is_large_and_open,
    ];
    !kinds.iter().any(|is_kind| is_kind(scene))
}

fn is_start_the_goal(scene: &Scene) -> bool {
    scene.has_goal() && scene.start() == scene.goal()
}

fn has_no_route(scene: &Scene) -> bool {
    scene.has_goal() && !scene.has_route()
}

fn has_own_moves(scene: &Scene) -> bool {
    !has_usual_moves(&scene.grid)
}

fn has_own_prices(scene: &Scene) -> bool {
    !has_usual_prices(&scene.grid)
}

fn has_terrain(scene: &Scene) -> bool {
    has_tile(scene, "~^")
}

fn is_unlettered(scene: &Scene) -> bool {
    let lacks_letter = |&cell: &Cell| match scene.letter(cell) {
        Some(letter) => !on_map(&scene.grid, cell) || scene.grid[cell] != letter,
        None => false,
    };
    scene.cells.iter().any(lacks_letter)
}

fn has_tile(scene: &Scene, tiles: &str) -> bool {
    let grid = &scene.grid;
    cells(grid).iter().any(|&cell| tiles.contains(grid[cell]))
}

/// The result names the right cells in the right order, whatever else it holds.
fn has_same_cells(example: &Example) -> bool {
    let cells_in = |value: &Value| -> Vec<Cell> {
        let parts = value.descendants().into_iter();
        parts.filter_map(Value::to).collect()
    };
    example.actual().map(cells_in) == Some(cells_in(&example.expected))
}

fn of_scene(example: &Example, test: SceneTest) -> bool {
    scene_of(example).is_some_and(|scene| test(&scene))
}

/// The wrong part of the result has such a cell, as an item or as a key.
fn holds_cell(example: &Example, test: fn(&Grid, Cell) -> bool) -> bool {
    let (Some(scene), Some((_, yours))) = (
        scene_of(example),
        example.keys().or_else(|| example.items()),
    ) else {
        return false;
    };
    yours
        .iter()
        .filter_map(Value::to)
        .any(|cell| test(&scene.grid, cell))
}

/// The wrong part of the result is a list in which such a pair of cells stand side by side.
fn has_step(example: &Example, test: fn(&Grid, Cell, Cell) -> bool) -> bool {
    let path = example
        .difference()
        .and_then(|it| it.actual.to::<Vec<Cell>>());
    let (Some(scene), Some(path)) = (scene_of(example), path) else {
        return false;
    };
    path.windows(2)
        .any(|step| test(&scene.grid, step[0], step[1]))
}

/// The result is a list that lacks some cells, all of them such cells, and has no others.
fn lacks_only(example: &Example, test: fn(&Grid, Cell) -> bool) -> bool {
    let (Some(scene), Some((right, yours))) = (scene_of(example), example.items()) else {
        return false;
    };
    let lacking: Vec<_> = right.iter().filter(|it| !yours.contains(it)).collect();
    let fits = |cell| on_map(&scene.grid, cell) && test(&scene.grid, cell);
    !lacking.is_empty()
        && lacking.iter().all(|it| it.to().is_some_and(fits))
        && yours.iter().all(|it| right.contains(it))
}

fn is_on_edge(grid: &Grid, (row, col): Cell) -> bool {
    row == 0 || col == 0 || row == grid.rows() - 1 || col == grid.cols() - 1
}
