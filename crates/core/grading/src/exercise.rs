//! Decides the status of one exercise.

use crate::cache::Cache;
use crate::consultant::Consultant;
use crate::failure::{Comparison, FailedCall, Fault};
use crate::programs::Runs;
use crate::record::{self, Record};
use crate::recorded::Recorded;
use crate::snapshots::Snapshots;
use crate::tests::Tests;
use crate::{
    Cause, Failure, Share, Status, blame, compile_advice, diagnosis, given, lints, method, slowness,
};
use anyhow::Result;
use checker::{Overwork, Reading};
use course::{AnswerFile, Answers, Exercise, Kind, Layout, Week, lex};
use runner::{
    Breakage, Checker, Limits, Lint, Part, Pointless, Program, Reach, Runner, Session, Tally,
};
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

/// All the calls of one exercise get this many times the limit of one, so that code which is slow on
/// every input still ends soon.
const CALLS_IN_TOTAL: u32 = 3;

/// Every result is kept for the diagnosis, so huge ones would fill the grader's own memory.
const REPLY_BYTES: usize = 512 << 10;

/// What the calls of one exercise run under.
pub fn limits(exercise: &Exercise) -> Limits {
    let usual = Limits::default();
    let call_cpu = exercise.time_limit.unwrap_or(usual.call_cpu);
    Limits {
        call_cpu,
        total_cpu: call_cpu * CALLS_IN_TOTAL,
        reply_bytes: REPLY_BYTES,
        ..usual
    }
}

/// Which of an exercise's checks are run.
#[derive(Clone, Copy, PartialEq)]
pub enum Round {
    Whole,
    /// Those of the record.
    Cases,
    /// All but the runs and the tests.
    Values,
    Hidden,
}

pub struct Examiner<'a> {
    pub week: &'a Week,
    pub answers: &'a Answers,
    pub program: Arc<Program>,
    pub round: Round,
    pub checker: Arc<Option<Checker>>,
    pub runner: &'a Runner,
    /// What clippy says of each file, once an exercise has asked.
    pub lints: Mutex<Option<Vec<Vec<Lint>>>>,
    /// The exercises whose steps this compiler could not count.
    pub uncounted: Arc<Mutex<BTreeSet<usize>>>,
    pub cache: Option<(&'a Cache<'a>, Reach)>,
}

/// The status of an exercise that is still its stub, if that can be told without a build.
pub fn untouched_status(week: &Week, answers: &Answers, index: usize) -> Option<Status> {
    let exercise = &week.exercises[index];
    let error = week.stub_errors.get(&exercise.id);
    let needs_build = error.is_none() && week.is_to_mend(exercise);
    (answers.is_untouched(week, index) && !needs_build).then(|| Status::NotStarted {
        fault: error.map(|error| {
            Box::new(
                Failure::from_compile_error(&compile_advice::without_forbidden_help(
                    error, exercise,
                ))
                .with_story(&answers.files[index].files(exercise)),
            )
        }),
    })
}

impl Examiner<'_> {
    pub fn examine(&self, index: usize, needs: &[(&Exercise, &Status)]) -> Result<Status> {
        let exercise = &self.week.exercises[index];
        let unmet = needs.iter().find(|(_, status)| **status != Status::Passed);
        let blocked = unmet.map(|(need, status)| blame::blocked_by(need, status));
        if let Some(status) = untouched_status(self.week, self.answers, index) {
            return Ok(status);
        }
        if self.answers.is_untouched(self.week, index) {
            let shows_fault = blocked.is_none() && self.program.source(index).is_some();
            let fault = if shows_fault {
                self.run_checks(index)?.map(Box::new)
            } else {
                None
            };
            return Ok(Status::NotStarted { fault });
        }
        if let Some(failure) = self.broken_file(index)? {
            return Ok(Status::Failed(Box::new(failure)));
        }
        let source = &self.answers.files[index].listing();
        let uses = |name| lex::names_used(source).contains(&name);
        if let Some(blocked) = &blocked
            && !uses("todo")
        {
            return Ok(blocked.clone());
        }
        let Some(mut failure) = self.run_checks(index)? else {
            return Ok(blocked.unwrap_or(Status::Passed));
        };
        let folder = self.answers.folder(self.week);
        let mut own_files = self.answers.files[index].files(exercise).into_iter();
        if own_files.any(|(path, _)| failure.has_reached_todo_in(&format!("{folder}/{path}"))) {
            let stub = &self.week.stub_listing(exercise);
            return Ok(if self.answers.has_stubs_code(self.week, index) {
                Status::NotStarted { fault: None }
            } else {
                Status::Unfinished(Box::new(failure.into_unfinished(stub)))
            });
        }
        // Beside a `todo!()`, much is still unused for a good reason.
        if !uses("todo") {
            let warning = self.program.warning(index);
            failure.warning = warning.map(|text| text.chars().take(2000).collect());
        }
        if uses("stdin") && exercise.stdin.is_empty() && exercise.runs.is_empty() {
            failure.detail += " This file reads standard input, but nothing is typed while the \
                               grader runs: use the function's parameters.";
        }
        Ok(blocked.unwrap_or(Status::Failed(Box::new(failure))))
    }

    /// Without the checks that read the code, and with no thought for other exercises.
    pub fn failure_of_calls(&self, index: usize) -> Result<Option<Failure>> {
        match self.broken_file(index)? {
            None => self.call(index, &|| false),
            broken => Ok(broken),
        }
    }

    fn broken_file(&self, index: usize) -> Result<Option<Failure>> {
        let exercise = &self.week.exercises[index];
        Ok(Some(
            match (&self.answers.files[index], self.program.breakage(index)) {
                (AnswerFile::Missing, _) => {
                    let detail = "If you moved or renamed it, put it back. Otherwise `reset` makes a new one.";
                    Failure::new(Fault::MissingFile, "The file is missing.", detail)
                }
                (AnswerFile::Unusable(why), _) => {
                    Failure::new(Fault::DoesNotCompile { error: None }, why, "")
                }
                (_, Some(Breakage::CompileError(error))) => Failure {
                    refused: self.runner.refusal_behind(error),
                    ..compile_advice::for_answer(
                        self.week,
                        exercise,
                        &self.answers.files[index],
                        error,
                    )?
                },
                (_, Some(Breakage::ChecksDoNotFit(part, error))) => unfit_checks(*part, error),
                (_, Some(Breakage::SignatureChanged)) => {
                    let rule = "A function is missing, or its signature has changed.";
                    let detail =
                        "Other code calls it, so its name, its types and `pub` must stay as given:";
                    let headers = lex::public_headers(self.week.stub(exercise)).join("\n");
                    Failure::new(Fault::SignatureChanged { headers }, rule, detail)
                }
                (_, None) => return Ok(None),
            },
        ))
    }

    /// Leaves what comes of the calls in the cache, unless they become pointless first.
    pub fn call_ahead(&self, index: usize, is_pointless: Pointless) {
        let is_own = self.program.source(index) == Some(&self.answers.files[index]);
        if let Some((cache, reach)) = &self.cache
            && is_own
            && !self.answers.is_untouched(self.week, index)
            && cache.keys_hold_all(reach.of_calls(index))
        {
            // A fault is met again in the exercise's own turn.
            let _ = cache.calls(index, &self.program, reach, || {
                self.call(index, is_pointless)
            });
        }
    }

    fn run_checks(&self, index: usize) -> Result<Option<Failure>> {
        let (exercise, answer) = (&self.week.exercises[index], &self.answers.files[index]);
        if let Some(failure) = given::check(self.week, exercise, answer) {
            return Ok(Some(failure));
        }
        let call = || self.call(index, &|| false);
        let failure = match &self.cache {
            Some((cache, reach)) => cache.calls(index, &self.program, reach, call),
            None => call(),
        };
        let mut failure = failure?;
        if failure.is_none() && exercise.kind != Kind::Predict {
            if let Some(failure) = self.read_code(index)? {
                return Ok(Some(failure));
            }
            failure = self.failure_of_growth(index)?;
        }
        match failure {
            // An answer by another method earns no part either.
            Some(failure)
                if exercise.is_partial
                    && method::check(self.week, self.answers, index).is_none() =>
            {
                let share = Some(self.share(index)?);
                Ok(Some(Failure { share, ..failure }))
            }
            failure => Ok(failure),
        }
    }

    /// Tries every check, where `first_failure` stops at one.
    pub fn share(&self, index: usize) -> Result<Share> {
        let (week, exercise) = (self.week, &self.week.exercises[index]);
        let (mut share, file) = (Share::default(), &self.answers.path(week, exercise));
        let _turn = self.program.take_turn()?;
        let session = || self.program.session(limits(exercise));
        let is_recorded = exercise.is_recorded && !Record::read(week, exercise)?.entries.is_empty();
        let others =
            exercise.checkpoints.len() + exercise.panics.len() + week.hidden.of(exercise).count();
        if is_recorded
            || others > 0
            || (exercise.kind.is_warm_up() && !exercise.inputs().is_empty())
        {
            let consultant = &mut Consultant::new(self.checker.as_ref().as_ref());
            let failure = self.run_cases(index, Round::Values, &mut session(), consultant)?;
            share.has_cases = failure.is_none();
            share.count(share.has_cases);
            if exercise.growth.is_some() {
                share.count(share.has_cases && self.failure_of_growth(index)?.is_none());
            }
        }
        for run in 0..exercise.runs.len() {
            share.count(
                Runs {
                    week,
                    exercise,
                    file,
                }
                .check_one(&mut session(), run)?
                .is_none(),
            );
        }
        if week.has_tests(exercise) {
            let source = &self.answers.files[index].listing();
            Tests {
                week,
                exercise,
                file,
            }
            .add_to(&mut share, &mut session(), source)?;
        }
        Ok(share)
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
            *said = Some(self.runner.lint(week, self.answers, &self.program)?);
        }
        let said = said.as_ref().and_then(|all| all[index].first());
        Ok(lints::check(
            &week.stub_listing(exercise),
            &self.answers.files[index].listing(),
            said.map(|it| &*it.text),
        ))
    }

    fn call(&self, index: usize, is_pointless: Pointless) -> Result<Option<Failure>> {
        let try_calls = || self.try_calls(index, limits(&self.week.exercises[index]), is_pointless);
        match try_calls()? {
            Some(failure) if failure.rests_on_clock() => try_calls(),
            Some(failure) if failure.call().is_some_and(|call| call.may_be_slow) => {
                self.after_time_out(index, failure, is_pointless)
            }
            failure => Ok(failure),
        }
    }

    pub fn try_calls(
        &self,
        index: usize,
        limits: Limits,
        is_pointless: Pointless,
    ) -> Result<Option<Failure>> {
        let _turn = self.program.take_turn()?;
        let session = &mut self.program.session(limits).until(is_pointless);
        let Some(mut failure) = self.first_failure(index, session)? else {
            return Ok(None);
        };
        if session.has_waited_too_long()
            && let Some(call) = failure.call_mut()
            && call.cause == Cause::TimedOut
        {
            (call.rests_on_clock, failure.diagnosis) = (true, None);
            failure.rule = "Your code waited for too long, so it was stopped.".to_string();
            failure.detail = "Look for a `sleep`, or a wait for a lock or a thread that never \
                              ends. If there is none, this machine was too busy: check again."
                .to_string();
        }
        if let Some(call) = failure.call_mut() {
            let is_tiny = call.source().is_some_and(slowness::is_tiny);
            call.may_be_slow =
                call.cause == Cause::TimedOut && (!is_tiny || session.is_over_total());
        }
        if let Some(refused) = session.refused() {
            failure.add_refusal(refused);
        }
        Ok(Some(failure))
    }

    /// Lets the course caption the call, and say what too much work means in its subject.
    fn add_courses_words(
        &self,
        index: usize,
        failure: &mut Failure,
        consultant: &mut Consultant,
    ) -> Result<()> {
        let diagnosis = failure.diagnosis.as_ref().map(|named| named.id.clone());
        let Some(call) = failure.call_mut() else {
            return Ok(());
        };
        if let Some(source) = call.source() {
            call.caption = consultant.captions(vec![source.to_string()])?.remove(0);
        }
        if call.cause != Cause::TooMuchWork {
            return Ok(());
        }
        let overwork = Overwork {
            reading: call
                .tally
                .take()
                .and_then(|tally| self.reading(index, tally)),
            has_printed: !call.printed.is_empty(),
            diagnosis,
        };
        if let Some(explanation) = consultant.overwork(&overwork)? {
            failure.rule = explanation.rule;
            failure.detail = explanation.detail.unwrap_or(failure.detail.clone());
            failure.diagnosis = explanation.diagnosis.or(failure.diagnosis.take());
        }
        Ok(())
    }

    /// Names the function in which the tally's line stands.
    fn reading(&self, index: usize, tally: Tally) -> Option<Reading> {
        let folder = self.answers.folder(self.week) + "/";
        let path = tally.place.file.strip_prefix(&folder)?;
        let reader = self.week.exercises.iter().position(|it| it.file() == path);
        let source = match reader {
            Some(reader) => self.answers.files[reader].text(),
            None => self.week.starter.file(path),
        };
        Some(Reading {
            function: lex::function_at(source?, tally.place.line)?.to_string(),
            is_own: reader == Some(index),
            most_read: tally.most_read,
        })
    }

    pub fn first_failure(&self, index: usize, session: &mut Session) -> Result<Option<Failure>> {
        let consultant = &mut Consultant::new(self.checker.as_ref().as_ref());
        let mut failure = self.run_cases(index, self.round, session, consultant)?;
        if let Some(failure) = &mut failure {
            self.add_courses_words(index, failure, consultant)?;
        }
        Ok(failure)
    }

    /// The record goes first, because its inputs start tiny and it names the mistake.
    fn run_cases(
        &self,
        index: usize,
        round: Round,
        session: &mut Session,
        consultant: &mut Consultant,
    ) -> Result<Option<Failure>> {
        let (week, exercise) = (self.week, &self.week.exercises[index]);
        let file = &self.answers.path(week, exercise);
        let record = &if exercise.is_recorded {
            Record::read(week, exercise)?
        } else {
            Record::new(record::usual_tolerance(exercise), Vec::new())
        };
        let snapshots = Snapshots {
            week,
            exercise,
            file,
            record,
        };
        if exercise.kind == Kind::Predict {
            return snapshots.check_prediction(session);
        }
        if round == Round::Hidden {
            return snapshots.check_hidden(session);
        }
        let recorded = Recorded {
            week,
            exercise,
            record,
        };
        let found = recorded.check(session, consultant, file)?;
        let is_settled = |failure: &Failure| failure.cause() != Cause::WrongAnswer;
        if round == Round::Cases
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
            (Some(mut found), Some(compared)) => {
                if let (Some(call), Fault::Call(other)) = (found.call_mut(), compared.fault) {
                    call.comparison = other.comparison.filter(|other| !repeats(other, call));
                    call.input = other.input;
                }
                Some(found)
            }
            (None, None) if round == Round::Values => snapshots.check_panics(session)?,
            (None, None) => self.later_failure(index, &snapshots, session)?,
            (None, Some(mut compared)) if !record.entries.is_empty() => {
                let call = compared
                    .call()
                    .filter(|call| call.cause != Cause::TooMuchWork);
                let source =
                    call.and_then(|call| call.source().or(Some(&call.comparison.as_ref()?.call)));
                compared.diagnosis = source.and_then(diagnosis::large_checkpoint);
                Some(compared)
            }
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
        let source = &self.answers.files[index].listing();
        let mut failure = snapshots.check_panics(session)?;
        if failure.is_none() {
            failure = Runs {
                week,
                exercise,
                file,
            }
            .check(session)?;
        }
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
        let has_run_main = exercise.kind == Kind::Write || !exercise.runs.is_empty();
        if failure.is_none() && week.layout == Layout::Programs && !has_run_main {
            failure = snapshots.check_main_runs(session)?;
        }
        Ok(failure)
    }
}

/// Whether a checkpoint would show nothing that the failure's own call does not.
fn repeats(comparison: &Comparison, call: &FailedCall) -> bool {
    let values = (call.expected.as_ref(), call.actual.as_ref());
    let has_same_values = values == (Some(&comparison.expected), Some(&comparison.actual));
    call.source() == Some(&comparison.call) || has_same_values
}

fn unfit_checks(part: Part, error: &str) -> Failure {
    let rule = "The file compiles, but the code that checks it does not.";
    if part == Part::Cases && error.contains("borrowed for `'static`") {
        let detail = "A parameter asks for `'static`, so it takes only what lasts as long as \
                      the program. It must also take what is borrowed for a while.";
        return Failure::new(Fault::DoesNotCompile { error: None }, rule, detail);
    }
    let detail = "Something that it uses is missing or private, or has other types.";
    let shown = if part == Part::Cases {
        // The lines that it quotes are generated, and would tell a student nothing.
        let headline = error.lines().next().unwrap_or_default();
        match error
            .lines()
            .find_map(|line| line.split_once("^ expected "))
        {
            Some((_, types)) => format!("{headline}\nexpected {types}"),
            None => headline.to_string(),
        }
    } else {
        error.to_string()
    };
    Failure::with_compiler_message(
        |error| Fault::DoesNotCompile { error },
        rule,
        detail,
        &shown,
    )
}
