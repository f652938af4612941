//! How week 7's recorded calls are drawn.

use checker::{Example, Panel, Tone};
use kit::{Ends, Scene, map_panel, result_panels, route_panel};
use maze::{Cell, Grid};

pub fn square(example: &Example) -> Option<Vec<Panel>> {
    let scene = Scene::new(example.argument(0)?, Ends::Cell, &[example.argument(1)?]);
    Some(vec![map_panel(&scene)])
}

pub fn walk(example: &Example) -> Option<Vec<Panel>> {
    let (grid, path): (Grid, Vec<Cell>) = (example.argument(0)?, example.argument(1)?);
    let numbered = route_panel("path, numbered", &grid, &path, Tone::Focus);
    let map = map_panel(&Scene::new(grid, Ends::Nothing, &[]));
    Some(vec![map, numbered])
}

pub fn costs(example: &Example) -> Option<Vec<Panel>> {
    let sources: Vec<Cell> = example.argument(1)?;
    let scene = Scene::new(example.argument(0)?, Ends::Starts, &sources);
    let mut picture = vec![map_panel(&scene)];
    picture.extend(result_panels(example, &scene.grid, "list", "costs"));
    Some(picture)
}
