//! How week 6's calls are drawn.

use checker::{Example, Extras, Panel, Shown, Tone};
use kit::{Ends, Layer, Scene, draw, open_floor, results_picture, scene_of};
use maze::Cell;
use std::collections::HashMap;

pub const EXTRAS: Extras = Extras {
    picture: |call| picture(call).map(Shown::from),
    ..Extras::NONE
};

fn picture(call: &Example) -> Option<Vec<Panel>> {
    match &*call.function {
        "is_legal_pos" => kit::numbered_map_picture(call),
        "dfs" => both_results(call, &*scene_of(call)?, "path"),
        "dfs_recursive" => kit::search_picture(call),
        "search_order" => both_results(call, &*scene_of(call)?, "order"),
        "distances" => both_results(call, &*scene_of(call)?, "steps"),
        "nearest" => nearest(call),
        "count_rooms" => numbered(call, "rooms"),
        "count_reachable" => in_reach(call),
        "directions" => path(call),
        "count_routes" => numbered(call, "shortest paths"),
        _ => None,
    }
}

fn both_results(example: &Example, scene: &Scene, noun: &str) -> Option<Vec<Panel>> {
    Some(results_picture(example, scene, noun, noun))
}

fn nearest(example: &Example) -> Option<Vec<Panel>> {
    let starts: Vec<Cell> = example.argument(1)?;
    let scene = Scene::new(example.argument(0)?, Ends::Starts, &starts);
    both_results(example, &scene, "steps")
}

/// The map, and the number that the record gives each cell.
fn numbered(example: &Example, title: &str) -> Option<Vec<Panel>> {
    let scene = scene_of(example)?;
    let numbers: HashMap<Cell, u64> = example.for_picture.as_ref()?.to()?;
    let numbered = Layer::new(title).with(numbers, Tone::Good);
    Some(draw(example, &scene.grid, &[Layer::map(&scene), numbered]))
}

fn in_reach(example: &Example) -> Option<Vec<Panel>> {
    let scene = scene_of(example)?;
    let reached: Vec<Cell> = example.for_picture.as_ref()?.to()?;
    let marked = Layer::cells("in reach", &reached, Tone::Good);
    Some(draw(example, &scene.grid, &[Layer::map(&scene), marked]))
}

fn path(example: &Example) -> Option<Vec<Panel>> {
    let path: Vec<Cell> = example.argument(0)?;
    let last_row = path.iter().map(|cell| cell.0).max()?;
    let last_col = path.iter().map(|cell| cell.1).max()?;
    let grid = open_floor(last_row + 1, last_col + 1);
    let (yours, right): (String, String) = (example.result().unwrap_or_default(), example.right()?);
    let letters = yours.chars().zip(right.chars());
    let right_steps = letters.take_while(|(your, right)| your == right).count();
    let numbered = Layer::route("path", &path, Tone::Plain).around(path.get(right_steps).copied());
    Some(draw(example, &grid, &[numbered]))
}
