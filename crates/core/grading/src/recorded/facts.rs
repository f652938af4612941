//! What can be true of one call, whatever the exercise. Conditions refer to these by name.

use super::example::{Example, has_repeats, items, lacking, number, sorted};
use harness::value::Value;
use runner::Accident;

/// A name, and whether it is true of a call.
pub type Fact = (&'static str, fn(&Example) -> bool);

pub fn all() -> impl Iterator<Item = &'static Fact> {
    [INPUTS, RESULTS, NUMBERS, ITEMS, ROWS, ACCIDENTS]
        .into_iter()
        .flatten()
}

const INPUTS: &[Fact] = &[
    ("empty-input", |it| has_length(it, 0)),
    ("single-item", |it| has_length(it, 1)),
    ("zero-input", |it| {
        holds(it, |value| number(value) == Some(0.0))
    }),
    ("negative-input", |it| {
        holds(it, |value| number(value).is_some_and(|number| number < 0.0))
    }),
    ("all-negative-input", |it| {
        let is_negative = |item: &Value| number(item).is_some_and(|number| number < 0.0);
        let mut lists = it.arguments.iter().filter_map(items);
        lists.any(|list| !list.is_empty() && list.iter().all(is_negative))
    }),
    ("repeated-input", |it| {
        let mut lists = it.arguments.iter().filter_map(items);
        lists.any(|list| has_repeats(&list))
    }),
    ("equal-arguments", |it| has_repeats(&it.arguments)),
    ("capital-input", |it| holds_letter(it, char::is_uppercase)),
    ("spaced-input", |it| holds_letter(it, char::is_whitespace)),
    ("accented-input", |it| {
        holds_letter(it, |letter| !letter.is_ascii())
    }),
    ("large-input", |it| {
        let is_long = |value: &Value| {
            value.parts().len() > 60 || value.to::<String>().is_some_and(|text| text.len() > 60)
        };
        holds(it, is_long) || holds(it, |it| number(it).is_some_and(|it| it.abs() > 200.0))
    }),
];

const RESULTS: &[Fact] = &[
    ("empty", |it| it.actual().is_some_and(is_empty)),
    ("should-be-empty", |it| is_empty(&it.expected)),
    ("unchanged", |it| {
        it.actual()
            .is_some_and(|actual| it.arguments.first() == Some(actual))
    }),
    ("opposite", |it| {
        it.difference()
            .is_some_and(|wrong| wrong.actual.to::<bool>().is_some())
    }),
    ("true-for-false", |it| gives(it, &Value::Bool(true))),
    ("false-for-true", |it| gives(it, &Value::Bool(false))),
    ("none-for-some", |it| gives_variant(it, "None")),
    ("some-for-none", |it| gives_variant(it, "Some")),
    ("err-for-ok", |it| {
        gives_variant(it, "Err") && it.expected.name() == Some("Ok")
    }),
    ("ok-for-err", |it| gives_variant(it, "Ok")),
    ("part-1-wrong", |it| is_part_wrong(it, 0)),
    ("part-2-wrong", |it| is_part_wrong(it, 1)),
    ("part-3-wrong", |it| is_part_wrong(it, 2)),
    ("takes-first", |it| takes(it, <[Value]>::first)),
    ("takes-last", |it| takes(it, <[Value]>::last)),
    ("takes-several", |it| {
        taking(it).is_some_and(|(given, _, left)| left.len() + 1 < given.len())
    }),
    ("other-case", |it| texts_agree(it, str::to_lowercase)),
    ("same-letters", |it| {
        texts_agree(it, |text| {
            text.to_lowercase()
                .replace(|it: char| !it.is_alphanumeric(), "")
        })
    }),
    ("other-spacing", |it| {
        texts_agree(it, |text| text.split_whitespace().collect())
    }),
];

const NUMBERS: &[Fact] = &[
    ("too-high", |it| {
        each_number(it, |right, yours| yours > right)
    }),
    ("too-low", |it| {
        each_number(it, |right, yours| yours < right)
    }),
    ("one-too-high", |it| {
        each_number(it, |right, yours| yours == right + 1.0)
    }),
    ("one-too-low", |it| {
        each_number(it, |right, yours| yours == right - 1.0)
    }),
    ("zero", |it| each_number(it, |_, yours| yours == 0.0)),
    ("zero-or-one", |it| it.actual().is_some_and(is_zero_or_one)),
    ("should-be-zero", |it| {
        it.numbers().iter().any(|&(right, _)| right == 0.0)
    }),
    ("wrong-sign", |it| {
        each_number(it, |right, yours| yours == -right)
    }),
    ("rounded", |it| {
        each_number(it, |right, yours| {
            right.fract() != 0.0 && yours.fract() == 0.0 && (yours - right).abs() < 1.0
        })
    }),
    ("few-decimals", |it| {
        each_number(it, |right, yours| {
            let scaled = yours * 1e4;
            let is_short = (scaled - scaled.round()).abs() < 1e-6;
            right.fract() != 0.0 && is_short && (yours - right).abs() < 1.0
        })
    }),
    ("not-a-number", |it| {
        each_number(it, |_, yours| !yours.is_finite())
    }),
];

const ITEMS: &[Fact] = &[
    ("reversed", |it| {
        lists(it, |right, yours| right.iter().rev().eq(yours))
    }),
    ("wrong-order", |it| {
        lists(it, |right, yours| sorted(right) == sorted(yours))
    }),
    ("first-missing", |it| {
        lists(it, |right, yours| right.get(1..) == Some(yours))
    }),
    ("last-missing", |it| {
        lists(it, |right, yours| without_last(right) == Some(yours))
    }),
    ("ends-missing", |it| {
        lists(it, |right, yours| {
            right.get(1..).and_then(without_last) == Some(yours)
        })
    }),
    ("extra-first", |it| {
        lists(it, |right, yours| yours.get(1..) == Some(right))
    }),
    ("extra-last", |it| {
        lists(it, |right, yours| without_last(yours) == Some(right))
    }),
    ("cut-short", |it| {
        lists(it, |right, yours| right.starts_with(yours))
    }),
    ("only-the-end", |it| {
        lists(it, |right, yours| right.ends_with(yours))
    }),
    ("runs-on", |it| {
        lists(it, |right, yours| yours.starts_with(right))
    }),
    ("too-short", |it| {
        lists(it, |right, yours| yours.len() < right.len())
    }),
    ("too-long", |it| {
        lists(it, |right, yours| yours.len() > right.len())
    }),
    ("one-too-short", |it| {
        lists(it, |right, yours| yours.len() + 1 == right.len())
    }),
    ("at-most-one-item", |it| match it.actual() {
        Some(Value::Map(entries)) => entries.len() < 2,
        other => other.and_then(items).is_some_and(|items| items.len() < 2),
    }),
    ("item-doubled", |it| {
        lists(it, |_, yours| yours.windows(2).any(|it| it[0] == it[1]))
    }),
    ("lists-every-key", |it| {
        // A call spells a map as a sorted list of pairs.
        let (Some(pairs), Some((_, yours))) = (it.arguments.first(), it.items()) else {
            return false;
        };
        let pairs = pairs.parts().into_iter();
        let keys = pairs.filter_map(|pair| pair.parts().first().copied());
        keys.eq(sorted(&yours))
    }),
    ("repeats", |it| {
        lists(it, |right, yours| has_repeats(yours) && !has_repeats(right))
    }),
    ("missing-items", |it| {
        lists(it, |right, yours| !lacking(right, yours).is_empty())
    }),
    ("extra-items", |it| {
        lists(it, |right, yours| !lacking(yours, right).is_empty())
    }),
    ("missing-keys", |it| {
        it.keys()
            .is_some_and(|(right, yours)| !lacking(&right, &yours).is_empty())
    }),
    ("extra-keys", |it| {
        it.keys()
            .is_some_and(|(right, yours)| !lacking(&yours, &right).is_empty())
    }),
    ("value-missing-items", |it| {
        let pairs = lists_by_key(it);
        let mut lacks = pairs.iter().map(|(right, yours)| lacking(right, yours));
        lacks.any(|items| !items.is_empty())
    }),
    ("values-wrong-order", |it| {
        let pairs = lists_by_key(it);
        pairs.iter().any(|(right, yours)| right != yours)
            && pairs.iter().all(|(a, b)| sorted(a) == sorted(b))
    }),
    ("given-key-missing", |it| {
        has_given_key(it, |_, yours| yours.is_none())
    }),
    ("given-key-wrong", |it| {
        has_given_key(it, |right, yours| yours != Some(right))
    }),
    ("wrong-values", |it| {
        it.keys().is_some_and(|(right, yours)| right == yours)
    }),
];

/// About a list of lists.
const ROWS: &[Fact] = &[
    ("empty-row", |it| {
        lists(it, |right, yours| {
            yours.iter().any(is_empty) && !right.iter().any(is_empty)
        })
    }),
    ("other-rows", |it| {
        lists(it, |right, yours| flattened(right) == flattened(yours))
    }),
    ("fewer-in-rows", |it| {
        lists(it, |right, yours| {
            flattened(yours).len() < flattened(right).len()
        })
    }),
    ("more-in-rows", |it| {
        lists(it, |right, yours| {
            flattened(yours).len() > flattened(right).len()
        })
    }),
];

const ACCIDENTS: &[Fact] = &[
    ("returns", |it| it.outcome.is_ok()),
    ("panics", |it| {
        matches!(it.outcome, Err(Accident::Panicked { .. }))
    }),
    ("overflows", |it| {
        let diagnosis = it.outcome.as_ref().err().and_then(super::diagnose_accident);
        diagnosis.is_some_and(|it| it.id == "overflows")
    }),
    ("too-much-work", |it| {
        it.outcome == Err(Accident::TooMuchWork)
    }),
    ("overflows-stack", |it| {
        it.outcome == Err(Accident::StackOverflow)
    }),
    ("runs-away", |it| {
        use Accident::{OutOfMemory, TimedOut, TooMuchWork};
        matches!(it.outcome, Err(TooMuchWork | TimedOut | OutOfMemory))
    }),
];

/// Each list of the right map, with the student's for that key. A missing one counts as empty.
fn lists_by_key(example: &Example) -> Vec<(Vec<Value>, Vec<Value>)> {
    let maps = example.difference().map(|it| (it.expected, it.actual));
    let Some((Value::Map(right), Value::Map(yours))) = maps else {
        return Vec::new();
    };
    let your_list = |key: &Value| items(&yours.iter().find(|it| it.0 == *key)?.1);
    let pair =
        |(key, list): &(Value, Value)| Some((items(list)?, your_list(key).unwrap_or_default()));
    right.iter().filter_map(pair).collect()
}

fn has_length(example: &Example, length: usize) -> bool {
    example.arguments.iter().any(|argument| match argument {
        Value::Map(entries) => entries.len() == length,
        other => items(other).is_some_and(|items| items.len() == length),
    })
}

/// Whether `test` is true of an argument, or of anything inside one.
fn holds(example: &Example, test: impl Fn(&Value) -> bool) -> bool {
    example
        .arguments
        .iter()
        .flat_map(Value::descendants)
        .any(test)
}

fn holds_letter(example: &Example, test: fn(char) -> bool) -> bool {
    holds(example, |value| match value {
        Value::Text(text) => text.contains(test),
        Value::Char(letter) => test(*letter),
        _ => false,
    })
}

fn is_empty(value: &Value) -> bool {
    value.name() == Some("None") || items(value).is_some_and(|items| items.is_empty())
}

fn is_zero_or_one(value: &Value) -> bool {
    match value {
        Value::Map(entries) => entries.iter().all(|(_, value)| is_zero_or_one(value)),
        other => matches!(other, Value::Int(0 | 1)),
    }
}

fn gives(example: &Example, value: &Value) -> bool {
    example.difference().is_some_and(|it| it.actual == value)
}

fn gives_variant(example: &Example, name: &str) -> bool {
    example
        .difference()
        .is_some_and(|it| it.actual.name() == Some(name))
}

fn is_part_wrong(example: &Example, index: usize) -> bool {
    let parts = (&example.expected, example.actual());
    let (Value::Tuple(right), Some(Value::Tuple(yours))) = parts else {
        return false;
    };
    let pair = right.get(index).zip(yours.get(index));
    pair.is_some_and(|(right, yours)| !example.agree(right, yours))
}

/// An argument is a key of the right map, and `test` holds of its value there and in the student's.
fn has_given_key(example: &Example, test: fn(&Value, Option<&Value>) -> bool) -> bool {
    let maps = example.difference().map(|it| (it.expected, it.actual));
    let Some((Value::Map(right), Value::Map(yours))) = maps else {
        return false;
    };
    let your_value = |key: &Value| yours.iter().find(|it| it.0 == *key).map(|it| &it.1);
    right
        .iter()
        .any(|(key, value)| example.arguments.contains(key) && test(value, your_value(key)))
}

/// For `f(&mut list, ..)` that returns an item: the list before, the item, and the list after.
fn taking(example: &Example) -> Option<(Vec<Value>, &Value, Vec<Value>)> {
    let [taken, left] = example.actual()?.parts()[..] else {
        return None;
    };
    Some((items(example.arguments.first()?)?, taken, items(left)?))
}

fn takes(example: &Example, pick: fn(&[Value]) -> Option<&Value>) -> bool {
    taking(example).is_some_and(|(given, taken, _)| pick(&given) == Some(taken))
}

fn texts_agree(example: &Example, simplify: fn(&str) -> String) -> bool {
    match example.difference().map(|it| (it.expected, it.actual)) {
        Some((Value::Text(right), Value::Text(yours))) => simplify(right) == simplify(yours),
        _ => false,
    }
}

fn each_number(example: &Example, test: fn(f64, f64) -> bool) -> bool {
    let numbers = example.numbers();
    !numbers.is_empty() && numbers.iter().all(|&(right, yours)| test(right, yours))
}

fn lists(example: &Example, test: fn(&[Value], &[Value]) -> bool) -> bool {
    example
        .items()
        .is_some_and(|(right, yours)| test(&right, &yours))
}

fn flattened(rows: &[Value]) -> Vec<Value> {
    let items_of = |row: &Value| items(row).unwrap_or_else(|| vec![row.clone()]);
    rows.iter().flat_map(items_of).collect()
}

fn without_last(items: &[Value]) -> Option<&[Value]> {
    Some(items.split_last()?.1)
}
