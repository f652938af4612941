//! The map in a recorded call, and the picture that its types call for.

use crate::picture::{costs_panels, map_panel, order_panels, parents_panels, route_panel};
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
    let mut picture = vec![map_panel(&scene)];
    for given in example.arguments.iter().filter_map(Value::to::<Vec<Cell>>) {
        if !given.is_empty() {
            picture.push(route_panel(
                "cells given, numbered",
                &scene.grid,
                &given,
                Tone::Focus,
            ));
        }
    }
    picture.extend(result_panels(example, &scene.grid, "list", "numbers"));
    Some(picture)
}

/// The wrong part of the result beside the right one: a list of cells, numbers on cells, or parents.
pub fn result_panels(
    example: &Example,
    grid: &Grid,
    list_noun: &str,
    numbers_noun: &str,
) -> Vec<Panel> {
    let Some(difference) = example.difference() else {
        return Vec::new();
    };
    let (yours, right) = (difference.actual, difference.expected);
    let list = |value: &Value| {
        let optional = || Some(value.to::<Option<Vec<Cell>>>()?.unwrap_or_default());
        value.to::<Vec<Cell>>().or_else(optional)
    };
    let lists = || Some(order_panels(list_noun, grid, &list(yours)?, &list(right)?));
    let numbers = || Some(costs_panels(numbers_noun, grid, &yours.to()?, &right.to()?));
    let parents = || Some(parents_panels(grid, &yours.to()?, &right.to()?));
    lists()
        .or_else(numbers)
        .or_else(parents)
        .into_iter()
        .flatten()
        .collect()
}

/// For a search that returns `came_from` and an order: the map, and whichever of the two differ.
pub fn search_picture(example: &Example) -> Option<Vec<Panel>> {
    let scene = scene_of(example)?;
    let found = |result: &Value| result.to::<(CameFrom, Vec<Cell>)>();
    let (came_from, order) = found(example.actual()?)?;
    let (right_came_from, right_order) = found(example.expected.as_ref()?)?;
    let mut picture = vec![map_panel(&scene)];
    if order != right_order {
        picture.extend(order_panels("order", &scene.grid, &order, &right_order));
    }
    if came_from != right_came_from {
        picture.extend(parents_panels(&scene.grid, &came_from, &right_came_from));
    }
    Some(picture)
}
