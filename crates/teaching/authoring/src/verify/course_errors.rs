//! Proves the course's own words for compile errors on the real compiler.

use anyhow::Result;
use course::{Answers, Course, ERRORS_FILE, Week};
use grading::compile_advice;
use runner::Runner;

/// `None` if no example is to be tried in this week.
pub fn faults(
    course: &Course,
    week: &Week,
    solutions: &Answers,
    runner: &Runner,
) -> Result<Option<Vec<String>>> {
    let first_week = course.weeks().first().map(|it| &it.name);
    let mut entries = compile_advice::of_course(week)?;
    entries.retain(|it| it.week.as_ref().or(first_week) == Some(&week.name));
    let Some(last) = solutions
        .files
        .len()
        .checked_sub(1)
        .filter(|_| !entries.is_empty())
    else {
        return Ok(None);
    };
    let mut faults = Vec::new();
    for entry in entries {
        let mut answers = solutions.clone();
        let solution = solutions.files[last].text().unwrap_or_default();
        answers.files[last].set(None, format!("{solution}\n{}\n", entry.example));
        let place = format!("the example of {:?} in {ERRORS_FILE}", entry.id);
        let Err(Some(error)) = runner.try_as_it_is(week, &answers, last)? else {
            faults.push(format!("{place} has no compile error"));
            continue;
        };
        let found = compile_advice::explain(week, &error)?.diagnosis;
        if found.is_none_or(|it| it.id != entry.id) {
            faults.push(format!(
                "{place} does not get its words. rustc says:\n{error}"
            ));
        }
    }
    Ok(Some(faults))
}

/// Advice, if an entry names a week that the course lacks, and so is never tried.
pub fn in_no_week(course: &Course) -> Option<String> {
    let entries = compile_advice::of_course(course.weeks().first()?).ok()?;
    let mut names = entries.into_iter().filter_map(|it| it.week);
    let name = names.find(|name| course.weeks().iter().all(|it| it.name != *name))?;
    Some(format!(
        "{ERRORS_FILE} has `week = {name:?}`, which is none of the course's. Name one in which the example can be tried."
    ))
}
