//! Compares checkpoints, sample outputs and predictions with their snapshots.

use crate::failure::Aside;
use crate::{Cause, Comparison, Failure, recorded};
use anyhow::Result;
use course::{Exercise, Layout, Week, snapshot};
use harness::value::{Tolerance, Value};
use runner::{Accident, Reply, Session};
use std::ops::ControlFlow;

pub struct Snapshots<'a> {
    pub week: &'a Week,
    pub exercise: &'a Exercise,
    /// The path of the exercise.
    pub file: &'a str,
    pub tolerance: Tolerance,
}

/// A checkpoint's value as its snapshot spells it. From format 2, sets and maps are sorted, and
/// floats lose the last digits, in which systems differ.
pub fn spell(debug_text: &str) -> String {
    match Value::parse(debug_text) {
        Value::Other(_) => debug_text.to_string(),
        value => value.rounded(recorded::FLOAT_DIGITS).to_string(),
    }
}

impl Snapshots<'_> {
    pub fn check_checkpoints(&self, session: &mut Session) -> Result<Option<Failure>> {
        let values = snapshot::read_checkpoints(self.week, self.exercise)?;
        let checkpoints: Vec<_> = self.exercise.checkpoints.iter().zip(&values).collect();
        let rule = "A checkpoint of the contract gives another value.";
        self.check_each(session, 0, &checkpoints, rule)
    }

    pub fn check_hidden(&self, session: &mut Session) -> Result<Option<Failure>> {
        let hidden = self.week.hidden.of(self.exercise);
        let checkpoints: Vec<_> = hidden.map(|it| (&it.call, &it.value)).collect();
        let rule = "One of the teacher's hidden checkpoints does not pass.";
        self.check_each(session, self.exercise.checkpoints.len(), &checkpoints, rule)
    }

    /// `checkpoints` are calls with their values, numbered from `first` among the exercise's.
    fn check_each(
        &self,
        session: &mut Session,
        first: usize,
        checkpoints: &[(&String, &String)],
        rule: &str,
    ) -> Result<Option<Failure>> {
        if checkpoints.is_empty() {
            return Ok(None);
        }
        let numbers = first..first + checkpoints.len();
        let calls = numbers.map(|number| runner::checkpoint_call(self.exercise, number));
        let mut checkpoints = checkpoints.iter();
        let mut failure = None;
        session.call_each(calls.collect(), &mut |reply: Reply<String>| {
            let &(call, expected) = checkpoints.next().expect("each reply has a checkpoint");
            let aside = Aside::of(&reply);
            let found = match reply.outcome {
                Ok(actual) if self.agree(expected, &actual) => return ControlFlow::Continue(()),
                Ok(actual) => mismatch(rule, call, expected, &spell(&actual)),
                Err(accident) => Failure {
                    call: call.clone(),
                    expected: Some(expected.clone()),
                    ..Failure::from_accident(&accident, Some(self.file))
                },
            };
            failure = Some(found.with_aside(aside));
            ControlFlow::Break(())
        })?;
        Ok(failure)
    }

    fn agree(&self, expected: &str, actual: &str) -> bool {
        recorded::agree(expected, actual, self.tolerance)
    }

    pub fn check_panics(&self, session: &mut Session) -> Result<Option<Failure>> {
        for (index, call) in self.exercise.panics.iter().enumerate() {
            let reply: Reply<()> = session.call(&runner::panic_call(self.exercise, index))?;
            let failure = match &reply.outcome {
                Ok(()) => {
                    let detail = "Stop it with `panic!` or `assert!`, as the contract says.";
                    Failure::new(
                        Cause::WrongAnswer,
                        "This call must panic, but it returns.",
                        detail,
                    )
                }
                Err(accident) => Failure::from_accident(accident, Some(self.file)),
            };
            // A `todo!()` panics too.
            if failure.cause != Cause::Panicked || failure.reached_todo.is_some() {
                return Ok(Some(Failure {
                    call: call.clone(),
                    ..failure.with_aside(Aside::of(&reply))
                }));
            }
        }
        Ok(None)
    }

    /// For a program whose output is free.
    pub fn check_main_runs(&self, session: &mut Session) -> Result<Option<Failure>> {
        let reply: Reply<()> = session.call(&runner::main_call(self.exercise))?;
        Ok(match &reply.outcome {
            Ok(()) | Err(Accident::Exited { code: Some(0) }) => None,
            Err(accident) => Some(
                self.accident_in_main(accident)
                    .with_aside(Aside::of(&reply)),
            ),
        })
    }

    fn accident_in_main(&self, accident: &Accident) -> Failure {
        let mut failure = Failure::from_accident(accident, Some(self.file));
        let (week, name) = (&self.week.name, &self.exercise.name);
        match self.week.layout {
            Layout::Modules => failure.call = format!("{}::main()", self.exercise.module()),
            Layout::Library => failure.call = format!("{week}::main()"),
            Layout::Programs => failure.command = format!("cargo run -p {week} --bin {name}"),
        }
        failure
    }

    pub fn check_outputs(&self, session: &mut Session) -> Result<Option<Failure>> {
        for (run, input) in self.exercise.inputs().into_iter().enumerate() {
            if let Some(failure) = self.check_output(session, run, input)? {
                let input = (!self.exercise.stdin.is_empty()).then(|| input.to_string());
                return Ok(Some(Failure { input, ..failure }));
            }
        }
        Ok(None)
    }

    fn check_output(
        &self,
        session: &mut Session,
        run: usize,
        input: &str,
    ) -> Result<Option<Failure>> {
        let expected = snapshot::read_output(self.week, self.exercise, run)?;
        let reply: Reply<()> = session.call(&runner::main_call(self.exercise).arg(&input))?;
        let actual = reply.output.trim_end_matches('\n');
        let failure = match &reply.outcome {
            // A snapshot cannot hold white space at its very end.
            Ok(()) if actual.trim_end() == expected => return Ok(None),
            Ok(()) => {
                let rule = "The program must print the sample output, line for line.";
                mismatch(rule, "", &expected, actual)
            }
            Err(accident) => self.accident_in_main(accident),
        };
        Ok(Some(failure.with_aside(Aside::of(&reply))))
    }

    /// Never tells the right line: that is the last hint's job.
    pub fn check_prediction(&self, session: &mut Session) -> Result<Option<Failure>> {
        let expected = snapshot::read_output(self.week, self.exercise, 0)?;
        let reply: Reply<String> = session.call(&runner::prediction_call(self.exercise))?;
        let predicted = match reply.outcome {
            Ok(predicted) => predicted,
            Err(accident) => return Ok(Some(Failure::from_accident(&accident, Some(self.file)))),
        };
        let [expected, mut predicted] = [&expected, &predicted]
            .map(|text| text.trim().lines().map(str::trim).collect::<Vec<_>>());
        if !expected.contains(&"") {
            predicted.retain(|line| !line.is_empty());
        }
        let mut numbers = 0..expected.len().max(predicted.len());
        let Some(index) = numbers.find(|&at| expected.get(at) != predicted.get(at)) else {
            return Ok(None);
        };
        let line = index + 1;
        let (rule, detail) = match (expected.get(index), predicted.get(index)) {
            (_, None) => (
                format!("Your prediction ends too soon: the program also prints a line {line}."),
                "Count how often a `println!` runs.",
            ),
            (None, _) => (
                format!("Your prediction goes on too long: the program prints no line {line}."),
                "Count how often a `println!` runs.",
            ),
            (Some(right), Some(wrong)) => (
                format!("Line {line} of your prediction is not what the program prints."),
                advice_on(right, wrong),
            ),
        };
        Ok(Some(Failure {
            predicted: predicted.get(index).map(|line| line.to_string()),
            ..Failure::new(Cause::WrongAnswer, &rule, detail)
        }))
    }
}

fn advice_on(right: &str, wrong: &str) -> &'static str {
    let letters = |line: &str| {
        line.to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "")
    };
    if right.is_empty() || wrong.is_empty() {
        "This program prints a blank line, so blank lines count. Is each of yours in its place?"
    } else if letters(right) == letters(wrong) {
        "You are very close: only the spelling differs. Check capitals, quotes, brackets and \
         spaces. `{:?}` puts quotes around text and a space after each comma; `{}` adds nothing."
    } else {
        "Go through the program by hand, and write down each variable as it changes."
    }
}

fn mismatch(rule: &str, call: &str, expected: &str, actual: &str) -> Failure {
    const MAX_CHARS: usize = 4000;
    Failure {
        comparison: Some(Comparison {
            call: call.to_string(),
            expected: expected.to_string(),
            actual: actual.chars().take(expected.len() + MAX_CHARS).collect(),
        }),
        ..Failure::new(Cause::WrongAnswer, rule, "")
    }
}
