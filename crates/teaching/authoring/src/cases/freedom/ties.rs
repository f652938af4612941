//! Finds the cases in which another choice among equals gives another result.

use super::places::Places;
use super::{CHECKPOINT, Freedom, Sample, Ties, steady, uses_hashing};
use crate::cases::contract::Contract;
use crate::cases::questions::Question;
use crate::cases::site::Site;
use crate::variants::ties;
use anyhow::Result;
use course::Free;
use harness::value::Value;
use runner::Limits;
use std::collections::BTreeMap;

impl Freedom<'_> {
    /// The first `checkpoints` of the samples are those.
    pub(super) fn find_ties(
        &mut self,
        contract: &Contract,
        samples: &mut [Sample],
        checkpoints: usize,
    ) -> Result<()> {
        let Site {
            exercise, is_plain, ..
        } = self.site;
        let (solution, is_given) = (
            self.site.corpus.solution(self.site.index),
            exercise.free.contains(&Free::Ties),
        );
        if !is_given && (!is_plain || contract.asks_for_stability()) {
            return Ok(());
        }
        let is_free = is_given || (contract.frees_ties() && !exercise.frees_nothing);
        let text = ties::with_other_choices(solution, is_free);
        let program = text
            .map(|text| self.site.builder().build(text))
            .transpose()?
            .and_then(Result::ok);
        let is_known = program.is_some();
        if is_known || uses_hashing(solution) {
            self.add_other_replies(program.as_ref(), samples)?;
        }
        if is_known && is_free {
            self.add_rivals(samples);
        }
        let (mut places, mut example, mut is_shown) = (BTreeMap::<_, Places>::new(), None, false);
        for (number, sample) in samples.iter().enumerate() {
            for (step, other) in self.ties_in(sample) {
                let (function, own) = &sample.steps[step];
                let known = places.entry(function.clone()).or_default();
                known.add_differences(&steady(own), &steady(other));
                is_shown |= number < exercise.checkpoints.len();
                if number >= checkpoints {
                    example.get_or_insert_with(|| sample.disagreement(step, other));
                }
            }
        }
        if !places.is_empty() && (!is_shown || is_free || self.is_chance(samples)?) {
            places.remove(CHECKPOINT);
            self.ties = Some(Ties { program, places });
            let question = if is_free {
                Question::StatedTies
            } else {
                Question::Ties
            };
            self.questions
                .extend(example.filter(|_| !is_given).map(question));
            return Ok(());
        }
        samples.iter_mut().for_each(|sample| sample.others.clear());
        let mut offers = contract.offers().filter(|_| !exercise.frees_nothing);
        // Nobody offers a choice that never shows, so then the variants have missed it.
        self.is_choice_unknown = match self.unordered.is_empty() {
            true => (is_given && !is_known) || offers.next().is_some(),
            false => {
                let is_of_more = is_given && !contract.limits_order();
                !is_known && (is_of_more || offers.any(|offer| !offer.has(&["order*"])))
            }
        };
        if self.is_choice_unknown {
            // Whoever may give another result may give it in another order.
            self.questions.clear();
        }
        self.find_choosing_methods(contract);
        Ok(())
    }

    /// Where a list is best by its length, another method may find one that no variant does.
    pub(super) fn add_rivals(&self, samples: &mut [Sample]) {
        let session = &mut self.site.program.session(Limits::default());
        for sample in samples.iter_mut().filter(|_| self.best_length.is_some()) {
            let [(_, result)] = &sample.steps[..] else {
                continue;
            };
            let result = Value::parse(result);
            let call = if sample.is_checkpoint() {
                &sample.source
            } else {
                &sample.case
            };
            match self.find(call, &result).map(|find| find.rivals(session)) {
                Some(Some(rivals)) => sample.others.extend(rivals.iter().map(Value::to_string)),
                Some(None) => sample.may_have_others = true,
                None => {}
            }
        }
    }

    /// Whether the solution itself chooses otherwise from one call to the next.
    fn is_chance(&self, samples: &mut [Sample]) -> Result<bool> {
        if !uses_hashing(self.site.corpus.solution(self.site.index)) {
            return Ok(false);
        }
        let kept = Vec::from_iter(
            samples
                .iter_mut()
                .map(|sample| std::mem::take(&mut sample.others)),
        );
        self.add_other_replies(None, samples)?;
        let is_chance = samples
            .iter()
            .any(|sample| !self.ties_in(sample).is_empty());
        samples
            .iter_mut()
            .zip(kept)
            .for_each(|(sample, others)| sample.others.extend(others));
        Ok(is_chance)
    }
}
