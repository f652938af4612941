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
                            *known = depth.max(*known);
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
                } else if stated.is_some() && exercise.free.is_empty() && !uses_hashing(solution) {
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
