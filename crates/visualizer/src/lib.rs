//! Shows what a student's code does. A *film* is recorded from its calls, a *view* draws a step of
//! the film as lines, and one player steps through any view in the terminal.

mod board;
mod editor;
mod failure;
mod film;
mod line;
mod menu;
mod notes;
pub mod palette;
mod panel;
mod player;
mod predict;
mod screening;
mod search;
mod show;
mod spread;
mod studio;
mod table;
mod terminal;
mod timeline;
mod view;
mod views;

pub use failure::Failure;
pub use film::{Film, Mark, Paint, Rule};
pub use line::{Line, Style, counted};
pub use palette::Depth;
pub use search::Search;
pub use show::{check_request, films, show};
pub use studio::Studio;
pub use terminal::{Input, Terminal};
