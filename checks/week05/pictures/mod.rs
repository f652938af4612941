use crate::kit::{
    map_panel, neighbors_picture, numbered_map_picture, rebuilt_path_picture, result_panels,
    scene_of, search_picture,
};
use grading::Panel;
use grading::recorded::Example;

pub const PICTURES: crate::Pictures = &[
    ("in_bounds", numbered_map_picture),
    ("is_open", numbered_map_picture),
    ("neighbors", neighbors_picture),
    ("search", search_picture),
    ("rebuild_path", rebuilt_path_picture),
    ("count_distance", steps_picture),
    ("stop_early", search_picture),
];

fn steps_picture(example: &Example) -> Option<Vec<Panel>> {
    let scene = scene_of(example)?;
    let mut picture = vec![map_panel(&scene)];
    picture.extend(result_panels(example, &scene.grid, "list", "steps"));
    Some(picture)
}
