//! Makes one exercise's calls again, in a program with probes, as far as the call to be traced.

use crate::builds::Builds;
use crate::exercise::{Examiner, limits};
use crate::failure::{FailedCall, Rerun};
use crate::record::Record;
use crate::{Cause, Failure, Grader, Tests};
use anyhow::Result;
use course::{Answers, Week};
use harness::protocol::Seen;
use runner::{Call, Limits, Program, Session, TraceOrder, Traced};

/// Probes take time and stack even while they are off, and must not be what meets a limit.
const LEEWAY: u32 = 3;
/// Of a call with more steps than a trace holds, so many of the last are kept too.
const LAST_STEPS: u64 = 200;
/// A sample with about so many steps shows the code at work, and can still be read.
const GOOD_SAMPLE_STEPS: u64 = 60;
const MAX_SAMPLES: usize = 20;

pub struct TracedCall {
    /// As Rust.
    pub source: String,
    pub traced: Traced,
    /// The end of a long call, after how many steps that are in neither part.
    pub end: Option<(u64, Vec<Seen>)>,
}

impl Grader {
    /// Traces the call that gave `failure`, or else a sample. `program` is `answers` with probes.
    pub fn trace(
        &self,
        (week, answers, index): (&Week, &Answers, usize),
        program: Program,
        failure: Option<&Failure>,
    ) -> Result<Option<TracedCall>> {
        let builds = Builds::new(&self.runner, week, answers).with_program(program);
        let tracer = Tracer {
            examiner: builds.examiner(index)?,
            index,
        };
        if let Some(failed) = failure.and_then(Failure::call)
            && let Some(call) = failed.made
        {
            let order = TraceOrder {
                number: call.number,
                skipped: 0,
                gives_up_when_full: is_endless(failed.cause),
            };
            let calls =
                |session: &mut Session| tracer.examiner.first_failure(index, session).map(drop);
            return tracer.whole(spelling(failed), order, &calls);
        }
        let Some((source, call)) = tracer.best_sample()? else {
            return Ok(None);
        };
        tracer.whole(source, first_call(0), &|session| {
            session.call::<()>(&call).map(drop)
        })
    }
}

struct Tracer<'a> {
    examiner: Examiner<'a>,
    index: usize,
}

impl Tracer<'_> {
    fn session(&self) -> Session<'_> {
        let usual = limits(&self.examiner.week.exercises[self.index]);
        self.examiner.program.session(Limits {
            call_cpu: usual.call_cpu * LEEWAY,
            total_cpu: usual.total_cpu * LEEWAY,
            stack_bytes: usual.stack_bytes * LEEWAY as usize,
            ..usual
        })
    }

    /// A long call is made twice, since only the first time tells where its end begins.
    fn whole(
        &self,
        source: String,
        order: TraceOrder,
        calls: &dyn Fn(&mut Session) -> Result<()>,
    ) -> Result<Option<TracedCall>> {
        let Some(traced) = self.session().trace(order, calls)? else {
            return Ok(None);
        };
        let steps = traced
            .seen
            .iter()
            .filter(|seen| matches!(seen, Seen::Step { .. }));
        let (kept, mut end) = (steps.count() as u64, None);
        if let Some(total) = traced.total().filter(|&total| total > kept) {
            let skipped = kept.max(total.saturating_sub(LAST_STEPS));
            let again = self
                .session()
                .trace(TraceOrder { skipped, ..order }, calls)?;
            end = again
                .filter(|again| again.total() == Some(total))
                .map(|again| (skipped - kept, again.seen));
        }
        Ok(Some(TracedCall {
            source,
            traced,
            end,
        }))
    }

    fn best_sample(&self) -> Result<Option<(String, Call)>> {
        let (mut samples, mut distances) = (self.samples()?, Vec::new());
        samples.truncate(MAX_SAMPLES);
        if samples.len() < 2 {
            return Ok(samples.pop());
        }
        for (_, call) in &samples {
            let counted = self.session().trace(first_call(u64::MAX), |session| {
                session.call::<()>(call).map(drop)
            })?;
            let Some(steps) = counted.and_then(|counted| counted.total()) else {
                // It has met a limit, as the others might, each in its turn.
                break;
            };
            distances.push((steps.max(1) as f64 / GOOD_SAMPLE_STEPS as f64).ln().abs());
        }
        let best =
            (0..distances.len()).min_by(|&one, &other| distances[one].total_cmp(&distances[other]));
        Ok(Some(samples.swap_remove(best.unwrap_or(0))))
    }

    /// Calls that the student already knows, if there are any.
    fn samples(&self) -> Result<Vec<(String, Call)>> {
        let (week, exercise) = (
            self.examiner.week,
            &self.examiner.week.exercises[self.index],
        );
        let checkpoints = exercise.checkpoints.iter().enumerate();
        let mut samples =
            Vec::from_iter(checkpoints.map(|(number, source)| {
                (source.clone(), runner::checkpoint_call(exercise, number))
            }));
        if week.has_tests(exercise) {
            let tests = Tests {
                week,
                exercise,
                file: "",
            }
            .calls(&mut self.session())?;
            samples.extend(
                tests
                    .into_iter()
                    .map(|(name, call)| (format!("the test {name}"), call)),
            );
        }
        if samples.is_empty() && week.has_main(exercise) {
            let input = exercise.inputs().first().copied().unwrap_or_default();
            samples.push(("main()".into(), runner::main_call(exercise).arg(&input)));
        } else if samples.is_empty() && exercise.is_recorded {
            let entries = Record::read(week, exercise)?.entries;
            let spread = entries
                .iter()
                .step_by(entries.len() / MAX_SAMPLES + 1)
                .filter(|entry| !entry.is_large());
            samples.extend(spread.map(|entry| {
                (
                    entry.source.clone(),
                    runner::case_call(exercise, &entry.call),
                )
            }));
        }
        Ok(samples)
    }
}

fn first_call(skipped: u64) -> TraceOrder {
    TraceOrder {
        number: 0,
        skipped,
        gives_up_when_full: false,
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
