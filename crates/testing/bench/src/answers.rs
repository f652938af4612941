//! The answers that are graded. The solutions alone would flatter, as they are short and quick.

use anyhow::Result;
use course::Starter;
use testkit::{Files, TempCourse};

pub const WEEK: &str = "week07";

/// The solutions, with a beginner's files in place of those that do most of the work.
pub fn as_a_beginner_writes(course: &TempCourse) -> Result<Files> {
    solutions_with(course, include_str!("beginner.txt"))
}

pub fn with_iterators(course: &TempCourse) -> Result<Files> {
    solutions_with(course, include_str!("iterators.txt"))
}

fn solutions_with(course: &TempCourse, bundle: &str) -> Result<Files> {
    let mut files = course.own_answers(WEEK);
    let own = Starter::parse(bundle)?;
    files.extend(own.files().map(|(name, text)| (name.into(), text.into())));
    Ok(files)
}
