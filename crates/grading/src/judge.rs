//! Runs a property: tries every input, then shrinks the first failure.

use crate::{Cause, Failure, Property, Trial};
use anyhow::Result;
use runner::{Accident, Reply, Session};
use std::ops::ControlFlow;

/// Each such trial is slow, and a few say all that a diagnosis needs.
pub const MAX_OVERWORKED_TRIALS: usize = 6;
/// Shrinking is bounded by count and not by time, so that reports repeat.
const MAX_SHRINK_CALLS: usize = 600;

/// A week's judges, each with the name that week.toml uses.
pub type Judges = &'static [(&'static str, &'static dyn Judge)];

/// Every [`Property`] is a judge.
pub trait Judge: Sync {
    /// `file` is the path of the exercise.
    fn judge(&self, session: &mut Session, seed: u64, file: &str) -> Result<Option<Failure>>;
}

type TrialOf<P> = Trial<<P as Property>::Input, <P as Property>::Output>;

impl<P: Property> Judge for P {
    fn judge(&self, session: &mut Session, seed: u64, file: &str) -> Result<Option<Failure>> {
        let inputs = self.inputs(&mut fastrand::Rng::with_seed(seed));
        let mut trials = Vec::new();
        let mut first_failure = None;
        let mut overworked = 0;
        try_each(self, session, inputs, &mut |trial, printed| {
            if !trial.passed() {
                first_failure.get_or_insert((trials.len(), printed));
            }
            overworked += usize::from(matches!(trial.outcome, Err(Accident::TooMuchWork)));
            trials.push(trial);
            overworked < MAX_OVERWORKED_TRIALS
        })?;
        let Some((index, mut printed)) = first_failure else {
            return Ok(None);
        };
        let diagnosis = self.diagnose(&trials);
        let mut smallest = trials.swap_remove(index);
        let mut calls = 0;
        while !session.has_met_limit() && calls < MAX_SHRINK_CALLS {
            let mut smaller = None;
            // One at a time: to abandon a batch would mean starting the program again.
            for input in self.shrink(&smallest.input) {
                calls += 1;
                try_each(self, session, vec![input], &mut |trial, printed| {
                    smaller = fails_alike(&trial, &smallest).then_some((trial, printed));
                    true
                })?;
                if smaller.is_some() || session.has_met_limit() || calls == MAX_SHRINK_CALLS {
                    break;
                }
            }
            let Some(smaller) = smaller else { break };
            (smallest, printed) = smaller;
        }
        let mut shown = self.show(&smallest.input, smallest.output());
        // The fault is in a part of the answer that is not shown, and two equal lines would baffle.
        if shown.expected == shown.actual {
            (shown.expected, shown.actual) = (None, None);
        }
        let failure = match (&smallest.outcome, &smallest.broken) {
            (Err(accident), _) => Failure::from_accident(accident, Some(file)),
            (_, Some(broken)) => Failure::new(Cause::WrongAnswer, broken.rule, &broken.detail),
            (Ok(_), None) => unreachable!("only failures are kept"),
        };
        Ok(Some(Failure {
            diagnosis,
            picture: shown.picture,
            call: self.source(&smallest.input),
            expected: shown.expected,
            actual: shown.actual,
            printed,
            ..failure
        }))
    }
}

/// Hands each trial, and what it printed, to `receive` for as long as that returns true.
fn try_each<P: Property>(
    property: &P,
    session: &mut Session,
    inputs: Vec<P::Input>,
    receive: &mut dyn FnMut(TrialOf<P>, String) -> bool,
) -> Result<()> {
    let mut calls = Vec::new();
    for input in &inputs {
        calls.push(property.call(input));
    }
    let mut inputs = inputs.into_iter();
    session.call_each(calls, &mut |reply: Reply<P::Output>| {
        let input = inputs.next().expect("each reply has an input");
        let broken = match &reply.outcome {
            Ok(output) => property.verify(&input, output).err(),
            Err(_) => None,
        };
        let trial = Trial {
            input,
            outcome: reply.outcome,
            broken,
        };
        if receive(trial, reply.printed) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })
}

fn fails_alike<I, O>(trial: &Trial<I, O>, failed: &Trial<I, O>) -> bool {
    use Accident::Panicked;
    match (&trial.outcome, &failed.outcome) {
        (Ok(_), Ok(_)) => trial.rule() == failed.rule(),
        (Err(Panicked { place: a, .. }), Err(Panicked { place: b, .. })) => a == b,
        (Err(a), Err(b)) => a == b,
        _ => false,
    }
}
