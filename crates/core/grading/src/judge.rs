//! Runs a property: tries every input, then shrinks the first failure.

use crate::failure::Aside;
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
    /// `rare` has the numbers of the rare inputs, and `file` is the path of the exercise.
    fn judge(
        &self,
        session: &mut Session,
        seed: u64,
        rare: &[u32],
        file: &str,
    ) -> Result<Option<Failure>>;

    /// The call of the pool's input with this number, as Rust.
    fn numbered_source(&self, number: u32) -> Option<String>;

    /// Those of the numbers on whose inputs the program fails, up to its first fatal accident.
    fn failing(&self, session: &mut Session, numbers: &[u32]) -> Result<Vec<u32>>;
}

type TrialOf<P> = Trial<<P as Property>::Input, <P as Property>::Output>;

impl<P: Property> Judge for P {
    fn numbered_source(&self, number: u32) -> Option<String> {
        Some(self.source(&self.numbered(number)?))
    }

    fn failing(&self, session: &mut Session, numbers: &[u32]) -> Result<Vec<u32>> {
        let found = numbers
            .iter()
            .filter_map(|&it| Some((it, self.numbered(it)?)));
        let (numbers, inputs): (Vec<_>, Vec<_>) = found.unzip();
        let (mut numbers, mut failing) = (numbers.into_iter(), Vec::new());
        try_each(self, session, inputs, &mut |trial, _| {
            failing.extend(numbers.next().filter(|_| !trial.passed()));
            true
        })?;
        Ok(failing)
    }

    fn judge(
        &self,
        session: &mut Session,
        seed: u64,
        rare: &[u32],
        file: &str,
    ) -> Result<Option<Failure>> {
        let mut inputs = self.inputs(&mut fastrand::Rng::with_seed(seed));
        inputs.extend(rare.iter().filter_map(|&number| self.numbered(number)));
        let mut trials = Vec::new();
        let mut first_failure = None;
        let mut overworked = 0;
        try_each(self, session, inputs, &mut |trial, aside| {
            if !trial.passed() {
                first_failure.get_or_insert((trials.len(), aside));
            }
            overworked += usize::from(matches!(trial.outcome, Err(Accident::TooMuchWork)));
            trials.push(trial);
            overworked < MAX_OVERWORKED_TRIALS
        })?;
        let Some((index, aside)) = first_failure else {
            return Ok(None);
        };
        let diagnosis = self.diagnose(&trials);
        let mut steps = shrink(self, session, &trials[index])?;
        let (smallest, aside, diagnosis) = loop {
            let Some((mut smaller, its_aside)) = steps.pop() else {
                break (trials.swap_remove(index), aside, diagnosis);
            };
            let Some(id) = diagnosis.as_ref().map(|it| &it.id) else {
                break (smaller, its_aside, None);
            };
            // The words must fit the example under them, so it has to earn them as the first did.
            std::mem::swap(&mut trials[index], &mut smaller);
            let again = self.diagnose(&trials).filter(|it| it.id == *id);
            std::mem::swap(&mut trials[index], &mut smaller);
            if again.is_some() {
                break (smaller, its_aside, again);
            }
        };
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
            ..failure.with_aside(aside)
        }))
    }
}

/// Ever smaller trials that fail as `failed` does.
fn shrink<P: Property>(
    property: &P,
    session: &mut Session,
    failed: &TrialOf<P>,
) -> Result<Vec<(TrialOf<P>, Aside)>> {
    let mut steps: Vec<(TrialOf<P>, Aside)> = Vec::new();
    let mut calls = 0;
    loop {
        let smallest = steps.last().map_or(failed, |it| &it.0);
        let mut smaller = None;
        // One at a time: to abandon a batch would mean starting the program again.
        for input in property.shrink(&smallest.input) {
            if smaller.is_some() || session.has_met_limit() || calls == MAX_SHRINK_CALLS {
                break;
            }
            calls += 1;
            try_each(property, session, vec![input], &mut |trial, aside| {
                smaller = fails_alike(&trial, failed).then_some((trial, aside));
                true
            })?;
        }
        match smaller {
            Some(smaller) => steps.push(smaller),
            None => return Ok(steps),
        }
    }
}

/// Hands each trial to `receive` for as long as that returns true.
fn try_each<P: Property>(
    property: &P,
    session: &mut Session,
    inputs: Vec<P::Input>,
    receive: &mut dyn FnMut(TrialOf<P>, Aside) -> bool,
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
        let aside = Aside::of(&reply);
        let trial = Trial {
            input,
            outcome: reply.outcome,
            broken,
        };
        if receive(trial, aside) {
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
