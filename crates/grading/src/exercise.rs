//! Decides the status of one exercise.

use crate::checkpoints::Snapshots;
use crate::{Cause, Failure, Judge, Status, blame};
use anyhow::Result;
use course::{AnswerFile, Answers, Exercise, Kind, Week, lex};
use runner::{Breakage, Limits, Program};
use std::time::Duration;

/// For all the calls of one exercise, so that code which is slow on every input still ends soon.
const TOTAL_CPU: Duration = Duration::from_secs(3);

/// A judge keeps every answer for its diagnosis, so huge ones would fill the grader's own memory.
const REPLY_BYTES: usize = 512 << 10;

pub struct Examiner<'a> {
    pub week: &'a Week,
    pub answers: &'a Answers,
    pub program: Program,
    pub judges: Vec<Option<&'static dyn Judge>>,
    pub seed: u64,
}

impl Examiner<'_> {
    pub fn examine(&self, index: usize, needs: &[(&Exercise, &Status)]) -> Result<Status> {
        let exercise = &self.week.exercises[index];
        let unmet = needs.iter().find(|(_, status)| **status != Status::Passed);
        let blocked = unmet.map(|(need, status)| blame::blocked_by(need, status));
        if self.answers.is_untouched(self.week, index) {
            let shows_fault = exercise.kind == Kind::Repair && blocked.is_none();
            let fault = shows_fault.then(|| self.run_checks(index)).transpose()?;
            let fault = fault.flatten().map(Box::new);
            return Ok(Status::NotStarted { fault });
        }
        if let Some(failure) = self.broken_file(index) {
            return Ok(Status::Failed(Box::new(failure)));
        }
        let source = self.answers.files[index].text().unwrap_or_default();
        let uses = |name| lex::names_used(source).contains(&name);
        if let Some(blocked) = &blocked
            && !uses("todo")
        {
            return Ok(blocked.clone());
        }
        let Some(mut failure) = self.run_checks(index)? else {
            return Ok(blocked.unwrap_or(Status::Passed));
        };
        if failure.unfinished_file == Some(self.answers.path(self.week, exercise)) {
            return Ok(Status::NotStarted { fault: None });
        }
        if failure.cause == Cause::TooMuchWork && !failure.printed.is_empty() {
            // The reads may only be for a drawing, so no mistake can be named with certainty.
            failure.diagnosis = None;
            failure.detail += " If you read the map only to print it, do that inside the \
                               `print!`, where it is free: `print!(\"{}\", grid[cell])`, or \
                               `println!(\"{grid}\")` for all of it.";
        }
        if uses("stdin") {
            failure.detail += " This file reads standard input, but nothing is typed while the \
                               grader runs: use the function's parameters.";
        }
        Ok(blocked.unwrap_or(Status::Failed(Box::new(failure))))
    }

    fn broken_file(&self, index: usize) -> Option<Failure> {
        let exercise = &self.week.exercises[index];
        Some(
            match (&self.answers.files[index], self.program.breakage(index)) {
                (AnswerFile::Missing, _) => {
                    let detail = "If you moved or renamed it, put it back. Otherwise `reset` makes a new one.";
                    Failure::new(Cause::MissingFile, "The file is missing.", detail)
                }
                (AnswerFile::Unusable(why), _) => Failure::new(Cause::CompileError, why, ""),
                (_, Some(Breakage::CompileError(error))) => Failure {
                    line: line_of(error),
                    code: error.chars().take(4000).collect(),
                    ..Failure::new(Cause::CompileError, "The file does not compile.", "")
                },
                (_, Some(Breakage::SignatureChanged)) => {
                    let rule = "A function is missing, or its signature has changed.";
                    let detail =
                        "Other code calls it, so its name, its types and `pub` must stay as given:";
                    Failure {
                        code: lex::public_headers(self.week.stub(exercise)).join("\n"),
                        ..Failure::new(Cause::SignatureChanged, rule, detail)
                    }
                }
                (_, None) => return None,
            },
        )
    }

    /// The judge goes first, because its inputs start tiny and it can name the mistake.
    fn run_checks(&self, index: usize) -> Result<Option<Failure>> {
        let (week, exercise) = (self.week, &self.week.exercises[index]);
        let file = &self.answers.path(week, exercise);
        let snapshots = Snapshots {
            week,
            exercise,
            file,
        };
        let session = &mut self.program.session(Limits {
            total_cpu: TOTAL_CPU,
            reply_bytes: REPLY_BYTES,
            ..Limits::default()
        });
        if exercise.kind == Kind::Predict {
            return snapshots.check_prediction(session);
        }
        let judged = match self.judges[index] {
            Some(judge) => judge.judge(session, self.seed, file)?,
            None => None,
        };
        let is_settled = |it: &Failure| it.cause != Cause::WrongAnswer;
        if session.has_met_limit() || judged.as_ref().is_some_and(is_settled) {
            return Ok(judged);
        }
        let mut compared = snapshots.check_checkpoints(session)?;
        if compared.is_none() && exercise.kind == Kind::Write {
            compared = snapshots.check_output(session)?;
        }
        Ok(match (judged, compared) {
            (Some(judged), Some(compared)) => Some(Failure {
                comparison: compared.comparison,
                ..judged
            }),
            (judged, compared) => judged.or(compared),
        })
    }
}

/// The line number in rustc's ` --> file:line:column`.
fn line_of(error: &str) -> Option<u32> {
    let location = error.lines().find(|line| line.contains("--> "))?;
    location.rsplit(':').nth(1)?.parse().ok()
}
