//! The pictures of week 8's recorded calls. What they draw comes with each case.

use checker::{Example, Panel, Tone};
use kit::{Layer, aligned, draw, scene_of};
use maze::Cell;

pub fn distance(example: &Example) -> Option<Vec<Panel>> {
    let (rows, cols): (u32, u32) = example.for_picture.as_ref()?.to()?;
    let panel = |title, count: u32| aligned(title, vec![vec![(count.to_string(), Tone::Plain)]]);
    Some(vec![
        panel("rows apart", rows),
        panel("columns apart", cols),
    ])
}

pub fn can_traverse(example: &Example) -> Option<Vec<Panel>> {
    let (scene, cells) = (scene_of(example)?, given_cells(example)?);
    let proof = if example.right()? {
        Layer::route("a route", &cells, Tone::Good)
    } else {
        Layer::cells("in reach", &cells, Tone::Good)
    };
    Some(draw(example, &scene.grid, &[Layer::map(&scene), proof]))
}

pub fn octile(example: &Example) -> Option<Vec<Panel>> {
    let scene = scene_of(example)?;
    let route = given_cells(example).filter(|route| !route.is_empty())?;
    let shortest = Layer::route("a shortest route", &route, Tone::Good);
    Some(draw(example, &scene.grid, &[Layer::map(&scene), shortest]))
}

fn given_cells(example: &Example) -> Option<Vec<Cell>> {
    example.for_picture.as_ref()?.to()
}
