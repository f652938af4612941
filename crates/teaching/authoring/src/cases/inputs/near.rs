//! The inputs that are made from other inputs.

use super::random::Sampler;
use super::{FEW_TO_TAKE, Maker, NEIGHBOURS, SMALL_TREES, TEXT_VARIANTS, replacing, text};
use crate::cases::candidate::Candidate;
use crate::cases::domain::Doubt;
use crate::cases::function::Function;
use crate::cases::shape::{Form, Shape};
use harness::cases::Step;
use harness::value::Value;
use std::collections::HashSet;

impl<'a> Maker<'a> {
    /// Inputs close to those of these calls.
    pub fn around(&mut self, calls: &[&str]) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for (function, arguments) in calls
            .iter()
            .filter_map(|call| self.start_of(call))
            .collect::<Vec<_>>()
        {
            let shapes = function.shapes();
            let mut lists = self.swept(&shapes, &arguments);
            let mut sampler = Sampler::new(&self.pools, &mut self.rng, 3, false);
            lists.extend((0..NEIGHBOURS / 2).map(|_| sampler.neighbours(&shapes, &arguments)));
            candidates.extend(self.calls(function, lists, None));
        }
        candidates
    }

    /// Recursive values that are one level above those of these calls, in every arrangement.
    pub fn composed(&mut self, calls: &[&str]) -> Vec<Candidate> {
        for (function, arguments) in
            Vec::from_iter(calls.iter().filter_map(|call| self.start_of(call)))
        {
            for (shape, argument) in function.shapes().into_iter().zip(arguments) {
                self.pools
                    .branches
                    .entry(shape.rust)
                    .or_default()
                    .push(argument);
            }
        }
        let mut candidates = Vec::new();
        for function in self.interface.starts() {
            let shapes = function.shapes();
            if shapes.iter().any(Shape::is_recursive) {
                let lists = self.pools.combinations(&shapes, SMALL_TREES / 2);
                candidates.extend(self.calls(function, lists, None));
            }
        }
        self.pools.branches.clear();
        candidates
    }

    /// Many more variants of the texts that have been learnt.
    pub fn more_variants(&mut self) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for function in self.interface.starts() {
            let lists = self.text_variants(function, 12 * TEXT_VARIANTS);
            candidates.extend(self.calls(function, lists, None));
        }
        candidates
    }

    /// Has later inputs made near those of these calls too.
    pub fn learn(&mut self, calls: &[&str]) {
        for (function, arguments) in calls
            .iter()
            .filter_map(|call| self.start_of(call))
            .collect::<Vec<_>>()
        {
            self.seeds
                .entry(function.path.clone())
                .or_default()
                .push(arguments);
        }
    }

    /// Pairs of calls that differ only in whether that list is sorted: in the first it is.
    pub fn unsorted(&mut self, doubt: &Doubt) -> Vec<[Candidate; 2]> {
        let Some(function) = self
            .interface
            .starts()
            .find(|function| function.path == doubt.path)
        else {
            return Vec::new();
        };
        let (mut lists, mut pairs) = (self.seeds(function).to_vec(), Vec::new());
        lists.truncate(3);
        lists.extend((0..3).map(|_| {
            Sampler::new(&self.pools, &mut self.rng, 4, false).arguments(&function.shapes())
        }));
        for arguments in lists {
            let mut sorted = arguments[doubt.index].items().unwrap_or_default();
            sorted.sort();
            let (mut reversed, mut turned) = (sorted.clone(), sorted.clone());
            reversed.reverse();
            turned.rotate_left(sorted.len().min(1));
            for unsorted in [reversed, turned]
                .into_iter()
                .filter(|list| *list != sorted)
            {
                let both = vec![Value::List(sorted.clone()), Value::List(unsorted)];
                let both = replacing(&arguments, doubt.index, both).collect();
                pairs.extend(
                    <[Candidate; 2]>::try_from(self.calls(function, both, Some(FEW_TO_TAKE))).ok(),
                );
            }
        }
        pairs
    }

    /// The function with which a call begins, and its arguments.
    pub(super) fn start_of(&self, call: &str) -> Option<(&'a Function, Vec<Value>)> {
        let mut first = Step::as_written(call)?.swap_remove(0);
        let function = self
            .interface
            .starts()
            .find(|function| function.path == first.path)?;
        first.arguments.truncate(function.parameters.len());
        Some((function, first.arguments))
    }

    /// The seeds, with one piece of a text changed.
    pub(super) fn text_variants(&mut self, function: &Function, most: usize) -> Vec<Vec<Value>> {
        let mut lists = Vec::new();
        for arguments in self.seeds(function) {
            for (index, argument) in arguments.iter().enumerate() {
                if let Value::Text(text) = argument
                    && text::has_pieces(text)
                    && !matches!(function.parameters[index].shape.form, Form::Choice(_))
                {
                    let variants = text::variants(text, &self.pools)
                        .into_iter()
                        .map(Value::Text);
                    lists.extend(replacing(arguments, index, variants.collect()));
                }
            }
        }
        self.rng.shuffle(&mut lists);
        // One of each form comes first, since most variants differ only in a number.
        let mut forms = HashSet::new();
        lists.sort_by_cached_key(|arguments| {
            let texts = arguments.iter().filter_map(Value::to::<String>);
            !forms.insert(Vec::from_iter(texts.map(|text| text::outline(&text))))
        });
        lists.truncate(most);
        lists
    }
}
