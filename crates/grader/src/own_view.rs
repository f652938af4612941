//! Runs a week's view.rs with the student's code, once the week passes.

use crate::Lab;
use anyhow::{Result, bail};
use course::Week;
use runner::Purpose;

/// False if the week is locked, or if the view ended in a failure.
pub fn run(lab: &Lab, week: &Week) -> Result<bool> {
    if !lab.is_unlocked(week)? {
        return Ok(false);
    }
    let answers = lab.answers(week)?;
    let program = lab.runner()?.build(week, &answers, Purpose::OwnView)?;
    // An upgrade may be broken, but the view must never show a stub as the student's work.
    let exercises = week.exercises.iter().enumerate();
    let mut required = exercises.filter(|(_, it)| it.kind != course::Kind::Upgrade);
    if let Some((_, exercise)) = required.find(|&(at, _)| program.breakage(at).is_some()) {
        bail!(
            "{} passes, but does not compile with the week's view. Make its public items as the \
             stub and the contract have them.",
            answers.path(week, exercise)
        );
    }
    let status = program.run_on_terminal(&lab.course.folder(week, lab.origin))?;
    Ok(status.success())
}
