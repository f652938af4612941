//! What a course's subject adds to the grader. This crate itself knows no subject.

use crate::recorded::{Example, Fact, Symptom};
use crate::{Judge, Panel};

pub struct Subject {
    /// Finds a judge by the name that week.toml gives.
    pub judge: fn(&str) -> Option<&'static dyn Judge>,
    /// What can be true of a call on the subject's own types.
    pub facts: &'static [Fact],
    /// Tried after a teacher's words and tags.
    pub symptoms: &'static [Symptom],
    /// Draws a recorded call of a function of the named week.
    pub picture: fn(&str, &Example) -> Vec<Panel>,
    pub too_much_work: TooMuchWork,
}

/// Words for a call that made too many reads. Only the subject knows what a read is.
#[derive(Clone, Copy)]
pub struct TooMuchWork {
    pub rule: &'static str,
    pub detail: &'static str,
    /// Added if the call printed, since reads inside `print!` are free.
    pub if_printing: &'static str,
}
