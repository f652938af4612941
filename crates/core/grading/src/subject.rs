//! What a course's subject adds to the grader. This crate itself knows no subject.

use crate::recorded::{Example, Fact, Symptom};
use crate::{Failure, Judge, Panel};
use harness::value::Value;

pub struct Subject {
    /// Finds a judge by the name that week.toml gives.
    pub judge: fn(&str) -> Option<&'static dyn Judge>,
    /// What can be true of a call on the subject's own types.
    pub facts: &'static [Fact],
    /// Tried after a teacher's words and tags.
    pub symptoms: &'static [Symptom],
    /// Draws a recorded call of a function of the named week.
    pub picture: fn(&str, &Example) -> Vec<Panel>,
    /// Puts a call that made too many reads into words. Only the subject knows what a read is.
    pub explain_work: fn(&mut Failure, Option<&Reading>),
    /// What is unusual about a call, given as Rust. Empty if nothing is.
    pub caption: fn(&str) -> String,
    /// Draws one step of a trace, from the function's own variables and then its callers'.
    pub draw_step: fn(&[Watched], &[Watched]) -> Vec<Panel>,
}

/// A variable at one step of a trace.
pub struct Watched<'a> {
    pub name: &'a str,
    pub value: Value,
    /// What it held one line earlier, if it was there.
    pub before: Option<Value>,
}

/// What a call that did too much work read most, and which code read it.
pub struct Reading<'a> {
    /// The function that made the most reads.
    pub function: &'a str,
    /// Whether that is in the file that is being checked.
    pub is_own: bool,
    /// The commonest reads with their counts, each as the library gave it to `count_read`.
    pub most_read: &'a [(Vec<u8>, u64)],
}
