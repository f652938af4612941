//! Runs a record's cases, and sums up what an answer did on them.

use super::example::Example;
use super::record::{Case, Record};
use crate::failure::Aside;
use crate::judge::MAX_OVERWORKED_TRIALS;
use anyhow::Result;
use course::Exercise;
use harness::cases::Step;
use harness::value::{Tolerance, Value};
use runner::{Accident, Call, Reply, Session, Wire};
use std::ops::ControlFlow;

/// What a student's program sends back for a case, as `{:?}` spells it.
#[derive(Clone, Debug)]
pub struct Returned {
    pub result: String,
    pub reduced: Option<String>,
}

impl Returned {
    pub fn compared(&self) -> &str {
        self.reduced.as_ref().unwrap_or(&self.result)
    }
}

impl Wire for Returned {
    fn put(&self, out: &mut Vec<u8>) {
        self.result.put(out);
        self.reduced.put(out);
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        let (result, reduced) = Wire::take(input)?;
        Some(Returned { result, reduced })
    }
}

pub struct Trial<'a> {
    pub case: &'a Case,
    pub outcome: Result<Returned, Accident>,
    pub passed: bool,
    pub(crate) aside: Aside,
}

/// `call` is such as `double(21)`.
pub fn case_call(exercise: &Exercise, call: &str) -> Call {
    Call::new(&format!("{}/case", exercise.id)).arg(&call)
}

/// The trials end early at a fatal accident, or after a few that did too much work.
pub fn run<'a>(
    session: &mut Session,
    exercise: &Exercise,
    record: &'a Record,
) -> Result<Vec<Trial<'a>>> {
    let call = |case: &Case| case_call(exercise, &case.call).max_reads(case.max_reads);
    let calls = record.cases.iter().map(call).collect();
    let mut trials = Vec::new();
    let mut overworked = 0;
    session.call_each(calls, &mut |reply: Reply<Returned>| {
        let case = &record.cases[trials.len()];
        let is_right = |it: &Returned| agree(&case.expected, it.compared(), record.tolerance);
        overworked += usize::from(matches!(reply.outcome, Err(Accident::TooMuchWork)));
        trials.push(Trial {
            case,
            passed: reply.outcome.as_ref().is_ok_and(is_right),
            aside: Aside::of(&reply),
            outcome: reply.outcome,
        });
        if overworked == MAX_OVERWORKED_TRIALS {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    })?;
    Ok(trials)
}

pub fn agree(expected: &str, actual: &str, tolerance: Tolerance) -> bool {
    expected == actual || Value::parse(expected).agrees_with(&Value::parse(actual), tolerance)
}

/// What a program does on the record's cases, in a few characters for each. It holds no result.
pub fn fingerprint(session: &mut Session, exercise: &Exercise, record: &Record) -> Result<String> {
    let trials = run(session, exercise, record)?;
    Ok(trials.iter().map(Trial::mark).collect())
}

/// The record's cases on which a program fails.
pub fn failing<'a>(
    session: &mut Session,
    exercise: &Exercise,
    record: &'a Record,
) -> Result<Vec<&'a Case>> {
    let trials = run(session, exercise, record)?.into_iter();
    Ok(trials.filter(|it| !it.passed).map(|it| it.case).collect())
}

pub const MARK_LENGTH: usize = 2;
pub const PASSED: &str = "..";
pub const PANICKED: &str = "!!";
/// Which limit an endless loop meets first depends on the machine.
pub const STOPPED: &str = "~~";

impl Trial<'_> {
    pub fn mark(&self) -> String {
        const LETTERS: &[u8] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
        // Few enough that another spelling of the same wrong formula gives the same mark.
        const DIGITS: usize = 5;
        // Rounding to these first makes 2.4999… and 2.5000…1 go the same way.
        const EXACT_DIGITS: usize = 11;
        let returned = match &self.outcome {
            _ if self.passed => return PASSED.to_string(),
            Err(Accident::Panicked { .. }) => return PANICKED.to_string(),
            Err(_) => return STOPPED.to_string(),
            Ok(returned) => returned,
        };
        let mut value = Value::parse(returned.compared());
        value.sort_fields();
        let text = value.rounded(EXACT_DIGITS).rounded(DIGITS).to_string();
        let hash = harness::digest(text.as_bytes());
        let letter = |bits: u64| char::from(LETTERS[(bits % LETTERS.len() as u64) as usize]);
        [letter(hash), letter(hash >> 24)].iter().collect()
    }

    pub fn example(&self, tolerance: Tolerance) -> Example {
        let last_step = Step::all_of(&self.case.call).and_then(|mut steps| steps.pop());
        let (function, arguments) = last_step
            .map(|it| (it.path, it.arguments))
            .unwrap_or_default();
        let for_picture = Some(self.case.for_picture.as_str()).filter(|it| !it.is_empty());
        Example {
            function,
            arguments,
            expected: Value::parse(&self.case.expected),
            outcome: (self.outcome.clone()).map(|returned| Value::parse(returned.compared())),
            for_picture: for_picture.map(Value::parse),
            tolerance,
        }
    }
}
