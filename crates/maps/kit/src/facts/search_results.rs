//! Reads a search's `came_from`, and its order or path, from a student's result, right or wrong.

use crate::call_pictures::scene_of;
use crate::verify::{check_order, check_route, check_tree};
use checker::{Accident, Example, FromValue, Value};
use maze::{CameFrom, Cell, Costs};
use scenes::{Scene, is_floor, is_move};
use std::rc::Rc;

fn returned<T: FromValue + 'static>(
    example: &Example,
    is_kind: fn(&Value) -> bool,
) -> Option<(Rc<Scene>, Rc<T>)> {
    let found = example.once(|| part(example.actual()?, is_kind)?.to())?;
    Some((scene_of(example)?, found))
}

/// The result if it is of this kind, or else the first such part of a tuple or a `Some`.
fn part(result: &Value, is_kind: fn(&Value) -> bool) -> Option<&Value> {
    let parts = result.parts().into_iter().map(without_name);
    [result].into_iter().chain(parts).find(|part| is_kind(part))
}

/// A reduction may name its parts.
fn without_name(part: &Value) -> &Value {
    match part.parts()[..] {
        [Value::Text(_), value] if matches!(part, Value::Tuple(_)) => value,
        _ => part,
    }
}

fn expected<T: FromValue>(example: &Example, is_kind: fn(&Value) -> bool) -> Option<T> {
    part(example.expected.as_ref()?, is_kind)?.to()
}

fn right_list(example: &Example) -> Vec<Cell> {
    expected(example, |part| matches!(part, Value::List(_))).unwrap_or_default()
}

/// Where the order first differs, both cells have one parent in the right `came_from`.
pub fn takes_other_neighbor_first(example: &Example) -> bool {
    let came_from: CameFrom =
        expected(example, |part| matches!(part, Value::Map(_))).unwrap_or_default();
    let right = right_list(example);
    of_list(example, |_, list| {
        let differing = list.iter().zip(&right).find(|(yours, due)| yours != due);
        differing.is_some_and(|(yours, due)| {
            came_from.contains_key(yours) && came_from.get(yours) == came_from.get(due)
        })
    })
}

/// Unlike `cut-short`, this holds even if another part of the result is wrong too.
pub fn is_list_cut_short(example: &Example) -> bool {
    let right = right_list(example);
    of_list(example, |_, list| {
        list.len() < right.len() && right.starts_with(list)
    })
}

pub fn of_list(example: &Example, test: impl Fn(&Scene, &[Cell]) -> bool) -> bool {
    let found = returned::<Vec<Cell>>(example, |part| matches!(part, Value::List(_)));
    found.is_some_and(|(scene, list)| test(&scene, &list))
}

pub fn of_parents(example: &Example, test: impl Fn(&Scene, &CameFrom) -> bool) -> bool {
    let found = returned::<CameFrom>(example, |part| matches!(part, Value::Map(_)));
    found.is_some_and(|(scene, came_from)| test(&scene, &came_from))
}

pub fn order_breaks(example: &Example, rule: &str) -> bool {
    of_list(example, |scene, order| {
        let goal = scene.has_goal().then(|| scene.goal());
        check_order(&scene.grid, order, scene.start(), goal)
            .is_err_and(|broken| broken.rule == rule)
    })
}

pub fn tree_breaks(example: &Example, rule: &str) -> bool {
    of_parents(example, |scene, came_from| {
        check_tree(&scene.grid, came_from, scene.start()).is_err_and(|broken| broken.rule == rule)
    })
}

pub fn is_route(scene: &Scene, path: &[Cell]) -> bool {
    path.first() == Some(&scene.start())
        && is_floor(&scene.grid, scene.start())
        && check_route(&scene.grid, path, scene.start(), scene.goal()).is_ok()
}

pub fn has_jump(scene: &Scene, list: &[Cell]) -> bool {
    let is_step = |pair: &[Cell]| is_move(&scene.grid, pair[0], pair[1]);
    !list.windows(2).all(is_step)
}

pub fn ends_on_start(scene: &Scene, list: &[Cell]) -> bool {
    list.last() == Some(&scene.start()) && list.first() != list.last()
}

pub fn enters_wall(example: &Example) -> bool {
    let is_blocked = |scene: &Scene, &cell: &Cell| !is_floor(&scene.grid, cell);
    of_list(example, |scene, list| {
        list.iter().any(|cell| is_blocked(scene, cell))
    }) || of_parents(example, |scene, came_from| {
        came_from.keys().any(|cell| is_blocked(scene, cell))
    })
}

pub fn has_own_parent(_: &Scene, came_from: &CameFrom) -> bool {
    came_from.iter().any(|(&cell, &from)| from == Some(cell))
}

pub fn has_second_start(scene: &Scene, came_from: &CameFrom) -> bool {
    let mut entries = came_from.iter();
    entries.any(|(&cell, from)| cell != scene.start() && from.is_none())
}

pub fn has_no_parent_but_start(scene: &Scene, came_from: &CameFrom) -> bool {
    came_from
        .values()
        .flatten()
        .all(|&parent| parent == scene.start())
}

pub fn start_has_parent(scene: &Scene, came_from: &CameFrom) -> bool {
    matches!(came_from.get(&scene.start()), Some(Some(_)))
}

/// Every wrong or missing number is that of a cell which the call names.
pub fn is_wrong_only_at_start(example: &Example) -> bool {
    let (Some(right), Some(yours)) = (example.right::<Costs>(), example.result::<Costs>()) else {
        return false;
    };
    let cells = |value: &Value| value.to::<Vec<Cell>>().or_else(|| Some(vec![value.to()?]));
    let starts: Vec<Cell> = example
        .arguments
        .iter()
        .filter_map(cells)
        .flatten()
        .collect();
    let agrees = |cell| right.get(cell) == yours.get(cell) || starts.contains(cell);
    right != yours && right.keys().chain(yours.keys()).all(agrees)
}

pub fn panics_with(example: &Example, words: &str) -> bool {
    matches!(&example.outcome, Err(Accident::Panicked { message, .. }) if message.contains(words))
}
