//! What an answer did on every case, and whether that meets a symptom's conditions.

use super::condition::{Condition, Fact, SAME, Scope};
use super::facts;
use crate::case::{Trial, all_tried};
use crate::consultant::Consultant;
use crate::marks::{self, MARK_LENGTH, PANICKED, PASSED, STOPPED};
use crate::record::{Entry, Record};
use anyhow::Result;
use checker::Example;
use checker::protocol::Tried;
use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

/// Failures that all land on one kind of input less often than this by chance do so for a reason.
const MAX_CHANCE: f64 = 0.002;
const SEVERAL: usize = 3;

pub struct Evidence<'a, 'c> {
    record: &'a Record,
    trials: &'a [Trial],
    /// The indexes of the trials that failed, beginning with the one that is shown.
    pub failures: Vec<usize>,
    tried: Vec<Tried>,
    examples: Vec<OnceCell<Example>>,
    marks: OnceCell<Vec<String>>,
    consultant: RefCell<&'a mut Consultant<'c>>,
    /// What the checker has said of each trial, by the fact's name.
    said: RefCell<HashMap<String, Vec<Option<bool>>>>,
}

/// How well a kind of input tells the failures from the rest.
pub struct Telling {
    /// How likely it is that all the failures would land on such inputs by chance.
    pub chance: f64,
    /// The share of such inputs that fail.
    pub share: f64,
}

impl<'a, 'c> Evidence<'a, 'c> {
    pub fn new(
        record: &'a Record,
        trials: &'a [Trial],
        shown: usize,
        consultant: &'a mut Consultant<'c>,
    ) -> Result<Self> {
        let others = (0..trials.len()).filter(|&index| index != shown && !trials[index].passed);
        let failures = [shown].into_iter().chain(others).collect();
        let tried = all_tried(record, trials);
        consultant.check(tried.clone())?;
        Ok(Evidence {
            record,
            trials,
            failures,
            examples: vec![OnceCell::new(); tried.len()],
            tried,
            marks: OnceCell::new(),
            consultant: RefCell::new(consultant),
            said: RefCell::default(),
        })
    }

    pub fn example(&self, index: usize) -> &Example {
        self.examples[index].get_or_init(|| {
            let mut example = Example::new(&self.tried[index]);
            example.broken = self.trials[index].broken.clone();
            example
        })
    }

    pub fn examples(&self) -> impl Iterator<Item = &Example> {
        (0..self.trials.len()).map(|index| self.example(index))
    }

    /// Whether all the conditions hold. `fingerprint` is that of the mistake, if it has one.
    pub fn meets(&self, conditions: &[String], fingerprint: &str) -> Result<bool> {
        let conditions = conditions.iter().map(|text| Condition::parse(text));
        let conditions = conditions.collect::<Result<Vec<_>>>()?;
        // Most symptoms are ruled out by the first failure, and some facts are slow to work out.
        for condition in &conditions {
            if let Condition::Holds(scope, facts) = condition
                && *scope != Scope::Several
                && !self.holds_of_all(facts, &self.failures[..1], fingerprint)?
            {
                return Ok(false);
            }
        }
        for condition in &conditions {
            if !self.meets_one(condition, fingerprint)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn meets_one(&self, condition: &Condition, fingerprint: &str) -> Result<bool> {
        let Condition::Holds(scope, facts) = condition else {
            return Ok(self.is_exactly(fingerprint));
        };
        match scope {
            Scope::First => self.holds_of_all(facts, &self.failures[..1], fingerprint),
            Scope::Every => self.holds_of_all(facts, &self.failures, fingerprint),
            Scope::Several => {
                Ok(self.holding(facts, &self.failures, fingerprint)?.len() >= SEVERAL)
            }
            Scope::Only => Ok(self.telling(facts, fingerprint)?.is_some()),
            Scope::Always => self.holds_of_all(facts, &self.all(), fingerprint),
        }
    }

    /// `Some` if every failure is on a call of which one of the facts is true, and that is no accident.
    pub fn telling(&self, facts: &[Fact], fingerprint: &str) -> Result<Option<Telling>> {
        if !self.holds_of_all(facts, &self.failures, fingerprint)? {
            return Ok(None);
        }
        let (all, failures) = (self.trials.len(), self.failures.len());
        let holding = self.holding(facts, &self.all(), fingerprint)?.len();
        let lands = |placed| (holding - placed) as f64 / (all - placed) as f64;
        let chance: f64 = (0..failures).map(lands).product();
        // There is only one empty list, however many calls there are.
        let is_every_one = failures == holding && holding * 4 <= all;
        let share = failures as f64 / holding as f64;
        Ok((chance < MAX_CHANCE || is_every_one).then_some(Telling { chance, share }))
    }

    fn all(&self) -> Vec<usize> {
        (0..self.trials.len()).collect()
    }

    /// Asks about a few calls, and then about more and more, since one exception settles it.
    fn holds_of_all(
        &self,
        facts: &[Fact],
        mut indexes: &[usize],
        fingerprint: &str,
    ) -> Result<bool> {
        let mut count = 1;
        while let Some(some) = indexes.split_off(..count.min(indexes.len())) {
            if some.is_empty() {
                break;
            }
            if self.holding(facts, some, fingerprint)?.len() < some.len() {
                return Ok(false);
            }
            count *= 4;
        }
        Ok(true)
    }

    /// Those of the indexes of which any of the facts is true, in no order.
    fn holding(&self, facts: &[Fact], indexes: &[usize], fingerprint: &str) -> Result<Vec<usize>> {
        let (mut holding, mut rest) = (Vec::new(), indexes.to_vec());
        for fact in facts {
            let mut truths = self.truths(fact.name, &rest, fingerprint)?.into_iter();
            holding.extend(rest.extract_if(.., |_| truths.next() == Some(!fact.is_negated)));
        }
        Ok(holding)
    }

    fn truths(&self, name: &str, indexes: &[usize], fingerprint: &str) -> Result<Vec<bool>> {
        let of_each =
            |is_true: &dyn Fn(usize) -> bool| Ok(indexes.iter().copied().map(is_true).collect());
        let has_tag = |entry: &Entry| entry.tags.iter().any(|tag| tag == name);
        if name == SAME {
            of_each(&|index| self.is_same(index, fingerprint))
        } else if let Some(is_true) = facts::of_trial(name) {
            of_each(&|index| is_true(&self.trials[index]))
        } else if let Some(is_true) = facts::of_example(name) {
            of_each(&|index| is_true(self.example(index)))
        } else if self.record.entries.iter().any(has_tag) {
            of_each(&|index| has_tag(&self.record.entries[index]))
        } else {
            self.ask_checker(name, indexes)
        }
    }

    fn ask_checker(&self, name: &str, indexes: &[usize]) -> Result<Vec<bool>> {
        let mut said = self.said.borrow_mut();
        let said = (said.entry(name.to_string())).or_insert_with(|| vec![None; self.trials.len()]);
        let mut unknown = indexes.to_vec();
        unknown.retain(|&index| said[index].is_none());
        if !unknown.is_empty() {
            let answers = self.consultant.borrow_mut().fact(name, unknown.clone())?;
            for (index, answer) in unknown.into_iter().zip(answers) {
                said[index] = Some(answer == Some(true));
            }
        }
        Ok(indexes
            .iter()
            .map(|&index| said[index] == Some(true))
            .collect())
    }

    fn marks(&self) -> &[String] {
        self.marks
            .get_or_init(|| self.trials.iter().map(marks::mark).collect())
    }

    fn is_same(&self, index: usize, fingerprint: &str) -> bool {
        mark_at(fingerprint, index) == Some(&self.marks()[index])
    }

    /// The first failure and most others are the mistake's own, and no call speaks against it.
    /// A call on which both fail may differ if one of them crashed there, since two ways to write
    /// one mistake often differ in that.
    fn is_exactly(&self, fingerprint: &str) -> bool {
        let is_accident = |mark: &str| mark == PANICKED || mark == STOPPED;
        let agrees = |(index, own): (usize, &String)| {
            mark_at(fingerprint, index).is_none_or(|mark| {
                let both_fail = own != PASSED && mark != PASSED;
                mark == own || (both_fail && (is_accident(mark) || is_accident(own)))
            })
        };
        let same = self
            .failures
            .iter()
            .filter(|&&index| self.is_same(index, fingerprint));
        self.is_same(self.failures[0], fingerprint)
            && same.count() * 2 > self.failures.len()
            && self.marks().iter().enumerate().all(agrees)
    }
}

fn mark_at(fingerprint: &str, index: usize) -> Option<&str> {
    fingerprint.get(index * MARK_LENGTH..(index + 1) * MARK_LENGTH)
}
