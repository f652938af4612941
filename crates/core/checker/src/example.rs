//! One call, with the right result and the student's: what facts and pictures are made from.

use crate::rule::Broken;
use harness::cases::Step;
use harness::protocol::Accident;
use harness::value::{FromValue, Tolerance, Value};
use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

/// A call and what came of it, as text. Results are as `{:?}` spells them.
#[derive(Clone, PartialEq)]
pub struct Tried {
    pub call: String,
    /// `None` where the checker decides.
    pub expected: Option<String>,
    pub outcome: Result<String, Accident>,
    pub for_picture: Option<String>,
    pub tolerance: Tolerance,
}

#[derive(Clone, Debug)]
pub struct Example {
    /// The function that was called, or the last of the methods.
    pub function: String,
    pub arguments: Vec<Value>,
    /// The solution's result. `None` where a checker decides.
    pub expected: Option<Value>,
    pub outcome: Result<Value, Accident>,
    /// What the checker says of the result.
    pub broken: Option<Broken>,
    /// What the generator gave to `for_picture`.
    pub for_picture: Option<Value>,
    tolerance: Tolerance,
    worked_out: RefCell<Vec<Rc<dyn Any>>>,
}

/// Where a wrong result differs, once `Some`, `Ok` and the right parts of a tuple or a struct
/// are set aside.
#[derive(Clone, Copy)]
pub struct Difference<'a> {
    pub expected: &'a Value,
    pub actual: &'a Value,
    /// The position in the outermost tuple, if there is one.
    pub part: Option<usize>,
    /// The name in the innermost struct, if there is one.
    pub field: Option<&'a str>,
}

impl Example {
    #[doc(hidden)]
    pub fn new(tried: &Tried) -> Example {
        let last_step = Step::all_of(&tried.call).and_then(|mut steps| steps.pop());
        let (function, arguments) = last_step
            .and_then(|step| step.calls().pop())
            .map(|step| (step.path, step.arguments))
            .unwrap_or_default();
        Example {
            function,
            arguments,
            expected: tried.expected.as_deref().map(Value::parse),
            outcome: tried
                .outcome
                .as_deref()
                .map(Value::parse)
                .map_err(Clone::clone),
            broken: None,
            for_picture: tried.for_picture.as_deref().map(Value::parse),
            tolerance: tried.tolerance,
            worked_out: RefCell::default(),
        }
    }

    /// `None` after an accident.
    pub fn actual(&self) -> Option<&Value> {
        self.outcome.as_ref().ok()
    }

    pub fn argument<T: FromValue>(&self, index: usize) -> Option<T> {
        self.arguments.get(index)?.to()
    }

    /// The student's result.
    pub fn result<T: FromValue>(&self) -> Option<T> {
        self.actual()?.to()
    }

    /// The solution's result.
    pub fn right<T: FromValue>(&self) -> Option<T> {
        self.expected.as_ref()?.to()
    }

    /// The `T` that `work_out` makes of this call, which it is asked for only once. That saves
    /// time where many facts need the same thing.
    pub fn once<T: 'static>(&self, work_out: impl FnOnce() -> Option<T>) -> Option<Rc<T>> {
        let as_wanted = |value: &Rc<dyn Any>| value.clone().downcast().ok();
        if let Some(known) = self.worked_out.borrow().iter().find_map(as_wanted) {
            return Some(known);
        }
        let value = Rc::new(work_out()?);
        self.worked_out.borrow_mut().push(value.clone());
        Some(value)
    }

    /// `None` if the result is right, or if either result is missing.
    pub fn difference(&self) -> Option<Difference<'_>> {
        let (mut expected, mut actual) = (self.expected.as_ref()?, self.actual()?);
        let (mut part, mut field) = (None, None);
        if self.agree(expected, actual) {
            return None;
        }
        loop {
            if let Value::Struct(_, fields) = expected
                && expected.name() == actual.name()
                && let Some((name, right, yours)) = (fields.0.iter())
                    .filter_map(|(name, right)| Some((name, right, actual.field(name)?)))
                    .find(|(_, right, yours)| !self.agree(right, yours))
            {
                (field, expected, actual) = (Some(name.as_str()), right, yours);
                continue;
            }
            let is_tuple = matches!((expected, actual), (Value::Tuple(_), Value::Tuple(_)));
            let is_wrapper =
                matches!(expected.name(), Some("Some" | "Ok")) && expected.name() == actual.name();
            let mut parts = expected.parts().into_iter().zip(actual.parts()).enumerate();
            let differing = parts.find(|(_, (right, yours))| !self.agree(right, yours));
            let (Some((index, inner)), true) = (differing, is_tuple || is_wrapper) else {
                return Some(Difference {
                    expected,
                    actual,
                    part,
                    field,
                });
            };
            part = part.or(is_tuple.then_some(index));
            (expected, actual) = inner;
        }
    }

    /// The right items and the student's, if the difference is in a list, a set or a text.
    pub fn items(&self) -> Option<(Vec<Value>, Vec<Value>)> {
        let difference = self.difference()?;
        Some((difference.expected.items()?, difference.actual.items()?))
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
                if self.keys().is_some_and(|keys| keys.0 == keys.1) =>
            {
                right.iter().zip(yours).map(|(a, b)| (&a.1, &b.1)).collect()
            }
            (Value::List(right), Value::List(yours)) if right.len() == yours.len() => {
                right.iter().zip(yours).collect()
            }
            _ => vec![(expected, actual)],
        };
        let differing = pairs.into_iter().filter(|(a, b)| !self.agree(a, b));
        let numbers = differing.map(|(right, yours)| Some((right.number()?, yours.number()?)));
        numbers.collect::<Option<_>>().unwrap_or_default()
    }

    /// Whether they are equal, but for the last digits of floats.
    pub fn agree(&self, one: &Value, other: &Value) -> bool {
        one.agrees_with(other, self.tolerance)
    }
}
