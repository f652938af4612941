//! The cases that week.toml writes out: checkpoints, calls that must panic, runs of `main`, and
//! predictions. Their results are in snapshots.

use crate::case::{self, Case, Expect, Trial, Until};
use crate::cause::Cause;
use crate::consultant::Consultant;
use crate::failure::{Comparison, Failure, Fault, Rerun};
use crate::free;
use crate::record::{FLOAT_DIGITS, Record};
use anyhow::Result;
use course::{Exercise, Layout, Week};
use harness::value::Value;
use runner::{Accident, Session};

pub struct Snapshots<'a> {
    pub week: &'a Week,
    pub exercise: &'a Exercise,
    /// The path of the exercise.
    pub file: &'a str,
    pub record: &'a Record,
}

/// A checkpoint's value as its snapshot spells it. Sets and maps are sorted, and floats lose the
/// last digits, in which systems differ.
pub fn spell(debug_text: &str) -> String {
    match Value::parse(debug_text) {
        Value::Other(_) => debug_text.to_string(),
        value => value.rounded(FLOAT_DIGITS).to_string(),
    }
}

/// Runs the cases up to the first that fails, and has `explain` word that, given its index.
fn check(
    session: &mut Session,
    cases: &[Case],
    explain: impl FnOnce(usize, &Trial) -> Failure,
) -> Result<Option<Failure>> {
    let trials = case::run(
        session,
        &mut Consultant::new(None),
        cases,
        Until::FirstFailure,
    )?;
    Ok(case::first_failure(&trials).map(|(index, trial)| explain(index, trial)))
}

impl Snapshots<'_> {
    pub fn check_checkpoints(&self, session: &mut Session) -> Result<Option<Failure>> {
        let values = self.week.snapshots().read_checkpoints(self.exercise)?;
        let checkpoints: Vec<_> = self.exercise.checkpoints.iter().zip(&values).collect();
        let rule = "A checkpoint of the contract gives another value.";
        self.check_values(session, 0, &checkpoints, rule)
    }

    pub fn check_hidden(&self, session: &mut Session) -> Result<Option<Failure>> {
        let hidden = self.week.hidden.of(self.exercise);
        let checkpoints: Vec<_> = hidden.map(|hidden| (&hidden.call, &hidden.value)).collect();
        let rule = "One of the teacher's hidden checkpoints does not pass.";
        self.check_values(session, self.exercise.checkpoints.len(), &checkpoints, rule)
    }

    /// `checkpoints` are calls with their values, numbered from `first` among the exercise's.
    fn check_values(
        &self,
        session: &mut Session,
        first: usize,
        checkpoints: &[(&String, &String)],
        rule: &str,
    ) -> Result<Option<Failure>> {
        let values = (first..)
            .zip(checkpoints)
            .map(|(number, (_, value))| self.record.checkpoints.get(&number).unwrap_or(value));
        let values: Vec<&String> = values.collect();
        let cases = (first..).zip(&values).map(|(number, value)| {
            let call = runner::checkpoint_call(self.exercise, number).on_usual_stack();
            Case::new(call, Expect::Value(value, self.record.tolerance))
        });
        check(session, &cases.collect::<Vec<_>>(), |index, trial| {
            let (source, expected) = checkpoints[index];
            match &trial.outcome {
                Ok(returned) => {
                    let nearest = free::nearest(values[index], Some(&returned.result));
                    let comparison = Comparison::new(source, &nearest, &spell(&returned.result));
                    Failure::of_call(Cause::WrongAnswer, rule, "")
                        .in_trial(trial, |call| call.comparison = Some(comparison))
                }
                Err(accident) => self.accident(accident).in_trial(trial, |call| {
                    call.rerun = Some(Rerun::Paste(source.clone()));
                    call.expected = Some(expected.clone());
                }),
            }
        })
    }

    pub fn check_panics(&self, session: &mut Session) -> Result<Option<Failure>> {
        let sources = &self.exercise.panics;
        let case = |index| Case::new(runner::panic_call(self.exercise, index), Expect::Panic(""));
        let cases: Vec<_> = (0..sources.len()).map(case).collect();
        check(session, &cases, |index, trial| {
            let failure = match &trial.outcome {
                Ok(_) => Failure::of_call(
                    Cause::WrongAnswer,
                    "This call must panic, but it returns.",
                    "Stop it with `panic!` or `assert!`, as the contract says.",
                ),
                Err(accident) => self.accident(accident),
            };
            failure.in_trial(trial, |call| {
                call.rerun = Some(Rerun::Paste(sources[index].clone()))
            })
        })
    }

    /// For a program whose output is free.
    pub fn check_main_runs(&self, session: &mut Session) -> Result<Option<Failure>> {
        let case = Case::new(runner::main_call(self.exercise), Expect::Success).afresh();
        check(session, &[case], |_, trial| {
            self.failure_of_main(trial, "", None)
        })
    }

    pub fn check_outputs(&self, session: &mut Session) -> Result<Option<Failure>> {
        let inputs = self.exercise.inputs();
        let outputs =
            (0..inputs.len()).map(|run| self.week.snapshots().read_output(self.exercise, run));
        let outputs = outputs.collect::<Result<Vec<_>>>()?;
        let cases = inputs.iter().zip(&outputs).map(|(input, output)| {
            Case::new(
                runner::main_call(self.exercise).arg(input),
                Expect::Output(output),
            )
            .afresh()
        });
        check(session, &cases.collect::<Vec<_>>(), |run, trial| {
            self.failure_of_main(trial, &outputs[run], self.exercise.stdin.get(run))
        })
    }

    fn failure_of_main(&self, trial: &Trial, output: &str, input: Option<&String>) -> Failure {
        let Err(accident) = &trial.outcome else {
            let rule = "The program must print the sample output, line for line.";
            let comparison = Comparison::new("", output, trial.output.trim_end_matches('\n'));
            return Failure::of_call(Cause::WrongAnswer, rule, "").in_trial(trial, |call| {
                (call.comparison, call.input) = (Some(comparison), input.cloned());
            });
        };
        let (week, name) = (&self.week.name, &self.exercise.name);
        let rerun = match self.week.layout {
            Layout::Modules => Rerun::Paste(format!("{}::main()", self.exercise.module())),
            Layout::Library => Rerun::Paste(format!("{week}::main()")),
            Layout::Programs => Rerun::Command(format!("cargo run -p {week} --bin {name}")),
        };
        self.accident(accident).in_trial(trial, |call| {
            (call.rerun, call.input) = (Some(rerun), input.cloned());
        })
    }

    pub fn check_prediction(&self, session: &mut Session) -> Result<Option<Failure>> {
        let output = self.week.snapshots().read_output(self.exercise, 0)?;
        let case = Case::new(
            runner::prediction_call(self.exercise),
            Expect::Lines(&output),
        );
        check(session, &[case], |_, trial| match &trial.outcome {
            Ok(predicted) => wrong_prediction(&output, &predicted.result),
            Err(accident) => self.accident(accident),
        })
    }

    fn accident(&self, accident: &Accident) -> Failure {
        Failure::from_accident(accident, Some(self.file))
    }
}

/// Never tells the right line: that is the last hint's job.
fn wrong_prediction(output: &str, predicted: &str) -> Failure {
    let [right, predicted] = case::lines_to_compare(output, predicted);
    let index = right
        .iter()
        .zip(&predicted)
        .take_while(|(right, yours)| right == yours)
        .count();
    let line = index + 1;
    let (rule, detail) = match (right.get(index), predicted.get(index)) {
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
    let wrote = predicted.get(index).map(|line| line.to_string());
    Failure::new(Fault::Prediction { wrote }, &rule, detail)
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
