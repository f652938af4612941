//! A run: a new value, and then calls of its methods. Every call's result is in the reply.

use super::{Outcome, Step};
use crate::serve::{Answer, BadArgument};
use crate::value::Value;
use std::panic::{self, AssertUnwindSafe};

/// Between the results of a run's steps. `{:?}` never prints it.
pub const BETWEEN_STEPS: &str = "\u{1f}";

/// `__times(count, push(..))` is one step that makes the call so often, with any holes filled.
pub const TIMES: &str = "__times";

/// `make_calls` is given each call in turn, and adds each one's outcome.
///
/// After a panic before the last step, the reply has the results so far, and so tells which step
/// it was.
pub fn run(
    steps: &[Step],
    make_calls: impl FnOnce(&[Step], &mut Vec<Outcome>) -> Option<()>,
) -> Option<Answer> {
    let calls: Vec<Vec<Step>> = steps.iter().map(Step::calls).collect();
    let (all, mut outcomes) = (calls.concat(), Vec::new());
    let ending = panic::catch_unwind(AssertUnwindSafe(|| make_calls(&all, &mut outcomes)));
    let (mut finished, mut rest) = (Vec::new(), &outcomes[..]);
    for (step, calls) in steps.iter().zip(&calls) {
        let Some(own) = rest.split_off(..calls.len()) else {
            break;
        };
        finished.push(match own {
            [only] if step.path != TIMES => only.clone(),
            _ if own.iter().all(|outcome| outcome.result == "()") => Outcome::of(&[], None),
            _ => joined(own, ["[", ", ", "]"]),
        });
    }
    match ending {
        Ok(understood) => understood?,
        Err(panic) if panic.is::<BadArgument>() => panic::resume_unwind(panic),
        Err(_) if (1..steps.len() - 1).contains(&finished.len()) => {}
        Err(panic) => panic::resume_unwind(panic),
    }
    Some(joined(&finished, ["", BETWEEN_STEPS, ""]).answer())
}

fn joined(outcomes: &[Outcome], [opening, between, closing]: [&str; 3]) -> Outcome {
    let join = |text: fn(&Outcome) -> &str| {
        let texts: Vec<&str> = outcomes.iter().map(text).collect();
        format!("{opening}{}{closing}", texts.join(between))
    };
    let is_reduced = outcomes.iter().any(|outcome| outcome.reduced.is_some());
    Outcome {
        result: join(|outcome| &outcome.result),
        reduced: is_reduced
            .then(|| join(|outcome| outcome.reduced.as_ref().unwrap_or(&outcome.result))),
    }
}

impl Step {
    /// Itself, or all the calls that it stands for.
    pub fn calls(&self) -> Vec<Step> {
        let (TIMES, [Value::Int(count), call]) = (self.path.as_str(), &self.arguments[..]) else {
            return vec![self.clone()];
        };
        let calls = (0..*count).map(|index| Step::of(call.expanded(index)));
        calls.flatten().collect()
    }
}
