//! What the judges of every week share: maps to try, the truth about them, rules that answers
//! must keep, pictures, and the means to recognise a mistake by its behaviour.

mod cell_pictures;
mod evidence;
mod example;
mod one_answer;
mod picture;
pub mod priced;
pub mod rule;
mod spelled;
pub mod symptoms;
mod table;
mod verify;

pub use cell_pictures::{neighbors_picture, numbered_map_picture, rebuilt_path_picture};
pub use evidence::{Evidence, Symptom};
pub use example::{example_picture, result_panels, scene_of, search_picture};
pub use one_answer::{OneAnswer, shorter, without_one};
pub use picture::{
    aligned, cells_panel, costs_panels, list_panel, listed, map_panel, order_panels, panel,
    parents_panels, route_panel, shown,
};
pub use scenes::*;
pub use spelled::spelled;
pub use table::Table;
pub use verify::{
    check_costs, check_order, check_parents, check_route, check_same_order, check_tree, sorted,
};
pub(crate) use {
    cell_pictures::floor_of,
    picture::{arrow, places},
};
