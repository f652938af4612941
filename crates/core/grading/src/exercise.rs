//! Decides the status of one exercise.

use crate::cache::{Cache, Calls};
use crate::checkpoints::Snapshots;
use crate::rare::Rare;
use crate::recorded::{self, Record};
use crate::tests::Tests;
use crate::{
    Cause, Comparison, Failure, Grader, Judge, Reading, Status, blame, compile_advice, lints,
    method,
};
use anyhow::Result;
use course::{AnswerFile, Answers, Exercise, Kind, Layout, Week, lex};
use runner::{Breakage, Limits, Lint, Program, Reach, Session, Tally};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// For all the calls of one exercise, so that code which is slow on every input still ends soon.
const TOTAL_CPU: Duration = Duration::from_secs(3);

/// A judge keeps every answer for its diagnosis, so huge ones would fill the grader's own memory.
const REPLY_BYTES: usize = 512 << 10;

/// What the calls of one exercise run under.
pub fn limits() -> Limits {
    Limits {
        total_cpu: TOTAL_CPU,
        reply_bytes: REPLY_BYTES,
        ..Limits::default()
    }
}

/// Which of an exercise's checks are run.
#[derive(Clone, Copy, PartialEq)]
pub enum Round {
    Whole,
    /// The judge and the record.
    Cases,
    Hidden,
}

pub struct Examiner<'a> {
    pub week: &'a Week,
    pub answers: &'a Answers,
    pub program: Arc<Program>,
    pub round: Round,
    pub judges: Vec<Option<&'static dyn Judge>>,
    pub grader: &'a Grader,
    /// What clippy says of each file, once an exercise has asked.
    pub lints: Mutex<Option<Vec<Vec<Lint>>>>,
    pub cache: Option<(&'a Cache<'a>, Reach)>,
}

/// The status of an exercise that is still its stub, if that can be told without a build.
pub fn untouched_status(week: &Week, answers: &Answers, index: usize) -> Option<Status> {
    let exercise = &week.exercises[index];
    let error = week.stub_errors.get(&exercise.id);
    let needs_build = error.is_none() && week.is_to_mend(exercise);
    (answers.is_untouched(week, index) && !needs_build).then(|| Status::NotStarted {
        fault: error.map(|it| Box::new(Failure::from_compile_error(it))),
    })
}

impl<'a> Examiner<'a> {
    pub fn new(
        grader: &'a Grader,
        week: &'a Week,
        answers: &'a Answers,
        program: Arc<Program>,
    ) -> Result<Self> {
        Ok(Examiner {
            week,
            answers,
            program,
            round: Round::Whole,
            judges: grader.judges(week)?,
            grader,
            lints: Mutex::default(),
            cache: None,
        })
    }

    pub fn examine(&self, index: usize, needs: &[(&Exercise, &Status)]) -> Result<Status> {
        let exercise = &self.week.exercises[index];
        let unmet = needs.iter().find(|(_, status)| **status != Status::Passed);
        let blocked = unmet.map(|(need, status)| blame::blocked_by(need, status));
        if let Some(status) = untouched_status(self.week, self.answers, index) {
            return Ok(status);
        }
        if self.answers.is_untouched(self.week, index) {
            let shows_fault = blocked.is_none() && self.program.source(index).is_some();
            let fault = shows_fault.then(|| self.run_checks(index)).transpose()?;
            let fault = fault.flatten().map(Box::new);
            return Ok(Status::NotStarted { fault });
        }
        if let Some(failure) = self.broken_file(index)? {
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
        if failure.has_reached_todo_in(&self.answers.path(self.week, exercise)) {
            let stub = self.week.stub(exercise);
            return Ok(if lex::is_same_code(source, stub) {
                Status::NotStarted { fault: None }
            } else {
                Status::Unfinished(Box::new(failure.into_unfinished(stub)))
            });
        }
        // Beside a `todo!()`, much is still unused for a good reason.
        if let Some(warning) = self.program.warning(index).filter(|_| !uses("todo")) {
            failure.warning = warning.chars().take(2000).collect();
        }
        if uses("stdin") && exercise.stdin.is_empty() {
            failure.detail += " This file reads standard input, but nothing is typed while the \
                               grader runs: use the function's parameters.";
        }
        Ok(blocked.unwrap_or(Status::Failed(Box::new(failure))))
    }

    /// Without the checks that read the code, and with no thought for other exercises.
    pub fn failure_of_calls(&self, index: usize) -> Result<Option<Failure>> {
        match self.broken_file(index)? {
            None => Ok(self.call(index)?.failure),
            broken => Ok(broken),
        }
    }

    fn broken_file(&self, index: usize) -> Result<Option<Failure>> {
        let exercise = &self.week.exercises[index];
        Ok(Some(
            match (&self.answers.files[index], self.program.breakage(index)) {
                (AnswerFile::Missing, _) => {
                    let detail = "If you moved or renamed it, put it back. Otherwise `reset` makes a new one.";
                    Failure::new(Cause::MissingFile, "The file is missing.", detail)
                }
                (AnswerFile::Unusable(why), _) => Failure::new(Cause::CompileError, why, ""),
                (_, Some(Breakage::CompileError(error))) => Failure {
                    refused: self.grader.runner.refusal_behind(error),
                    ..compile_advice::explain(self.week, error)?
                },
                (_, Some(Breakage::ChecksDoNotFit(error))) => self.unfit_checks(error),
                (_, Some(Breakage::SignatureChanged)) => {
                    let rule = "A function is missing, or its signature has changed.";
                    let detail =
                        "Other code calls it, so its name, its types and `pub` must stay as given:";
                    Failure {
                        code: lex::public_headers(self.week.stub(exercise)).join("\n"),
                        ..Failure::new(Cause::SignatureChanged, rule, detail)
                    }
                }
                (_, None) => return Ok(None),
            },
        ))
    }

    fn unfit_checks(&self, error: &str) -> Failure {
        let rule = "The file compiles, but the code that checks it does not.";
        let is_of_case = error.contains("/cases.rs:");
        if is_of_case && error.contains("borrowed for `'static`") {
            let detail = "A parameter asks for `'static`, so it takes only what lasts as long as \
                          the program. It must also take what is borrowed for a while.";
            return Failure::new(Cause::CompileError, rule, detail);
        }
        let detail = "Something that it uses is missing or private, or has other types.";
        let headline = error.lines().next().unwrap_or_default();
        let shown = if is_of_case {
            // The lines that it quotes are generated, and would tell a student nothing.
            let types = error.lines().find_map(|it| it.split_once("^ expected "));
            headline.to_string() + &types.map_or(String::new(), |it| format!("\nexpected {}", it.1))
        } else {
            error.to_string()
        };
        Failure::new(Cause::CompileError, rule, detail).with_compiler_message(&shown)
    }

    fn run_checks(&self, index: usize) -> Result<Option<Failure>> {
        let calls = match &self.cache {
            Some((cache, reach)) => cache.calls(index, (&self.program, reach), || self.call(index)),
            None => self.call(index),
        };
        match calls?.failure {
            None if self.week.exercises[index].kind != Kind::Predict => self.read_code(index),
            failure => Ok(failure),
        }
    }

    /// The checks that make no call: the method, and clippy.
    fn read_code(&self, index: usize) -> Result<Option<Failure>> {
        let (week, exercise) = (self.week, &self.week.exercises[index]);
        let failure = method::check(week, self.answers, index);
        if failure.is_some() || !exercise.lints {
            return Ok(failure);
        }
        let mut said = self.lints.lock().expect("no panic holds it");
        if said.is_none() {
            let runner = &self.grader.runner;
            *said = Some(runner.lint(week, self.answers, &self.program)?);
        }
        let said = said.as_ref().and_then(|all| all[index].first());
        let source = self.answers.files[index].text().unwrap_or_default();
        Ok(lints::check(
            week.stub(exercise),
            source,
            said.map(|it| &*it.text),
        ))
    }

    fn call(&self, index: usize) -> Result<Calls> {
        let mut calls = self.try_calls(index)?;
        if calls.failure.as_ref().is_some_and(|it| it.rests_on_clock) {
            calls = self.try_calls(index)?;
        }
        if let Some(failure) = &mut calls.failure {
            let (subject, tally) = (self.grader.subject, failure.tally.take());
            if failure.cause == Cause::TooMuchWork {
                let reading = tally.as_ref().and_then(|it| self.reading(index, it));
                (subject.explain_work)(failure, reading.as_ref());
            }
            failure.caption = (subject.caption)(&failure.call);
        }
        Ok(calls)
    }

    fn try_calls(&self, index: usize) -> Result<Calls> {
        let _turn = self.program.take_turn()?;
        let session = &mut self.program.session(limits());
        let mut failure = self.first_failure(index, session)?;
        if let Some(failure) = failure.as_mut().filter(|it| it.cause == Cause::TimedOut)
            && session.has_waited_too_long()
        {
            (failure.rests_on_clock, failure.diagnosis) = (true, None);
            failure.rule = "Your code waited for too long, so it was stopped.".to_string();
            failure.detail = "Look for a `sleep`, or a wait for a lock or a thread that never \
                              ends. If there is none, this machine was too busy: check again."
                .to_string();
        }
        if let Some((failure, refused)) = failure.as_mut().zip(session.refused()) {
            failure.add_refusal(refused);
        }
        let functions = session.functions_called().to_vec();
        Ok(Calls { functions, failure })
    }

    /// Names the function in which the tally's line stands.
    fn reading<'t>(&'t self, index: usize, tally: &'t Tally) -> Option<Reading<'t>> {
        let folder = self.answers.folder(self.week) + "/";
        let path = tally.place.file.strip_prefix(&folder)?;
        let reader = self.week.exercises.iter().position(|it| it.file() == path);
        let source = match reader {
            Some(reader) => self.answers.files[reader].text(),
            None => self.week.starter.file(path),
        };
        Some(Reading {
            function: lex::function_at(source?, tally.place.line)?,
            is_own: reader == Some(index),
            most_read: &tally.most_read,
        })
    }

    /// The judge and the cases go first, because their inputs start tiny and they name the mistake.
    pub fn first_failure(&self, index: usize, session: &mut Session) -> Result<Option<Failure>> {
        let (week, exercise) = (self.week, &self.week.exercises[index]);
        let file = &self.answers.path(week, exercise);
        let record = exercise.is_recorded.then(|| Record::read(week, exercise));
        let record = record.transpose()?;
        let usual_tolerance = || recorded::usual_tolerance(exercise);
        let snapshots = Snapshots {
            week,
            exercise,
            file,
            tolerance: record
                .as_ref()
                .map_or_else(usual_tolerance, |it| it.tolerance),
        };
        if exercise.kind == Kind::Predict {
            return snapshots.check_prediction(session);
        }
        if self.round == Round::Hidden {
            return snapshots.check_hidden(session);
        }
        let mut found = match self.judges[index] {
            Some(judge) => {
                let rare = Rare::read(week)?;
                judge.judge(session, self.grader.seed, rare.numbers(exercise), file)?
            }
            None => None,
        };
        if let (None, Some(record)) = (&found, &record) {
            found = recorded::check(session, record, (week, exercise), self.grader.subject, file)?;
        }
        let is_settled = |it: &Failure| it.cause != Cause::WrongAnswer;
        if self.round == Round::Cases
            || session.has_met_limit()
            || found.as_ref().is_some_and(is_settled)
        {
            return Ok(found);
        }
        let mut compared = snapshots.check_checkpoints(session)?;
        if compared.is_none() && exercise.kind == Kind::Write {
            compared = snapshots.check_outputs(session)?;
        }
        Ok(match (found, compared) {
            (Some(found), Some(compared)) => Some(Failure {
                comparison: compared.comparison.filter(|it| !repeats(it, &found)),
                input: compared.input,
                ..found
            }),
            (None, None) => self.later_failure(index, &snapshots, session)?,
            (found, compared) => found.or(compared),
        })
    }

    /// The checks that name no mistake, and so wait for the others to pass.
    fn later_failure(
        &self,
        index: usize,
        snapshots: &Snapshots,
        session: &mut Session,
    ) -> Result<Option<Failure>> {
        let &Snapshots {
            week,
            exercise,
            file,
            ..
        } = snapshots;
        let source = self.answers.files[index].text().unwrap_or_default();
        let mut failure = snapshots.check_panics(session)?;
        if failure.is_none() && week.has_tests(exercise) {
            failure = Tests {
                week,
                exercise,
                file,
            }
            .check(session, source)?;
        }
        if failure.is_none() {
            failure = snapshots.check_hidden(session)?;
        }
        if failure.is_none() && week.layout == Layout::Programs && exercise.kind != Kind::Write {
            failure = snapshots.check_main_runs(session)?;
        }
        Ok(failure)
    }
}

/// Whether a checkpoint would show nothing that the failure's own call does not.
fn repeats(comparison: &Comparison, failure: &Failure) -> bool {
    let values = (failure.expected.as_ref(), failure.actual.as_ref());
    let has_same_values = values == (Some(&comparison.expected), Some(&comparison.actual));
    comparison.call == failure.call || has_same_values
}
