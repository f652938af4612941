//! Says in a sentence where a wrong result first differs from the right one.

use crate::record::FLOAT_DIGITS;
use checker::protocol::WRONG_FORM;
use checker::{Difference, Example};
use harness::cases::NOT_REDUCIBLE;
use harness::value::Value;
use std::collections::BTreeMap;

/// Longer values are left to the lines that show both results in full.
const MAX_QUOTED_CHARS: usize = 60;
const LONG_LIST: usize = 40;

/// `parts` is that of the record.
pub fn of_results(example: &Example, parts: &BTreeMap<String, Vec<String>>) -> String {
    let Some(difference) = example.difference() else {
        return String::new();
    };
    let name_of = |index: usize| parts.get(&example.function)?.get(index);
    let whole = match (difference.field, difference.part) {
        (Some(field), _) => format!("The field `{field}`"),
        (_, Some(index)) => match name_of(index).filter(|name| !name.is_empty()) {
            Some(name) => name.clone(),
            None => format!("The {} part of the result", ordinal(index)),
        },
        _ => "The result".to_string(),
    };
    in_map(example, difference, &whole)
        .or_else(|| in_list(example, difference, &whole))
        .unwrap_or_else(|| should_be(&whole, difference.expected, difference.actual))
}

/// A reduction may name its parts: `(("the length", 3), ("whether it is sorted", true))`.
pub fn of_reductions(example: &Example) -> String {
    let (Some(expected), Some(actual)) = (&example.expected, example.actual()) else {
        return String::new();
    };
    if actual.to_string() == NOT_REDUCIBLE {
        return WRONG_FORM.to_string();
    }
    let mut parts = vec![(expected, actual)];
    parts.extend(expected.parts_beside(actual));
    let named = parts.into_iter().find_map(|pair| match pair {
        (Value::Tuple(right), Value::Tuple(yours)) => match (&right[..], &yours[..]) {
            ([Value::Text(name), right], [_, yours]) if !example.agree(right, yours) => Some(
                should_be(&format!("In a right result, {name}"), right, yours),
            ),
            _ => None,
        },
        _ => None,
    });
    named
        .or_else(|| in_map(example, example.difference()?, "The result"))
        .or_else(|| stray_item(example, "The result"))
        .unwrap_or_else(|| should_be("What all right results share", expected, actual))
}

fn in_map(example: &Example, difference: Difference, whole: &str) -> Option<String> {
    let (Value::Map(right), Value::Map(yours)) = (difference.expected, difference.actual) else {
        return None;
    };
    let (right_keys, your_keys) = example.keys()?;
    if let Some(key) = lacking(&right_keys, &your_keys).first() {
        return Some(format!(
            "{whole} should have the key {}, but yours does not.",
            quoted(key)
        ));
    }
    if let Some(key) = lacking(&your_keys, &right_keys).first() {
        return Some(format!(
            "{whole} should not have the key {}, but yours does.",
            quoted(key)
        ));
    }
    let mut entries = right.iter().zip(yours);
    let ((key, right), (_, yours)) = entries.find(|(a, b)| !example.agree(&a.1, &b.1))?;
    Some(should_be(
        &format!("The value for {}", quoted(key)),
        right,
        yours,
    ))
}

fn in_list(example: &Example, difference: Difference, whole: &str) -> Option<String> {
    let (right, yours) = example.items()?;
    let noun = match difference.expected {
        Value::Text(_) => "character",
        // In a long list, a place says more than an item does.
        Value::List(_) if right.len() == yours.len() || right.len() > LONG_LIST => "item",
        _ => {
            return stray_item(example, whole)
                .or_else(|| wrong_length(whole, "item", &right, &yours));
        }
    };
    let mut pairs = right.iter().zip(&yours).enumerate();
    let Some((index, (right, yours))) = pairs.find(|(_, (a, b))| !example.agree(a, b)) else {
        return wrong_length(whole, noun, &right, &yours);
    };
    let mut what = format!("The {} {noun}", ordinal(index));
    if difference.part.is_some() || difference.field.is_some() {
        what += &format!(" of {}", whole.replacen("The", "the", 1));
    }
    Some(should_be(&what, right, yours))
}

/// "first" for the index 0.
fn ordinal(index: usize) -> String {
    let number = index + 1;
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    let word = ["first", "second", "third"].get(index);
    word.map_or_else(|| format!("{number}{ending}"), |word| word.to_string())
}

fn stray_item(example: &Example, whole: &str) -> Option<String> {
    let (right, yours) = example.items()?;
    let is_float = |value: &&Value| matches!(value, Value::Float(_));
    // Floats that are close enough are not equal, and would look like strays.
    if right
        .iter()
        .flat_map(Value::descendants)
        .any(|value| is_float(&value))
    {
        return None;
    }
    if let Some(item) = lacking(&yours, &right).first() {
        return Some(format!(
            "{whole} should not hold {}, but yours does.",
            quoted(item)
        ));
    }
    let item = quoted(lacking(&right, &yours).first()?);
    Some(format!("{whole} should hold {item}, but yours does not."))
}

fn wrong_length(whole: &str, noun: &str, right: &[Value], yours: &[Value]) -> Option<String> {
    let (right, yours) = (right.len(), yours.len());
    let plural = if right == 1 { "" } else { "s" };
    (right != yours)
        .then(|| format!("{whole} should have {right} {noun}{plural}, but yours has {yours}."))
}

fn should_be(what: &str, right: &Value, yours: &Value) -> String {
    format!(
        "{what} should be {}, but yours is {}.",
        quoted(right),
        quoted(yours)
    )
}

fn quoted(value: &Value) -> String {
    let text = value.rounded(FLOAT_DIGITS).to_string();
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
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
