//! Inputs of rising size, from a signature alone. Each kind is awkward for some method.

use super::Maker;
use super::large::{self, Pattern};
use crate::cases::function::{Effect, Function, Role};
use crate::cases::shape::{CollectionKind, Form, Shape};
use grading::growth::Ladder;
use harness::cases::{Step, TIMES};
use harness::value::{Value, series};

/// How the items follow each other.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    Scattered,
    Rising,
    Falling,
    Equal,
}

/// What a number is, beside the arguments that grow.
#[derive(Clone, Copy, PartialEq)]
enum Number {
    AsShown,
    /// A wide window, or an item in the middle.
    Half,
    /// An item or a sum that is not there.
    Beyond,
}

/// A ladder, and whether the solution must keep to the class on it. It need not where a number
/// grows beside a list, since the class may take that for a constant.
pub type Proposal = (Ladder, bool);

impl Order {
    const ALL: [Order; 4] = [
        Order::Scattered,
        Order::Rising,
        Order::Falling,
        Order::Equal,
    ];

    fn pattern(self, size: i128) -> Pattern {
        let step = match self {
            // Odd, so that it meets every place, and near the golden ratio, so that it leaves no runs.
            Order::Scattered => (size * 618 / 1000) | 1,
            Order::Rising => 1,
            Order::Falling => size - 1,
            Order::Equal => 0,
        };
        Pattern::cyclic(size, step)
    }

    fn words(self, shape: &Shape) -> &'static str {
        match (self, &shape.form) {
            (Order::Scattered, Form::Text { .. }) => {
                "the text has n characters, in words that all differ"
            }
            (Order::Rising, Form::Text { .. }) => {
                "the text is the alphabet over and over, n letters long"
            }
            (Order::Falling, Form::Text { .. }) => {
                "the text is a checkpoint's over and over, n characters long"
            }
            (Order::Equal, Form::Text { .. }) => "the text is one character, n times",
            _ if shape.is_recursive() && !matches!(shape.form, Form::Collection(_)) => {
                "the input is one chain, n levels deep"
            }
            (Order::Scattered, _) => "the n items are all different, in no order",
            (Order::Rising, _) => "the n items are sorted",
            (Order::Falling, _) => "the n items are in falling order",
            (Order::Equal, _) => "the n items are all equal",
        }
    }
}

impl Maker<'_> {
    /// For the function that has the exercise's name or, without one, for all.
    pub fn ladders(&mut self, name: &str, sizes: &[u32]) -> Vec<Proposal> {
        let starts = Vec::from_iter(
            self.interface
                .starts()
                .filter(|function| !function.is_twin()),
        );
        let has_namesake = starts.iter().any(|function| function.path == name);
        let mut proposals = Vec::new();
        for function in starts
            .into_iter()
            .filter(|function| !has_namesake || function.path == name)
        {
            let small = self.ordinary(function);
            let mut add = |words: String, is_binding, call: &dyn Fn(i128) -> Option<Vec<Step>>| {
                let rungs = sizes.iter().map_while(|&size| {
                    let steps = call(size.into())?
                        .into_iter()
                        .map(|step| step.to_value().to_string());
                    Some((size, Vec::from_iter(steps).join(".")))
                });
                let rungs = Vec::from_iter(rungs);
                if proposals
                    .iter()
                    .all(|(known, _): &Proposal| known.rungs != rungs)
                {
                    proposals.push((
                        Ladder {
                            words,
                            is_per_call: false,
                            rungs,
                        },
                        is_binding,
                    ));
                }
            };
            let shapes = function.shapes();
            let grows = |&index: &usize| {
                self.grown_value(&shapes[index], &small[index], Order::Rising, (8, 0))
                    .is_some()
            };
            let mut numbers = function.parameters.iter().enumerate();
            let is_number = |shape: &Shape| matches!(shape.form, Form::Int { .. });
            if let Some(first) = (0..shapes.len()).find(grows) {
                let number = numbers.find(|(_, parameter)| is_number(&parameter.shape));
                for order in Order::ALL {
                    let (words, call) = (order.words(&shapes[first]), |size, number| {
                        Some(vec![self.grown_call(
                            function,
                            &small,
                            (order, number),
                            size,
                        )?])
                    });
                    add(words.to_string(), true, &|size| call(size, Number::AsShown));
                    let Some((_, parameter)) =
                        number.filter(|_| matches!(order, Order::Scattered | Order::Rising))
                    else {
                        continue;
                    };
                    let name = &parameter.name;
                    add(
                        format!("{words}, and `{name}` is half of n"),
                        false,
                        &|size| call(size, Number::Half),
                    );
                    add(
                        format!("{words}, and `{name}` is 3 times n"),
                        false,
                        &|size| call(size, Number::Beyond),
                    );
                }
            } else if function.role == Role::Function {
                for (index, parameter) in
                    numbers.filter(|(_, parameter)| is_number(&parameter.shape))
                {
                    add(format!("`{}` is n", parameter.name), false, &|size| {
                        let mut arguments = small.clone();
                        arguments[index] = Value::Int(size);
                        Some(vec![self.fitting_step(function, arguments, size)?])
                    });
                }
            }
            let methods = Vec::from_iter(
                self.interface
                    .methods_of(function.made().unwrap_or_default())
                    .filter(|method| is_repeatable(method)),
            );
            let adds = |method: &&&Function| {
                !method.parameters.is_empty() && method.effect() != Some(Effect::Looks)
            };
            let Some(adder) = methods.iter().find(adds).or(methods.first()) else {
                continue;
            };
            let others = methods.iter().filter(|method| method.path != adder.path);
            for then in [None].into_iter().chain(others.map(Some)) {
                for order in [Order::Scattered, Order::Rising] {
                    let later = then.map(|then| format!(", and then n of `{}`", then.path));
                    let sorted = if order == Order::Rising {
                        ", with rising arguments"
                    } else {
                        ""
                    };
                    let words = format!(
                        "there are n calls of `{}`{}{sorted}",
                        adder.path,
                        later.unwrap_or_default()
                    );
                    add(words, false, &|size| {
                        let new = self.grown_call(function, &small, (order, Number::Beyond), size);
                        let repeated = [Some(adder), then].into_iter().flatten();
                        [new]
                            .into_iter()
                            .chain(
                                repeated.map(|method| self.repeated(method, order.pattern(size))),
                            )
                            .collect()
                    });
                }
            }
        }
        proposals
    }

    fn grown_call(
        &self,
        function: &Function,
        small: &[Value],
        (order, number): (Order, Number),
        size: i128,
    ) -> Option<Step> {
        let pairs = function.parameters.iter().zip(small).zip(0..);
        let arguments =
            pairs.map(
                |((parameter, small), salt)| match (&parameter.shape.form, number) {
                    (Form::Int { .. }, Number::Half) => Value::Int(size / 2),
                    (Form::Int { .. }, Number::Beyond) => Value::Int(size * 3),
                    _ => self
                        .grown_value(&parameter.shape, small, order, (size, salt))
                        .unwrap_or(small.clone()),
                },
            );
        self.fitting_step(function, arguments.collect(), size)
    }

    fn fitting_step(&self, function: &Function, arguments: Vec<Value>, size: i128) -> Option<Step> {
        let fits = |(shape, argument): (&Shape, &Value)| match (&shape.form, argument) {
            (Form::Int { max, .. }, Value::Int(number)) => number <= max,
            (form, _) => !matches!(form, Form::Library | Form::File),
        };
        if !function.shapes().iter().zip(&arguments).all(fits) {
            return None;
        }
        // A rule may have brought a number back down.
        let step = self.step(function, arguments.clone(), size)?;
        step.arguments.starts_with(&arguments).then_some(step)
    }

    /// `salt` tells one argument from another.
    fn grown_value(
        &self,
        shape: &Shape,
        small: &Value,
        order: Order,
        (size, salt): (i128, i128),
    ) -> Option<Value> {
        let named = |name: &str, parts: [Value; 2]| Value::Named(name.to_string(), parts.into());
        let many = |item: &Shape, count| {
            Some(named(
                series::MANY,
                [Value::Int(count), order.pattern(count).item(item, salt)?],
            ))
        };
        let joined =
            |list, separator: &str| named(series::JOINED, [list, Value::Text(separator.into())]);
        let repeated = |unit: String| {
            let count = size / unit.chars().count() as i128;
            named(series::REPEATED, [Value::Text(unit), Value::Int(count)])
        };
        match (&shape.form, small) {
            (Form::Collection(list), _) if !matches!(list.kind, CollectionKind::Array(_)) => {
                many(&list.item, size)
            }
            (Form::Text { .. }, Value::Text(text)) => {
                let first = text.chars().next().unwrap_or('a');
                let separator = text.chars().find(|letter| " ,;\n".contains(*letter));
                Some(match order {
                    Order::Scattered => joined(
                        many(shape, size / 8)?,
                        &separator.unwrap_or(' ').to_string(),
                    ),
                    Order::Rising => {
                        joined(many(&crate::cases::types::primitive("char")?, size)?, "")
                    }
                    Order::Falling if !text.is_empty() => {
                        repeated(text.chars().chain(separator).collect())
                    }
                    _ => repeated(first.to_string()),
                })
            }
            _ => large::nested(shape, size, &|leaf| self.pools.tiny(leaf, 1).pop()),
        }
    }

    /// One step that calls the method as often as the pattern says.
    pub(super) fn repeated(&self, method: &Function, pattern: Pattern) -> Option<Step> {
        let salted = method.parameters.iter().zip(0..);
        let arguments = salted.map(|(parameter, salt)| pattern.item(&parameter.shape, salt));
        let call = self.step(method, arguments.collect::<Option<_>>()?, 0)?;
        let is_admitted = [1, pattern.count - 1].iter().all(|&index| {
            let arguments = Vec::from_iter(call.arguments.iter().map(|hole| hole.expanded(index)));
            self.domain.admit(method, arguments.clone()) == Some(arguments)
        });
        is_admitted.then(|| Step {
            path: TIMES.to_string(),
            arguments: vec![Value::Int(pattern.count), call.to_value()],
        })
    }
}

pub(super) fn is_repeatable(method: &Function) -> bool {
    method.changed().next().is_none()
        && !method.takes_count
        && method.effect() != Some(Effect::Ends)
}
