//! Maps to try a search on: a [`Scene`] is a map with the cells that a call names on it.
//!
//! Generators of inputs use this crate, and so do checkers, through `kit`.

mod asked_cells;
mod for_checkers;
mod large;
mod pool;
mod samples;
mod scene;
mod shared_inputs;
mod spelling;
mod terrain;
mod truth;

pub use asked_cells::{READS_FOR_ONE_CELL, add_asked_cell, asked_cells};
pub use for_checkers::{listed_scenes, priced_scenes, scenes_with};
pub use large::{LONG, VERY_LONG, VERY_LONG_PASSES, corridor};
pub use pool::{add_scenes, numbered_scene};
pub use samples::{Moves, drawn, open_floor, random_grid, random_scene, scenes};
pub use scene::{Ends, Scene};
pub use shared_inputs::{add_neighbors_inputs, add_rebuild_path_inputs};
pub use spelling::{add_scene, write_on_map};
pub use terrain::{
    DIAGONAL_MOVES, USUAL_MOVES, cells, exits, floor, has_usual_moves, has_usual_prices, is_floor,
    is_move, on_map, price, redraw, walk_cost,
};
pub use truth::{Least, relax};

use harness::Rng;
