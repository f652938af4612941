//! Checks an answer against a record of what the solution did, and explains the first difference.

mod diagnosis;
mod difference;
mod example;
mod facts;
mod record;
mod symptoms;
mod trials;

pub use diagnosis::{Symptom, check_condition, is_run, slug};
pub use example::{Difference, Example};
pub use facts::Fact;
pub use record::{Case, Mistake, Record};
pub use symptoms::diagnose_accident;
pub use trials::{Returned, agree, case_call, failing, fingerprint};

use crate::{Cause, Failure, Subject};
use anyhow::Result;
use course::{Exercise, Week};
use harness::value::{Tolerance, Value};
use runner::Session;

/// How many digits of a float are stored: more than any tolerance needs.
pub const FLOAT_DIGITS: usize = 12;

/// A record widens this where its floats need it.
pub fn usual_tolerance(exercise: &Exercise) -> Tolerance {
    Tolerance {
        relative: exercise.relative_tolerance.unwrap_or(1e-9),
        absolute: exercise.tolerance.unwrap_or(0.0),
    }
}

/// The first case is the smallest, so the first failure is the one to show.
pub(crate) fn check(
    session: &mut Session,
    record: &Record,
    (week, exercise): (&Week, &Exercise),
    subject: &Subject,
    file: &str,
) -> Result<Option<Failure>> {
    let trials = trials::run(session, exercise, record)?;
    let Some(first) = trials.iter().find(|trial| !trial.passed) else {
        return Ok(None);
    };
    let compared = first.example(record.tolerance);
    let mut shown = compared.clone();
    if !first.case.unreduced.is_empty() {
        shown.expected = Value::parse(&first.case.unreduced);
        shown.outcome = (first.outcome.clone()).map(|returned| Value::parse(&returned.result));
    }
    let failure = match &compared.outcome {
        Err(accident) => Failure::from_accident(accident, Some(file)),
        Ok(_) if exercise.reduce.is_some() => Failure::new(
            Cause::WrongAnswer,
            &difference::of_reductions(&compared),
            "Several answers are right, and the expected one is only an example.",
        ),
        Ok(_) => Failure::new(Cause::WrongAnswer, &difference::of_results(&compared), ""),
    };
    Ok(Some(Failure {
        diagnosis: diagnosis::diagnose(record, &trials, subject),
        picture: (subject.picture)(&week.name, &shown),
        call: first.case.source.clone(),
        expected: Some(shown.expected.to_string()),
        actual: shown
            .actual()
            .map(|it| it.rounded(FLOAT_DIGITS).to_string()),
        ..failure.with_aside(first.aside.clone())
    }))
}
