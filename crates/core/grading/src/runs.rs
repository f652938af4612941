//! A run of methods is one case with a result for each step. For a report and a diagnosis it is cut
//! at the first step that goes wrong, and is then a case like any other.

use crate::case::{Trial, agree};
use crate::record::{Entry, Record};
use crate::returned::Returned;
use harness::cases::{BETWEEN_STEPS, Step, TIMES};
use harness::value::Tolerance;
use runner::Accident;

/// How the tag begins that every run has.
const LAST_METHOD: &str = "the last method is ";

/// The method that a step calls, however often.
pub fn method_of(step: &Step) -> &str {
    let repeated = step.arguments.last().filter(|_| step.path == TIMES);
    repeated.and_then(|call| call.name()).unwrap_or(&step.path)
}

/// An iterator is drained through `by_ref`, which is not the student's.
pub fn tag_of_last(step: &Step) -> Option<String> {
    let method = Some(method_of(step)).filter(|&name| name != "by_ref");
    method.map(|name| format!("{LAST_METHOD}{name}"))
}

pub(crate) fn is_run(entry: &Entry) -> bool {
    (entry.expected.as_ref()).is_some_and(|expected| expected.contains(BETWEEN_STEPS))
}

/// Steps are counted from 0, which makes the value.
pub fn first_wrong_step(expected: &str, actual: &str, tolerance: Tolerance) -> Option<usize> {
    let mut yours = actual.split(BETWEEN_STEPS);
    let is_wrong = |right| {
        !yours
            .next()
            .is_some_and(|yours| agree(right, yours, tolerance))
    };
    expected.split(BETWEEN_STEPS).position(is_wrong)
}

/// The run as far as its first wrong step, with only that step's result. With `is_tidy`, earlier
/// steps that only look at the value are left out.
pub(crate) fn cut(record: &Record, entry: &Entry, trial: &Trial, is_tidy: bool) -> (Entry, Trial) {
    let (Some(expected), Some(steps)) = (&entry.expected, Step::as_written(&entry.call)) else {
        return (entry.clone(), trial.clone());
    };
    let returned = trial.outcome.as_ref().ok().filter(|_| !trial.passed);
    let wrong = returned
        .and_then(|returned| first_wrong_step(expected, returned.compared(), record.tolerance));
    let last = wrong.unwrap_or(usize::MAX).min(steps.len() - 1);
    let only_looks = |step| record.looks.iter().any(|name| name == method_of(step));
    let is_kept = |&index: &usize| index == last || !is_tidy || !only_looks(&steps[index]);
    let kept: Vec<usize> = (0..=last).filter(is_kept).collect();
    let calls = kept
        .iter()
        .map(|&index| steps[index].to_value().to_string());
    let lines: Vec<&str> = entry.source.lines().collect();
    // A generator may have written the run in its own way.
    let source = if lines.len() == steps.len() && last > 0 {
        let lines = Vec::from_iter(kept.iter().map(|&index| lines[index]));
        lines.join("\n").trim_end_matches(';').to_string()
    } else {
        entry.source.clone()
    };
    let mut tags = entry.tags.clone();
    tags.retain(|tag| !tag.starts_with(LAST_METHOD));
    tags.extend(tag_of_last(&steps[last]));
    let cut = Entry {
        call: Vec::from_iter(calls).join("."),
        expected: result_of(expected, last),
        example: (entry.example.as_ref()).and_then(|example| result_of(example, last)),
        source,
        tags,
        ..entry.clone()
    };
    (cut, at_step(trial, last))
}

/// The trial with that step's outcome alone. A step without a result has panicked.
pub(crate) fn at_step(trial: &Trial, step: usize) -> Trial {
    let outcome = trial.outcome.clone().and_then(|returned| {
        let panic = Accident::Panicked {
            message: String::new(),
            place: None,
        };
        let result = result_of(&returned.result, step).ok_or(panic)?;
        let reduced = (returned.reduced).and_then(|reduced| result_of(&reduced, step));
        Ok(Returned {
            reduced: reduced.filter(|reduced| *reduced != result),
            result,
        })
    });
    Trial {
        outcome,
        ..trial.clone()
    }
}

fn result_of(results: &str, step: usize) -> Option<String> {
    results.split(BETWEEN_STEPS).nth(step).map(str::to_string)
}
