//! The cases that run an exercise's `main` as a whole program.

use crate::case::{self, Case, Expect, Trial, Until};
use crate::cause::Cause;
use crate::consultant::Consultant;
use crate::failure::{Comparison, Failure, Rerun};
use anyhow::Result;
use course::{Exercise, Run, Week};
use runner::{Ran, Session};

pub struct Runs<'a> {
    pub week: &'a Week,
    pub exercise: &'a Exercise,
    /// The path of the exercise.
    pub file: &'a str,
}

impl Runs<'_> {
    pub fn check(&self, session: &mut Session) -> Result<Option<Failure>> {
        let failures = (0..self.exercise.runs.len()).map(|index| self.check_one(session, index));
        failures.filter_map(Result::transpose).next().transpose()
    }

    pub fn check_one(&self, session: &mut Session, index: usize) -> Result<Option<Failure>> {
        let (exercise, run) = (self.exercise, &self.exercise.runs[index]);
        let right = Ran::read(&self.week.snapshots().run_path(exercise, index))?;
        session.prepare_run(exercise, run)?;
        let case = Case::new(
            runner::run_call(exercise).arg(&run.stdin),
            Expect::Ran(&right),
        );
        let trials = case::run(session, &mut Consultant::new(None), &[case], Until::End)?;
        let failed = case::first_failure(&trials);
        Ok(failed.map(|(_, trial)| self.failure(run, &right, trial)))
    }

    fn failure(&self, run: &Run, right: &Ran, trial: &Trial) -> Failure {
        let (failure, comparison) = match (&trial.outcome, &trial.ran) {
            (Ok(_), Some(yours)) => {
                let (rule, comparison) = difference(right, yours);
                (Failure::of_call(Cause::WrongAnswer, &rule, ""), comparison)
            }
            (Err(accident), _) => {
                let mut failure = Failure::from_accident(accident, Some(self.file));
                failure.detail +=
                    &format!(" The program must end with the status {}.", right.status);
                (failure, None)
            }
            (Ok(_), None) => (
                Failure::of_call(Cause::Exited, "The program did not run to its end.", ""),
                None,
            ),
        };
        let (week, name) = (&self.week.name, &self.exercise.name);
        let dashes = if run.args.is_empty() { "" } else { " --" };
        let command = run.command(&format!("cargo run -q -p {week} --bin {name}{dashes}"));
        failure.in_trial(trial, |call| {
            call.caption = Some(format!(
                "It was run as `{name}{}`.",
                run.spelled_arguments()
            ));
            call.input = Some(run.stdin.clone()).filter(|text| !text.is_empty());
            call.files = Vec::from_iter(run.files.clone());
            (call.comparison, call.rerun) = (comparison, Some(Rerun::Command(command)));
        })
    }
}

/// The first rule that is broken, and any two texts that show it.
fn difference(right: &Ran, yours: &Ran) -> (String, Option<Comparison>) {
    let compared = |right: &str, yours: &str| Some(Comparison::new("", right, yours));
    if right.status != yours.status {
        let rule = format!(
            "The exit status must be {}, but it is {}.",
            right.status, yours.status
        );
        return (rule, None);
    }
    if right.output != yours.output {
        let rule = "The program must print this output, line for line.";
        return (rule.to_string(), compared(&right.output, &yours.output));
    }
    for (name, text) in &right.files {
        match yours.files.get(name) {
            None => {
                return (
                    format!("The file {name} must be there afterwards, but it is not."),
                    None,
                );
            }
            Some(own) if own.trim_end() == text.trim_end() && own != text => {
                return (
                    format!("The file {name} must end in other white space or line ends."),
                    compared(&format!("{text:?}"), &format!("{own:?}")),
                );
            }
            Some(own) if own != text => {
                return (
                    format!("The file {name} must hold this text afterwards."),
                    compared(text, own),
                );
            }
            Some(_) => {}
        }
    }
    let rule = match yours
        .files
        .keys()
        .find(|name| !right.files.contains_key(*name))
    {
        Some(name) => format!("The program must not leave a file {name} behind."),
        None if right.has_errors => {
            "The program must write a message to standard error, as `eprintln!` does.".into()
        }
        None => {
            "The program must write nothing to standard error here, not even with `dbg!`.".into()
        }
    };
    (rule, None)
}
