//! The map in a recorded call, and the picture that its types call for.

use crate::layer::Layer;
use crate::picture::{draw, is_small};
use checker::{Example, Panel, Tone, Value};
use maze::{CameFrom, Cell, Grid};
use scenes::{Ends, Scene, on_map};
use std::rc::Rc;

/// The call's map, with the cells among its arguments. A lone cell is a start if it stands on an S.
pub fn scene_of(example: &Example) -> Option<Rc<Scene>> {
    example.once(|| read_scene(example))
}

fn read_scene(example: &Example) -> Option<Scene> {
    let arguments = || example.arguments.iter();
    let grid: Grid = arguments().find_map(Value::to)?;
    let cells: Vec<Cell> = arguments().filter_map(Value::to).collect();
    let ends = match cells[..] {
        [] => Ends::Nothing,
        _ if !cells.iter().all(|&cell| on_map(&grid, cell)) => Ends::Cell,
        [cell] if grid[cell] == 'S' => Ends::Start,
        [_] => Ends::Cell,
        [_, _] => Ends::StartGoal,
        _ => Ends::StartViaGoal,
    };
    Some(Scene::new(grid, ends, &cells))
}

/// The map, any list of cells that was given, and the two results if they are made of cells.
pub fn example_picture(example: &Example) -> Option<Vec<Panel>> {
    let scene = scene_of(example)?;
    let mut layers = vec![Layer::map(&scene)];
    for given in example.arguments.iter().filter_map(Value::to::<Vec<Cell>>) {
        if !given.is_empty() {
            layers.push(Layer::route("cells given, numbered", &given, Tone::Focus));
        }
    }
    layers.extend(result_layers(example, &scene.grid, "list", "numbers"));
    Some(draw(example, &scene.grid, &layers))
}

/// The map, and the wrong part of the result beside the right one. The nouns are their titles.
pub fn results_picture(
    example: &Example,
    scene: &Scene,
    list_noun: &str,
    numbers_noun: &str,
) -> Vec<Panel> {
    let mut layers = vec![Layer::map(scene)];
    layers.extend(result_layers(example, &scene.grid, list_noun, numbers_noun));
    draw(example, &scene.grid, &layers)
}

/// The wrong part of the result beside the right one: a list of cells, numbers on cells, or parents.
pub fn result_layers(
    example: &Example,
    grid: &Grid,
    list_noun: &str,
    numbers_noun: &str,
) -> Vec<Layer> {
    let Some(difference) = example.difference() else {
        return Vec::new();
    };
    let (yours, right) = (difference.actual, difference.expected);
    let list = |value: &Value| {
        let optional = || Some(value.to::<Option<Vec<Cell>>>()?.unwrap_or_default());
        value.to::<Vec<Cell>>().or_else(optional)
    };
    let lists = || Some(Layer::orders(list_noun, &list(yours)?, &list(right)?));
    let numbers = || Some(Layer::costs(numbers_noun, &yours.to()?, &right.to()?));
    let parents = || Some(Layer::parents(grid, &yours.to()?, &right.to()?));
    lists()
        .or_else(numbers)
        .or_else(parents)
        .into_iter()
        .flatten()
        .collect()
}

/// For a search that returns `came_from` and an order: the map, and whichever of the two differ.
/// A large map has room only for the first that does.
pub fn search_picture(example: &Example) -> Option<Vec<Panel>> {
    let scene = scene_of(example)?;
    let found = |result: &Value| result.to::<(CameFrom, Vec<Cell>)>();
    let (came_from, order) = found(example.actual()?)?;
    let (right_came_from, right_order) = found(example.expected.as_ref()?)?;
    let grid = &scene.grid;
    let mut layers = vec![Layer::map(&scene)];
    if order != right_order && (is_small(grid) || came_from == right_came_from) {
        layers.extend(Layer::orders("order", &order, &right_order));
    }
    if came_from != right_came_from {
        layers.extend(Layer::parents(grid, &came_from, &right_came_from));
    }
    Some(draw(example, grid, &layers))
}
