//! Makes one exercise's calls again, in a program with probes, as far as the call to be traced.

use crate::exercise::{Examiner, limits};
use crate::recorded::{Record, case_call};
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
        let examiner = Examiner::new(self, week, answers, program.into())?;
        let usual = limits();
        let session = examiner.program.session(Limits {
            call_cpu: usual.call_cpu * LEEWAY,
            total_cpu: usual.total_cpu * LEEWAY,
            stack_bytes: usual.stack_bytes * LEEWAY as usize,
            ..usual
        });
        let exercise = &week.exercises[index];
        if let Some(failure) = failure
            && let Some(call) = failure.failing_call
        {
            let order = TraceOrder {
                number: call.number,
                gives_up_when_full: is_endless(failure.cause),
            };
            let traced = session.trace(order, |it| examiner.first_failure(index, it).map(drop))?;
            return Ok(traced.map(|traced| (spelling(failure), traced)));
        }
        let Some((source, call)) = sample(week, exercise)? else {
            return Ok(None);
        };
        let order = TraceOrder {
            number: 0,
            gives_up_when_full: true,
        };
        let traced = session.trace(order, |it| it.call::<()>(&call).map(drop))?;
        Ok(traced.map(|traced| (source, traced)))
    }
}

fn is_endless(cause: Cause) -> bool {
    matches!(
        cause,
        Cause::TimedOut | Cause::OutOfMemory | Cause::StackOverflow | Cause::TooMuchOutput
    )
}

fn spelling(failure: &Failure) -> String {
    let checkpoint = failure.comparison.as_ref().map_or("", |it| &it.call);
    let known = [&failure.call, checkpoint, &failure.command];
    let first = known.into_iter().find(|it| !it.is_empty());
    first.unwrap_or("main()").to_string()
}

/// A small call that the student already knows, if there is one.
fn sample(week: &Week, exercise: &Exercise) -> Result<Option<(String, Call)>> {
    Ok(if let Some(source) = exercise.checkpoints.first() {
        Some((source.clone(), runner::checkpoint_call(exercise, 0)))
    } else if week.has_tests(exercise) {
        Some(("its first test".into(), runner::test_call(exercise, 0)))
    } else if week.has_main(exercise) {
        let call = runner::main_call(exercise).arg(&exercise.inputs()[0]);
        Some(("main()".into(), call))
    } else if exercise.is_recorded {
        // The very first cases are empty, and show little.
        let cases = Record::read(week, exercise)?.cases;
        let case = cases.get(cases.len() / 4);
        case.map(|it| (it.source.clone(), case_call(exercise, &it.call)))
    } else {
        None
    })
}
