//! What can be true of a call on a map, in any week.

mod search_results;

use crate::call_pictures::scene_of;
use crate::rule;
use checker::{Accident, Example, Value};
use maze::{Cell, Grid};
use scenes::{
    Scene, cells, floor, has_usual_moves, has_usual_prices, is_floor, is_move, on_map, price,
};
use search_results::{self as search, of_list, of_parents, order_breaks, tree_breaks};

pub fn fact(name: &str, call: &Example) -> Option<bool> {
    Some(match name {
        "start-is-goal" => of_scene(call, is_start_the_goal),
        "no-route" => of_scene(call, has_no_route),
        "own-moves" => of_scene(call, has_own_moves),
        "own-prices" => of_scene(call, has_own_prices),
        "unlettered" => of_scene(call, is_unlettered),
        "terrain" => of_scene(call, has_terrain),
        "tiny-map" => of_scene(call, |scene| cells(&scene.grid).len() <= 9),
        "small-map" => of_scene(call, Scene::is_small),
        "large-map" => of_scene(call, is_large_and_open),
        "plain-map" => of_scene(call, is_plain),
        "goal-unlettered" => of_scene(call, |scene| scene.grid[scene.goal()] != 'G'),
        "large-prices" => of_scene(call, has_large_price),
        "reads-off-map" => call.outcome.as_ref().is_err_and(is_off_map_panic),
        "holds-off-map" => holds_cell(call, |grid, cell| !on_map(grid, cell)),
        "holds-wall" => holds_cell(call, |grid, cell| {
            on_map(grid, cell) && !is_floor(grid, cell)
        }),
        "same-cells" => has_same_cells(call),
        "holds-only-moves" => of_list(call, |scene, list| {
            list.iter()
                .all(|step| scene.grid.directions().contains(step))
        }),
        "lacks-only-edges" => lacks_only(call, is_on_edge),
        "lacks-no-dot" => lacks_only(call, |grid, cell| grid[cell] != '.'),
        "cell-doubled" => has_step(call, |_, from, to| from == to),
        "not-a-walk" => has_step(call, |grid, from, to| !is_move(grid, from, to)),
        "enters-wall" => search::enters_wall(call),
        "start-unlisted" => of_list(call, |scene, list| !list.contains(&scene.start())),
        "goal-unlisted" => of_list(call, |scene, list| !list.contains(&scene.goal())),
        "empty-list" => of_list(call, |_, list| list.is_empty()),
        "only-start-listed" => of_list(call, |scene, list| list == [scene.start()]),
        "list-cut-short" => search::is_list_cut_short(call),
        "other-neighbor-first" => search::takes_other_neighbor_first(call),
        "start-last" => of_list(call, search::ends_on_start),
        "list-jumps" => of_list(call, search::has_jump),
        "real-route" => of_list(call, search::is_route),
        "start-not-first" => order_breaks(call, rule::START_FIRST),
        "taken-twice" => order_breaks(call, rule::TAKEN_ONCE),
        "past-goal" => order_breaks(call, rule::ENDS_AT_GOAL),
        "ends-early" => {
            order_breaks(call, rule::TAKES_ALL) || order_breaks(call, rule::TAKES_ALL_IN_REACH)
        }
        "start-unrecorded" => of_parents(call, |scene, came_from| {
            !came_from.contains_key(&scene.start())
        }),
        "start-has-parent" => of_parents(call, search::start_has_parent),
        "own-parent" => of_parents(call, search::has_own_parent),
        "second-start" => of_parents(call, search::has_second_start),
        "no-parent-but-start" => of_parents(call, search::has_no_parent_but_start),
        "parent-not-a-move" => tree_breaks(call, rule::PARENT_IS_A_MOVE),
        "no-way-back" => tree_breaks(call, rule::PARENTS_LEAD_BACK),
        "wrong-only-at-start" => search::is_wrong_only_at_start(call),
        "rebuild-circles" => search::panics_with(call, "goes round in a circle"),
        "rebuild-lacks-entry" => search::panics_with(call, "which has no entry"),
        _ => return None,
    })
}

fn is_off_map_panic(accident: &Accident) -> bool {
    matches!(accident, Accident::Panicked { message, .. } if message.contains(maze::internal::OFF_THE_MAP))
}

fn is_large_and_open(scene: &Scene) -> bool {
    !scene.is_small() && !has_tile(scene, "#")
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

fn has_large_price(scene: &Scene) -> bool {
    floor(&scene.grid)
        .iter()
        .any(|&cell| price(&scene.grid, cell) >= 1000)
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
    example.actual().map(cells_in) == example.expected.as_ref().map(cells_in)
}

fn of_scene(example: &Example, test: fn(&Scene) -> bool) -> bool {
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
        .and_then(|wrong| wrong.actual.to::<Vec<Cell>>());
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
    let lacking: Vec<_> = right.iter().filter(|item| !yours.contains(item)).collect();
    let fits = |cell| on_map(&scene.grid, cell) && test(&scene.grid, cell);
    !lacking.is_empty()
        && lacking.iter().all(|item| item.to().is_some_and(fits))
        && yours.iter().all(|item| right.contains(item))
}

fn is_on_edge(grid: &Grid, (row, col): Cell) -> bool {
    row == 0 || col == 0 || row == grid.rows() - 1 || col == grid.cols() - 1
}
