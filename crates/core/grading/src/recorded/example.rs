//! One call, with the right result and the student's: what facts and pictures are made from.

use harness::value::{FromValue, Tolerance, Value};
use runner::Accident;

#[derive(Clone, Debug)]
pub struct Example {
    /// The function that was called, or the last of the methods.
    pub function: String,
    pub arguments: Vec<Value>,
    pub expected: Value,
    pub outcome: Result<Value, Accident>,
    /// What the generator gave to `for_picture`.
    pub for_picture: Option<Value>,
    pub(crate) tolerance: Tolerance,
}

/// Where a wrong result differs, once `Some`, `Ok` and the right parts of a tuple are set aside.
#[derive(Clone, Copy)]
pub struct Difference<'a> {
    pub expected: &'a Value,
    pub actual: &'a Value,
    /// The position in the outermost tuple, if there is one.
    pub part: Option<usize>,
}

impl Example {
    /// `None` after an accident.
    pub fn actual(&self) -> Option<&Value> {
        self.outcome.as_ref().ok()
    }

    pub fn argument<T: FromValue>(&self, index: usize) -> Option<T> {
        self.arguments.get(index)?.to()
    }

    /// `None` if the result is right, or there is none.
    pub fn difference(&self) -> Option<Difference<'_>> {
        let (mut expected, mut actual) = (&self.expected, self.actual()?);
        let mut part = None;
        if self.agree(expected, actual) {
            return None;
        }
        loop {
            let is_tuple = matches!((expected, actual), (Value::Tuple(_), Value::Tuple(_)));
            let is_wrapper =
                matches!(expected.name(), Some("Some" | "Ok")) && expected.name() == actual.name();
            let mut parts = expected.parts().into_iter().zip(actual.parts()).enumerate();
            let differing = parts.find(|(_, (right, yours))| !self.agree(right, yours));
            let Some((index, inner)) = differing.filter(|_| is_tuple || is_wrapper) else {
                return Some(Difference {
                    expected,
                    actual,
                    part,
                });
            };
            part = part.or(is_tuple.then_some(index));
            (expected, actual) = inner;
        }
    }

    /// The right items and the student's, if the difference is in a list, a set or a text.
    pub fn items(&self) -> Option<(Vec<Value>, Vec<Value>)> {
        let difference = self.difference()?;
        Some((items(difference.expected)?, items(difference.actual)?))
    }

    /// The right keys and the student's, if the difference is in a map.
    pub fn keys(&self) -> Option<(Vec<Value>, Vec<Value>)> {
        let keys = |value: &Value| match value {
            Value::Map(entries) => Some(entries.iter().map(|(key, _)| key.clone()).collect()),
            _ => None,
        };
        let difference = self.difference()?;
        Some((keys(difference.expected)?, keys(difference.actual)?))
    }

    /// Each right number with the student's, where they differ. Empty if anything else differs.
    pub fn numbers(&self) -> Vec<(f64, f64)> {
        let Some(difference) = self.difference() else {
            return Vec::new();
        };
        let (expected, actual) = (difference.expected, difference.actual);
        let pairs = match (expected, actual) {
            (Value::Map(right), Value::Map(yours))
                if self.keys().is_some_and(|it| it.0 == it.1) =>
            {
                right.iter().zip(yours).map(|(a, b)| (&a.1, &b.1)).collect()
            }
            (Value::List(right), Value::List(yours)) if right.len() == yours.len() => {
                right.iter().zip(yours).collect()
            }
            _ => vec![(expected, actual)],
        };
        let differing = pairs.into_iter().filter(|(a, b)| !self.agree(a, b));
        let numbers = differing.map(|(right, yours)| Some((number(right)?, number(yours)?)));
        numbers.collect::<Option<_>>().unwrap_or_default()
    }

    pub(crate) fn agree(&self, one: &Value, other: &Value) -> bool {
        one.agrees_with(other, self.tolerance)
    }
}

pub fn items(value: &Value) -> Option<Vec<Value>> {
    match value {
        Value::List(items) | Value::Set(items) => Some(items.clone()),
        Value::Text(text) => Some(text.chars().map(Value::Char).collect()),
        // An empty set prints as an empty map does.
        Value::Map(entries) if entries.is_empty() => Some(Vec::new()),
        _ => None,
    }
}

pub fn number(value: &Value) -> Option<f64> {
    match value {
        Value::Int(number) => Some(*number as f64),
        Value::Float(number) => Some(number.0),
        _ => None,
    }
}

pub fn sorted(items: &[Value]) -> Vec<&Value> {
    let mut sorted: Vec<&Value> = items.iter().collect();
    sorted.sort_unstable();
    sorted
}

/// The items of `these` that `those` does not have at all.
pub fn lacking<'a>(these: &'a [Value], those: &[Value]) -> Vec<&'a Value> {
    let those = sorted(those);
    let is_lacking = |item: &&Value| those.binary_search(item).is_err();
    these.iter().filter(is_lacking).collect()
}

pub fn has_repeats(items: &[Value]) -> bool {
    sorted(items).windows(2).any(|pair| pair[0] == pair[1])
}
