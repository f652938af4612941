//! How week 7's recorded calls are drawn.

use checker::{Example, Panel, Tone};
use kit::{Ends, Layer, Scene, draw, results_picture};
use maze::{Cell, Grid};

pub fn square(example: &Example) -> Option<Vec<Panel>> {
    let scene = Scene::new(example.argument(0)?, Ends::Cell, &[example.argument(1)?]);
    Some(draw(example, &scene.grid, &[Layer::map(&scene)]))
}

pub fn walk(example: &Example) -> Option<Vec<Panel>> {
    let (grid, path): (Grid, Vec<Cell>) = (example.argument(0)?, example.argument(1)?);
    let scene = Scene::new(grid, Ends::Nothing, &[]);
    let numbered = Layer::route("path, numbered", &path, Tone::Focus);
    let layers = [Layer::map(&scene), numbered.around(path.first().copied())];
    Some(draw(example, &scene.grid, &layers))
}

pub fn costs(example: &Example) -> Option<Vec<Panel>> {
    let sources: Vec<Cell> = example.argument(1)?;
    let scene = Scene::new(example.argument(0)?, Ends::Starts, &sources);
    Some(results_picture(example, &scene, "list", "costs"))
}
