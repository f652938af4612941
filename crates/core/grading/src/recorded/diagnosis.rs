//! Chooses the words for a wrong answer: a teacher's if they fit, or else general ones.
//!
//! A symptom fits when all its conditions hold. A condition is `exactly`, or a scope and a fact,
//! such as `every too-low` or `first not panics`. docs/recorded.md lists them.

use super::example::Example;
use super::facts::{self, Fact};
use super::record::{Case, Mistake, Record};
use super::symptoms::{self, CIRCUMSTANCES, DIFFERENCES, HABITS};
use super::trials::{MARK_LENGTH, PANICKED, PASSED, STOPPED, Trial};
use crate::{Diagnosis, Subject};
use anyhow::{Result, bail};
use harness::value::Value;

/// The whole fingerprint is the mistake's.
const EXACTLY: &str = "exactly";
/// The fact that a call went wrong in just the way that it does with the mistake.
const SAME: &str = "same";
const SCOPES: [&str; 4] = ["first", "every", "only", "always"];
/// Failures that all land on one kind of input less often than this by chance do so for a reason.
const MAX_CHANCE: f64 = 0.002;

/// Words that are true of any answer that meets the conditions.
#[derive(Clone, Copy)]
pub struct Symptom {
    pub id: &'static str,
    pub fits: &'static [&'static str],
    pub says: &'static str,
    pub hint: &'static str,
}

impl Symptom {
    pub fn diagnosis(&self) -> Diagnosis {
        Diagnosis::new(self.id, self.says, self.hint)
    }
}

struct Tried<'a> {
    case: &'a Case,
    example: Example,
    mark: String,
}

impl Tried<'_> {
    fn failed(&self) -> bool {
        self.mark != PASSED
    }
}

struct Evidence<'a> {
    tried: Vec<Tried<'a>>,
    facts: &'static [Fact],
}

pub fn diagnose(record: &Record, trials: &[Trial], subject: &Subject) -> Option<Diagnosis> {
    let tried = trials.iter().map(|trial| Tried {
        case: trial.case,
        example: trial.example(record.tolerance),
        mark: trial.mark(),
    });
    let evidence = Evidence {
        tried: tried.collect(),
        facts: subject.facts,
    };
    let first = evidence.failures().next()?;
    // What is true of a reduction need not be true of the answer, unless it only sorts.
    let returned = trials
        .iter()
        .filter_map(|trial| trial.outcome.as_ref().ok());
    let mut reduced = returned
        .filter_map(|it| Some((&it.result, it.reduced.as_ref()?)))
        .peekable();
    let is_reduced = reduced.peek().is_some();
    let only_sorts = reduced.all(|(result, reduced)| in_order(result) == in_order(reduced));
    let habits = || {
        evidence
            .constant()
            .or_else(|| evidence.first_that_fits(HABITS))
    };
    (evidence.named(&record.mistakes))
        .or_else(|| (!is_reduced).then(habits)?)
        .or_else(|| evidence.tagged())
        .or_else(|| evidence.first_that_fits(subject.symptoms))
        .or_else(|| evidence.circumstance())
        .or_else(|| only_sorts.then(|| evidence.first_that_fits(DIFFERENCES))?)
        .or_else(|| symptoms::diagnose_accident(first.example.outcome.as_ref().err()?))
}

fn in_order(text: &str) -> Value {
    let mut value = Value::parse(text);
    if let Value::List(items) = &mut value {
        items.sort_unstable();
    }
    value
}

impl Evidence<'_> {
    fn failures(&self) -> impl Iterator<Item = &Tried<'_>> {
        self.tried.iter().filter(|it| it.failed())
    }

    /// An exact likeness is the best evidence. After that, the teacher's order decides.
    fn named(&self, mistakes: &[Mistake]) -> Option<Diagnosis> {
        let (exact, others): (Vec<_>, Vec<_>) = mistakes
            .iter()
            .partition(|it| it.fits.iter().any(|fit| fit == EXACTLY));
        let fits = |it: &&Mistake| it.fits.iter().all(|fit| self.meets(fit, &it.fingerprint));
        let found = exact.into_iter().chain(others).find(fits)?;
        Some(Diagnosis::new(&found.id, &found.says, &found.hint))
    }

    fn first_that_fits(&self, symptoms: &[Symptom]) -> Option<Diagnosis> {
        let fits = |it: &&Symptom| it.fits.iter().all(|fit| self.meets(fit, ""));
        symptoms.iter().find(fits).map(Symptom::diagnosis)
    }

    fn meets(&self, condition: &str, fingerprint: &str) -> bool {
        let Some((scope, facts)) = condition.split_once(' ') else {
            return self.is_exactly(fingerprint);
        };
        let holds = |index: usize| {
            alternatives(facts)
                .any(|(is_negated, fact)| self.is_true(fact, index, fingerprint) != is_negated)
        };
        let mut failures = (0..self.tried.len()).filter(|&index| self.tried[index].failed());
        match scope {
            "first" => failures.next().is_some_and(holds),
            "every" => failures.all(holds),
            "only" => self.chance(&holds).is_some(),
            _ => (0..self.tried.len()).all(holds),
        }
    }

    fn is_true(&self, fact: &str, index: usize, fingerprint: &str) -> bool {
        let tried = &self.tried[index];
        if fact == SAME {
            return mark_at(fingerprint, index) == Some(&tried.mark);
        }
        match self
            .facts
            .iter()
            .chain(facts::all())
            .find(|it| it.0 == fact)
        {
            Some((_, is_true)) => is_true(&tried.example),
            None => tried.case.tags.iter().any(|tag| tag == fact),
        }
    }

    /// Past the first failure, a crash on one side says nothing against a likeness if both fail.
    fn is_exactly(&self, fingerprint: &str) -> bool {
        let is_accident = |mark: &str| mark == PANICKED || mark == STOPPED;
        let agrees = |(index, tried): (usize, &Tried)| {
            mark_at(fingerprint, index).is_none_or(|mark| {
                let both_fail = tried.failed() && mark != PASSED;
                mark == tried.mark || (both_fail && (is_accident(mark) || is_accident(&tried.mark)))
            })
        };
        let is_same = |&index: &usize| self.is_true(SAME, index, fingerprint);
        let failures: Vec<usize> = (0..self.tried.len())
            .filter(|&it| self.tried[it].failed())
            .collect();
        let same = failures.iter().filter(|index| is_same(index)).count();
        is_same(&failures[0])
            && same * 2 > failures.len()
            && self.tried.iter().enumerate().all(agrees)
    }

    /// If every failure is on a call of which `holds` is true, and that is no accident: how likely
    /// it would be by chance, and the share of such calls that fail.
    fn chance(&self, holds: &dyn Fn(usize) -> bool) -> Option<(f64, f64)> {
        let all = self.tried.len();
        if !(0..all).all(|index| !self.tried[index].failed() || holds(index)) {
            return None;
        }
        let (holding, failures) = (
            (0..all).filter(|&it| holds(it)).count(),
            self.failures().count(),
        );
        let lands = |placed| (holding - placed) as f64 / (all - placed) as f64;
        let chance: f64 = (0..failures).map(lands).product();
        // There is only one empty list, however many calls there are.
        let is_every_one = failures == holding && holding * 4 <= all;
        (chance < MAX_CHANCE || is_every_one).then_some((chance, failures as f64 / holding as f64))
    }

    /// One value for every input, or one amount by which every number is out.
    fn constant(&self) -> Option<Diagnosis> {
        let first = &self.failures().next()?.example;
        let examples = self.tried.iter().map(|it| &it.example);
        let examples: Vec<_> = examples
            .filter(|it| it.function == first.function)
            .collect();
        let actual = first.actual()?;
        let varies = examples.iter().any(|it| it.expected != first.expected);
        if varies && examples.iter().all(|it| it.actual() == Some(actual)) {
            return Some(symptoms::always_the_same(actual));
        }
        let &(right, yours) = first.numbers().first()?;
        let is_out_alike = |tried: &Tried| {
            let numbers = tried.example.numbers();
            let is_alike = |&(a, b): &(f64, f64)| ((b - a) - (yours - right)).abs() < 1e-9;
            !numbers.is_empty() && numbers.iter().all(is_alike)
        };
        let is_habit = self.failures().count() >= 3 && self.failures().all(is_out_alike);
        is_habit.then(|| symptoms::out_by(yours - right))
    }

    /// The teacher's tag that best tells the failures from the rest.
    fn tagged(&self) -> Option<Diagnosis> {
        let tags = self.failures().next()?.case.tags.iter();
        let ranked = tags.filter_map(|tag| {
            let (chance, _) = self.chance(&|index| self.tried[index].case.tags.contains(tag))?;
            Some((chance, tag))
        });
        let (_, tag) = ranked.min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(symptoms::only_when(
            &slug(tag),
            tag,
            symptoms::TRACE_THAT_CASE,
        ))
    }

    /// Nobody chose these kinds of input for this exercise, so a good share of them must fail.
    fn circumstance(&self) -> Option<Diagnosis> {
        const MIN_SHARE: f64 = 0.4;
        let ranked = CIRCUMSTANCES.iter().filter_map(|circumstance| {
            let (chance, share) = self.chance(&|index| self.is_true(circumstance.0, index, ""))?;
            (share >= MIN_SHARE).then_some((chance, circumstance))
        });
        let (_, (id, words, hint)) = ranked.min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(symptoms::only_when(id, words, hint))
    }
}

fn mark_at(fingerprint: &str, index: usize) -> Option<&str> {
    fingerprint.get(index * MARK_LENGTH..(index + 1) * MARK_LENGTH)
}

/// Each fact of `too-low | not returns`, and whether `not` stands before it.
fn alternatives(facts: &str) -> impl Iterator<Item = (bool, &str)> {
    facts.split(" | ").map(|fact| {
        let negated = fact.strip_prefix("not ");
        (negated.is_some(), negated.unwrap_or(fact))
    })
}

/// Whether a mistake with these conditions must be run to learn its fingerprint.
pub fn is_run(fits: &[String]) -> bool {
    let has_same = |(_, facts)| alternatives(facts).any(|(_, fact)| fact == SAME);
    fits.iter()
        .any(|it| it.split_once(' ').is_none_or(has_same))
}

/// Refuses a condition that no answer could meet, because a word in it means nothing.
pub fn check_condition(condition: &str, cases: &[Case], subject: &Subject) -> Result<()> {
    if condition == EXACTLY {
        return Ok(());
    }
    let scoped = condition.split_once(' ');
    let Some((_, named)) = scoped.filter(|it| SCOPES.contains(&it.0)) else {
        bail!(
            "{condition:?} must be {EXACTLY:?}, or one of {} and then a fact or a tag",
            SCOPES.join(", ")
        );
    };
    let mut known: Vec<&str> = subject
        .facts
        .iter()
        .chain(facts::all())
        .map(|it| it.0)
        .collect();
    known.push(SAME);
    known.extend(cases.iter().flat_map(|case| &case.tags).map(String::as_str));
    if let Some((_, fact)) = alternatives(named).find(|(_, fact)| !known.contains(fact)) {
        bail!(
            "{fact:?} is neither a fact nor a tag of these cases.{} docs/recorded.md lists the facts",
            course::suggest(fact, &known)
        );
    }
    Ok(())
}

/// An id made from words: `list-is-sorted` from "list is sorted".
pub fn slug(words: &str) -> String {
    let words = words.to_lowercase();
    let parts = words.split(|letter: char| !letter.is_alphanumeric());
    parts
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("-")
}

#[cfg(test)]
mod tests;
