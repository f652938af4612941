//! What the judges of every week share: maps to try, the truth about them, rules that answers
//! must keep, pictures, and the means to recognise a mistake by its behaviour.

mod evidence;
mod neighbors;
mod one_answer;
mod picture;
pub mod priced;
mod probe;
mod rebuild_path;
mod replay;
pub mod rule;
mod scene;
mod scenes;
mod search;
mod shrink;
mod steps;
pub mod symptoms;
mod table;
mod terrain;
mod truth;
mod verify;

pub use evidence::{Evidence, Symptom};
pub use neighbors::Neighbors;
pub use one_answer::{OneAnswer, shorter};
pub use picture::{
    aligned, cells_panel, costs_panels, listed, map_panel, order_panels, panel, parents_panels,
    route_panel, shown,
};
pub use probe::Question;
pub use rebuild_path::RebuildPath;
pub use replay::{Replay, Take};
pub use scene::{Ends, Scene};
pub use scenes::{Moves, open_floor, random_grid, random_scene, scenes};
pub use search::Search;
pub use steps::Steps;
pub use table::Table;
pub use terrain::{
    DIAGONAL_MOVES, USUAL_MOVES, cells, exits, floor, has_usual_moves, has_usual_prices, is_floor,
    is_move, on_map, redraw,
};
pub use truth::{Least, relax};
pub use verify::{
    check_costs, check_order, check_parents, check_route, check_same_order, check_tree, sorted,
};
