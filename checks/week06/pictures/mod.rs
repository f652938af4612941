//! How week 6's recorded calls are drawn.

use crate::kit::{
    Ends, Scene, cells_panel, map_panel, numbered_map_picture, open_floor, panel, result_panels,
    route_panel, scene_of, search_picture,
};
use grading::recorded::Example;
use grading::{Panel, Tone};
use maze::Cell;
use std::collections::HashMap;

pub const PICTURES: crate::Pictures = &[
    ("is_legal_pos", numbered_map_picture),
    ("dfs", |it| both_results(it, scene_of(it)?, "path")),
    ("dfs_recursive", search_picture),
    ("search_order", |it| {
        both_results(it, scene_of(it)?, "order")
    }),
    ("distances", |it| both_results(it, scene_of(it)?, "steps")),
    ("nearest", nearest),
    ("count_rooms", |it| numbered(it, "rooms")),
    ("count_reachable", in_reach),
    ("directions", path),
    ("count_routes", |it| numbered(it, "shortest paths")),
];

fn both_results(example: &Example, scene: Scene, noun: &str) -> Option<Vec<Panel>> {
    let mut picture = vec![map_panel(&scene)];
    picture.extend(result_panels(example, &scene.grid, noun, noun));
    Some(picture)
}

fn nearest(example: &Example) -> Option<Vec<Panel>> {
    let starts: Vec<Cell> = example.argument(1)?;
    let scene = Scene::new(example.argument(0)?, Ends::Starts, &starts);
    both_results(example, scene, "steps")
}

/// The map, and the number that the record gives each cell.
fn numbered(example: &Example, title: &str) -> Option<Vec<Panel>> {
    let scene = scene_of(example)?;
    let numbers: HashMap<Cell, u64> = example.for_picture.as_ref()?.to()?;
    let number = |cell| Some((numbers.get(&cell)?.to_string(), Tone::Good));
    Some(vec![map_panel(&scene), panel(title, &scene.grid, &number)])
}

fn in_reach(example: &Example) -> Option<Vec<Panel>> {
    let scene = scene_of(example)?;
    let reached: Vec<Cell> = example.for_picture.as_ref()?.to()?;
    let marked = cells_panel("in reach", &scene.grid, &reached, Tone::Good);
    Some(vec![map_panel(&scene), marked])
}

fn path(example: &Example) -> Option<Vec<Panel>> {
    let path: Vec<Cell> = example.argument(0)?;
    let last_row = path.iter().map(|cell| cell.0).max()?;
    let last_col = path.iter().map(|cell| cell.1).max()?;
    let grid = open_floor(last_row + 1, last_col + 1);
    Some(vec![route_panel("path", &grid, &path, Tone::Plain)])
}
