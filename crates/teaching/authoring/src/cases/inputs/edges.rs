//! The inputs at which a solution's rules begin and end, and those made of a few telling values.

use super::random::Sampler;
use super::{Maker, replacing, share, text};
use crate::cases::candidate::Candidate;
use crate::cases::function::{Function, Role};
use crate::cases::shape::{Form, Shape};
use harness::value::Value;
use std::collections::BTreeSet;
use std::ops::Range;

const OF_FEW_VALUES: usize = 90;
const NAMES: usize = 7;
const PLENTY: usize = 12;
const RESPELLED: usize = 160;
const OTHER_DIGITS: usize = 40;
/// A longer text has fields, which are changed as wholes.
const MAX_RESPELLED_BYTES: usize = 16;
const MAX_NUMBERS: usize = 6;
const MAX_LIMITS: usize = 60;
/// So that the order in which inputs are drawn does not depend on these.
const TAKEN: Option<i128> = Some(25);

/// A number among a call's arguments.
struct Place {
    /// Which of the numbers and texts, in the order of [`leaves`].
    leaf: usize,
    /// In a text, its digits, and the width to which it is padded.
    digits: Option<(Range<usize>, usize)>,
}

impl Maker<'_> {
    /// Many of those that are made [of few values](Self::of_few_values), to choose among.
    pub fn plenty(&mut self) -> Vec<Candidate> {
        let functions = self.interface.starts();
        let functions = functions.filter(|function| function.role == Role::Function);
        let rounds = functions.flat_map(|function| [function; PLENTY]);
        rounds
            .flat_map(|function| self.of_few_values(function))
            .collect()
    }

    /// Lists and trees whose names and numbers come from a handful, so that edges join up, keys
    /// come again and limits meet.
    pub(super) fn of_few_values(&mut self, function: &Function) -> Vec<Candidate> {
        let shapes = function.shapes();
        let has_items = |shape: &Shape| {
            let mut parts = shape.descendants().into_iter();
            shape.is_recursive() || parts.any(|part| matches!(part.form, Form::Collection(_)))
        };
        if !shapes.iter().any(has_items) {
            return Vec::new();
        }
        let texts = (self.seeds(function).iter().take(3).flatten())
            .flat_map(Value::parts)
            .flat_map(Value::descendants)
            .filter_map(Value::to::<String>);
        let mut texts = Vec::from_iter(BTreeSet::from_iter(texts));
        if texts.iter().all(|text| !text::has_pieces(text)) {
            let letters = ('a'..='z').map(String::from);
            texts.extend(Vec::from_iter(
                letters.filter(|letter| !texts.contains(letter)),
            ));
            texts.truncate(NAMES);
            // A word that the solution looks for must not be found inside another.
            let sought = self.pools.sought.iter().take(2);
            texts.extend(
                sought.flat_map(|word| [format!("x{word}"), format!("{word}x"), word.clone()]),
            );
        }
        let count = share(function, OF_FEW_VALUES);
        let lists = (0..count).map(|round| {
            let length = 3 + 10 * round / count;
            let sampler = Sampler::new(&self.pools, &mut self.side_rng, length, false);
            sampler.with_few_values(&texts).arguments(&shapes)
        });
        let lists = lists.collect();
        self.calls(function, lists, TAKEN)
    }

    /// For a function that may refuse a text: the checkpoints', with other digits or with two letters
    /// swapped. Short ones also get each letter in each place, and are joined to each other.
    pub(super) fn respelled(&mut self, function: &Function) -> Vec<Candidate> {
        let (seeds, rng) = (&self.seeds[&function.path], &mut self.side_rng);
        let mut families: [Vec<Vec<Value>>; 4] = Default::default();
        for (index, parameter) in function.parameters.iter().enumerate() {
            if !function.may_refuse() || !matches!(parameter.shape.form, Form::Text { .. }) {
                continue;
            }
            let texts = Vec::from_iter(seeds.iter().filter_map(|seed| seed[index].to::<String>()));
            let is_short = |text: &&String| text.len() <= MAX_RESPELLED_BYTES;
            let shown = texts.iter().filter(is_short).flat_map(|text| text.chars());
            let letters = BTreeSet::from_iter(shown.chain(self.pools.marks.iter().copied()));
            for (arguments, text) in seeds.iter().zip(&texts) {
                let short = Some(text).filter(is_short);
                let others = texts
                    .iter()
                    .filter(is_short)
                    .filter(|other| short.is_some_and(|own| own != *other));
                let variants = [
                    text::swaps(text),
                    Vec::from_iter((0..OTHER_DIGITS).map(|_| text::with_other_digits(text, rng))),
                    short.map_or(Vec::new(), |text| text::with_each_letter(text, &letters)),
                    others
                        .flat_map(|other| text::splices(text, other))
                        .collect(),
                ];
                for (family, texts) in families.iter_mut().zip(variants) {
                    family.extend(replacing(
                        arguments,
                        index,
                        texts.into_iter().map(Value::Text).collect(),
                    ));
                }
            }
        }
        for family in &mut families {
            rng.shuffle(family);
            family.truncate(RESPELLED);
        }
        self.calls(function, families.concat(), TAKEN)
    }

    /// How many numbers of this call can be moved, whether they stand alone or in a text.
    pub fn count_numbers(&self, call: &str) -> usize {
        let start = self.start_of(call);
        let start = start.filter(|(function, _)| function.role == Role::Function);
        let count = start.map_or(0, |(function, mut arguments)| {
            places(function, &mut arguments).len()
        });
        if count <= MAX_NUMBERS { count } else { 0 }
    }

    /// The call with one of those numbers at each of the solution's limits, from the lowest up.
    pub fn moved(&mut self, call: &str, number: usize) -> Vec<Candidate> {
        let Some((function, mut arguments)) = self.start_of(call) else {
            return Vec::new();
        };
        let Some(Place { leaf, digits }) = places(function, &mut arguments).into_iter().nth(number)
        else {
            return Vec::new();
        };
        let lists = self.pools.limits.iter().take(MAX_LIMITS).map(|&limit| {
            let mut moved = arguments.clone();
            match (leaves(function, &mut moved).swap_remove(leaf), &digits) {
                (Value::Text(text), Some((range, width))) => {
                    text.replace_range(range.clone(), &format!("{limit:0width$}"));
                }
                (number, _) => *number = Value::Int(limit),
            }
            moved
        });
        let lists = lists.collect();
        self.calls(function, lists, TAKEN)
    }
}

/// The numbers and texts in the arguments, but for closures.
fn leaves<'a>(function: &Function, arguments: &'a mut [Value]) -> Vec<&'a mut Value> {
    let pairs = function.parameters.iter().zip(arguments);
    let data = pairs.filter(|(parameter, _)| !matches!(parameter.shape.form, Form::Choice(_)));
    let (mut waiting, mut found) = (Vec::from_iter(data.map(|(_, value)| value)), Vec::new());
    while let Some(value) = waiting.pop() {
        match value {
            Value::Int(_) | Value::Text(_) => found.push(value),
            _ => waiting.extend(value.parts_mut()),
        }
    }
    found
}

fn places(function: &Function, arguments: &mut [Value]) -> Vec<Place> {
    let mut places = Vec::new();
    for (leaf, value) in leaves(function, arguments).into_iter().enumerate() {
        match value {
            Value::Text(text) => {
                places.extend(text::numbers(text).into_iter().map(|digits| Place {
                    leaf,
                    digits: Some(digits),
                }))
            }
            _ => places.push(Place { leaf, digits: None }),
        }
    }
    places
}
