//! Names the mistake behind a wrong answer: in a teacher's words if they fit, or else in general ones.
//!
//! Any words fit when all their conditions hold. docs/author/mistakes.md explains the conditions.

mod condition;
mod evidence;
mod facts;
mod general;
mod symptoms;

pub use condition::is_run;
pub(crate) use general::large_checkpoint;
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
use runner::Accident;

/// What a record calls the second part of the result of an `async fn` whose work must overlap.
pub const TIME_TAKEN: &str = "The time that it takes, in milliseconds on a simulated clock,";

/// `trials` are those of the record's entries, and the failure at `shown` is the one in the report.
pub(crate) fn diagnose(
    record: &Record,
    trials: &[Trial],
    shown: usize,
    lists: &Lists,
    consultant: &mut Consultant,
) -> Result<Option<Diagnosis>> {
    let evidence = &Evidence::new(record, trials, shown, consultant)?;
    let of_accident = || {
        Ok(trials[shown]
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
    let has_one_answer = record.entries[shown].expected.is_some();

    // Each way to name a mistake, the most telling first, after whether it applies.
    type Way<'a> = (bool, &'a dyn Fn() -> Result<Option<Diagnosis>>);
    let (exact, alike): (Vec<_>, Vec<_>) =
        (record.mistakes.iter()).partition(|mistake| mistake.fits.iter().any(|fit| fit == EXACTLY));
    // Work that is counted has its own words, which say what was done too often.
    let is_overworked = matches!(trials[shown].outcome, Err(Accident::TooMuchWork));
    // A number that has overflowed is no guess, however large the input.
    let has_overflowed = matches!(&trials[shown].outcome, Err(Accident::Panicked { message, .. }) if message.contains("with overflow"));
    let ways: [Way; 14] = [
        (true, &|| named(evidence, &exact)),
        (has_overflowed, &|| named(evidence, &alike)),
        (!is_overworked, &|| {
            Ok(general::only_large(record, trials, shown))
        }),
        (true, &|| named(evidence, &alike)),
        (true, &|| Ok(general::no_overlap(evidence, record))),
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
            general::tagged(evidence, &record.entries[shown].tags)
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

fn named(evidence: &Evidence, mistakes: &[&Mistake]) -> Result<Option<Diagnosis>> {
    for mistake in mistakes {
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
                "{name:?} is neither a fact nor a tag of these cases.{} docs/author/mistakes.md lists the facts",
                course::suggest(name, &known)
            );
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
