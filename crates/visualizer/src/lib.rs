//! Shows what a student's code does. A [`Recorder`] calls that code, a [`Film`] holds what it did
//! on a map, a [`View`] draws one step as lines, and one player steps through any view.
//!
//! The views themselves are in `checks/WEEK/views/`. Most of what is exported here is for them.
//! The program in src/bin/visualizer/ holds them, and adds the command line and the lock.

mod activities;
pub mod board;
mod cell_map;
mod claim;
mod editor;
mod failure;
mod film;
mod film_view;
mod layout;
mod menu;
pub mod notes;
pub mod palette;
mod panel;
mod player;
mod predict;
mod recipe;
mod recorder;
mod rings;
mod scaled_map;
mod search;
mod setting;
mod show;
mod timeline;
pub mod timing;
mod view;
mod view_set;
mod window;

pub use activities::activity_faults;
pub use board::CellText;
pub use cell_map::CellMap;
pub use failure::Failure;
pub use film::{Film, Mark, Paint, Rule};
pub use film_view::FilmView;
pub use layout::{bar, beside, coordinates, table};
pub use recorder::Recorder;
pub use rings::{add_rings, check_open, numbered};
pub use search::{FilmOptions, Search, check_path, draw_path, is_open};
pub use setting::Setting;
pub use show::show;
pub use terminal::{Line, Style, counted, grouped, widest};
pub use timeline::{Frame, Timeline};
pub use view::{StaticView, View};
pub use view_set::{Algorithm, Benchmark, Diagram, ViewEntry, ViewSet};
pub use window::Window;
