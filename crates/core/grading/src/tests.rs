//! Runs an exercise's `#[test]`s, each as a call, and explains the first that fails.

use crate::accident;
use crate::case::{self, Case, Expect, Trial, Until};
use crate::cause::Cause;
use crate::consultant::Consultant;
use crate::failure::{Failure, Fault, Rerun};
use crate::share::Share;
use anyhow::Result;
use checker::Diagnosis;
use course::{Exercise, Layout, Week, lex, snapshot};
use runner::{Accident, Call, GIVEN_PREFIX, Reply, Session, TestListing};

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

/// Each test's call, and the words with which it must panic.
pub struct Catchers(Vec<(Call, Option<String>)>);

impl Catchers {
    /// The trial of the first that fails in this variant of the program.
    pub fn first_failure(&self, session: &mut Session, variant: u32) -> Result<Option<Trial>> {
        let cases = self.0.iter().map(|(call, must_panic)| {
            let expect = must_panic.as_deref().map_or(Expect::Return, Expect::Panic);
            Case::new(call.clone().in_variant(variant), expect)
        });
        session.restart();
        let trials = case::run(
            session,
            &mut Consultant::new(None),
            &Vec::from_iter(cases),
            Until::FirstFailure,
        )?;
        session.forget_limit();
        Ok(trials.into_iter().find(|trial| !trial.passed))
    }
}

impl Tests<'_> {
    /// Every test that the solution passed must be there, and every test must pass. `source` is the
    /// student's file.
    pub(crate) fn check(&self, session: &mut Session, source: &str) -> Result<Option<Failure>> {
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
        if let Some(name) = wanted.lines().find(is_gone) {
            let rule = format!("The test `{name}` is gone, or is turned off.");
            let detail = "It must be there, under that name and with `#[test]`, and pass.";
            return Ok(Some(Failure::of_code(&rule, detail)));
        }
        self.missed_version(session)
    }

    /// Counts each given test that the solution passes, and the student's own as one.
    pub(crate) fn add_to(
        &self,
        share: &mut Share,
        session: &mut Session,
        source: &str,
    ) -> Result<()> {
        let wanted = snapshot::read(&self.week.snapshots().tests_path(self.exercise))?;
        let listings = self.listings(session)?;
        let (cases, mut are_own_right) =
            (self.cases(&listings), self.emptied_test(source).is_none());
        for name in wanted.lines() {
            let mut has_passed = false;
            if let Some(index) = listings.iter().position(|test| self.name_of(test) == name) {
                let trials = case::run(
                    session,
                    &mut Consultant::new(None),
                    &cases[index..=index],
                    Until::End,
                )?;
                has_passed =
                    trials[0].passed && !self.panics_by_itself(&listings[index], &trials[0]);
                session.forget_limit();
            }
            let own_name = name.rsplit("::").next().unwrap_or_default();
            if self.exercise.own_tests.iter().any(|own| own == own_name) {
                are_own_right &= has_passed;
            } else {
                share.count(has_passed);
            }
        }
        if !self.exercise.own_tests.is_empty() {
            share.count(are_own_right && self.missed_version(session)?.is_none());
        }
        Ok(())
    }

    /// In the order of their files. Those after one that meets a limit are not tried.
    pub fn run(&self, session: &mut Session) -> Result<Vec<Tried>> {
        let listings = self.listings(session)?;
        let all = listings.iter().zip(self.cases(&listings));
        let (required, cases): (Vec<_>, Vec<_>) =
            all.filter(|(test, _)| self.is_required(test)).unzip();
        let trials = case::run(session, &mut Consultant::new(None), &cases, Until::End)?;
        let tried = required.into_iter().zip(&trials).map(|(test, trial)| {
            let name = self.name_of(test);
            let failure = if self.panics_by_itself(test, trial) {
                let rule =
                    format!("The test `{name}` panics only because its own assertion fails.");
                Some(Failure::of_code(
                    &rule,
                    "Remove `#[should_panic]`, and assert what is true.",
                ))
            } else {
                (!trial.passed).then(|| self.failure(test, &name, trial))
            };
            Tried { name, failure }
        });
        Ok(tried.collect())
    }

    /// Each test's name, with its call.
    pub(crate) fn calls(&self, session: &mut Session) -> Result<Vec<(String, Call)>> {
        let listings = self.listings(session)?;
        let calls = self.cases(&listings).into_iter().map(|case| case.call);
        Ok(listings
            .iter()
            .map(|test| self.name_of(test))
            .zip(calls)
            .collect())
    }

    /// Starts a new process.
    fn listings(&self, session: &mut Session) -> Result<Vec<TestListing>> {
        session.restart();
        let listed: Reply<Vec<TestListing>> =
            session.call(&runner::list_tests_call(self.exercise))?;
        Ok(listed.outcome.unwrap_or_default())
    }

    fn cases<'t>(&self, listings: &'t [TestListing]) -> Vec<Case<'t>> {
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
        cases.collect()
    }

    /// The first wrong version of the given code on which all the student's own tests pass.
    fn missed_version(&self, session: &mut Session) -> Result<Option<Failure>> {
        let given = self.week.given(self.exercise);
        let (mut missed, count) = (Vec::new(), given.wrong_versions.len());
        if count == 0 {
            return Ok(None);
        }
        let catchers = self.catchers(session)?;
        for (variant, version) in (1..).zip(&given.wrong_versions) {
            if catchers.first_failure(session, variant)?.is_none() {
                missed.push(version);
            }
        }
        Ok(missed.first().map(|version| {
            let text = given
                .definitions
                .get(version.function)
                .map_or("", |text| text);
            let name = lex::definitions(text)
                .into_iter()
                .next()
                .map(|function| function.name);
            let says = format!(
                "Your tests also pass on a wrong version of `{}`.",
                name.unwrap_or_default()
            );
            let detail = format!(
                "They catch {} of its {count} wrong versions. In this one, a line is changed:",
                count - missed.len()
            );
            let quoted = Some(format!("- {}\n+ {}", version.old_line, version.new_line));
            let hint = "For which input would the changed line give another result? Test that.";
            Failure {
                diagnosis: Some(Diagnosis::new("tests-miss-a-bug", says, hint)),
                ..Failure::new(
                    Fault::Code { quoted },
                    "Your tests must fail where the code is wrong.",
                    &detail,
                )
            }
        }))
    }

    /// The student's tests that pass on the right code, with any that they have added.
    pub fn catchers(&self, session: &mut Session) -> Result<Catchers> {
        let (listings, mut catchers) = (self.listings(session)?, Vec::new());
        for (case, test) in self.cases(&listings).into_iter().zip(&listings) {
            if self.is_students(test) {
                let call = case.call.clone();
                let trials = case::run(session, &mut Consultant::new(None), &[case], Until::End)?;
                session.forget_limit();
                if trials[0].passed && !self.panics_by_itself(test, &trials[0]) {
                    catchers.push((call, test.must_panic.clone()));
                }
            }
        }
        Ok(Catchers(catchers))
    }

    fn is_students(&self, test: &TestListing) -> bool {
        !test.file.contains("/__") && !self.is_in_tests_folder(test)
    }

    /// One that the student has added can only help them.
    fn is_required(&self, test: &TestListing) -> bool {
        let name = test.path.rsplit("::").next().unwrap_or_default();
        !self.is_students(test) || self.exercise.own_tests.iter().any(|own| own == name)
    }

    /// Whether an own test with `#[should_panic]` passes only by failing its own assertion.
    fn panics_by_itself(&self, test: &TestListing, trial: &Trial) -> bool {
        let lines = test.line..test.line + test.source.lines().count() as u32;
        let is_own_assertion = |accident: &Accident| {
            matches!(accident, Accident::Panicked { message, place: Some(place) }
            if message.starts_with("assertion") && place.file == test.file && lines.contains(&place.line))
        };
        self.is_students(test)
            && trial.passed
            && trial.outcome.as_ref().is_err_and(is_own_assertion)
    }

    /// One of the student's own tests, which has an assertion in the stub and none in `source`.
    fn emptied_test(&self, source: &str) -> Option<&String> {
        let asserts = |code: &str, name: &str| {
            let tests = lex::test_functions(code);
            let test = &code[tests.iter().find(|it| it.name == name)?.range.clone()];
            let has = |name: &&str| !lex::find_all(test, &[name, "!"]).is_empty();
            Some(ASSERTIONS.iter().any(has))
        };
        let stub = &self.week.stub_listing(self.exercise);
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
