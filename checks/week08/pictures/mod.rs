//! The pictures of week 8's recorded calls. What they draw comes with each case.

use grading::recorded::Example;
use grading::{Panel, Tone};
use maze::Cell;

use crate::kit::{aligned, cells_panel, map_panel, route_panel, scene_of};

pub const PICTURES: crate::Pictures = &[
    ("euclidean_distance", distance),
    ("manhattan_distance", distance),
    ("can_traverse", can_traverse),
    ("octile", octile),
];

fn distance(example: &Example) -> Option<Vec<Panel>> {
    let (rows, cols): (u32, u32) = example.for_picture.as_ref()?.to()?;
    let panel = |title, count: u32| aligned(title, vec![vec![(count.to_string(), Tone::Plain)]]);
    Some(vec![
        panel("rows apart", rows),
        panel("columns apart", cols),
    ])
}

fn can_traverse(example: &Example) -> Option<Vec<Panel>> {
    let (scene, cells) = (scene_of(example)?, given_cells(example)?);
    let proof = if example.expected.to()? {
        route_panel("a route", &scene.grid, &cells, Tone::Good)
    } else {
        cells_panel("in reach", &scene.grid, &cells, Tone::Good)
    };
    Some(vec![map_panel(&scene), proof])
}

fn octile(example: &Example) -> Option<Vec<Panel>> {
    let scene = scene_of(example)?;
    let route = given_cells(example).filter(|it| !it.is_empty())?;
    let shortest = route_panel("a shortest route", &scene.grid, &route, Tone::Good);
    Some(vec![map_panel(&scene), shortest])
}

fn given_cells(example: &Example) -> Option<Vec<Cell>> {
    example.for_picture.as_ref()?.to()
}
