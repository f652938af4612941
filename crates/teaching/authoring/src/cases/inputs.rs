//! Makes inputs from a signature, when a teacher has written no generator.

mod edges;
mod far;
mod growing;
mod large;
mod near;
mod pools;
mod random;
mod runs;
mod text;

pub use growing::Proposal;
pub use text::outline;

use super::candidate::{Candidate, Scale};
use super::contract::Contract;
use super::domain::Domain;
use super::ending;
use super::function::{Function, Role};
use super::literals::{self, Shown};
use super::parameter::Passing;
use super::shape::{CollectionKind, Form, Shape};
use super::signature::Interface;
use anyhow::Result;
use course::Exercise;
use grading::Consultant;
use harness::Rng;
use harness::cases::Step;
use harness::value::Value;
use pools::Pools;
use random::Sampler;
use std::collections::BTreeMap;

const TINY: usize = 100;
const NEIGHBOURS: usize = 60;
const RANDOM: usize = 120;
const RUNS: usize = 300;
/// For a recursive type, whose few smallest values say little.
const SMALL_TREES: usize = 400;
const REWORDED: usize = 200;
const OF_MARKERS: usize = 60;
const TEXT_VARIANTS: usize = 350;
/// A function of one number meets each up to this.
const LONG_SWEEP: i128 = 130;
/// Past the twelve months.
const SHORT_SWEEP: i128 = 13;
/// Longer than a u8 can count.
const LONG_LIST: usize = 300;
/// So few of an iterator's items that none overflows.
const FEW_TO_TAKE: i128 = 8;

pub struct Maker<'a> {
    interface: &'a Interface,
    domain: &'a Domain,
    has_extremes: bool,
    is_about_bits: bool,
    forbids_counting: bool,
    /// Whether the solution does no sums.
    only_compares: bool,
    guards_sums: bool,
    /// The largest number of a type to which it converts any.
    widest_cast: Option<i128>,
    /// Whether its calls are sent to nothing but a student's program.
    is_plain: bool,
    pools: Pools,
    /// By a function's path, the arguments that others are made near: first the checkpoints', and
    /// then the contract's examples.
    seeds: BTreeMap<String, Vec<Vec<Value>>>,
    rng: Rng,
    /// For the inputs of `edges`.
    side_rng: Rng,
}

/// What inputs are made from, besides the signatures.
pub struct Clues<'a> {
    pub exercise: &'a Exercise,
    pub solution: &'a str,
    pub contract: &'a Contract,
    pub shown: &'a [Shown],
    pub is_plain: bool,
}

impl<'a> Maker<'a> {
    pub fn new(clues: &Clues, interface: &'a Interface, domain: &'a Domain, seed: u64) -> Self {
        let seeds = interface.functions.iter().map(|function| {
            let calls = clues
                .shown
                .iter()
                .filter(|call| call.name() == function.name());
            let mut seeds = Vec::from_iter(calls.filter_map(|call| arguments_of(call, function)));
            let mut parameters = function.parameters.iter();
            let text =
                parameters.position(|parameter| matches!(parameter.shape.form, Form::Text { .. }));
            if let Some((index, first)) = text.zip(seeds.first().cloned()) {
                let examples = clues
                    .contract
                    .examples()
                    .map(|text| Value::Text(text.to_string()));
                seeds.extend(replacing(&first, index, examples.collect()));
            }
            (function.path.clone(), seeds)
        });
        Maker {
            interface,
            domain,
            has_extremes: clues.contract.speaks_of_overflow(),
            is_about_bits: clues.contract.speaks_of_bits(),
            forbids_counting: clues.contract.forbids_counting(),
            only_compares: !literals::has_arithmetic(clues.solution),
            guards_sums: clues.solution.contains(".checked_add("),
            widest_cast: large::widest_cast(clues.solution),
            is_plain: clues.is_plain,
            pools: Pools::new(&clues.exercise.checkpoints, clues.solution, clues.contract),
            seeds: seeds.collect(),
            rng: Rng::with_seed(seed),
            side_rng: Rng::with_seed(!seed),
        }
    }

    /// The tiny inputs, the checkpoints' own, and a few long ones. Those of `more` join them.
    pub fn first(&mut self, consultant: &mut Consultant) -> Result<Vec<Candidate>> {
        let mut candidates = Vec::new();
        for function in self.interface.starts() {
            let shapes = function.shapes();
            let tiny = self.pools.combinations(&shapes, share(function, TINY));
            candidates.extend(self.calls(function, tiny, Some(FEW_TO_TAKE)));
            let mut lists = self.shown_and_swept(function);
            lists.extend(self.text_variants(function, TEXT_VARIANTS));
            lists.extend(self.pools.pairs_of_marks(&shapes));
            for length in [20, 40, 70, LONG_LIST]
                .into_iter()
                .chain([4; 20])
                .take(share(function, 24))
            {
                lists.push(
                    Sampler::new(&self.pools, &mut self.rng, length, true).arguments(&shapes),
                );
            }
            lists.extend(self.of_the_course(function, consultant)?);
            candidates.extend(self.calls(function, lists, None));
            candidates.extend(self.respelled(function));
        }
        Ok(candidates)
    }

    /// Other inputs each time.
    pub fn more(&mut self) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        let constructors = self.interface.starts().filter_map(Function::made).count();
        for function in self.interface.starts() {
            let (shapes, seeds, mut lists) =
                (function.shapes(), self.seeds(function).to_vec(), Vec::new());
            for round in (0..RANDOM).step_by(RANDOM / share(function, RANDOM)) {
                let length =
                    (2 + round / 14) * (1 + usize::from(shapes.iter().any(Shape::is_recursive)));
                let mut sampler = Sampler::new(&self.pools, &mut self.rng, length, false);
                lists.push(sampler.arguments(&shapes));
                if let Some(mut near) = sampler
                    .rng()
                    .choice(&seeds)
                    .filter(|_| round < NEIGHBOURS)
                    .cloned()
                {
                    for _ in 0..=round % 3 {
                        near = sampler.neighbours(&shapes, &near);
                    }
                    lists.push(near);
                }
            }
            let is_parsed =
                |value: &Value| matches!(value, Value::Text(text) if text::has_pieces(text));
            let parsed = Vec::from_iter(seeds.iter().filter(|seed| seed.iter().any(is_parsed)));
            for round in (0..share(function, REWORDED)).filter(|_| !parsed.is_empty()) {
                let mut arguments = parsed[round % parsed.len()].clone();
                let others = parsed[self.rng.usize(..parsed.len())];
                for ((shape, argument), other) in shapes.iter().zip(&mut arguments).zip(others) {
                    if let (Form::Text { .. }, Value::Text(text), Value::Text(other)) =
                        (&shape.form, argument, other)
                    {
                        *text = text::reworded(text, other, &self.pools, &mut self.rng);
                    }
                }
                lists.push(arguments);
            }
            for round in (0..SMALL_TREES).filter(|_| shapes.iter().any(Shape::is_recursive)) {
                let sampler = Sampler::new(&self.pools, &mut self.rng, 1 + round / 100, false);
                lists.push(sampler.reaching(2 + round as i128 % 2).arguments(&shapes));
            }
            lists.extend(self.made_of_markers(function));
            candidates.extend(self.calls(function, lists, None));
            candidates.extend(self.of_few_values(function));
            let runs = function
                .made()
                .map_or(0, |owner| self.runs_for(owner) / constructors);
            for round in 0..runs {
                let steps = self.new_run(function, round as f64 / runs as f64);
                candidates.extend(steps.map(|steps| Candidate::made(steps, Scale::Small)));
            }
        }
        candidates
    }

    /// Where two arguments are markers in a list, such as `open` and `close`: lists of little else.
    fn made_of_markers(&mut self, function: &Function) -> Vec<Vec<Value>> {
        let (shapes, Some(model)) = (function.shapes(), self.seeds(function).first().cloned())
        else {
            return Vec::new();
        };
        let mut lists = Vec::new();
        for (index, shape) in shapes.iter().enumerate() {
            let Form::Collection(list) = &shape.form else {
                continue;
            };
            let markers =
                (shapes.iter().zip(&model)).filter(|(other, _)| other.rust == list.item.rust);
            let mut items = Vec::from_iter(markers.map(|(_, marker)| marker.clone()));
            if items.len() < 2 || list.kind != CollectionKind::List {
                continue;
            }
            let mut shown = model[index].items().into_iter().flatten();
            items.extend(shown.find(|item| !items.contains(item)));
            let made = (0..OF_MARKERS).map(|round| {
                let chosen = (0..3 + round / 10).filter_map(|_| self.rng.choice(&items).cloned());
                Value::List(chosen.collect())
            });
            lists.extend(replacing(&model, index, made.collect()));
        }
        lists
    }

    /// An iterator with no other method shows all in the calls that drain it.
    fn runs_for(&self, owner: &str) -> usize {
        let mut methods = self.interface.methods_of(owner);
        if methods.all(|method| ["by_ref", "next"].contains(&method.name())) {
            0
        } else {
            RUNS
        }
    }

    pub fn has_extremes(&self) -> bool {
        self.has_extremes
    }

    /// The first checkpoint's arguments, or else some small ones.
    fn ordinary(&mut self, function: &Function) -> Vec<Value> {
        let shown = self.seeds(function).first().cloned();
        shown.unwrap_or_else(|| {
            Sampler::new(&self.pools, &mut self.rng, 4, false).arguments(&function.shapes())
        })
    }

    fn seeds(&self, function: &Function) -> &[Vec<Value>] {
        &self.seeds[&function.path]
    }

    /// The checkpoints' calls, and the first of them swept.
    fn shown_and_swept(&self, function: &Function) -> Vec<Vec<Value>> {
        let (shapes, mut lists) = (function.shapes(), self.seeds(function).to_vec());
        let swept: Vec<_> = match &shapes[..] {
            _ if share(function, 4) < 4 && function.role != Role::Function => Vec::new(),
            [only] => (self.pools.sweep(only, LONG_SWEEP).into_iter())
                .map(|value| vec![value])
                .collect(),
            _ => lists
                .iter()
                .take(2)
                .flat_map(|list| self.swept(&shapes, list))
                .collect(),
        };
        lists.extend(swept);
        lists
    }

    /// The arguments, with one at a time run through its notable values.
    fn swept(&self, shapes: &[Shape], arguments: &[Value]) -> Vec<Vec<Value>> {
        let sweeps = shapes
            .iter()
            .map(|shape| self.pools.sweep(shape, SHORT_SWEEP));
        sweeps
            .enumerate()
            .flat_map(|(index, values)| replacing(arguments, index, values))
            .collect()
    }

    /// For a function that takes a type of the course's libraries, the course chooses what it can.
    fn of_the_course(
        &mut self,
        function: &Function,
        consultant: &mut Consultant,
    ) -> Result<Vec<Vec<Value>>> {
        let (shapes, mut lists) = (function.shapes(), Vec::new());
        if !shapes.iter().any(|shape| shape.form == Form::Library) {
            return Ok(lists);
        }
        let written = function
            .parameters
            .iter()
            .map(|parameter| parameter.written.clone());
        for chosen in consultant.samples(written.collect(), self.rng.u64(..))? {
            let others = Sampler::new(&self.pools, &mut self.rng, 3, false).arguments(&shapes);
            let pairs = chosen.into_iter().zip(others);
            lists.push(
                pairs
                    .map(|(text, other)| text.map_or(other, |text| Value::parse(&text)))
                    .collect(),
            );
        }
        Ok(lists)
    }

    /// `count` is how many of an iterator's items to take, if that is not left to chance.
    fn calls(
        &mut self,
        function: &Function,
        lists: Vec<Vec<Value>>,
        count: Option<i128>,
    ) -> Vec<Candidate> {
        let reach = self.pools.reach;
        let is_long = |value: &Value| match value {
            Value::Int(number) => number.abs() > reach,
            Value::Text(text) => text.len() > 16,
            other => other.parts().len() > 12,
        };
        let shown = self.seeds(function).to_vec();
        let choices = Vec::from_iter(
            function
                .parameters
                .iter()
                .map(|parameter| matches!(parameter.shape.form, Form::Choice(_))),
        );
        let candidates = lists.into_iter().filter_map(|arguments| {
            let values = arguments
                .iter()
                .zip(&choices)
                .filter(|(_, is_choice)| !**is_choice);
            let is_long = !shown.contains(&arguments)
                && values
                    .flat_map(|(value, _)| value.descendants())
                    .any(is_long);
            let scale = if is_long { Scale::Long } else { Scale::Small };
            Some(Candidate::made(
                self.script(function, arguments, count)?,
                scale,
            ))
        });
        candidates.collect()
    }

    /// The call and, if it makes a value, others that show that.
    fn script(
        &mut self,
        function: &Function,
        arguments: Vec<Value>,
        count: Option<i128>,
    ) -> Option<Vec<Step>> {
        let taken = count.unwrap_or_else(|| count_to_take(&mut self.rng));
        let mut steps = vec![self.step(function, arguments, taken)?];
        steps.extend(self.showing(function, count));
        Some(steps)
    }

    /// `None` if the contract rules the arguments out.
    fn step(&self, function: &Function, arguments: Vec<Value>, count: i128) -> Option<Step> {
        let mut arguments = self.domain.admit(function, arguments)?;
        arguments.extend(function.takes_count.then_some(Value::Int(count)));
        let path = function.path.clone();
        Some(Step { path, arguments })
    }
}

/// Of the usual number of inputs, how many a function gets. Those of a twin are wordy, and a
/// constructor that cannot fail gets most of its own in runs.
fn share(function: &Function, usual: usize) -> usize {
    let makes_plainly =
        function.made().is_some() && !function.has_results() && function.parameters.len() > 1;
    if function.is_twin() || makes_plainly {
        usual / 4
    } else {
        usual
    }
}

fn count_to_take(rng: &mut Rng) -> i128 {
    if rng.u8(..4) == 0 { 150 } else { 25 }
}

/// A checkpoint's arguments, if they fit the function.
fn arguments_of(call: &Shown, function: &Function) -> Option<Vec<Value>> {
    let parameters = function.parameters.iter().enumerate();
    let arguments = parameters.map(|(index, parameter)| {
        let value = match &parameter.shape.form {
            Form::Choice(_) => Value::Text(call.closed_argument(index)?),
            Form::Collection(list) if parameter.passing == Passing::Applied => Value::parse(
                ending::arguments(&list.item.form)?.trim_end_matches(".map(String::from)"),
            ),
            _ => call.arguments.get(index)?.clone(),
        };
        parameter.shape.literal(&value).map(|_| value)
    });
    arguments
        .collect::<Option<_>>()
        .filter(|_| call.arguments.len() == function.passed().len())
}

/// The arguments, with each of the values in turn at `index`.
fn replacing(
    arguments: &[Value],
    index: usize,
    values: Vec<Value>,
) -> impl Iterator<Item = Vec<Value>> {
    values.into_iter().map(move |value| {
        let mut changed = arguments.to_vec();
        changed[index] = value;
        changed
    })
}
