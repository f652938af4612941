//! `teacher upgrade`: brings a course that an earlier release wrote up to date.

use anyhow::Result;
use course::Course;
use terminal::Outcome;

pub fn run(course: &Course) -> Result<Outcome> {
    let new_course = crate::new_course::files(course.title());
    let report = upgrade::teacher::upgrade(course.root(), &new_course)?;
    terminal::write_out(&terminal::visible(&report))?;
    Ok(Outcome::Done)
}
