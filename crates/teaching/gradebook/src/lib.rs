//! The lists of a class: a sheet exported from Canvas or Moodle, and the teacher's own roster.
//!
//! It reads who the students are and what the platform already holds for them, and writes the sheet
//! that goes back. It decides no mark.

mod comment;
mod export;
mod fill;
mod layout;
mod moodle;
mod name;
mod people;
mod roster;
mod sheet;

pub use export::{Gradebook, Options, Scaling};
pub use fill::{Entry, Filled};
pub use name::{Name, without_accents};
pub use people::{Lock, People, Person, Recorded, caseless};
pub use roster::read as read_roster;
pub use sheet::{Row, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Platform {
    Canvas,
    Moodle,
}

/// Marks have two decimals wherever they are shown, as on both platforms.
pub fn rounded(mark: f64) -> f64 {
    (mark * 100.0).round() / 100.0
}

/// Someone else's text as one visible line, cut to `limit` characters.
pub fn one_line(text: &str, limit: usize) -> String {
    terminal::shorten(&terminal::visible(text).replace('\n', "\\n"), limit)
}
