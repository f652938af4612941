//! The inputs that go far: in their length, or in the size of their numbers.

use super::random::Sampler;
use super::{Maker, SMALL_TREES, large, replacing};
use crate::cases::candidate::{Candidate, Scale};
use crate::cases::domain::SIZES;
use crate::cases::function::{Function, Role};
use crate::cases::parameter::Parameter;
use crate::cases::shape::{Form, Shape};
use harness::value::{Value, series};

/// Beyond 32 bits, with room to grow in 64.
const HUGE: i128 = (1 << 55) + 3;
const WIDE: usize = 60;
/// So many of an iterator's items that it ends, even on a large input.
const MANY_TO_TAKE: i128 = 2500;

impl Maker<'_> {
    /// A few inputs of over 1,000 items.
    pub fn large(&mut self) -> Vec<Candidate> {
        let mut scripts = Vec::new();
        for function in self
            .interface
            .starts()
            .filter(|function| !function.is_twin())
        {
            let (shapes, small) = (function.shapes(), self.ordinary(function));
            for (pattern, has_large_numbers) in
                large::PATTERNS.into_iter().zip([true, false, false])
            {
                let pairs = shapes.iter().zip(&small).zip(0..);
                let arguments = pairs.map(|((shape, small), salt)| {
                    let large = pattern.large(shape, small, salt);
                    let number =
                        matches!(shape.form, Form::Int { max: 4000.., .. } if has_large_numbers);
                    large
                        .or(number.then_some(Value::Int(pattern.count - 1)))
                        .unwrap_or(small.clone())
                });
                let arguments: Vec<Value> = arguments.collect();
                // Some closures stop a loop early, so the last pattern meets them all.
                let choice = shapes
                    .iter()
                    .position(|shape| matches!(shape.form, Form::Choice(_)));
                let lists = match choice.filter(|_| pattern.has_many_repeats()) {
                    _ if arguments == small => Vec::new(),
                    Some(index) => {
                        replacing(&arguments, index, self.pools.tiny(&shapes[index], 6)).collect()
                    }
                    None => vec![arguments],
                };
                for arguments in lists {
                    scripts.extend(self.script(function, arguments, Some(MANY_TO_TAKE)));
                }
            }
            let leaf = |shape: &Shape| self.pools.tiny(shape, 1).pop();
            let chains = shapes.iter().enumerate().filter(|_| self.is_plain);
            let chains = chains.filter_map(|(index, shape)| {
                Some((index, large::nested(shape, large::DEPTH, &leaf)?))
            });
            for (index, chain) in Vec::from_iter(chains.take(1)) {
                let arguments = replacing(&small, index, vec![chain]).flatten().collect();
                scripts.extend(self.script(function, arguments, Some(MANY_TO_TAKE)));
            }
            scripts.extend(self.large_runs(function));
        }
        scripts
            .into_iter()
            .map(|steps| Candidate::made(steps, Scale::Large))
            .collect()
    }

    /// Numbers of five digits where all arguments are numbers, and many of an iterator's items.
    pub fn counting_far(&mut self) -> Vec<Candidate> {
        let mut scripts = Vec::new();
        for function in self.interface.starts() {
            let (shapes, small) = (function.shapes(), self.ordinary(function));
            let are_numbers = shapes
                .iter()
                .all(|shape| matches!(shape.form, Form::Int { max: 0xffff.., .. }));
            if are_numbers && !shapes.is_empty() && function.role == Role::Function {
                // Their squares fit in 32 bits. One is the product of two primes over 100.
                let holes = [10_403, 40_000].map(|number| {
                    Value::Named(series::NUMBER.into(), [0, 1, number].map(Value::Int).into())
                });
                for arguments in replacing(&small, 0, holes.into()) {
                    scripts.extend(self.script(function, arguments, Some(MANY_TO_TAKE / 2)));
                }
            }
            if self.is_drained(function) {
                let is_count = matches!(small.first(), Some(Value::Int(_)));
                // From a large byte, there may be more items than a byte can count.
                let is_byte = shapes.first().is_some_and(|first| first.rust == "u8");
                let counts = [60, 250].map(Value::Int)
                    [..usize::from(is_count) + usize::from(is_byte)]
                    .to_vec();
                for arguments in replacing(&small, 0, counts) {
                    scripts.extend(self.script(function, arguments, Some(MANY_TO_TAKE / 2)));
                }
                scripts.extend(self.script(function, small, Some(MANY_TO_TAKE / 2)));
            }
        }
        scripts
            .into_iter()
            .map(|steps| Candidate::made(steps, Scale::Large))
            .collect()
    }

    fn is_drained(&self, function: &Function) -> bool {
        function.takes_count
            || function
                .made()
                .is_some_and(|owner| self.runs_for(owner) == 0)
    }

    /// Inputs with the largest numbers, where overflow is part of the task. Those inside lists and
    /// trees are also tried if the solution only compares them, or works in a wider type.
    pub fn wide(&mut self) -> Vec<Candidate> {
        let mut scripts = Vec::new();
        let (has_extremes, has_cast) = (self.has_extremes, self.widest_cast.is_some());
        let is_for_all = has_extremes || has_cast || self.guards_sums || self.is_about_bits;
        for function in self
            .interface
            .starts()
            .filter(|function| function.role == Role::Function || is_for_all)
        {
            let (shapes, mut seeds) = (function.shapes(), self.seeds(function).to_vec());
            seeds.push(self.ordinary(function));
            let result = (function.returned.as_ref().and_then(large::widest)).max(self.widest_cast);
            let has_whole_range = match &shapes[..] {
                [only] => self.is_about_bits && matches!(only.form, Form::Int { .. }),
                all => {
                    let is_no_list =
                        |shape: &Shape| matches!(shape.form, Form::Int { .. } | Form::Choice(_));
                    let has_closure = all
                        .iter()
                        .any(|shape| matches!(shape.form, Form::Choice(_)));
                    self.forbids_counting && has_closure && all.iter().all(is_no_list)
                }
            };
            let is_wanted = |shape: &Shape| {
                let is_widened = |own| result.is_some_and(|result| own < result / 4);
                // A loop cannot count far to a number of 16 bits.
                let is_data = shape.is_recursive()
                    || matches!(
                        shape.form,
                        Form::Collection(_) | Form::Int { max: ..=0xffff, .. }
                    );
                large::widest(shape).is_some_and(|own| {
                    self.has_extremes
                        || has_whole_range
                        || (self.guards_sums && own <= 0xffff)
                        || (is_data && (self.only_compares || is_widened(own)))
                })
            };
            let wanted: Vec<bool> = shapes.iter().map(is_wanted).collect();
            let rounds = if shapes.iter().any(Shape::is_recursive) {
                2 * SMALL_TREES
            } else {
                WIDE
            };
            for round in (0..rounds).filter(|_| wanted.contains(&true)) {
                let sampler = Sampler::new(
                    &self.pools,
                    &mut self.rng,
                    [1, 2, 1, 0, 1, 3][round % 6],
                    false,
                )
                .reaching(2);
                let sampled = sampler.with_extremes(true).arguments(&shapes);
                // A number that stands alone may count the turns of a loop, which a 0 or a 1 beside it would not cut short.
                let is_used =
                    |index: usize| wanted[index] && !matches!(sampled[index], Value::Int(-2..=2));
                let arguments = (0..shapes.len()).map(|index| {
                    let from = if is_used(index) {
                        &sampled
                    } else {
                        &seeds[round % seeds.len()]
                    };
                    from[index].clone()
                });
                let mut arguments: Vec<Value> = arguments.collect();
                // A closure that does sums would overflow too.
                let is_safe = |choice: &&String| {
                    let body = choice.rsplit('|').next().unwrap_or_default();
                    !body.replace("calls += 1", "").contains(['+', '-', '*'])
                };
                let has_safe_closures =
                    shapes.iter().zip(&mut arguments).all(|(shape, argument)| {
                        let Form::Choice(choices) = &shape.form else {
                            return true;
                        };
                        let safe = self.rng.choice(choices.iter().filter(is_safe));
                        safe.map(|choice| *argument = Value::Text(choice.clone()))
                            .is_some()
                    });
                scripts.extend(
                    self.script(function, arguments, None)
                        .filter(|_| has_safe_closures),
                );
            }
        }
        scripts
            .into_iter()
            .map(|steps| Candidate::made(steps, Scale::Wide))
            .collect()
    }

    /// For an iterator over a range, whose solution takes care at the end of the type: the
    /// checkpoints' ranges, moved up to there. No right answer then has further to count.
    pub fn at_the_top(&mut self) -> Vec<Candidate> {
        let mut scripts = Vec::new();
        for function in self.interface.starts() {
            let is_bound = |parameter: &Parameter| {
                let is_size = SIZES
                    .iter()
                    .chain(&["every", "by", "count", "len", "n"])
                    .any(|size| parameter.name == *size);
                matches!(parameter.shape.form, Form::Int { .. }) && !is_size
            };
            let bounds = Vec::from_iter(
                (0..function.parameters.len())
                    .filter(|&index| is_bound(&function.parameters[index])),
            );
            let top = bounds
                .first()
                .and_then(|&first| large::widest(&function.parameters[first].shape));
            let is_careful =
                |top: &i128| self.has_extremes || self.guards_sums || self.widest_cast > Some(*top);
            let gives_items = function.takes_count
                || (function.made()).is_some_and(|owner| {
                    self.interface
                        .methods_of(owner)
                        .any(|method| method.name() == "next")
                });
            let Some(top) = top
                .filter(is_careful)
                .filter(|_| gives_items && bounds.len() > 1)
            else {
                continue;
            };
            for seed in self.seeds(function).to_vec() {
                let highest = bounds
                    .iter()
                    .filter_map(|&index| seed[index].to::<i128>())
                    .max();
                for gap in 0..3 {
                    let mut moved = seed.clone();
                    for &index in &bounds {
                        if let Value::Int(number) = &mut moved[index] {
                            *number += top - gap - highest.unwrap_or(0);
                        }
                    }
                    scripts.extend(self.script(function, moved, Some(MANY_TO_TAKE)));
                }
            }
        }
        Vec::from_iter(
            scripts
                .into_iter()
                .map(|steps| Candidate::made(steps, Scale::Wide)),
        )
    }

    /// For an iterator whose first argument is a number, some that 32 bits can hardly hold.
    pub fn wide_starts(&mut self) -> Vec<Candidate> {
        let mut scripts = Vec::new();
        for function in self.interface.starts() {
            let is_drained = self.is_drained(function);
            let Some(&Form::Int {
                max: max @ 0x1_0000..,
                ..
            }) = function.parameters.first().map(|first| &first.shape.form)
            else {
                continue;
            };
            for start in [max, max.min(HUGE), max.min(HUGE) - 2]
                .into_iter()
                .filter(|_| is_drained)
            {
                let mut arguments = self.ordinary(function);
                for later in arguments
                    .iter_mut()
                    .filter(|argument| start % 4 == 1 && matches!(argument, Value::Int(_)))
                {
                    *later = Value::Int(2);
                }
                arguments[0] = Value::Int(start);
                scripts.extend(self.script(function, arguments, Some(MANY_TO_TAKE / 2)));
            }
        }
        scripts
            .into_iter()
            .map(|steps| Candidate::made(steps, Scale::Wide))
            .collect()
    }
}
