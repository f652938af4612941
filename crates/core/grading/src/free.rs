//! The parts of an expected result that the contract leaves to the student.
//!
//! A record marks each around the solution's own choice: `Err(__any("frozen"))`. Before a result
//! is compared or explained, each mark is replaced by what the student chose, so all that follows
//! works on plain values.

use harness::value::Value;
use std::collections::BTreeMap;

/// `__any(value)`: any value will do.
const ANY: &str = "__any";
/// `__any_order(list, depth)`: these items in any order. With a depth of 2, so for lists in them.
const ANY_ORDER: &str = "__any_order";
/// `__any_of_length(value)`: any list or text that is as long.
const ANY_OF_LENGTH: &str = "__any_of_length";
/// Items whose floats agree this far are the same item.
const DIGITS: usize = 8;

pub fn any(value: Value) -> Value {
    Value::Named(ANY.to_string(), vec![value])
}

/// Of a value that has no length, nothing is required.
pub fn any_of_length(value: Value) -> Value {
    match value {
        Value::List(_) | Value::Text(_) => Value::Named(ANY_OF_LENGTH.to_string(), vec![value]),
        _ => any(value),
    }
}

/// A text may be measured in bytes or in characters.
pub fn are_as_long(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::List(one), Value::List(other)) => one.len() == other.len(),
        (Value::Text(one), Value::Text(other)) => {
            one.len() == other.len() || one.chars().count() == other.chars().count()
        }
        _ => false,
    }
}

pub fn any_order(list: Value, depth: usize) -> Value {
    Value::Named(ANY_ORDER.to_string(), vec![list, Value::Int(depth as i128)])
}

pub fn is_marked(value: &Value) -> bool {
    matches!(value.name(), Some(ANY | ANY_ORDER | ANY_OF_LENGTH))
}

pub fn has_marks(expected: &str) -> bool {
    expected.contains(ANY)
}

/// Whether more than an order is free.
pub fn has_choice(expected: &str) -> bool {
    expected.replace(ANY_ORDER, "").contains(ANY)
}

/// The right result that is nearest to the student's or, without one, the solution's own.
pub fn nearest(expected: &str, actual: Option<&str>) -> String {
    if !has_marks(expected) {
        return expected.to_string();
    }
    let mut right = Value::parse(expected);
    fit(&mut right, actual.map(Value::parse).as_ref());
    right.to_string()
}

/// The value with its lists sorted, down to that many lists deep.
pub fn in_order(value: &Value, depth: usize) -> Value {
    fn sort(value: &mut Value, depth: usize) {
        let is_list = matches!(value, Value::List(_));
        if depth > 0 {
            for part in value.parts_mut() {
                sort(part, depth - usize::from(is_list));
            }
            if let Value::List(items) = value {
                items.sort();
            }
        }
    }
    let mut copy = value.rounded(DIGITS);
    sort(&mut copy, depth);
    copy
}

pub(crate) fn fit(right: &mut Value, yours: Option<&Value>) {
    if let Value::Named(name, parts) = right {
        match (name.as_str(), &parts[..], yours) {
            (ANY, _, Some(yours)) => return *right = yours.clone(),
            (ANY_ORDER, [Value::List(items), Value::Int(depth)], Some(Value::List(yours))) => {
                return *right = Value::List(in_order_of(yours, items, *depth as usize));
            }
            (ANY_OF_LENGTH, [own], Some(yours)) if are_as_long(own, yours) => {
                return *right = yours.clone();
            }
            (ANY | ANY_ORDER | ANY_OF_LENGTH, [own, ..], _) => {
                *right = own.clone();
                return fit(right, None);
            }
            _ => {}
        }
    }
    let yours = yours.filter(|yours| yours.name() == right.name());
    if let Value::Struct(_, fields) = right {
        for (name, field) in &mut fields.0 {
            fit(field, yours.and_then(|yours| yours.field(name)));
        }
        return;
    }
    let mut yours = yours.map(Value::parts).unwrap_or_default().into_iter();
    for part in right.parts_mut() {
        fit(part, yours.next());
    }
}

/// The student's items that are right, and then those that are missing.
fn in_order_of(yours: &[Value], right: &[Value], depth: usize) -> Vec<Value> {
    let mut unmatched: BTreeMap<Value, Vec<&Value>> = BTreeMap::new();
    for item in right {
        let alike = unmatched.entry(in_order(item, depth - 1));
        alike.or_default().push(item);
    }
    let mut items = yours.to_vec();
    items.retain(|item| {
        let alike = unmatched.get_mut(&in_order(item, depth - 1));
        alike.and_then(Vec::pop).is_some()
    });
    items.extend(unmatched.into_values().flatten().cloned());
    items
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_order_takes_every_shuffle_and_no_other_list() {
        let mut rng = harness::Rng::with_seed(1);
        for _ in 0..200 {
            let mut items = Vec::from_iter((0..rng.usize(1..8)).map(|_| rng.u8(..4)));
            let expected = any_order(Value::parse(&format!("{items:?}")), 1).to_string();
            let is_right = |items: &[u8]| {
                let actual = format!("{items:?}");
                nearest(&expected, Some(&actual)) == actual
            };
            rng.shuffle(&mut items);
            assert!(is_right(&items), "{expected}");
            items[0] += 1;
            assert!(!is_right(&items) && !is_right(&items[1..]), "{expected}");
        }
    }

    #[test]
    fn only_what_is_marked_follows_the_student() {
        for (expected, actual, nearest_right) in [
            (r#"Err(__any("a"))"#, r#"Err("b")"#, r#"Err("b")"#),
            (r#"Err(__any("a"))"#, "Ok(1)", r#"Err("a")"#),
            ("Some((__any(1), 2))", "Some((7, 3))", "Some((7, 2))"),
            (
                "P { a: __any(1), b: 2 }",
                "P { b: 5, a: 9 }",
                "P { a: 9, b: 2 }",
            ),
            ("__any_order([1, 2, 2], 1)", "[2, 1, 2]", "[2, 1, 2]"),
            ("__any_order([1, 2, 2], 1)", "[2, 1, 1]", "[2, 1, 2]"),
            (
                "__any_order([[1, 2], [3]], 1)",
                "[[3], [2, 1]]",
                "[[3], [1, 2]]",
            ),
            (
                "__any_order([[1, 2], [3]], 2)",
                "[[3], [2, 1]]",
                "[[3], [2, 1]]",
            ),
            ("__any_of_length([1, 4])", "[2, 3]", "[2, 3]"),
            ("__any_of_length([1, 4])", "[1, 1, 3]", "[1, 4]"),
            (r#""__any(1)""#, "2", r#""__any(1)""#),
        ] {
            assert_eq!(nearest(expected, Some(actual)), nearest_right);
        }
    }
}
