//! Tells slow code from endless code, and checks how an answer's cost grows.

use crate::exercise::{Examiner, Round, limits};
use crate::growth::{self, Counter, Finding};
use crate::{Cause, Failure, Fault};
use anyhow::Result;
use runner::{Limits, Pointless, Purpose};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// What a second try gets beyond the limit for one call.
const PATIENCE: Duration = Duration::from_secs(1);
/// Even an exponential method is quick on a call that is this short, with numbers this small.
const TINY_CALL_BYTES: usize = 300;
const TINY_NUMBER: u64 = 20;

impl Examiner<'_> {
    /// `None` for an exercise that asks for no class.
    pub fn growth(&self, index: usize) -> Result<Option<Finding>> {
        let (week, answers) = (self.week, self.answers);
        let Some(class) = week.exercises[index].growth else {
            return Ok(None);
        };
        let reached = match &self.cache {
            Some((_, reach)) => reach.of_cases(index),
            None => growth::reached(week, answers, index),
        };
        let count = || match Counter::build(
            self.runner,
            (week, answers, index),
            (&self.program, &reached),
            class,
        )? {
            Ok(counter) => counter.check(),
            Err(finding) => Ok(finding),
        };
        Ok(Some(match &self.cache {
            Some((cache, _)) => cache.growth(index, &self.program, &reached, count)?,
            None => count()?,
        }))
    }

    pub fn failure_of_growth(&self, index: usize) -> Result<Option<Failure>> {
        Ok(match self.growth(index)? {
            Some(Finding::Fails(failure)) => Some(*failure),
            Some(Finding::Uncounted) => {
                self.uncounted
                    .lock()
                    .expect("no panic holds it")
                    .insert(index);
                None
            }
            _ => None,
        })
    }

    /// For calls that have run out of CPU time. An optimised build is often 20 times quicker, and
    /// no quicker at all in a loop that never ends.
    pub fn after_time_out(
        &self,
        index: usize,
        mut failure: Failure,
        is_pointless: Pointless,
    ) -> Result<Option<Failure>> {
        if self.round == Round::Whole
            && let Some(steep) = self.failure_of_growth(index)?
            && matches!(&steep.fault, Fault::Growth { curve, .. } if curve.points.len() > 1)
        {
            return Ok(Some(steep));
        }
        let (week, exercise) = (self.week, &self.week.exercises[index]);
        let optimised = Examiner {
            program: Arc::new(self.runner.build_one(
                week,
                self.answers,
                index,
                Purpose::Optimised,
            )?),
            checker: self.checker.clone(),
            uncounted: self.uncounted.clone(),
            lints: Mutex::default(),
            cache: None,
            ..*self
        };
        if optimised.program.source(index) != self.program.source(index) {
            return Ok(Some(failure));
        }
        let usual = limits(exercise);
        let patient = Limits {
            call_cpu: usual.call_cpu + PATIENCE,
            total_cpu: usual.total_cpu + 3 * PATIENCE,
            ..usual
        };
        match (
            optimised.try_calls(index, patient, is_pointless)?,
            exercise.time_limit,
        ) {
            (None, None) => return Ok(None),
            (None, Some(limit)) => {
                failure.rule = "Your code is too slow, so it was stopped.".to_string();
                failure.detail = format!(
                    "It does end, with the right results. But one call may take {} s, and all \
                     together three times that. Look for work that is repeated.",
                    limit.as_secs_f64()
                );
                failure.diagnosis = None;
            }
            (Some(other), _) if other.cause() == Cause::WrongAnswer => return Ok(Some(other)),
            (Some(_), _) => {
                failure.detail =
                    "It did not finish with optimisation and more time either. Look for \
                                  a loop that never ends, or for a method that is far too slow on \
                                  an input of this size."
                        .to_string();
            }
        }
        Ok(Some(failure))
    }
}

/// Whether no method could need a second for this call, so that it is surely endless.
pub fn is_tiny(call: &str) -> bool {
    let mut numbers = call.split(|letter: char| !letter.is_ascii_digit() && letter != '_');
    let is_small = |digits: &str| match digits.replace('_', "") {
        digits if digits.is_empty() => true,
        digits => digits
            .parse()
            .is_ok_and(|number: u64| number <= TINY_NUMBER),
    };
    call.len() <= TINY_CALL_BYTES && numbers.all(is_small)
}
