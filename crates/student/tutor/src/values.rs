//! Shows a value in a steady order, and says how it differs from what it was.

use harness::value::Value;
use std::collections::HashMap;
use terminal::{Line, Style, color};

pub const CHANGED: Style = Style::colored(color::MAGENTA).bold();

/// With its sets and maps sorted.
pub fn steady(text: &str) -> String {
    Value::parse(text).to_string()
}

/// The items of a collection, each as text, and its brackets.
pub fn items(value: &Value) -> Option<(Vec<String>, [&'static str; 2])> {
    let spelled = |items: &[Value]| items.iter().map(Value::to_string).collect();
    let entry = |(key, value): &(Value, Value)| format!("{key}: {value}");
    match value {
        Value::List(items) => Some((spelled(items), ["[", "]"])),
        Value::Set(items) => Some((spelled(items), ["{", "}"])),
        Value::Map(entries) => Some((entries.iter().map(entry).collect(), ["{", "}"])),
        _ => None,
    }
}

/// For each of `these`, whether `those` lacks it. Of equal items, the later ones are lacking.
fn lacking(these: &[String], those: &[String]) -> Vec<bool> {
    let mut counts = HashMap::new();
    for item in those {
        *counts.entry(item).or_insert(0) += 1;
    }
    let lacks = |item| {
        let count = counts.entry(item).or_insert(0);
        *count -= 1;
        *count < 0
    };
    these.iter().map(lacks).collect()
}

/// The value, with what is new in it marked.
pub fn marked(text: &str, before: Option<&str>) -> Line {
    let value = Value::parse(text);
    if before == Some(text) {
        return Line::new().plain(&value.to_string());
    }
    let earlier = before.and_then(|it| items(&Value::parse(it)));
    let (Some((now, [open, close])), Some((earlier, _))) = (items(&value), earlier) else {
        return Line::new().styled(&value.to_string(), CHANGED);
    };
    let mut line = Line::new().plain(open);
    for (index, (item, is_new)) in now.iter().zip(lacking(&now, &earlier)).enumerate() {
        line.push(if index > 0 { ", " } else { "" }, Style::PLAIN);
        line.push(item, if is_new { CHANGED } else { Style::PLAIN });
    }
    line.plain(close)
}

/// Breaks neither a pair of numbers nor a key from its value.
pub fn wrapped(line: &Line, width: usize) -> Vec<Line> {
    let text: Vec<char> = line.text().chars().collect();
    line.wrapped_where(width, &|at| {
        let before = text.get(..at).unwrap_or_default();
        let is_number = |it: &&char| it.is_ascii_digit() || **it == '-';
        match before {
            [.., ':'] => false,
            [earlier @ .., '0'..='9', ','] => {
                earlier.iter().rfind(|it| !is_number(it)) != Some(&'(')
            }
            _ => true,
        }
    })
}

/// Such as `gains 3, 4 and loses 1`. `None` unless both are collections, with other items.
pub fn difference(text: &str, before: &str) -> Option<String> {
    let [now, earlier] = [text, before].map(|it| items(&Value::parse(it)));
    let (now, earlier) = (now?.0, earlier?.0);
    let part = |verb: &str, these: &[String], those: &[String]| {
        let found = these.iter().zip(lacking(these, those)).filter(|it| it.1);
        let found: Vec<&str> = found.map(|it| &**it.0).collect();
        (!found.is_empty()).then(|| format!("{verb} {}", found.join(", ")))
    };
    let parts = [part("gains", &now, &earlier), part("loses", &earlier, &now)];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| parts.join(" and "))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn new_parts(text: &str, before: &str) -> String {
        let line = marked(text, Some(before));
        let new: Vec<_> = line
            .glyphs
            .into_iter()
            .filter(|it| it.style == CHANGED)
            .collect();
        Line::from(&new[..]).text()
    }

    #[test]
    fn only_what_is_new_is_marked() {
        assert_eq!(new_parts("[2, 3, 2]", "[1, 2, 3]"), "2");
        assert_eq!(new_parts("{3: 1, 1: 5}", "{1: 4, 3: 1}"), "1: 5");
        assert_eq!(new_parts("Some(1)", "None"), "Some(1)");
        assert_eq!(new_parts("7", "7"), "");
    }

    #[test]
    fn a_difference_counts_repeats() {
        let said = difference("[2, 2, 3]", "[1, 2]");
        assert_eq!(said.as_deref(), Some("gains 2, 3 and loses 1"));
        assert_eq!(difference("[2, 1]", "[1, 2]"), None);
    }
}
