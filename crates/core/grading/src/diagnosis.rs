//! Names the mistake behind a wrong answer: in a teacher's words if they fit, or else in general ones.
//!
//! Any words fit when all their conditions hold. docs/mistakes.md explains the conditions.

mod condition;
mod evidence;
mod facts;
mod general;
mod symptoms;

pub use condition::is_run;
pub use general::slug;
pub use symptoms::{Lists, Symptom, Symptoms};

use crate::case::Trial;
use crate::consultant::Consultant;
use crate::record::{Mistake, Record};
use anyhow::{Result, bail};
use checker::Diagnosis;
use condition::{Condition, EXACTLY, Fact, SAME};
use evidence::Evidence;
use harness::value::Value;

/// `trials` are those of the record's entries.
pub(crate) fn diagnose(
    record: &Record,
    trials: &[Trial],
    lists: &Lists,
    consultant: &mut Consultant,
) -> Result<Option<Diagnosis>> {
    let Some(evidence) = &Evidence::new(record, trials, consultant)? else {
        return Ok(None);
    };
    let first = evidence.failures[0];
    let of_accident = || {
        Ok(trials[first]
            .outcome
            .as_ref()
            .err()
            .and_then(general::of_accident))
    };
    // What is true of a reduction need not be true of the answer, unless it only sorts.
    let returned = trials
        .iter()
        .filter_map(|trial| trial.outcome.as_ref().ok());
    let reduced =
        returned.filter_map(|returned| Some((&returned.result, returned.reduced.as_ref()?)));
    let is_reduced = reduced.clone().next().is_some();
    let only_sorts = || {
        reduced
            .clone()
            .all(|(result, reduced)| in_order(result) == in_order(reduced))
    };
    let has_one_answer = record.entries[first].expected.is_some();

    // Each way to name a mistake, the most telling first, after whether it applies.
    type Way<'a> = (bool, &'a dyn Fn() -> Result<Option<Diagnosis>>);
    let ways: [Way; 10] = [
        (true, &|| named(evidence, &record.mistakes)),
        (true, &|| {
            first_that_fits(evidence, lists.own.iter().copied())
        }),
        // An exercise's own lists have had their say about its kinds of input.
        (!lists.own.is_empty(), &of_accident),
        (has_one_answer && !is_reduced, &|| {
            Ok(general::constant(evidence))
        }),
        (has_one_answer && !is_reduced, &|| {
            first_that_fits(evidence, general::habits())
        }),
        (true, &|| {
            general::tagged(evidence, &record.entries[first].tags)
        }),
        (true, &|| first_that_fits(evidence, lists.general)),
        (true, &|| general::circumstance(evidence)),
        (has_one_answer && only_sorts(), &|| {
            first_that_fits(evidence, general::differences())
        }),
        (true, &of_accident),
    ];
    for (applies, way) in ways {
        if applies && let Some(diagnosis) = way()? {
            return Ok(Some(diagnosis));
        }
    }
    Ok(None)
}

fn in_order(text: &str) -> Value {
    let mut value = Value::parse(text);
    if let Value::List(items) = &mut value {
        items.sort_unstable();
    }
    value
}

/// An exact likeness is the best evidence. After that, the teacher's order decides.
fn named(evidence: &Evidence, mistakes: &[Mistake]) -> Result<Option<Diagnosis>> {
    let (exact, others): (Vec<_>, Vec<_>) = mistakes
        .iter()
        .partition(|mistake| mistake.fits.iter().any(|fit| fit == EXACTLY));
    for mistake in exact.into_iter().chain(others) {
        if evidence.meets(&mistake.fits, &mistake.fingerprint)? {
            return Ok(Some(Diagnosis::new(
                &mistake.id,
                &mistake.says,
                &mistake.hint,
            )));
        }
    }
    Ok(None)
}

fn first_that_fits<'a>(
    evidence: &Evidence,
    symptoms: impl IntoIterator<Item = &'a Symptom>,
) -> Result<Option<Diagnosis>> {
    for symptom in symptoms {
        for conditions in symptom.readings() {
            if evidence.meets(&conditions, "")? {
                return Ok(Some(Diagnosis::new(
                    &symptom.id,
                    &symptom.says,
                    &symptom.hint,
                )));
            }
        }
    }
    Ok(None)
}

/// Refuses a condition that no answer could meet, because a word in it means nothing. The
/// consultant has last checked the solution's results on the record's entries.
pub fn check_condition(
    condition: &str,
    record: &Record,
    consultant: &mut Consultant,
) -> Result<()> {
    let Condition::Holds(_, facts) = Condition::parse(condition)? else {
        return Ok(());
    };
    let mut known: Vec<&str> = facts::names().chain([SAME]).collect();
    known.extend(
        record
            .entries
            .iter()
            .flat_map(|entry| &entry.tags)
            .map(String::as_str),
    );
    for Fact { name, .. } in facts {
        if !known.contains(&name) && facts::of_trial(name).is_none() && !consultant.knows(name)? {
            bail!(
                "{name:?} is neither a fact nor a tag of these cases.{} docs/mistakes.md lists the facts",
                course::suggest(name, &known)
            );
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
