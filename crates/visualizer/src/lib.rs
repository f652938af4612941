//! Shows what a student's code does. A *film* is recorded from its calls, a *view* draws a step of
//! the film as lines, and one player steps through any view in the terminal.
#![allow(dead_code)]

mod board;
mod film;
mod line;
mod notes;
pub mod palette;
mod panel;
mod player;
mod predict;
mod screening;
mod table;
mod terminal;
mod timeline;
mod view;

pub use film::{Film, Mark, Paint, Rule};
pub use line::{Line, Style};
pub use palette::Depth;
pub use terminal::{Input, Terminal};
