//! Compares checkpoints, sample outputs and predictions with their snapshots.

use crate::{Cause, Comparison, Failure};
use anyhow::Result;
use course::{Exercise, Week, snapshot};
use runner::{Reply, Session};
use std::ops::ControlFlow;

pub struct Snapshots<'a> {
    pub week: &'a Week,
    pub exercise: &'a Exercise,
    /// The path of the exercise.
    pub file: &'a str,
}

impl Snapshots<'_> {
    pub fn check_checkpoints(&self, session: &mut Session) -> Result<Option<Failure>> {
        let expected = snapshot::read_checkpoints(self.week, self.exercise)?;
        if expected.is_empty() {
            return Ok(None);
        }
        let calls = (0..expected.len()).map(|at| runner::checkpoint_call(self.exercise, at));
        let mut checkpoints = self.exercise.checkpoints.iter().zip(&expected);
        let mut failure = None;
        session.call_each(calls.collect(), &mut |reply: Reply<String>| {
            let (call, expected) = checkpoints.next().expect("each reply has a checkpoint");
            let found = match reply.outcome {
                Ok(actual) if actual == *expected => return ControlFlow::Continue(()),
                Ok(actual) => {
                    let rule = "A checkpoint of the contract gives another value.";
                    mismatch(rule, call, expected, &actual)
                }
                Err(accident) => Failure {
                    call: call.clone(),
                    expected: Some(expected.clone()),
                    ..Failure::from_accident(&accident, Some(self.file))
                },
            };
            failure = Some(Failure {
                printed: reply.printed,
                ..found
            });
            ControlFlow::Break(())
        })?;
        Ok(failure)
    }

    pub fn check_output(&self, session: &mut Session) -> Result<Option<Failure>> {
        let expected = snapshot::read_output(self.week, self.exercise)?;
        let reply: Reply<()> = session.call(&runner::main_call(self.exercise))?;
        let actual = reply.output.trim_end_matches('\n');
        let failure = match reply.outcome {
            // A snapshot cannot hold white space at its very end.
            Ok(()) if actual.trim_end() == expected => return Ok(None),
            Ok(()) => {
                let rule = "The program must print the sample output, line for line.";
                mismatch(rule, "", &expected, actual)
            }
            Err(accident) => Failure {
                call: format!("{}::main()", self.exercise.module()),
                ..Failure::from_accident(&accident, Some(self.file))
            },
        };
        Ok(Some(Failure {
            printed: reply.printed,
            ..failure
        }))
    }

    /// Never tells the right line: that is the last hint's job.
    pub fn check_prediction(&self, session: &mut Session) -> Result<Option<Failure>> {
        let expected = snapshot::read_output(self.week, self.exercise)?;
        let reply: Reply<String> = session.call(&runner::prediction_call(self.exercise))?;
        let predicted = match reply.outcome {
            Ok(predicted) => predicted,
            Err(accident) => return Ok(Some(Failure::from_accident(&accident, Some(self.file)))),
        };
        let [expected, predicted] =
            [&expected, &predicted].map(|text| Vec::from_iter(text.trim().lines().map(str::trim)));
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
            actual: predicted.get(index).map(|line| line.to_string()),
            ..Failure::new(Cause::WrongAnswer, &rule, detail)
        }))
    }
}

fn advice_on(right: &str, wrong: &str) -> &'static str {
    let letters = |line: &str| {
        line.to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "")
    };
    match letters(right) == letters(wrong) {
        true => {
            "You are very close: only the spelling differs. Check capitals, quotes, brackets and \
             spaces. `{:?}` puts quotes around text and a space after each comma; `{}` adds nothing."
        }
        false => "Go through the program by hand, and write down each variable as it changes.",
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
