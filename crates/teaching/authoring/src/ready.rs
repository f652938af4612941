//! Whether a week may be handed out, or marked.

use crate::generate::Generated;
use anyhow::{Result, bail, ensure};
use course::{Course, Origin, Week};
use runner::Purpose;

/// Refuses a week that has changed since it was generated, because students would not get the
/// change, one with an open question, and one that they could not pass.
pub fn ensure_ready(course: &Course, week: &Week) -> Result<()> {
    // Students would meet a fault in this file only at their first compile error.
    grading::compile_advice::of_course(week)?;
    let generated = Generated::of(course, week)?;
    // A handout is made from checks/, so it does not matter what is in exercises/.
    let mut stale = generated.stale();
    if let Some(path) = stale.find(|path| path.starts_with(&week.checks_folder)) {
        bail!(
            "{} is out of date: the week's lesson, solutions, week.toml or check.rs changed after \
             it was generated. Run `teacher generate {}`, then this again.",
            terminal::slashed(path.strip_prefix(course.root()).unwrap_or(path)),
            week.name
        );
    }
    ensure!(
        generated.questions.is_empty(),
        "{} has a question that only you can answer. Paste one of its lines, and run `teacher \
         generate {}`, then this again.\n{}",
        week.name,
        week.name,
        generated.questions.join("\n")
    );
    let grader = grading::Grader::of(course)?;
    let solutions = course.answers(week, Origin::Solutions)?;
    let verdict = grader.grade_cached(week, &solutions, &course.cache_folder(), &|_, _| {})?;
    if let Some(failed) = verdict.exercises.iter().find(|it| !it.is_passed()) {
        bail!(
            "{} does not pass its own checks. `grader check {} --solutions` says why.",
            failed.file,
            week.name
        );
    }
    if week.views.is_some() {
        let viewing = Purpose::Viewing { optimise: false };
        grader.runner.build(week, &solutions, viewing)?;
    }
    Ok(())
}
