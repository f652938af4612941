//! Finds the accidents of a solution, and marks them as [free](grading::free) in its results: the
//! text of its errors, its choice among ties, and an order that the contract leaves open.

mod choices;
mod error_texts;
mod lone;
mod order;
mod places;
mod ties;
mod trials;

use super::contract::Contract;
use super::function::Function;
use super::questions::{Disagreement, Question};
use super::results::replies;
use super::site::Site;
use crate::variants::ties::VARIANTS;
use anyhow::Result;
use course::Free;
use error_texts::ErrorTexts;
use grading::record::{Entry, FLOAT_DIGITS, Record};
use grading::{free, runs};
use harness::cases::{BETWEEN_STEPS, Step};
use harness::value::{Tolerance, Value};
use places::Places;
use runner::{Call, Limits, Program};
use std::cmp::Ordering;
use std::collections::BTreeMap;

/// Each `HashMap` that a process makes has an order of its own.
const REPEATS: u32 = 4;
/// Stands for a function's name where the call is a checkpoint.
const CHECKPOINT: &str = "";

pub struct Freedom<'a> {
    site: Site<'a>,
    tolerance: Tolerance,
    texts: ErrorTexts,
    /// For each function whose order is free, how many lists deep.
    unordered: BTreeMap<String, usize>,
    ties: Option<Ties>,
    /// Whether the contract offers a choice, and what is chosen among cannot be told.
    is_choice_unknown: bool,
    /// Whether it does so only where a list has items equal to the one that is given.
    is_choice_among_equal_items: bool,
    /// Whether a result is the nearest to something, as each of two equal items is.
    is_by_distance: bool,
    /// Or only where what is looked for is there more than once.
    is_choice_among_copies: bool,
    /// If the contract asks for the shortest or the longest result, how that compares with others.
    best_length: Option<Ordering>,
    /// The methods in which it offers a choice.
    choosing: Vec<&'a Function>,
    /// The functions in which it does, if it names them.
    offering: Vec<&'a Function>,
    /// The results among which it does, if it names them.
    offered: Vec<i128>,
    /// Whether the solution finds another item where a list is in another order.
    does_order_choose: bool,
    pub questions: Vec<Question>,
}

struct Ties {
    /// The solution with its other choices. Without one, only a `HashMap` chooses.
    program: Option<Program>,
    /// By the function. A part that differs in any tied case is free in all of them, since the
    /// variants need not have met every choice.
    places: BTreeMap<String, Places>,
}

/// A case or a checkpoint.
struct Sample {
    call: Call,
    /// As its record spells it. A checkpoint has none.
    case: String,
    source: String,
    is_large: bool,
    /// For each step, its function and its result.
    steps: Vec<(String, String)>,
    /// The first step that takes only some of an iterator's items.
    first_cut: Option<usize>,
    /// Other right replies to the call.
    others: Vec<String>,
    /// Whether there may be some that could not be looked for.
    may_have_others: bool,
}

impl<'a> Freedom<'a> {
    /// Studies the solution on the record's cases and on these checkpoints, each a call with its
    /// value, and marks both. Of the checkpoints, students see the exercise's own.
    pub fn settle(
        site: Site<'a>,
        contract: &Contract,
        checkpoints: &[(&str, &str)],
        record: &mut Record,
    ) -> Result<Self> {
        let (exercise, solution) = (site.exercise, site.corpus.solution(site.index));
        let is_given = |what| exercise.free.contains(&what);
        let public = &checkpoints[..exercise.checkpoints.len()];
        let files = [course::Starter::PROVIDED, &exercise.tests_file()]
            .map(|path| site.week.starter.file(path));
        let shown = (public.iter().map(|(_, value)| *value)).chain(files.into_iter().flatten());
        let shown = String::from_iter(shown) + &contract.given;
        let is_by_distance = contract.mentions(&["close*", "near*", "distance"]);
        let mut freedom = Freedom {
            site,
            tolerance: record.tolerance,
            texts: ErrorTexts::new(
                solution,
                &shown,
                is_given(Free::ErrorText) || contract.frees_error_text(),
            ),
            unordered: BTreeMap::new(),
            ties: None,
            is_choice_unknown: false,
            is_choice_among_equal_items: contract.mentions(&["sorted", "ascending", "rising"])
                && !is_by_distance,
            is_by_distance,
            is_choice_among_copies: (contract.offers()).any(|offer| {
                offer.has(&["hold it", "holds it", "contain it", "occur*", "appear*"])
            }),
            best_length: contract
                .asks_for_a_length()
                .then(|| match contract.asks_for_most() {
                    true => Ordering::Greater,
                    false => Ordering::Less,
                }),
            choosing: Vec::new(),
            offering: Vec::new(),
            offered: Vec::new(),
            does_order_choose: false,
            questions: Vec::new(),
        };
        let of_checkpoints = checkpoints
            .iter()
            .enumerate()
            .map(|(number, (source, value))| Sample {
                call: runner::checkpoint_call(exercise, number),
                case: String::new(),
                source: source.to_string(),
                is_large: false,
                steps: vec![(CHECKPOINT.to_string(), value.to_string())],
                first_cut: None,
                others: Vec::new(),
                may_have_others: false,
            });
        let mut samples = Vec::from_iter(of_checkpoints);
        samples.extend(record.entries.iter().map(|entry| freedom.sample(entry)));
        freedom.find_order(contract, &mut samples)?;
        if site.is_plain && !exercise.frees_nothing && choices::is_beyond_variants(site, contract) {
            freedom.is_choice_unknown = true;
            freedom.find_choosing_methods(contract);
        } else {
            freedom.find_ties(contract, &mut samples, checkpoints.len())?;
        }
        freedom.find_order_among_ties(contract, &samples);
        // Whoever has written a reduction has put it where the choice is.
        freedom.is_choice_unknown &= exercise.reduce.is_none();
        if freedom.is_choice_unknown {
            freedom.study_offer(contract, &samples);
        }
        let (of_checkpoints, of_entries) = samples.split_at(checkpoints.len());
        for (number, sample) in of_checkpoints.iter().enumerate() {
            let marked = Some(freedom.marked(sample)).filter(|value| free::has_marks(value));
            record
                .checkpoints
                .extend(marked.map(|value| (number, value)));
        }
        freedom.put_marks(&mut record.entries, of_entries)?;
        if freedom.is_choice_unknown {
            freedom.settle_unknown_choice(contract, checkpoints, record)?;
        }
        Ok(freedom)
    }

    /// Marks more cases in the same way.
    pub fn mark(&self, entries: &mut [Entry]) -> Result<()> {
        let mut samples = Vec::from_iter(entries.iter().map(|entry| self.sample(entry)));
        if let Some(ties) = &self.ties {
            self.add_other_replies(ties.program.as_ref(), &mut samples)?;
            self.add_rivals(&mut samples);
        }
        self.put_marks(entries, &samples)
    }

    fn put_marks(&self, entries: &mut [Entry], samples: &[Sample]) -> Result<()> {
        for (entry, sample) in entries.iter_mut().zip(samples) {
            entry.expected = entry.expected.as_ref().map(|_| self.marked(sample));
        }
        if self.is_choice_unknown {
            self.mark_unknown_choices(entries, samples)?;
        }
        Ok(())
    }

    fn sample(&self, entry: &Entry) -> Sample {
        let results = entry
            .expected
            .iter()
            .flat_map(|expected| expected.split(BETWEEN_STEPS));
        let results: Vec<&str> = results.collect();
        let functions = match results.len() {
            0 | 1 => Vec::from_iter(entry.call.split('(').take(1).map(str::to_string)),
            _ => Vec::from_iter(
                Step::as_written(&entry.call)
                    .iter()
                    .flatten()
                    .map(|step| runs::method_of(step).to_string()),
            ),
        };
        Sample {
            first_cut: self.first_cut(&entry.call, &results),
            call: runner::case_call(self.site.exercise, &entry.call),
            case: entry.call.clone(),
            source: entry.source.clone(),
            is_large: entry.is_large(),
            steps: functions
                .into_iter()
                .zip(results.into_iter().map(str::to_string))
                .collect(),
            others: Vec::new(),
            may_have_others: false,
        }
    }

    /// Those of each variant of the program or, without one, of the solution asked again.
    fn add_other_replies(&self, program: Option<&Program>, samples: &mut [Sample]) -> Result<()> {
        let variants = program.map_or(REPEATS, |_| VARIANTS);
        let program = program.unwrap_or(self.site.program);
        let _turn = program.take_turn()?;
        let session = &mut program.session(Limits::default());
        for variant in 1..=variants {
            // The large ones are slow, and have so many ties that any variant meets one.
            let mut tried = Vec::from_iter(
                samples
                    .iter_mut()
                    .filter(|sample| !sample.is_large || variant <= 2),
            );
            let calls = tried
                .iter()
                .map(|sample| sample.call.clone().in_variant(variant));
            let replies = replies(session, calls.collect())?;
            for (sample, reply) in tried.iter_mut().zip(replies) {
                let other = reply
                    .outcome
                    .ok()
                    .map(|returned| returned.compared().to_string());
                let is_own = |other: &String| {
                    other
                        .split(BETWEEN_STEPS)
                        .eq(sample.steps.iter().map(|(_, own)| own))
                };
                let is_new = other.filter(|other| !is_own(other) && !sample.others.contains(other));
                sample.others.extend(is_new);
            }
        }
        Ok(())
    }

    /// For each other reply that the marks so far would refuse, its first such step and result.
    fn ties_in<'s>(&self, sample: &'s Sample) -> Vec<(usize, &'s str)> {
        if sample.others.is_empty() {
            return Vec::new();
        }
        let expected = self.without_ties(sample).join(BETWEEN_STEPS);
        let ties = sample.others.iter().filter_map(|other| {
            let step = runs::first_wrong_step(&expected, other, self.tolerance)?;
            Some((step, other.split(BETWEEN_STEPS).nth(step)?))
        });
        // To find something or nothing is no choice: that comparison was with a starting value.
        // Nor is it to find a list that is worse.
        let is_as_good = |own: &str, other: &str| {
            let length = |result| lone::length(&Value::parse(result));
            lone::is_nothing(own) == lone::is_nothing(other)
                && (self.best_length.is_none() || length(own) == length(other))
        };
        let is_choice = |(step, other): &(usize, &str)| {
            (sample.steps.get(*step)).is_some_and(|(_, own)| is_as_good(own, other))
        };
        ties.filter(is_choice).collect()
    }

    fn without_ties(&self, sample: &Sample) -> Vec<String> {
        let reduce = self.site.exercise.reduce.as_ref();
        let results = sample
            .steps
            .iter()
            .enumerate()
            .map(|(step, (function, result))| {
                let depth = self.unordered.get(function);
                if depth.is_some()
                    && sample.first_cut.is_some_and(|cut| cut <= step)
                    && self.gives_items(function)
                {
                    return match lone::is_nothing(result) || free::has_marks(result) {
                        true => result.clone(),
                        false => lone::with_any_find(result, function != "next"),
                    };
                }
                let is_reduced = function != CHECKPOINT
                    && reduce.is_some_and(|reduce| reduce.of(function).is_some());
                if is_reduced
                    || free::has_marks(result)
                    || (depth.is_none() && !ErrorTexts::may_be_in(result))
                {
                    return result.clone();
                }
                let mut value = Value::parse(result);
                depth
                    .into_iter()
                    .for_each(|&depth| places::mark_order(&mut value, depth));
                self.texts.mark(&mut value, &sample.source);
                Some(value.to_string())
                    .filter(|marked| free::has_marks(marked))
                    .unwrap_or(result.clone())
            });
        results.collect()
    }

    /// Whether the result is the position of an item that has an equal, which no variant may meet.
    fn names_a_twin(&self, sample: &Sample) -> bool {
        let ([(path, result)], Some(ties)) = (&sample.steps[..], &self.ties) else {
            return false;
        };
        let mut functions = self.site.interface.starts();
        ties.places.contains_key(path)
            && self.is_by_distance
            && functions
                .any(|function| function.path == *path && function.returns.contains("usize"))
            && lone::points_at_a_twin(&sample.case, &Value::parse(result))
    }

    fn marked(&self, sample: &Sample) -> String {
        let (mut results, ties) = (self.without_ties(sample), self.ties_in(sample));
        let first = ties.iter().map(|(step, _)| *step).min();
        let first = first.or((sample.may_have_others || self.names_a_twin(sample)).then_some(0));
        if let Some((first, known)) = first.zip(self.ties.as_ref()) {
            let (function, own) = &sample.steps[first];
            let (mut value, mut places) = (
                steady(own),
                known.places.get(function).cloned().unwrap_or_default(),
            );
            for (_, other) in ties.iter().filter(|(step, _)| *step == first) {
                places.add_differences(&value, &steady(other));
            }
            places.mark(&mut value, self.best_length.is_some());
            self.texts.mark(&mut value, &sample.source);
            results[first] = value.to_string();
            // After another choice, the value holds other things.
            for later in &mut results[first + 1..] {
                *later = free::any(Value::parse(&free::nearest(later, None))).to_string();
            }
        }
        results.join(BETWEEN_STEPS)
    }
}

impl Sample {
    fn is_checkpoint(&self) -> bool {
        self.steps
            .iter()
            .any(|(function, _)| function == CHECKPOINT)
    }

    fn disagreement(&self, step: usize, other: &str) -> Disagreement {
        let lines = self.source.lines().take(if self.steps.len() > 1 {
            step + 1
        } else {
            usize::MAX
        });
        Disagreement {
            source: Vec::from_iter(lines)
                .join("\n")
                .trim_end_matches(';')
                .to_string(),
            own: free::nearest(&self.steps[step].1, None),
            other: steady(other).to_string(),
        }
    }
}

pub fn uses_hashing(solution: &str) -> bool {
    solution.contains("HashMap") || solution.contains("HashSet")
}

fn steady(result: &str) -> Value {
    Value::parse(result).rounded(FLOAT_DIGITS)
}
