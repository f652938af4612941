//! The judges of every week, and the kit that they share.
//!
//! Students receive this crate, so it holds no search to copy: judges verify an answer, and find
//! the truth by relaxation.

pub mod kit;

#[path = "../week05/judges/mod.rs"]
mod week05;
#[path = "../week06/judges/mod.rs"]
mod week06;
#[path = "../week07/judges/mod.rs"]
mod week07;
#[path = "../week08/judges/mod.rs"]
mod week08;
#[path = "../week09/judges/mod.rs"]
mod week09;

use grading::{Judge, Judges};

const WEEKS: &[Judges] = &[
    week05::JUDGES,
    week06::JUDGES,
    week07::JUDGES,
    week08::JUDGES,
    week09::JUDGES,
];

/// The judge that a week.toml names.
pub fn find(name: &str) -> Option<&'static dyn Judge> {
    let mut judges = WEEKS.iter().copied().flatten();
    judges
        .find(|(known, _)| *known == name)
        .map(|&(_, judge)| judge)
}
