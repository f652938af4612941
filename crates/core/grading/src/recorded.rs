//! The cases of an exercise's record, and the account of the first that fails.

use crate::case::{self, Case, Expect, Trial, Until};
use crate::cause::Cause;
use crate::consultant::Consultant;
use crate::diagnosis::{self, Symptoms};
use crate::failure::{Failure, Rerun};
use crate::record::{Entry, FLOAT_DIGITS, Record};
use crate::returned::Returned;
use crate::size::Size;
use crate::{difference, free, marks, runs};
use anyhow::{Context, Result};
use checker::Example;
use checker::protocol::Tried;
use course::{Exercise, Week};
use harness::cases::Step;
use harness::value::Value;
use runner::{Accident, Call, Session};

const ONLY_AN_EXAMPLE: &str = "Several answers are right, and the expected one is only an example.";
/// After so many large cases have met a limit, the rest are not tried: each is a long wait.
const MAX_FORGIVEN: usize = 4;

pub struct Recorded<'a> {
    pub week: &'a Week,
    pub exercise: &'a Exercise,
    pub record: &'a Record,
}

impl Recorded<'_> {
    /// One trial for each entry, as far as the run went.
    pub fn run(&self, session: &mut Session, consultant: &mut Consultant) -> Result<Vec<Trial>> {
        self.run_in_variant(0, &self.record.entries, session, consultant)
    }

    /// The same for these entries, in a program that holds variants of the solution.
    pub fn run_in_variant(
        &self,
        variant: u32,
        entries: &[Entry],
        session: &mut Session,
        consultant: &mut Consultant,
    ) -> Result<Vec<Trial>> {
        let tolerance = self.record.tolerance;
        let cases = entries.iter().map(|entry| {
            let call = self.call_of(entry).in_variant(variant);
            match &entry.expected {
                Some(value) => Case::new(call, Expect::Value(value, tolerance)),
                None => Case::new(call, Expect::Checked(entry, tolerance)),
            }
        });
        let (cases, mut trials) = (Vec::from_iter(cases), Vec::new());
        for _ in 0..MAX_FORGIVEN {
            let rest = &cases[trials.len()..];
            trials.extend(case::run(session, consultant, rest, Until::End)?);
            match trials.iter_mut().zip(entries).next_back() {
                Some((trial, entry)) if !trial.passed && only_lacks_thrift(entry, trial) => {
                    trial.passed = true;
                    session.forget_limit();
                }
                _ => break,
            }
        }
        Ok(trials)
    }

    fn call_of(&self, entry: &Entry) -> Call {
        runner::case_call(self.exercise, &entry.call).max_reads(entry.max_reads)
    }

    /// The record and its trials, with each run of methods cut at its first wrong step.
    fn with_runs_cut(&self, trials: &[Trial]) -> (Record, Vec<Trial>) {
        let (mut record, mut trials) = (self.record.clone(), trials.to_vec());
        for (entry, trial) in record.entries.iter_mut().zip(&mut trials) {
            if runs::is_run(entry) {
                (*entry, *trial) = runs::cut(self.record, entry, trial, true);
            }
        }
        (record, trials)
    }

    /// Runs the cases, and gives the checker all their results, so that it can be asked for facts.
    pub fn show_to(&self, session: &mut Session, consultant: &mut Consultant) -> Result<()> {
        let (record, trials) = self.with_runs_cut(&self.run(session, consultant)?);
        consultant
            .check(case::all_tried(&record, &trials))
            .map(drop)
    }

    /// What a program does on the cases, in a few characters for each. It holds no result.
    pub fn fingerprint(
        &self,
        session: &mut Session,
        consultant: &mut Consultant,
    ) -> Result<String> {
        let (_, trials) = self.with_runs_cut(&self.run(session, consultant)?);
        Ok(trials.iter().map(marks::mark).collect())
    }

    /// The failing run at `index`, cut, and tried again so that what is shown is what happened.
    fn shortened(
        &self,
        index: usize,
        whole: &Trial,
        session: &mut Session,
    ) -> Result<(Entry, Trial)> {
        let cut = |is_tidy| runs::cut(self.record, &self.record.entries[index], whole, is_tidy);
        if whole.outcome.as_ref().is_err_and(Accident::is_fatal) {
            return Ok(cut(false));
        }
        for (entry, _) in [cut(true), cut(false)] {
            let case = Case::new(self.call_of(&entry), Expect::Return);
            let again = case::run(session, &mut Consultant::new(None), &[case], Until::End)?;
            let steps = Step::as_written(&entry.call).map_or(1, |steps| steps.len());
            let mut trial = runs::at_step(&again[0], steps - 1);
            let expected = entry.expected.as_deref().unwrap_or_default();
            let agrees =
                |yours: &Returned| case::agree(expected, yours.compared(), self.record.tolerance);
            trial.passed = trial.outcome.as_ref().is_ok_and(agrees);
            if !trial.passed {
                return Ok((entry, trial));
            }
        }
        Ok(cut(false))
    }

    /// The first case is the smallest, so the first failure is the one to show, or of runs the one
    /// that fails soonest. `file` is the path of the exercise.
    pub(crate) fn check(
        &self,
        session: &mut Session,
        consultant: &mut Consultant,
        file: &str,
    ) -> Result<Option<Failure>> {
        let (week, name) = (&self.week.name, &self.exercise.name);
        let whole_trials = (self.run(session, consultant))
            .with_context(|| format!("cannot check {name} of {week}"))?;
        let Some((mut index, _)) = case::first_failure(&whole_trials) else {
            return Ok(None);
        };
        let (mut record, mut trials) = self.with_runs_cut(&whole_trials);
        if runs::is_run(&self.record.entries[index]) {
            let failures = (index..trials.len()).filter(|&index| !trials[index].passed);
            let runs = failures.filter(|&index| runs::is_run(&self.record.entries[index]));
            let length = |&index: &usize| {
                let call = &record.entries[index].call;
                (Size::of(call).count, call.len())
            };
            index = runs.min_by_key(length).unwrap_or(index);
            (record.entries[index], trials[index]) =
                self.shortened(index, &whole_trials[index], session)?;
        }
        let (entry, trial) = (&record.entries[index], &trials[index]);
        let compared = entry.tried(&trial.outcome, record.tolerance);
        let mut failure = match (&trial.outcome, &trial.broken) {
            (Err(accident), _) => Failure::from_accident(accident, Some(file)),
            (_, Some(broken)) => Failure::of_call(Cause::WrongAnswer, &broken.rule, &broken.detail),
            (Ok(returned), _) if returned.reduced.is_some() => Failure::of_call(
                Cause::WrongAnswer,
                &difference::of_reductions(&Example::new(&compared)),
                ONLY_AN_EXAMPLE,
            ),
            _ => {
                let rule = difference::of_results(&Example::new(&compared), &record.parts);
                let is_free = entry.expected.as_deref().is_some_and(free::has_marks);
                let detail = if is_free { ONLY_AN_EXAMPLE } else { "" };
                Failure::of_call(Cause::WrongAnswer, &rule, detail)
            }
        };
        let symptoms = Symptoms::read(self.week)?;
        let lists = symptoms.lists_of(self.exercise)?;
        failure.diagnosis = diagnosis::diagnose(&record, &trials, index, &lists, consultant)?;

        let whole = before_reduction(entry, trial, compared);
        let shown = consultant.picture(&whole)?.unwrap_or_default();
        let (mut expected, mut actual) = shown.values.unwrap_or_else(|| {
            let spelled = |text| Value::parse(text).rounded(FLOAT_DIGITS).to_string();
            (
                (whole.expected.as_deref().or(entry.example.as_deref())).map(spelled),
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

/// No contract has asked for thrift on the large cases that `generate` makes by itself.
fn only_lacks_thrift(entry: &Entry, trial: &Trial) -> bool {
    use Accident::{OutOfMemory, StackOverflow, TimedOut};
    entry.is_large() && matches!(trial.outcome, Err(TimedOut | OutOfMemory | StackOverflow))
}

/// A student is shown whole results, where the record has one.
fn before_reduction(entry: &Entry, trial: &Trial, compared: Tried) -> Tried {
    match (&entry.expected, &entry.example) {
        (Some(expected), Some(example)) if expected != example => Tried {
            expected: Some(example.clone()),
            outcome: trial.outcome.clone().map(|returned| returned.result),
            ..compared
        },
        _ => compared,
    }
}
