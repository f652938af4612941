//! Runs of method calls on a new value.

use super::growing::is_repeatable;
use super::large::PATTERNS;
use super::random::Sampler;
use super::{Maker, count_to_take};
use crate::cases::candidate::{Candidate, Scale};
use crate::cases::function::{Effect, Function};
use crate::cases::shape::Form;
use harness::cases::Step;
use harness::value::Value;

/// The longest run has about this many steps.
const LONGEST: usize = 40;
/// Short runs are the clearest, so most are.
const SHORT: usize = 8;
const SHORT_SHARE: f64 = 0.7;

impl Maker<'_> {
    /// Calls that show what a new value holds. An iterator is drained, and asked twice more.
    pub(super) fn showing(&mut self, constructor: &Function, count: Option<i128>) -> Vec<Step> {
        let methods = self
            .interface
            .methods_of(constructor.made().unwrap_or_default());
        let plain: Vec<&Function> = methods
            .filter(|method| method.parameters.is_empty())
            .collect();
        let named = |name| plain.iter().copied().find(|method| method.path == name);
        let with_effect = |effect| {
            let methods = plain.iter().copied();
            methods.filter(move |method| method.effect() == Some(effect) && method.has_results())
        };
        let drained = named("by_ref").map(|all| [Some(all), named("next"), named("next")]);
        let methods = (drained.into_iter().flatten().flatten())
            .chain(with_effect(Effect::Looks))
            .chain(with_effect(Effect::Ends).take(1));
        let count = count.unwrap_or_else(|| count_to_take(&mut self.rng));
        methods
            .filter_map(|method| self.step(method, Vec::new(), count))
            .collect()
    }

    /// `round` goes from 0 to 1, and the runs grow with it.
    pub(super) fn new_run(&mut self, constructor: &Function, round: f64) -> Option<Vec<Step>> {
        if round < SHORT_SHARE {
            let length = 1 + (round / SHORT_SHARE * SHORT as f64) as usize;
            let reach = self.rng.choice([2, 3, 4, 6])?;
            return self.run(constructor, Vec::new(), length, reach);
        }
        let longer = (round - SHORT_SHARE) / (1.0 - SHORT_SHARE) * (LONGEST - SHORT) as f64;
        let reach = self.rng.choice([2, 3, 5, 9, 15, self.pools.reach])?;
        self.run(constructor, Vec::new(), SHORT + longer as usize, reach)
    }

    /// The run with more steps, whose numbers are like those that it has.
    pub fn grown(&mut self, mut steps: Vec<Step>, length: usize) -> Option<Candidate> {
        let constructor = self
            .interface
            .starts()
            .find(|start| start.path == steps[0].path)?;
        // A look takes a run no further.
        let is_look = |step: &Step| {
            let mut methods = self.interface.functions.iter();
            methods.any(|method| method.path == step.path && method.effect() == Some(Effect::Looks))
        };
        steps.retain(|step| !is_look(step));
        let numbers = steps[1..]
            .iter()
            .flat_map(|step| &step.arguments)
            .filter_map(Value::to::<i128>);
        let reach = numbers.max().unwrap_or(0).clamp(2, self.pools.reach);
        Some(Candidate::made(
            self.run(constructor, steps, length, reach)?,
            Scale::Small,
        ))
    }

    /// Adds about `length` steps. With none so far, it begins with a call of the constructor.
    fn run(
        &mut self,
        constructor: &Function,
        mut steps: Vec<Step>,
        length: usize,
        reach: i128,
    ) -> Option<Vec<Step>> {
        let methods = self.interface.methods_of(constructor.made()?);
        let methods =
            Vec::from_iter(methods.filter(|method| method.effect() != Some(Effect::Ends)));
        let mut rng = harness::Rng::with_seed(self.rng.u64(..));
        let mut sampler = Sampler::new(&self.pools, &mut rng, 2, false).reaching(reach);
        let mut used = Vec::new();
        if steps.is_empty() {
            steps.push(self.sampled(constructor, &mut sampler, &mut used)?);
        }
        let has_extremes = self.has_extremes && sampler.one_in(6);
        let mut sampler = sampler.with_extremes(has_extremes);
        let mut weighted = Vec::new();
        for position in 0..length {
            // A new habit now and then fills a value, empties it, or does one thing over and over.
            if position == 0 || sampler.one_in(12) {
                weighted.clear();
                for &method in &methods {
                    let is_filling = position == 0 && !method.parameters.is_empty();
                    let weight = match method.effect() {
                        Some(Effect::Looks) if method.parameters.is_empty() => 1,
                        Some(Effect::Looks) => 2,
                        _ => sampler.rng().choice([1, 3, 3, 8])? + 2 * usize::from(is_filling),
                    };
                    weighted.extend(vec![method; weight]);
                }
            }
            let method = sampler.rng().choice(weighted.iter().copied())?;
            let is_look_again = method.effect() == Some(Effect::Looks)
                && method.parameters.is_empty()
                && steps.last()?.path == method.path;
            if !is_look_again {
                steps.extend(self.sampled(method, &mut sampler, &mut used));
            }
        }
        // Where nothing shows all that it holds, taking that out does.
        let emptiers = methods.iter().filter(|method| is_emptier(method));
        if let Some(emptier) = sampler.rng().choice(emptiers).filter(|_| sampler.one_in(2)) {
            let step = self.step(emptier, Vec::new(), 0)?;
            steps.extend(vec![step; length.div_ceil(3)]);
        }
        steps.extend(self.showing(constructor, Some(count_to_take(&mut rng))));
        self.domain.bound(self.interface, &mut steps);
        self.domain.advance(&mut steps);
        Some(steps)
    }

    /// The arguments are fresh, or a checkpoint's, or those of an earlier step with such parameters.
    fn sampled(
        &self,
        function: &Function,
        sampler: &mut Sampler,
        used: &mut Vec<(String, Value)>,
    ) -> Option<Step> {
        let shapes = function.shapes();
        let mut arguments = sampler.arguments(&shapes);
        if let Some(shown) = sampler
            .rng()
            .choice(self.seeds(function))
            .filter(|_| sampler.one_in(3))
        {
            arguments = match sampler.one_in(2) {
                true => shown.clone(),
                false => sampler.neighbours(&shapes, shown),
            };
        }
        for (shape, argument) in shapes.iter().zip(&mut arguments) {
            let earlier = used.iter().filter(|(rust, _)| *rust == shape.rust);
            let is_key = matches!(shape.form, Form::Text { .. } | Form::Tuple(_) | Form::Char);
            match sampler.rng().choice(earlier) {
                Some((_, earlier)) if is_key && sampler.one_in(4) => {
                    *argument = sampler.neighbour(shape, earlier)
                }
                Some((_, earlier)) if sampler.one_in(if is_key { 2 } else { 5 }) => {
                    argument.clone_from(earlier)
                }
                _ => {}
            }
            if matches!(shape.form, Form::Collection(_)) {
                let names = Vec::from_iter(
                    used.iter()
                        .map(|(_, value)| value)
                        .filter(|value| matches!(value, Value::Text(_))),
                );
                rename(argument, &names, sampler);
            }
            if !matches!(shape.form, Form::Choice(_)) {
                used.push((shape.rust.clone(), argument.clone()));
            }
        }
        let step = self.step(function, arguments, count_to_take(sampler.rng()))?;
        // One that does not fit would cost the whole run.
        let mut pairs = shapes.iter().zip(&step.arguments);
        pairs
            .all(|(shape, argument)| shape.literal(argument).is_some())
            .then_some(step)
    }

    /// For each method that adds something: very many calls of it, and then of one that takes away.
    pub(super) fn large_runs(&mut self, constructor: &Function) -> Vec<Vec<Step>> {
        let methods = Vec::from_iter(
            self.interface
                .methods_of(constructor.made().unwrap_or_default()),
        );
        let repeatable = || {
            methods
                .iter()
                .copied()
                .filter(|method| is_repeatable(method))
        };
        let is_adder = |method: &&Function| {
            !method.parameters.is_empty() && method.effect() != Some(Effect::Looks)
        };
        let mut runs = Vec::new();
        let adders = repeatable()
            .filter(is_adder)
            .take(1)
            .flat_map(|adder| [(adder, PATTERNS[0]), (adder, PATTERNS[1])]);
        // One such as `begin` may add something too.
        let is_bare = |method: &&Function| method.parameters.is_empty() && !method.has_results();
        let bare = repeatable()
            .filter(is_bare)
            .take(1)
            .map(|adder| (adder, PATTERNS[1]));
        for (adder, pattern) in adders.chain(bare) {
            let repeated = |method: &Function| self.repeated(method, pattern);
            // A number here is mostly a capacity.
            let roomy =
                (constructor.parameters.iter()).map(|parameter| match parameter.shape.form {
                    Form::Int { max, .. } => Some(Value::Int(max.min(1050))),
                    _ => self.pools.tiny(&parameter.shape, 2).pop(),
                });
            let new = roomy
                .collect::<Option<_>>()
                .and_then(|arguments| self.step(constructor, arguments, 0));
            let is_wanted = |method: &&Function| {
                is_emptier(method) || (method.has_results() && !method.parameters.is_empty())
            };
            let others = repeatable()
                .filter(|method| method.path != adder.path)
                .filter(is_wanted);
            let then = others
                .min_by_key(|method| !is_emptier(method))
                .and_then(repeated);
            let is_allowed =
                !self.domain.has_counts() && (!self.domain.has_advancing() || runs.is_empty());
            let then = then.filter(|_| !self.domain.has_advancing());
            let (Some(new), Some(adding), true) = (new, repeated(adder), is_allowed) else {
                continue;
            };
            let mut looks = self.showing(constructor, Some(2 * pattern.count));
            let ends = |step: &mut Step| {
                methods
                    .iter()
                    .any(|method| method.path == step.path && method.effect() == Some(Effect::Ends))
            };
            let ending = looks.pop_if(ends);
            runs.push(
                [new, adding]
                    .into_iter()
                    .chain(looks)
                    .chain(ending.or(then))
                    .collect(),
            );
        }
        runs
    }
}

/// Has most of the texts in a list be names that earlier steps have used.
fn rename(value: &mut Value, names: &[&Value], sampler: &mut Sampler) {
    if matches!(value, Value::Text(_))
        && let Some(name) = sampler.rng().choice(names.iter().copied())
        && !sampler.one_in(4)
    {
        value.clone_from(name);
    }
    for part in value.parts_mut() {
        rename(part, names, sampler);
    }
}

fn is_emptier(method: &Function) -> bool {
    method.effect() == Some(Effect::Changes)
        && method.has_results()
        && method.parameters.is_empty()
        && !method.takes_count
}
