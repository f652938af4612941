//! How week 7's recorded calls are drawn.

use grading::recorded::Example;
use grading::{Panel, Tone};
use maze::{Cell, Grid};

use crate::kit::{
    Ends, Scene, map_panel, neighbors_picture, rebuilt_path_picture, result_panels, route_panel,
};

pub const PICTURES: crate::Pictures = &[
    ("step_cost", square),
    ("neighbors", neighbors_picture),
    ("rebuild_path", rebuilt_path_picture),
    ("path_cost", walk),
    ("receipt", walk),
    ("cost_map", costs),
];

fn square(example: &Example) -> Option<Vec<Panel>> {
    let scene = Scene::new(example.argument(0)?, Ends::Cell, &[example.argument(1)?]);
    Some(vec![map_panel(&scene)])
}

fn walk(example: &Example) -> Option<Vec<Panel>> {
    let (grid, path): (Grid, Vec<Cell>) = (example.argument(0)?, example.argument(1)?);
    let numbered = route_panel("path, numbered", &grid, &path, Tone::Focus);
    let map = map_panel(&Scene::new(grid, Ends::Nothing, &[]));
    Some(vec![map, numbered])
}

fn costs(example: &Example) -> Option<Vec<Panel>> {
    let sources: Vec<Cell> = example.argument(1)?;
    let scene = Scene::new(example.argument(0)?, Ends::Starts, &sources);
    let mut picture = vec![map_panel(&scene)];
    picture.extend(result_panels(example, &scene.grid, "list", "costs"));
    Some(picture)
}
