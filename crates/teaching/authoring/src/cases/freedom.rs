//! Finds the accidents of a solution, and marks them as [free](grading::free) in its results: the
//! text of its errors, its choice among ties, and an order that the contract leaves open.

mod error_texts;
mod lone;
mod places;

use super::contract::Contract;
use super::function::{Effect, Function};
use super::questions::{Disagreement, Question};
use super::results::replies;
use super::site::Site;
use crate::variants::ties::{self, Reach};
use anyhow::Result;
use course::Free;
use error_texts::ErrorTexts;
use grading::record::{Entry, FLOAT_DIGITS, Record};
use grading::{Returned, free, runs};
use harness::cases::{BETWEEN_STEPS, Step};
use harness::value::{Tolerance, Value};
use places::Places;
use runner::{Call, Limits, Program, Reply, Session};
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
    /// The methods in which it does.
    choosing: Vec<&'a str>,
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
    source: String,
    is_large: bool,
    /// For each step, its function and its result.
    steps: Vec<(String, String)>,
    /// Other right replies to the call.
    others: Vec<String>,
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
            choosing: Vec::new(),
            questions: Vec::new(),
        };
        let of_checkpoints = checkpoints
            .iter()
            .enumerate()
            .map(|(number, (source, value))| Sample {
                call: runner::checkpoint_call(exercise, number),
                source: source.to_string(),
                is_large: false,
                steps: vec![(CHECKPOINT.to_string(), value.to_string())],
                others: Vec::new(),
            });
        let mut samples = Vec::from_iter(of_checkpoints);
        samples.extend(record.entries.iter().map(|entry| freedom.sample(entry)));
        let builds_a_list = site
            .interface
            .starts()
            .any(|function| function.returns.contains("Vec<"));
        if site.is_plain && builds_a_list && contract.offers_any_best() {
            freedom.is_choice_unknown = true;
        } else {
            freedom.find_order(contract, &mut samples)?;
            freedom.find_ties(contract, &mut samples, checkpoints.len())?;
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
            for (number, (source, value)) in checkpoints.iter().enumerate() {
                let session = &mut site.program.session(Limits::default());
                let marked = freedom.unless_lone(source, value, session)?;
                record
                    .checkpoints
                    .extend(marked.map(|value| (number, value)));
            }
            let is_open = |entry: &&Entry| entry.expected.as_deref().is_some_and(free::has_marks);
            let example = record
                .entries
                .iter()
                .find(is_open)
                .filter(|_| !is_given(Free::Ties));
            let question = example.and_then(|entry| {
                let sample = freedom.sample(entry);
                let step = sample
                    .steps
                    .iter()
                    .position(|(_, result)| free::has_marks(result))?;
                Some(Question::Choice(sample.disagreement(step, "")))
            });
            freedom.questions.extend(question);
        }
        Ok(freedom)
    }

    /// Marks more cases in the same way.
    pub fn mark(&self, entries: &mut [Entry]) -> Result<()> {
        let mut samples = Vec::from_iter(entries.iter().map(|entry| self.sample(entry)));
        if let Some(ties) = &self.ties {
            self.add_other_replies(ties.program.as_ref(), &mut samples)?;
        }
        self.put_marks(entries, &samples)
    }

    fn put_marks(&self, entries: &mut [Entry], samples: &[Sample]) -> Result<()> {
        for (entry, sample) in entries.iter_mut().zip(samples) {
            entry.expected = entry.expected.as_ref().map(|_| self.marked(sample));
        }
        if self.is_choice_unknown {
            let session = &mut self.site.program.session(Limits::default());
            for (entry, sample) in entries.iter_mut().zip(samples) {
                if sample.steps.len() > 1 {
                    entry.expected = Some(self.after_choices(sample));
                    continue;
                }
                let expected = entry.expected.as_deref().unwrap_or_default();
                let marked = self.unless_lone(&entry.call, expected, session)?;
                entry.expected = marked.or(entry.expected.take());
            }
        }
        Ok(())
    }

    /// A run's results, free in what each choice gives, and wholly from the first later step whose
    /// arguments might name it.
    fn after_choices(&self, sample: &Sample) -> String {
        let (mut results, mut has_chosen, mut is_lost) = (self.without_ties(sample), false, false);
        for ((path, _), result) in sample.steps.iter().zip(&mut results) {
            let mut functions = self.site.interface.functions.iter();
            is_lost |= has_chosen
                && functions.any(|method| method.path == *path && !method.parameters.is_empty());
            if is_lost {
                *result = free::any(Value::parse(&free::nearest(result, None))).to_string();
            } else if self.choosing.contains(&path.as_str()) && !lone::is_nothing(result) {
                (*result, has_chosen) = (lone::with_any_find(result), true);
            }
        }
        results.join(BETWEEN_STEPS)
    }

    /// The result with what it has found marked as free, unless that is all there is to find.
    fn unless_lone(
        &self,
        call: &str,
        result: &str,
        session: &mut Session,
    ) -> Result<Option<String>> {
        if lone::is_nothing(result) || free::has_marks(result) {
            return Ok(None);
        }
        let value = Value::parse(result);
        let mut functions = self.site.interface.starts();
        let function = functions.find(|function| call.starts_with(&format!("{}(", function.path)));
        let calls = function.and_then(|function| {
            lone::calls_without(call, &value, function.returns.contains("usize"))
        });
        let calls = calls
            .iter()
            .flatten()
            .map(|call| runner::case_call(self.site.exercise, call));
        // A checkpoint may pass what no case can.
        let replies = replies(session, calls.collect()).unwrap_or_default();
        let finds_nothing = |reply: &Reply<Returned>| {
            (reply.outcome.as_ref()).is_ok_and(|returned| lone::is_nothing(&returned.result))
        };
        let is_lone = !replies.is_empty() && replies.iter().all(finds_nothing);
        Ok((!is_lone).then(|| lone::with_any_find(result)))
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
            call: runner::case_call(self.site.exercise, &entry.call),
            source: entry.source.clone(),
            is_large: entry.is_large(),
            steps: functions
                .into_iter()
                .zip(results.into_iter().map(str::to_string))
                .collect(),
            others: Vec::new(),
        }
    }

    fn find_order(&mut self, contract: &Contract, samples: &mut [Sample]) -> Result<()> {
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
            .filter(|_| is_plain || is_given)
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
            let example = cases
                .into_iter()
                .find_map(|sample| self.other_order(sample));
            let question = if contract.limits_order() {
                Question::Choice
            } else {
                Question::Order
            };
            self.questions.extend(example.map(question));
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

    fn other_order(&self, sample: &Sample) -> Option<Disagreement> {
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
                (own != other).then(|| sample.disagreement(step, &other.to_string()))
            })
    }

    /// The first `checkpoints` of the samples are those.
    fn find_ties(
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
        let is_free = is_given || contract.frees_ties();
        let mut earlier = None;
        let picks = ties::with_other_choices(solution, Reach::Choices).is_some();
        for reach in [Reach::Choices, Reach::Searches]
            .into_iter()
            .take(1 + usize::from(is_free))
        {
            let text = ties::with_other_choices(solution, reach);
            if earlier
                .replace(text.clone())
                .is_some_and(|earlier| earlier == text)
            {
                break;
            }
            let program = text
                .map(|text| self.site.builder().build(text))
                .transpose()?
                .and_then(Result::ok);
            if program.is_none() && !uses_hashing(solution) {
                continue;
            }
            self.add_other_replies(program.as_ref(), samples)?;
            let (mut places, mut example, mut is_shown) =
                (BTreeMap::<_, Places>::new(), None, false);
            for (number, sample) in samples.iter().enumerate() {
                for (step, other) in self.ties_in(sample) {
                    let (function, own) = &sample.steps[step];
                    places
                        .entry(function.clone())
                        .or_default()
                        .add_differences(&steady(own), &steady(other));
                    is_shown |= number < exercise.checkpoints.len();
                    if number >= checkpoints {
                        example.get_or_insert_with(|| sample.disagreement(step, other));
                    }
                }
            }
            if places.is_empty() {
                continue;
            }
            if is_shown && !is_free && !self.is_chance(samples)? {
                break;
            }
            places.remove(CHECKPOINT);
            self.ties = Some(Ties { program, places });
            self.questions
                .extend(example.filter(|_| !is_given).map(Question::Ties));
            return Ok(());
        }
        samples.iter_mut().for_each(|sample| sample.others.clear());
        self.is_choice_unknown =
            !picks && self.unordered.is_empty() && (is_given || contract.offers_a_choice());
        let changing = self
            .site
            .interface
            .functions
            .iter()
            .filter(|method| method.effect() == Some(Effect::Changes) && method.has_results());
        let is_named = |method: &&Function| {
            contract
                .offers()
                .any(|sentence| sentence.has(&[&method.path]))
        };
        let has_named = changing.clone().any(|method| is_named(&method));
        self.choosing = changing
            .filter(|method| is_named(method) || !has_named)
            .map(|method| &*method.path)
            .collect();
        Ok(())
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

    /// Those of each variant of the program or, without one, of the solution asked again.
    fn add_other_replies(&self, program: Option<&Program>, samples: &mut [Sample]) -> Result<()> {
        let variants = program.map_or(REPEATS, |_| ties::VARIANTS);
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
        let is_choice = |(step, other): &(usize, &str)| {
            (sample.steps.get(*step))
                .is_some_and(|(_, own)| lone::is_nothing(own) == lone::is_nothing(other))
        };
        ties.filter(is_choice).collect()
    }

    fn without_ties(&self, sample: &Sample) -> Vec<String> {
        let reduce = self.site.exercise.reduce.as_ref();
        let results = sample.steps.iter().map(|(function, result)| {
            let depth = self.unordered.get(function);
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

    fn marked(&self, sample: &Sample) -> String {
        let (mut results, ties) = (self.without_ties(sample), self.ties_in(sample));
        if let Some((first, known)) = ties
            .iter()
            .map(|(step, _)| *step)
            .min()
            .zip(self.ties.as_ref())
        {
            let (function, own) = &sample.steps[first];
            let (mut value, mut places) = (
                steady(own),
                known.places.get(function).cloned().unwrap_or_default(),
            );
            for (_, other) in ties.iter().filter(|(step, _)| *step == first) {
                places.add_differences(&value, &steady(other));
            }
            places.mark(&mut value);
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
