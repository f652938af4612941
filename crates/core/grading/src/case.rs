//! Every check that makes a call is a case: that call, and what is expected of it. One loop runs them.

use crate::accident;
use crate::consultant::Consultant;
use crate::free;
use crate::record::{Entry, Record};
use crate::returned::Returned;
use anyhow::Result;
use checker::Broken;
use checker::protocol::Tried;
use harness::cases::BETWEEN_STEPS;
use harness::protocol::MAX_PANIC_CHARS;
use harness::value::{Tolerance, Value};
use runner::{Accident, Call, CallMade, Ran, Reply, Session, Tally};
use std::ops::ControlFlow;
use std::panic::resume_unwind;
use std::sync::mpsc::{self, Sender};
use std::thread;

/// Each such call is slow, and a few say all that a diagnosis needs.
const MAX_OVERWORKED: usize = 6;

pub struct Case<'a> {
    pub call: Call,
    pub expect: Expect<'a>,
    /// Whether it needs a new process, in which nothing else has run.
    pub starts_afresh: bool,
}

#[derive(Clone, Copy)]
pub enum Expect<'a> {
    /// This result, as `{:?}` spells it.
    Value(&'a str, Tolerance),
    /// Any result in which the week's checker finds no rule broken.
    Checked(&'a Entry, Tolerance),
    /// This standard output.
    Output(&'a str),
    /// These lines, but for the space around each.
    Lines(&'a str),
    /// A panic whose message has this in it.
    Panic(&'a str),
    Return,
    /// A return, or an exit with the status 0.
    Success,
    /// This output, exit status and files, of a run for which the session is prepared.
    Ran(&'a Ran),
}

/// How far a run goes. In any case it ends at a fatal accident, or after a few calls that did too
/// much work.
#[derive(Clone, Copy, PartialEq)]
pub enum Until {
    FirstFailure,
    End,
}

/// What came of one case.
#[derive(Clone)]
pub struct Trial {
    pub outcome: Result<Returned, Accident>,
    pub passed: bool,
    /// What the checker says of the result.
    pub broken: Option<Broken>,
    /// The standard output of a `main`.
    pub output: String,
    pub ran: Option<Ran>,
    pub printed: String,
    pub made: CallMade,
    pub tally: Option<Tally>,
}

impl<'a> Case<'a> {
    pub fn new(call: Call, expect: Expect<'a>) -> Self {
        Case {
            call,
            expect,
            starts_afresh: false,
        }
    }

    pub fn afresh(self) -> Self {
        Case {
            starts_afresh: true,
            ..self
        }
    }
}

/// The trials are in the order of the cases.
pub fn run(
    session: &mut Session,
    consultant: &mut Consultant,
    cases: &[Case],
    until: Until,
) -> Result<Vec<Trial>> {
    let is_checked = |case: &Case| matches!(case.expect, Expect::Checked(..));
    let (to_checker, results) = mpsc::channel();
    if !cases.iter().any(is_checked) {
        return make_calls(session, cases, until, to_checker);
    }
    // The checker works on each result while the student's program makes the next.
    let (trials, broken) = thread::scope(|scope| {
        let checker = scope.spawn(|| consultant.check_as_they_come(results));
        (
            make_calls(session, cases, until, to_checker),
            checker.join(),
        )
    });
    let mut trials = trials?;
    let broken = broken.unwrap_or_else(|panic| resume_unwind(panic))?;
    let checked = trials.iter_mut().zip(cases);
    let checked = checked.filter(|(_, case)| is_checked(case));
    for ((trial, _), broken) in checked.zip(broken) {
        trial.passed = trial.outcome.is_ok() && broken.is_none();
        trial.broken = broken;
    }
    Ok(trials)
}

fn make_calls(
    session: &mut Session,
    cases: &[Case],
    until: Until,
    to_checker: Sender<Tried>,
) -> Result<Vec<Trial>> {
    let mut trials: Vec<Trial> = Vec::new();
    let mut overworked = 0;
    for batch in cases.chunk_by(|_, next| !next.starts_afresh) {
        if batch[0].starts_afresh {
            session.restart();
        }
        let mut flow = ControlFlow::Continue(());
        let calls = batch.iter().map(|case| case.call.clone()).collect();
        session.call_each(calls, &mut |reply| {
            let expect = cases[trials.len()].expect;
            let trial = Trial::new(reply, expect);
            if let Expect::Checked(entry, tolerance) = expect {
                // A checker that has stopped listening gives its own error.
                let _ = to_checker.send(entry.tried(&trial.outcome, tolerance));
            }
            overworked += usize::from(matches!(trial.outcome, Err(Accident::TooMuchWork)));
            if overworked == MAX_OVERWORKED || (until == Until::FirstFailure && !trial.passed) {
                flow = ControlFlow::Break(());
            }
            trials.push(trial);
            flow
        })?;
        if flow.is_break() || session.has_met_limit() {
            break;
        }
    }
    Ok(trials)
}

impl Trial {
    fn new(reply: Reply<Returned>, expect: Expect) -> Trial {
        let passed = match (expect, &reply.outcome) {
            (Expect::Value(right, tolerance), Ok(returned)) => {
                agree(right, returned.compared(), tolerance)
            }
            // A snapshot cannot hold white space at its very end.
            (Expect::Output(right), Ok(_)) => reply.output.trim_end() == right,
            (Expect::Lines(right), Ok(returned)) => {
                let [right, yours] = lines_to_compare(right, &returned.result);
                right == yours
            }
            (Expect::Ran(right), outcome) => {
                let is_unfinished = outcome
                    .as_ref()
                    .err()
                    .and_then(accident::reached_todo)
                    .is_some();
                reply.ran.as_ref() == Some(right) && !is_unfinished
            }
            // A `todo!()` panics too.
            (Expect::Panic(words), Err(panic @ Accident::Panicked { message, .. })) => {
                let words = String::from_iter(words.chars().take(MAX_PANIC_CHARS));
                message.contains(&words) && accident::reached_todo(panic).is_none()
            }
            (Expect::Return | Expect::Success, Ok(_)) => true,
            (Expect::Success, Err(Accident::Exited { code })) => *code == Some(0),
            // The checker has yet to speak.
            (Expect::Checked(..), _) | (Expect::Panic(_), Ok(_)) | (_, Err(_)) => false,
        };
        Trial {
            passed,
            broken: None,
            tally: reply.tally(),
            made: reply.call,
            outcome: reply.outcome,
            output: reply.output,
            ran: reply.ran,
            printed: reply.printed,
        }
    }
}

/// For a checker: each call of the record, and what came of it in these trials.
pub fn all_tried(record: &Record, trials: &[Trial]) -> Vec<Tried> {
    let pairs = record.entries.iter().zip(trials);
    pairs
        .map(|(entry, trial)| entry.tried(&trial.outcome, record.tolerance))
        .collect()
}

/// The index of the first trial that did not pass, and that trial.
pub fn first_failure(trials: &[Trial]) -> Option<(usize, &Trial)> {
    trials.iter().enumerate().find(|(_, trial)| !trial.passed)
}

/// For a run of methods, whether the results of all its steps do.
pub fn agree(expected: &str, actual: &str, tolerance: Tolerance) -> bool {
    let agree_in_step = |(expected, actual): (&str, &str)| {
        expected == actual || {
            let (mut right, yours) = (Value::parse(expected), Value::parse(actual));
            if free::has_marks(expected) {
                free::fit(&mut right, Some(&yours));
            }
            right.agrees_with(&yours, tolerance)
        }
    };
    let [right, yours] = [expected, actual].map(|results| results.split(BETWEEN_STEPS));
    expected == actual
        || (right.clone().count() == yours.clone().count() && right.zip(yours).all(agree_in_step))
}

/// Blank lines count only if the right text has one.
pub fn lines_to_compare<'a>(right: &'a str, yours: &'a str) -> [Vec<&'a str>; 2] {
    let [right, mut yours]: [Vec<_>; 2] =
        [right, yours].map(|text| text.trim().lines().map(str::trim).collect());
    if !right.contains(&"") {
        yours.retain(|line| !line.is_empty());
    }
    [right, yours]
}
