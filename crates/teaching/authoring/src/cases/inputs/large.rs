//! The few large inputs, in [short forms](series).

use crate::cases::shape::{CollectionKind, Form, Shape};
use crate::cases::types::primitive;
use harness::value::{Value, series};

/// How the items of a long list, or the arguments of many calls, follow each other.
#[derive(Clone, Copy)]
pub struct Pattern {
    pub count: i128,
    step: i128,
    modulus: i128,
    /// The number of the first word. With as many digits each, words sort as their numbers do.
    first_word: i128,
}

/// Rising, scattered with repeats only at the end, and scattered with many repeats. Each passes a cap of 1,000 or 1,024.
pub const PATTERNS: [Pattern; 3] = [
    Pattern {
        count: 2000,
        step: 1,
        modulus: i32::MAX as i128,
        first_word: 1000,
    },
    Pattern {
        count: 1100,
        step: 769,
        modulus: 1061,
        first_word: 1000,
    },
    Pattern {
        count: 1100,
        step: 37,
        modulus: MANY_REPEATS,
        first_word: 1000,
    },
];

/// A quadratic answer that copies texts is slow, and needs much memory.
const MAX_TEXTS: i128 = 1100;
const MANY_REPEATS: i128 = 101;
pub const DEPTH: i128 = 1100;

impl Pattern {
    /// The item at index `i` is `i * step`, less any multiple of `count`.
    pub fn cyclic(count: i128, step: i128) -> Pattern {
        Pattern {
            count,
            step,
            modulus: count,
            first_word: 100_000,
        }
    }

    pub fn has_many_repeats(self) -> bool {
        self.modulus == MANY_REPEATS
    }

    /// A large value of that shape, if it is a list or a text. `small` is an ordinary one, and
    /// `salt` tells one argument from another.
    pub fn large(self, shape: &Shape, small: &Value, salt: i128) -> Option<Value> {
        let named = |name: &str, parts: [Value; 2]| Value::Named(name.to_string(), parts.into());
        match (&shape.form, small) {
            (Form::Collection(list), _) if !matches!(list.kind, CollectionKind::Array(_)) => {
                let item = self.item(&list.item, salt)?;
                let has_texts = item
                    .descendants()
                    .iter()
                    .any(|part| part.name() == Some(series::WORD));
                let count = if has_texts {
                    self.count.min(MAX_TEXTS)
                } else {
                    self.count
                };
                Some(named(series::MANY, [Value::Int(count), item]))
            }
            (Form::Text { .. }, Value::Text(text)) => {
                // As many words as other lists have items, or one long run, or the text over again.
                let separator = text.chars().find(|letter| " ,;\n".contains(*letter));
                let first = text.chars().next()?;
                let unit = match separator {
                    _ if self.step == 1 => first.to_string(),
                    Some(separator) if !self.has_many_repeats() => format!("{first}{separator}"),
                    _ => String::from_iter(text.chars().chain(separator)),
                };
                let length = if !self.has_many_repeats() {
                    1
                } else {
                    unit.chars().count()
                };
                let times = Value::Int(self.count / length as i128 + 1);
                Some(named(series::REPEATED, [Value::Text(unit), times]))
            }
            _ => None,
        }
    }

    /// A value of that shape, with holes.
    pub fn item(self, shape: &Shape, salt: i128) -> Option<Value> {
        let hole = |name: &str, modulus: i128, offset: i128| {
            Value::Named(
                name.to_string(),
                [self.step, modulus, offset].map(Value::Int).into(),
            )
        };
        let items = |shapes: &[Shape]| {
            let salted = shapes.iter().zip(salt..);
            salted
                .map(|(shape, salt)| self.item(shape, salt))
                .collect::<Option<Vec<_>>>()
        };
        Some(match &shape.form {
            Form::Int { max, .. } if *max < 4000 => {
                hole(series::NUMBER, (max / 2).min(self.modulus), 1)
            }
            Form::Int { .. } => hole(series::NUMBER, self.modulus, 1 + salt),
            Form::Float => hole(series::FLOAT, self.modulus, 1 + salt),
            Form::Char => hole(series::LETTER, 26, 0),
            Form::Text { .. } => hole(series::WORD, self.modulus, self.first_word + salt),
            Form::Bool => Value::Bool(true),
            Form::Choice(choices) => Value::Text(choices.first()?.clone()),
            Form::Tuple(shapes) => Value::Tuple(items(shapes)?),
            Form::Boxed(inner) => self.item(inner, salt)?,
            Form::Collection(list) if list.kind == CollectionKind::List => {
                Value::List(items(&[list.item.clone(), list.item.clone()])?)
            }
            Form::Variants { variants, .. } => {
                let plain = variants.iter().filter(|variant| !variant.is_recursive());
                let variant = plain.min_by_key(|variant| variant.fields.is_empty())?;
                variant.value(items(&variant.fields)?)
            }
            _ => return None,
        })
    }
}

/// A recursive value that is one long chain. `leaf` gives the smallest value of a shape.
pub fn nested(
    shape: &Shape,
    depth: i128,
    leaf: &impl Fn(&Shape) -> Option<Value>,
) -> Option<Value> {
    let is_knot =
        |inner: &&Shape| matches!(inner.form, Form::Recursive(_)) && inner.rust == shape.rust;
    let own = shape.descendants().into_iter().find(is_knot)?;
    let parts = vec![Value::Int(depth), leaf(own)?, wrapper(shape, leaf)?];
    Some(Value::Named(series::NESTED.to_string(), parts))
}

/// A value whose first recursive part is the hole for the rest of the chain.
fn wrapper(shape: &Shape, leaf: &impl Fn(&Shape) -> Option<Value>) -> Option<Value> {
    let parts = |shapes: &[Shape]| {
        let first = shapes.iter().position(Shape::is_recursive);
        let values = shapes
            .iter()
            .enumerate()
            .map(|(index, part)| match part.is_recursive() {
                true if Some(index) == first => wrapper(part, leaf),
                true => leaf(part),
                false => PATTERNS[0].item(part, 0),
            });
        values.collect::<Option<Vec<_>>>()
    };
    Some(match &shape.form {
        Form::Recursive(_) => Value::Named(series::INNER.to_string(), Vec::new()),
        Form::Boxed(inner) => wrapper(inner, leaf)?,
        Form::Tuple(shapes) => Value::Tuple(parts(shapes)?),
        Form::Collection(list) => Value::List(vec![wrapper(&list.item, leaf)?]),
        Form::Variants { variants, .. } => {
            let variant = variants.iter().find(|variant| variant.is_recursive())?;
            variant.value(parts(&variant.fields)?)
        }
        _ => return None,
    })
}

/// The largest whole number that a value of this shape can hold.
pub fn widest(shape: &Shape) -> Option<i128> {
    let bounds = shape
        .descendants()
        .into_iter()
        .filter_map(|part| match part.form {
            Form::Int { max, .. } if part.rust != "usize" => Some(max),
            _ => None,
        });
    bounds.max()
}

/// The largest whole number of a type to which the code converts one.
pub fn widest_cast(code: &str) -> Option<i128> {
    let names = ["u16", "i16", "u32", "i32", "u64", "i64", "u128", "i128"].into_iter();
    let used = names.filter(|name| {
        code.contains(&format!(" as {name}")) || code.contains(&format!("{name}::from("))
    });
    used.filter_map(|name| widest(&primitive(name)?)).max()
}
