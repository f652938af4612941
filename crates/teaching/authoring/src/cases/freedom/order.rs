//! Finds the functions whose results may be in any order.

use super::{CHECKPOINT, Freedom, Sample, places, steady, uses_hashing};
use crate::cases::contract::Contract;
use crate::cases::questions::Question;
use crate::cases::site::Site;
use anyhow::Result;
use course::Free;
use harness::cases::{BETWEEN_STEPS, Step};
use harness::value::Value;

impl Freedom<'_> {
    pub(super) fn find_order(&mut self, contract: &Contract, samples: &mut [Sample]) -> Result<()> {
        let Site {
            exercise,
            interface,
            is_plain,
            ..
        } = self.site;
        let solution = self.site.corpus.solution(self.site.index);
        let is_given = exercise.free.contains(&Free::Order)
            || (contract.limits_order() && exercise.free.contains(&Free::Ties));
        let stated = contract
            .frees_order()
            .filter(|_| (is_plain && !exercise.frees_nothing) || is_given)
            .or(is_given.then_some(1));
        let functions = interface
            .functions
            .iter()
            .map(|function| function.path.clone());
        self.unordered
            .extend(functions.filter_map(|path| Some((path, stated?))));
        let mut is_by_chance = false;
        // After a sort by a key, what a HashMap decides is the order among ties.
        if is_plain && uses_hashing(solution) && !solution.contains(".sort_") {
            self.add_other_replies(None, samples)?;
            for sample in samples.iter_mut() {
                for other in std::mem::take(&mut sample.others) {
                    for ((function, own), other) in
                        sample.steps.iter().zip(other.split(BETWEEN_STEPS))
                    {
                        let [own, other] = [own, other].map(steady);
                        if let Some(depth) =
                            places::reordering(&own, &other).filter(|_| own != other)
                        {
                            let known = self.unordered.entry(function.clone()).or_default();
                            (*known, is_by_chance) = (depth.max(*known), true);
                        }
                    }
                }
            }
        }
        if !is_given {
            let cases = samples.iter().filter(|sample| !sample.is_checkpoint());
            let mut examples = cases.filter_map(|sample| Some((sample, self.other_order(sample)?)));
            let question = examples.next().map(|(sample, (step, other))| {
                if contract.limits_order() {
                    self.question_of_choice(contract, sample, step)
                } else if stated.is_some() && exercise.free.is_empty() && !is_by_chance {
                    Question::StatedOrder(sample.disagreement(step, &other))
                } else {
                    Question::Order(sample.disagreement(step, &other))
                }
            });
            self.questions.extend(question);
        }
        let heaps = interface
            .functions
            .iter()
            .filter(|function| function.returns.contains("BinaryHeap"));
        self.unordered
            .extend(heaps.map(|function| (function.path.clone(), 1)));
        let deepest = self.unordered.values().copied().max();
        self.unordered
            .extend(deepest.map(|depth| (CHECKPOINT.to_string(), depth)));
        Ok(())
    }

    /// Where the contract frees the order of equals, and no variant has changed it, which items are
    /// equals is unknown. So any order passes, until the teacher says how to tell.
    pub(super) fn find_order_among_ties(&mut self, contract: &Contract, samples: &[Sample]) {
        let exercise = self.site.exercise;
        let is_settled = !self.site.is_plain || exercise.frees_nothing || exercise.reduce.is_some();
        if is_settled
            || self.ties.is_some()
            || !self.unordered.is_empty()
            || !contract.frees_order_among_ties()
        {
            return;
        }
        let paths = self
            .site
            .interface
            .functions
            .iter()
            .map(|function| &*function.path);
        (self.unordered).extend(paths.chain([CHECKPOINT]).map(|path| (path.to_string(), 1)));
        let mut cases = samples.iter().filter(|sample| !sample.is_checkpoint());
        let example = cases.find_map(|sample| Some((sample, self.other_order(sample)?.0)));
        let example = example.filter(|_| !exercise.free.contains(&Free::Ties));
        let question =
            example.map(|(sample, step)| self.question_of_choice(contract, sample, step));
        self.questions.extend(question);
    }

    pub(super) fn gives_items(&self, path: &str) -> bool {
        let mut functions = self.site.interface.functions.iter();
        path == "next" || functions.any(|function| function.path == path && function.takes_count)
    }

    /// In a free order, any of an iterator's items may come first, and so any may be left for later.
    pub(super) fn first_cut(&self, call: &str, results: &[&str]) -> Option<usize> {
        let mut functions = self.site.interface.functions.iter();
        let steps = functions
            .any(|function| self.gives_items(&function.path))
            .then(|| Step::as_written(call))??;
        steps.iter().zip(results).position(|(step, result)| {
            let count = || step.arguments.last()?.to::<usize>();
            self.gives_items(&step.path)
                && (step.path == "next" || count() == Some(Value::parse(result).parts().len()))
        })
    }

    /// The first step whose result has another order, and that order.
    fn other_order(&self, sample: &Sample) -> Option<(usize, String)> {
        sample
            .steps
            .iter()
            .enumerate()
            .find_map(|(step, (function, own))| {
                let own = self.unordered.get(function).map(|_| Value::parse(own))?;
                let mut other = own.clone();
                let mut outer = &mut other;
                while !matches!(outer, Value::List(_)) {
                    outer = outer.parts_mut().pop()?;
                }
                if let Value::List(items) = outer {
                    items.reverse();
                }
                (own != other).then(|| (step, other.to_string()))
            })
    }
}
