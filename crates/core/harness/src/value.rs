//! Any value as a tree, read from the text that `{:?}` prints or from a Rust literal.
//!
//! This is how one mechanism serves every type: sets and maps compare in any order, fields by name,
//! floats within a tolerance, and a diagnosis can ask what is missing from a list.

mod convert;
mod parse;
#[doc(hidden)]
pub mod series;

pub use convert::FromValue;

use crate::wire::Wire;
use std::cmp::Ordering;
use std::fmt::{self, Display, Formatter};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Int(i128),
    Float(Float),
    Bool(bool),
    Char(char),
    Text(String),
    List(Vec<Value>),
    Tuple(Vec<Value>),
    /// Sorted, and never empty: `{}` is a map.
    Set(Vec<Value>),
    /// Sorted by key.
    Map(Vec<(Value, Value)>),
    /// A variant, a tuple struct or a call: `None`, `Some(1)`, `double(21)`.
    Named(String, Vec<Value>),
    Struct(String, Fields),
    /// Methods called one after another, each a `Named`: `Stack::new().push(1).pop()`.
    Chain(Vec<Value>),
    /// Text that follows none of these forms, on one line.
    Other(String),
}

/// A struct's fields: shown in the order in which they were written, and compared by name.
#[derive(Clone, Debug)]
pub struct Fields(pub Vec<(String, Value)>);

impl Fields {
    /// `{:?}` prints the field `r#type` as `type`, so either spelling finds it.
    pub fn get(&self, name: &str) -> Option<&Value> {
        let plain = |name| str::trim_start_matches(name, "r#");
        let found = self.0.iter().find(|(known, _)| plain(known) == plain(name));
        found.map(|(_, value)| value)
    }

    fn by_name(&self) -> Vec<&(String, Value)> {
        let mut fields: Vec<&(String, Value)> = Vec::new();
        for field in &self.0 {
            fields.insert(fields.partition_point(|other| other.0 <= field.0), field);
        }
        fields
    }
}

/// An `f64` with a total order, so that values can be sorted.
#[derive(Clone, Copy, Debug)]
pub struct Float(pub f64);

/// Two floats agree if they are within either of these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance {
    pub relative: f64,
    pub absolute: f64,
}

impl Tolerance {
    pub fn allows(self, one: f64, other: f64) -> bool {
        if !one.is_finite() || !other.is_finite() {
            return one == other || (one.is_nan() && other.is_nan());
        }
        let relative = self.relative * one.abs().max(other.abs());
        (one - other).abs() <= relative.max(self.absolute)
    }
}

impl Value {
    fn other(text: &str) -> Value {
        Value::Other(text.replace('\n', "\\n").replace(['\t', '\r'], " "))
    }

    /// Equal, but for floats, which need only be close.
    pub fn agrees_with(&self, other: &Value, tolerance: Tolerance) -> bool {
        if let (Value::Float(one), Value::Float(other)) = (self, other) {
            return tolerance.allows(one.0, other.0);
        }
        let pairs = self.parts_beside(other);
        if pairs.is_empty() || [self, other].map(|side| side.parts().len()) != [pairs.len(); 2] {
            return self == other;
        }
        let mut pairs = pairs.into_iter();
        std::mem::discriminant(self) == std::mem::discriminant(other)
            && self.name() == other.name()
            && pairs.all(|(one, other)| one.agrees_with(other, tolerance))
    }

    /// Each part with the part of `other` that stands for it: the field of the same name, or else
    /// the part in the same place. A part that has none is left out.
    pub fn parts_beside<'a>(&'a self, other: &'a Value) -> Vec<(&'a Value, &'a Value)> {
        let (Value::Struct(_, fields), Value::Struct(_, others)) = (self, other) else {
            return self.parts().into_iter().zip(other.parts()).collect();
        };
        let pairs = fields.by_name().into_iter().zip(others.by_name());
        let alike = pairs.filter(|(one, other)| one.0 == other.0);
        alike.map(|(one, other)| (&one.1, &other.1)).collect()
    }

    /// A field of a struct, or of a variant that is written like one.
    pub fn field(&self, name: &str) -> Option<&Value> {
        match self {
            Value::Struct(_, fields) => fields.get(name),
            _ => None,
        }
    }

    /// The name of a variant, struct or call, without its path: `Bfs` for `Mode::Bfs`.
    pub fn name(&self) -> Option<&str> {
        match self {
            Value::Named(path, _) | Value::Struct(path, _) => path.rsplit("::").next(),
            _ => None,
        }
    }

    /// The values directly inside. A map gives each key and then its value.
    pub fn parts(&self) -> Vec<&Value> {
        match self {
            Value::List(items)
            | Value::Tuple(items)
            | Value::Set(items)
            | Value::Chain(items)
            | Value::Named(_, items) => items.iter().collect(),
            Value::Map(entries) => entries.iter().flat_map(|(key, it)| [key, it]).collect(),
            Value::Struct(_, fields) => fields.0.iter().map(|(_, value)| value).collect(),
            _ => Vec::new(),
        }
    }

    pub fn parts_mut(&mut self) -> Vec<&mut Value> {
        match self {
            Value::List(items)
            | Value::Tuple(items)
            | Value::Set(items)
            | Value::Chain(items)
            | Value::Named(_, items) => items.iter_mut().collect(),
            Value::Map(entries) => (entries.iter_mut())
                .flat_map(|(key, value)| [key, value])
                .collect(),
            Value::Struct(_, fields) => fields.0.iter_mut().map(|(_, value)| value).collect(),
            _ => Vec::new(),
        }
    }

    /// The items of a list or a set, or the characters of a text.
    pub fn items(&self) -> Option<Vec<Value>> {
        match self {
            Value::List(items) | Value::Set(items) => Some(items.clone()),
            Value::Text(text) => Some(text.chars().map(Value::Char).collect()),
            // An empty set prints as an empty map does.
            Value::Map(entries) if entries.is_empty() => Some(Vec::new()),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Value::Int(number) => Some(*number as f64),
            Value::Float(number) => Some(number.0),
            _ => None,
        }
    }

    /// This value and every value inside it, however deep.
    pub fn descendants(&self) -> Vec<&Value> {
        let mut found = vec![self];
        let mut next = 0;
        while let Some(value) = found.get(next) {
            found.extend(value.parts());
            next += 1;
        }
        found
    }

    /// The same value with each float cut to that many significant digits.
    #[must_use]
    pub fn rounded(&self, digits: usize) -> Value {
        let all = |items: &[Value]| items.iter().map(|it| it.rounded(digits)).collect();
        match self {
            Value::Float(Float(number)) => {
                let short = format!("{number:.*e}", digits - 1).parse();
                // Adding zero turns -0.0 into 0.0.
                Value::Float(Float(short.unwrap_or(*number) + 0.0))
            }
            Value::List(items) => Value::List(all(items)),
            Value::Tuple(items) => Value::Tuple(all(items)),
            Value::Named(name, items) => Value::Named(name.clone(), all(items)),
            Value::Map(entries) => Value::Map(rounded_pairs(entries, digits)),
            Value::Struct(name, fields) => {
                Value::Struct(name.clone(), Fields(rounded_pairs(&fields.0, digits)))
            }
            other => other.clone(),
        }
    }

    /// Puts all fields in the order of their names, so that equal values are spelled alike.
    pub fn sort_fields(&mut self) {
        if let Value::Struct(_, fields) = self {
            fields.0 = fields.by_name().into_iter().cloned().collect();
        }
        self.parts_mut().into_iter().for_each(Value::sort_fields);
    }
}

fn rounded_pairs<K: Clone>(pairs: &[(K, Value)], digits: usize) -> Vec<(K, Value)> {
    let round = |(key, value): &(K, Value)| (key.clone(), value.rounded(digits));
    pairs.iter().map(round).collect()
}

/// As `{:?}` spells the original, with sets and maps sorted.
impl Display for Value {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Value::Int(number) => write!(f, "{number}"),
            Value::Float(Float(number)) => write!(f, "{number:?}"),
            Value::Bool(truth) => write!(f, "{truth}"),
            Value::Char(letter) => write!(f, "{letter:?}"),
            Value::Text(text) => write!(f, "{text:?}"),
            Value::List(items) => write!(f, "[{}]", joined(items, ", ")),
            Value::Tuple(items) if items.len() == 1 => write!(f, "({},)", items[0]),
            Value::Tuple(items) => write!(f, "({})", joined(items, ", ")),
            Value::Set(items) => write!(f, "{{{}}}", joined(items, ", ")),
            Value::Map(entries) => write!(f, "{{{}}}", joined_pairs(entries)),
            // Variants are capitalised, and calls are not.
            Value::Named(path, items) if !self.is_capitalised() => {
                let arguments: Vec<String> = items.iter().map(argument).collect();
                write!(f, "{path}({})", arguments.join(", "))
            }
            Value::Named(path, items) if items.is_empty() => f.write_str(path),
            Value::Named(path, items) => write!(f, "{path}({})", joined(items, ", ")),
            Value::Struct(name, fields) => write!(f, "{name} {{ {} }}", joined_pairs(&fields.0)),
            Value::Chain(calls) => f.write_str(&joined(calls, ".")),
            Value::Other(text) => f.write_str(text),
        }
    }
}

impl Value {
    fn is_capitalised(&self) -> bool {
        let name = self.name().unwrap_or_default();
        name.starts_with(char::is_uppercase)
    }
}

/// A library's `{:?}` may be a call that builds the value, and such calls take slices.
fn argument(value: &Value) -> String {
    match value {
        Value::List(_) => format!("&{value}"),
        _ => value.to_string(),
    }
}

fn joined(items: &[Value], separator: &str) -> String {
    let texts: Vec<String> = items.iter().map(Value::to_string).collect();
    texts.join(separator)
}

fn joined_pairs(pairs: &[(impl Display, Value)]) -> String {
    let spell = |(key, value): &(_, Value)| format!("{key}: {value}");
    pairs.iter().map(spell).collect::<Vec<_>>().join(", ")
}

impl Wire for Value {
    fn put(&self, out: &mut Vec<u8>) {
        self.to_string().put(out);
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        Some(Value::parse(&String::take(input)?))
    }
}

impl Wire for Tolerance {
    fn put(&self, out: &mut Vec<u8>) {
        (self.relative, self.absolute).put(out);
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        let (relative, absolute) = Wire::take(input)?;
        Some(Tolerance { relative, absolute })
    }
}

impl Ord for Float {
    fn cmp(&self, other: &Float) -> Ordering {
        self.0.total_cmp(&other.0)
    }
}

impl PartialOrd for Float {
    fn partial_cmp(&self, other: &Float) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Float {
    fn eq(&self, other: &Float) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Float {}

impl Ord for Fields {
    fn cmp(&self, other: &Fields) -> Ordering {
        self.by_name().cmp(&other.by_name())
    }
}

impl PartialOrd for Fields {
    fn partial_cmp(&self, other: &Fields) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fields {
    fn eq(&self, other: &Fields) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Fields {}
