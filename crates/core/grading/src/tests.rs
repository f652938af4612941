//! Runs an exercise's `#[test]`s, each as a call, and explains the first that fails.

use crate::accident;
use crate::case::{self, Case, Expect, Trial, Until};
use crate::cause::Cause;
use crate::consultant::Consultant;
use crate::failure::{Failure, Rerun};
use anyhow::Result;
use course::{Exercise, Layout, Week, lex, snapshot};
use runner::{Accident, GIVEN_PREFIX, Reply, Session, TestListing};

/// An exercise that defined one of these would replace it in the tests that its file holds.
const ASSERTIONS: [&str; 4] = ["assert", "assert_eq", "assert_ne", "panic"];
const MAX_SOURCE_LINES: usize = 24;

pub struct Tests<'a> {
    pub week: &'a Week,
    pub exercise: &'a Exercise,
    /// The path of the exercise.
    pub file: &'a str,
}

/// How one test ended.
pub struct Tried {
    /// As `cargo test` spells it.
    pub name: String,
    pub failure: Option<Failure>,
}

impl Tests<'_> {
    /// Every test that the solution passed must be there, and every test must pass. `source` is the
    /// student's file.
    pub(crate) fn check(&self, session: &mut Session, source: &str) -> Result<Option<Failure>> {
        if let Some(name) = self.redefined_assertion(source) {
            let rule =
                format!("The file defines its own `{name}!`, which the tests would then use.");
            return Ok(Some(Failure::of_code(&rule, "Remove it, or rename it.")));
        }
        if let Some(name) = self.emptied_test(source) {
            let rule = format!("The test `{name}` no longer asserts anything.");
            let detail = "It is yours to complete, but it must keep an assertion.";
            return Ok(Some(Failure::of_code(&rule, detail)));
        }
        let wanted = snapshot::read(&self.week.snapshots().tests_path(self.exercise))?;
        let tried = self.run(session)?;
        let passed = tried.iter().filter(|it| it.failure.is_none()).count();
        let total = wanted.lines().count().max(tried.len());
        if let Some(mut failure) = tried.iter().find_map(|it| it.failure.clone()) {
            if total > 1 && !session.has_met_limit() {
                let verb = if passed == 1 { "passes" } else { "pass" };
                failure.detail += &format!(" {passed} of the {total} tests {verb}.");
            }
            return Ok(Some(failure));
        }
        let is_gone = |name: &&str| tried.iter().all(|it| it.name != *name);
        Ok(wanted.lines().find(is_gone).map(|name| {
            let rule = format!("The test `{name}` is gone, or is turned off.");
            let detail = "It must be there, under that name and with `#[test]`, and pass.";
            Failure::of_code(&rule, detail)
        }))
    }

    /// In the order of their files. Those after one that meets a limit are not tried.
    pub fn run(&self, session: &mut Session) -> Result<Vec<Tried>> {
        session.restart();
        let listed: Reply<Vec<TestListing>> =
            session.call(&runner::list_tests_call(self.exercise))?;
        let listings = listed.outcome.unwrap_or_default();
        let cases = listings.iter().enumerate().map(|(index, test)| Case {
            call: runner::test_call(self.exercise, index),
            expect: test
                .must_panic
                .as_deref()
                .map_or(Expect::Return, Expect::Panic),
            // Under cargo, each file's tests are a program of their own.
            starts_afresh: index > 0
                && self.is_in_tests_folder(test) != self.is_in_tests_folder(&listings[index - 1]),
        });
        let cases: Vec<_> = cases.collect();
        let trials = case::run(session, &mut Consultant::new(None), &cases, Until::End)?;
        let tried = listings.iter().zip(&trials).map(|(test, trial)| {
            let name = self.name_of(test);
            let failure = (!trial.passed).then(|| self.failure(test, &name, trial));
            Tried { name, failure }
        });
        Ok(tried.collect())
    }

    fn redefined_assertion(&self, source: &str) -> Option<&'static str> {
        let defines = |code, name| !lex::find_all(code, &["macro_rules", "!", name]).is_empty();
        let stub = self.week.stub(self.exercise);
        let mut names = ASSERTIONS.into_iter();
        names.find(|name| defines(source, name) && !defines(stub, name))
    }

    /// One of the student's own tests, which has an assertion in the stub and none in `source`.
    fn emptied_test(&self, source: &str) -> Option<&String> {
        let asserts = |code: &str, name: &str| {
            let tests = lex::test_functions(code);
            let test = &code[tests.iter().find(|it| it.name == name)?.range.clone()];
            let has = |name: &&str| !lex::find_all(test, &[name, "!"]).is_empty();
            Some(ASSERTIONS.iter().any(has))
        };
        let stub = self.week.stub(self.exercise);
        let mut names = self.exercise.own_tests.iter();
        names.find(|it| asserts(stub, it) == Some(true) && asserts(source, it) == Some(false))
    }

    fn name_of(&self, test: &TestListing) -> String {
        let path = test.path.split_once("::").map_or("", |it| it.1);
        let module = format!("{}::", self.exercise.module());
        path.trim_start_matches(&module).replace(GIVEN_PREFIX, "")
    }

    fn is_in_tests_folder(&self, test: &TestListing) -> bool {
        test.file.ends_with(&self.exercise.tests_file())
    }

    fn command(&self, test: &TestListing, name: &str) -> String {
        let target = match self.week.layout {
            _ if self.is_in_tests_folder(test) => {
                format!("--test {}", self.exercise.module())
            }
            Layout::Programs => format!("--bin {}", self.exercise.name),
            Layout::Modules | Layout::Library => "--lib".to_string(),
        };
        format!("cargo test -p {} {target} {name}", self.week.name)
    }

    fn failure(&self, test: &TestListing, name: &str, trial: &Trial) -> Failure {
        let of_test = |what: &str, detail: &str| {
            Failure::of_call(
                Cause::WrongAnswer,
                &format!("The test `{name}` {what}."),
                detail,
            )
        };
        let showing = |failure: Failure, line, message: &str| {
            let shown = format!("{}\n\n{}", source_of(test, line), without_colours(message));
            failure.in_trial(trial, |call| {
                call.test = Some(shown.trim_end().to_string());
                call.rerun = Some(Rerun::Command(self.command(test, name)));
            })
        };
        let Err(accident) = &trial.outcome else {
            return showing(of_test("must panic, but it does not", ""), None, "");
        };
        let mut general = Failure::from_accident(accident, Some(self.file));
        if let (Accident::Panicked { message, place }, None) =
            (accident, accident::reached_todo(accident))
        {
            let line = (place.as_ref())
                .filter(|place| place.file == test.file)
                .map(|place| place.line);
            if let Some(part) = &test.must_panic {
                let detail = format!("The message must contain {part:?}.");
                return showing(
                    of_test("panics with another message", &detail),
                    line,
                    message,
                );
            }
            let lines = test.line..test.line + test.source.lines().count() as u32;
            // A student's own test shares its file with the code that it calls.
            let is_in_test =
                line.is_some_and(|line| test.file != self.file || lines.contains(&line));
            if is_in_test || message.starts_with(harness::tests::RETURNED) {
                let failure = Failure {
                    line: general.line,
                    ..of_test("fails", "")
                };
                return showing(failure, line, message);
            }
        }
        general.detail += &format!(" That was in the test `{name}`.");
        showing(general, None, "")
    }
}

/// The test, or the part of a long one around `line`, which gets a mark.
fn source_of(test: &TestListing, line: Option<u32>) -> String {
    let marked = line
        .and_then(|line| line.checked_sub(test.line))
        .map(|it| it as usize);
    let marked = marked.filter(|&at| at < test.source.lines().count());
    let first = marked.map_or(0, |at| (at + 4).saturating_sub(MAX_SOURCE_LINES));
    let lines = test
        .source
        .lines()
        .enumerate()
        .skip(first)
        .take(MAX_SOURCE_LINES);
    let lines =
        lines.map(|(at, text)| format!("{} {text}", if marked == Some(at) { '>' } else { ' ' }));
    lines.collect::<Vec<_>>().join("\n")
}

/// Some crates colour the message of an assertion.
fn without_colours(message: &str) -> String {
    let mut pieces = message.split("\x1b[");
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once('m').map_or(piece, |it| it.1));
    [first].into_iter().chain(rest).collect()
}
