//! Makes one exercise's calls again, in a program with probes, as far as the call to be traced.

use crate::builds::Builds;
use crate::exercise::limits;
use crate::failure::{FailedCall, Rerun};
use crate::record::Record;
use crate::{Cause, Failure, Grader};
use anyhow::Result;
use course::{Answers, Exercise, Week};
use runner::{Call, Limits, Program, TraceOrder, Traced};

/// Probes take time and stack even while they are off, and must not be what meets a limit.
const LEEWAY: u32 = 3;

impl Grader {
    /// Traces the call that gave `failure`, or else a sample. Returns the call as Rust too.
    /// `program` is `answers` with probes.
    pub fn trace(
        &self,
        (week, answers, index): (&Week, &Answers, usize),
        program: Program,
        failure: Option<&Failure>,
    ) -> Result<Option<(String, Traced)>> {
        let examiner = Builds::new(&self.runner, week, answers)
            .with_program(program)
            .examiner(index)?;
        let usual = limits(&week.exercises[index]);
        let session = examiner.program.session(Limits {
            call_cpu: usual.call_cpu * LEEWAY,
            total_cpu: usual.total_cpu * LEEWAY,
            stack_bytes: usual.stack_bytes * LEEWAY as usize,
            ..usual
        });
        let exercise = &week.exercises[index];
        if let Some(failed) = failure.and_then(Failure::call)
            && let Some(call) = failed.made
        {
            let order = TraceOrder {
                number: call.number,
                gives_up_when_full: is_endless(failed.cause),
            };
            let traced = session.trace(order, |session| {
                examiner.first_failure(index, session).map(drop)
            })?;
            return Ok(traced.map(|traced| (spelling(failed), traced)));
        }
        let Some((source, call)) = sample(week, exercise)? else {
            return Ok(None);
        };
        let order = TraceOrder {
            number: 0,
            gives_up_when_full: true,
        };
        let traced = session.trace(order, |session| session.call::<()>(&call).map(drop))?;
        Ok(traced.map(|traced| (source, traced)))
    }
}

fn is_endless(cause: Cause) -> bool {
    matches!(
        cause,
        Cause::TimedOut | Cause::OutOfMemory | Cause::StackOverflow | Cause::TooMuchOutput
    )
}

fn spelling(failed: &FailedCall) -> String {
    match (&failed.rerun, &failed.comparison) {
        (Some(Rerun::Paste(text) | Rerun::Command(text)), _) => text.clone(),
        (None, Some(checkpoint)) if !checkpoint.call.is_empty() => checkpoint.call.clone(),
        _ => "main()".to_string(),
    }
}

/// A small call that the student already knows, if there is one.
fn sample(week: &Week, exercise: &Exercise) -> Result<Option<(String, Call)>> {
    Ok(if let Some(source) = exercise.checkpoints.first() {
        Some((source.clone(), runner::checkpoint_call(exercise, 0)))
    } else if week.has_tests(exercise) {
        Some(("its first test".into(), runner::test_call(exercise, 0)))
    } else if week.has_main(exercise) {
        let call = runner::main_call(exercise)
            .arg(&exercise.inputs().first().copied().unwrap_or_default());
        Some(("main()".into(), call))
    } else if exercise.is_recorded {
        // The very first cases are empty, and show little.
        let entries = Record::read(week, exercise)?.entries;
        let entry = entries.get(entries.len() / 4);
        entry.map(|entry| {
            (
                entry.source.clone(),
                runner::case_call(exercise, &entry.call),
            )
        })
    } else {
        None
    })
}
