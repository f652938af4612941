//! The Rust of every week, by name: `WEEK/judges/` and `WEEK/pictures/`, which
//! build.rs finds, and what the course's subject adds to the grader.
//!
//! Students receive this crate, so it holds no answer to copy: judges only verify one.

pub mod kit;
mod libraries;
mod plain;
mod subject;

pub use {
    libraries::LIBRARIES,
    subject::{SUBJECT, sample_arguments},
};

use ::course::Course;
use ::grading::{Judge, Judges, Panel, Subject, recorded::Example};
use ::runner::Library;

/// For a week's `pictures/mod.rs`: the functions whose recorded calls it draws in its own way.
pub type Pictures = &'static [(&'static str, fn(&Example) -> Option<Vec<Panel>>)];

// Declares the modules `WEEK` (its judges) and `WEEK_pictures`, and lists what they
// define by week, in `JUDGES` and `PICTURES`.
include!(concat!(env!("OUT_DIR"), "/weeks.rs"));
weeks!();

/// The crates that this course's exercises may use. An installed program may hold others.
pub fn libraries(course: &Course) -> &'static [Library] {
    if course.has_maps() {
        LIBRARIES
    } else {
        plain::LIBRARIES
    }
}

/// What this course's subject adds to the grader.
pub fn subject(course: &Course) -> &'static Subject {
    if course.has_maps() {
        &SUBJECT
    } else {
        &plain::SUBJECT
    }
}

/// The judge that a week.toml names.
pub fn find(name: &str) -> Option<&'static dyn Judge> {
    let mut judges = JUDGES.iter().flat_map(|&(_, judges)| *judges);
    judges
        .find(|(known, _)| *known == name)
        .map(|&(_, judge)| judge)
}

/// A recorded call as the week's own `pictures/` draws it, if that does.
fn own_picture(week: &str, example: &Example) -> Option<Vec<Panel>> {
    let of_week = PICTURES.iter().filter(|(name, _)| *name == week);
    let own = of_week.flat_map(|&(_, pictures)| *pictures);
    let mut own = own.filter(|(function, _)| *function == example.function);
    own.find_map(|(_, draw)| draw(example))
}
