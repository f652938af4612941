//! How week 5's calls are drawn.

use checker::{Example, Extras, Panel, Shown};
use kit::{results_picture, scene_of};

pub const EXTRAS: Extras = Extras {
    picture: |call| picture(call).map(Shown::from),
    ..Extras::NONE
};

fn picture(call: &Example) -> Option<Vec<Panel>> {
    match &*call.function {
        "in_bounds" | "is_open" => kit::numbered_map_picture(call),
        "neighbors" => kit::neighbors_picture(call),
        "search" | "stop_early" => kit::search_picture(call),
        "rebuild_path" => kit::rebuilt_path_picture(call),
        "count_distance" => Some(results_picture(call, &*scene_of(call)?, "list", "steps")),
        _ => None,
    }
}
