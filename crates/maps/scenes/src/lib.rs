//! Maps to try a search on: a [`Scene`] is a map with the cells that a call names on it.
//!
//! Judges use this crate through `checks::kit`, and a teacher's generators of inputs use it
//! directly. For those the runner compiles it: a new file must be listed in checks/src/libraries.rs.

mod asked_cells;
mod pool;
mod samples;
mod scene;
mod shared_inputs;
mod shrink;
mod terrain;
mod truth;

pub use asked_cells::{READS_FOR_ONE_CELL, add_asked_cell, asked_cells};
pub use pool::{add_scenes, numbered_scene};
pub use samples::{Moves, drawn, open_floor, random_grid, random_scene, scenes};
pub use scene::{Ends, Scene};
pub use shared_inputs::{add_neighbors_inputs, add_rebuild_path_inputs};
pub use terrain::{
    DIAGONAL_MOVES, USUAL_MOVES, cells, exits, floor, has_usual_moves, has_usual_prices, is_floor,
    is_move, on_map, redraw,
};
pub use truth::{Least, relax};

// A judge is handed fastrand's generator, and a generator of inputs is handed the harness's.
#[cfg(feature = "fastrand")]
use fastrand::Rng;
#[cfg(not(feature = "fastrand"))]
use harness::Rng;
