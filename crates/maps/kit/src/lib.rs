//! What the checkers of every week share: rules that results must keep, facts about calls on maps,
//! and pictures.
//!
//! Students receive this crate, so it holds no search to copy. It only checks the result of one.

mod call_pictures;
mod cell_pictures;
mod facts;
mod layer;
mod panels;
mod part;
mod picture;
pub mod priced;
pub mod rule;
mod samples;
mod step_picture;
mod table;
mod verify;
mod work;

pub use call_pictures::{result_layers, results_picture, scene_of, search_picture};
pub use cell_pictures::{neighbors_picture, numbered_map_picture, rebuilt_path_picture};
pub use layer::{Layer, parting};
pub use panels::{aligned, list_panel};
pub use picture::draw;
pub use scenes::*;
pub use table::Table;
pub use verify::{check_order, check_route, check_tree, sorted};

use checker::{Extras, Shown};

/// What maps add to the reports of any week.
pub const OF_MAPS: Extras = Extras {
    fact: |name, call| facts::fact(name, call).or_else(|| priced::fact(name, call)),
    picture: |call| call_pictures::example_picture(call).map(Shown::from),
    caption,
    overwork: |overwork| Some(work::explain(overwork)),
    step: |own, of_callers| Some(step_picture::draw(own, of_callers)),
    samples: |types, seed| Some(samples::sample_arguments(types, seed)),
};

/// A picture shows neither a map's moves nor its prices.
fn caption(call: &str) -> Option<String> {
    let mut said = Vec::new();
    if call.contains(".with_directions(") {
        said.push("This map has its own moves, which are listed in `with_directions`.");
    }
    if call.contains(".with_price(") {
        said.push("This map has its own prices, which are set by `with_price`.");
    }
    (!said.is_empty()).then(|| said.join(" "))
}
