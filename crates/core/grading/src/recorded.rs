//! The cases of an exercise's record, and the account of the first that fails.

use crate::case::{self, Case, Expect, Trial, Until};
use crate::cause::Cause;
use crate::consultant::Consultant;
use crate::diagnosis::{self, Symptoms};
use crate::failure::{Failure, Rerun};
use crate::record::{Entry, FLOAT_DIGITS, Record};
use crate::{difference, marks};
use anyhow::{Context, Result};
use checker::Example;
use checker::protocol::Tried;
use course::{Exercise, Week};
use harness::value::Value;
use runner::Session;

const ONLY_AN_EXAMPLE: &str = "Several answers are right, and the expected one is only an example.";

pub struct Recorded<'a> {
    pub week: &'a Week,
    pub exercise: &'a Exercise,
    pub record: &'a Record,
}

impl Recorded<'_> {
    /// One trial for each entry, as far as the run went.
    pub fn run(&self, session: &mut Session, consultant: &mut Consultant) -> Result<Vec<Trial>> {
        let tolerance = self.record.tolerance;
        let cases = self.record.entries.iter().map(|entry| {
            let call = runner::case_call(self.exercise, &entry.call).max_reads(entry.max_reads);
            match &entry.expected {
                Some(value) => Case::new(call, Expect::Value(value, tolerance)),
                None => Case::new(call, Expect::Checked(entry, tolerance)),
            }
        });
        case::run(session, consultant, &cases.collect::<Vec<_>>(), Until::End)
    }

    /// Runs the cases, and gives the checker all their results, so that it can be asked for facts.
    pub fn show_to(&self, session: &mut Session, consultant: &mut Consultant) -> Result<()> {
        let trials = self.run(session, consultant)?;
        consultant
            .check(case::all_tried(&self.record, &trials))
            .map(drop)
    }

    /// What a program does on the cases, in a few characters for each. It holds no result.
    pub fn fingerprint(
        &self,
        session: &mut Session,
        consultant: &mut Consultant,
    ) -> Result<String> {
        Ok(self
            .run(session, consultant)?
            .iter()
            .map(marks::mark)
            .collect())
    }

    /// The first case is the smallest, so the first failure is the one to show. `file` is the
    /// path of the exercise.
    pub(crate) fn check(
        &self,
        session: &mut Session,
        consultant: &mut Consultant,
        file: &str,
    ) -> Result<Option<Failure>> {
        let (week, name) = (&self.week.name, &self.exercise.name);
        let trials = (self.run(session, consultant))
            .with_context(|| format!("cannot check {name} of {week}"))?;
        let Some((index, trial)) = case::first_failure(&trials) else {
            return Ok(None);
        };
        let entry = &self.record.entries[index];
        let compared = entry.tried(&trial.outcome, self.record.tolerance);
        let mut failure = match (&trial.outcome, &trial.broken) {
            (Err(accident), _) => Failure::from_accident(accident, Some(file)),
            (_, Some(broken)) => Failure::of_call(Cause::WrongAnswer, &broken.rule, &broken.detail),
            _ if self.exercise.reduce.is_some() => Failure::of_call(
                Cause::WrongAnswer,
                &difference::of_reductions(&Example::new(&compared)),
                ONLY_AN_EXAMPLE,
            ),
            _ => {
                let rule = difference::of_results(&Example::new(&compared));
                Failure::of_call(Cause::WrongAnswer, &rule, "")
            }
        };
        let symptoms = Symptoms::read(self.week)?;
        let lists = symptoms.lists_of(self.exercise)?;
        failure.diagnosis = diagnosis::diagnose(self.record, &trials, &lists, consultant)?;

        let whole = before_reduction(entry, trial, compared);
        let shown = consultant.picture(&whole)?.unwrap_or_default();
        let (mut expected, mut actual) = shown.values.unwrap_or_else(|| {
            let spelled = |text| Value::parse(text).rounded(FLOAT_DIGITS).to_string();
            (
                entry.right_answer().map(spelled),
                whole.outcome.as_deref().ok().map(spelled),
            )
        });
        // The fault is in a part of the answer that is not shown, and two equal lines would baffle.
        if trial.broken.is_some() && expected == actual {
            (expected, actual) = (None, None);
        }
        if trial.broken.is_some() && expected.is_some() && failure.detail.is_empty() {
            failure.detail = ONLY_AN_EXAMPLE.to_string();
        }
        Ok(Some(failure.in_trial(trial, |call| {
            call.rerun = Some(Rerun::Paste(entry.source.clone()));
            (call.expected, call.actual, call.picture) = (expected, actual, shown.picture);
        })))
    }
}

/// A student is shown whole results, where the record has one.
fn before_reduction(entry: &Entry, trial: &Trial, compared: Tried) -> Tried {
    match (&entry.expected, &entry.example) {
        (Some(_), Some(example)) => Tried {
            expected: Some(example.clone()),
            outcome: trial.outcome.clone().map(|returned| returned.result),
            ..compared
        },
        _ => compared,
    }
}
