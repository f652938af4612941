//! What can be true of one call, whatever the exercise. Conditions refer to these by name.

use crate::case::Trial;
use crate::difference::{lacking, sorted};
use checker::Example;
use harness::value::Value;
use runner::Accident;

/// A name, and whether it is true of a call.
type Fact = (&'static str, fn(&Example) -> bool);

fn all() -> impl Iterator<Item = &'static Fact> {
    [INPUTS, RESULTS, NUMBERS, ITEMS, ROWS]
        .into_iter()
        .flatten()
}

pub fn names<'a>() -> impl Iterator<Item = &'a str> {
    let endings = ENDINGS.iter().map(|(name, _)| *name);
    all().map(|(name, _)| *name).chain(endings)
}

/// A fact about the values in a call.
pub fn of_example(name: &str) -> Option<fn(&Example) -> bool> {
    all()
        .find(|(known, _)| *known == name)
        .map(|(_, is_true)| *is_true)
}

type OfTrial<'a> = Box<dyn Fn(&Trial) -> bool + 'a>;

/// A fact about how a call ended.
pub fn of_trial(name: &str) -> Option<OfTrial<'_>> {
    if let Some(words) = name.strip_prefix("breaks ") {
        return Some(Box::new(move |trial| {
            (trial.broken.as_ref()).is_some_and(|broken| broken.rule.contains(words))
        }));
    }
    if let Some(words) = name.strip_prefix("panics with ") {
        return Some(Box::new(move |trial| panics_with(trial, words)));
    }
    let (_, is_true) = ENDINGS.iter().find(|(known, _)| *known == name)?;
    Some(Box::new(is_true))
}

const INPUTS: &[Fact] = &[
    ("empty-input", |call| has_length(call, 0)),
    ("single-item", |call| has_length(call, 1)),
    ("zero-input", |call| {
        holds(call, |value| value.number() == Some(0.0))
    }),
    ("negative-input", |call| {
        holds(call, |value| {
            value.number().is_some_and(|number| number < 0.0)
        })
    }),
    ("all-negative-input", |call| {
        let is_negative = |item: &Value| item.number().is_some_and(|number| number < 0.0);
        let mut lists = call.arguments.iter().filter_map(Value::items);
        lists.any(|list| !list.is_empty() && list.iter().all(is_negative))
    }),
    ("repeated-input", |call| {
        let mut lists = call.arguments.iter().filter_map(Value::items);
        lists.any(|list| has_repeats(&list))
    }),
    ("equal-arguments", |call| has_repeats(&call.arguments)),
    ("capital-input", |call| {
        holds_letter(call, char::is_uppercase)
    }),
    ("spaced-input", |call| {
        holds_letter(call, char::is_whitespace)
    }),
    ("accented-input", |call| {
        holds_letter(call, |letter| !letter.is_ascii())
    }),
    ("large-input", |call| {
        let is_long = |value: &Value| {
            value.parts().len() > 60 || value.to::<String>().is_some_and(|text| text.len() > 60)
        };
        holds(call, is_long)
            || holds(call, |value| {
                value.number().is_some_and(|number| number.abs() > 200.0)
            })
    }),
];

const RESULTS: &[Fact] = &[
    ("empty", |call| call.actual().is_some_and(is_empty)),
    ("should-be-empty", |call| {
        call.expected.as_ref().is_some_and(is_empty)
    }),
    ("unchanged", |call| {
        call.actual()
            .is_some_and(|actual| call.arguments.first() == Some(actual))
    }),
    ("opposite", |call| {
        call.difference()
            .is_some_and(|wrong| wrong.actual.to::<bool>().is_some())
    }),
    ("true-for-false", |call| gives(call, &Value::Bool(true))),
    ("false-for-true", |call| gives(call, &Value::Bool(false))),
    ("none-for-some", |call| gives_variant(call, "None")),
    ("some-for-none", |call| gives_variant(call, "Some")),
    ("err-for-ok", |call| {
        gives_variant(call, "Err") && call.expected.as_ref().and_then(Value::name) == Some("Ok")
    }),
    ("ok-for-err", |call| gives_variant(call, "Ok")),
    ("part-1-wrong", |call| is_part_wrong(call, 0)),
    ("part-2-wrong", |call| is_part_wrong(call, 1)),
    ("part-3-wrong", |call| is_part_wrong(call, 2)),
    ("takes-first", |call| takes(call, <[Value]>::first)),
    ("takes-last", |call| takes(call, <[Value]>::last)),
    ("takes-several", |call| {
        taking(call).is_some_and(|(given, _, left)| left.len() + 1 < given.len())
    }),
    ("other-case", |call| texts_agree(call, str::to_lowercase)),
    ("same-letters", |call| {
        texts_agree(call, |text| {
            text.to_lowercase()
                .replace(|letter: char| !letter.is_alphanumeric(), "")
        })
    }),
    ("other-spacing", |call| {
        texts_agree(call, |text| text.split_whitespace().collect())
    }),
];

const NUMBERS: &[Fact] = &[
    ("too-high", |call| {
        each_number(call, |right, yours| yours > right)
    }),
    ("too-low", |call| {
        each_number(call, |right, yours| yours < right)
    }),
    ("one-too-high", |call| {
        each_number(call, |right, yours| yours == right + 1.0)
    }),
    ("one-too-low", |call| {
        each_number(call, |right, yours| yours == right - 1.0)
    }),
    ("zero", |call| each_number(call, |_, yours| yours == 0.0)),
    ("zero-or-one", |call| {
        call.actual().is_some_and(is_zero_or_one)
    }),
    ("should-be-zero", |call| {
        call.numbers().iter().any(|&(right, _)| right == 0.0)
    }),
    ("wrong-sign", |call| {
        each_number(call, |right, yours| yours == -right)
    }),
    ("rounded", |call| {
        each_number(call, |right, yours| {
            right.fract() != 0.0 && yours.fract() == 0.0 && (yours - right).abs() < 1.0
        })
    }),
    ("few-decimals", |call| {
        each_number(call, |right, yours| {
            let scaled = yours * 1e4;
            let is_short = (scaled - scaled.round()).abs() < 1e-6;
            right.fract() != 0.0 && is_short && (yours - right).abs() < 1.0
        })
    }),
    ("not-a-number", |call| {
        each_number(call, |_, yours| !yours.is_finite())
    }),
];

const ITEMS: &[Fact] = &[
    ("reversed", |call| {
        lists(call, |right, yours| right.iter().rev().eq(yours))
    }),
    ("wrong-order", |call| {
        lists(call, |right, yours| sorted(right) == sorted(yours))
    }),
    ("first-missing", |call| {
        lists(call, |right, yours| right.get(1..) == Some(yours))
    }),
    ("last-missing", |call| {
        lists(call, |right, yours| without_last(right) == Some(yours))
    }),
    ("ends-missing", |call| {
        lists(call, |right, yours| {
            right.get(1..).and_then(without_last) == Some(yours)
        })
    }),
    ("extra-first", |call| {
        lists(call, |right, yours| yours.get(1..) == Some(right))
    }),
    ("extra-last", |call| {
        lists(call, |right, yours| without_last(yours) == Some(right))
    }),
    ("cut-short", |call| {
        lists(call, |right, yours| right.starts_with(yours))
    }),
    ("only-the-end", |call| {
        lists(call, |right, yours| right.ends_with(yours))
    }),
    ("runs-on", |call| {
        lists(call, |right, yours| yours.starts_with(right))
    }),
    ("too-short", |call| {
        lists(call, |right, yours| yours.len() < right.len())
    }),
    ("too-long", |call| {
        lists(call, |right, yours| yours.len() > right.len())
    }),
    ("one-too-short", |call| {
        lists(call, |right, yours| yours.len() + 1 == right.len())
    }),
    ("at-most-one-item", |call| match call.actual() {
        Some(Value::Map(entries)) => entries.len() < 2,
        other => other
            .and_then(Value::items)
            .is_some_and(|items| items.len() < 2),
    }),
    ("item-doubled", |call| {
        lists(call, |_, yours| {
            yours.windows(2).any(|pair| pair[0] == pair[1])
        })
    }),
    ("lists-every-key", |call| {
        // A call spells a map as a sorted list of pairs.
        let (Some(pairs), Some((_, yours))) = (call.arguments.first(), call.items()) else {
            return false;
        };
        let pairs = pairs.parts().into_iter();
        let keys = pairs.filter_map(|pair| pair.parts().first().copied());
        keys.eq(sorted(&yours))
    }),
    ("repeats", |call| {
        lists(call, |right, yours| {
            has_repeats(yours) && !has_repeats(right)
        })
    }),
    ("missing-items", |call| {
        lists(call, |right, yours| !lacking(right, yours).is_empty())
    }),
    ("extra-items", |call| {
        lists(call, |right, yours| !lacking(yours, right).is_empty())
    }),
    ("missing-keys", |call| {
        call.keys()
            .is_some_and(|(right, yours)| !lacking(&right, &yours).is_empty())
    }),
    ("extra-keys", |call| {
        call.keys()
            .is_some_and(|(right, yours)| !lacking(&yours, &right).is_empty())
    }),
    ("value-missing-items", |call| {
        let pairs = lists_by_key(call);
        let mut lacks = pairs.iter().map(|(right, yours)| lacking(right, yours));
        lacks.any(|items| !items.is_empty())
    }),
    ("values-wrong-order", |call| {
        let pairs = lists_by_key(call);
        pairs.iter().any(|(right, yours)| right != yours)
            && pairs.iter().all(|(a, b)| sorted(a) == sorted(b))
    }),
    ("given-key-missing", |call| {
        has_given_key(call, |_, yours| yours.is_none())
    }),
    ("given-key-wrong", |call| {
        has_given_key(call, |right, yours| yours != Some(right))
    }),
    ("wrong-values", |call| {
        call.keys().is_some_and(|(right, yours)| right == yours)
    }),
];

/// About a list of lists.
const ROWS: &[Fact] = &[
    ("empty-row", |call| {
        lists(call, |right, yours| {
            yours.iter().any(is_empty) && !right.iter().any(is_empty)
        })
    }),
    ("other-rows", |call| {
        lists(call, |right, yours| flattened(right) == flattened(yours))
    }),
    ("fewer-in-rows", |call| {
        lists(call, |right, yours| {
            flattened(yours).len() < flattened(right).len()
        })
    }),
    ("more-in-rows", |call| {
        lists(call, |right, yours| {
            flattened(yours).len() > flattened(right).len()
        })
    }),
];

type Ending = (&'static str, fn(&Trial) -> bool);

const ENDINGS: &[Ending] = &[
    ("fails", |trial| !trial.passed),
    ("returns", |trial| trial.outcome.is_ok()),
    ("panics", |trial| panics_with(trial, "")),
    ("overflows", |trial| {
        panics_with(trial, "with overflow") && !panics_with(trial, "subtract with overflow")
    }),
    ("too-much-work", |trial| {
        matches!(trial.outcome, Err(Accident::TooMuchWork))
    }),
    ("overflows-stack", |trial| {
        matches!(trial.outcome, Err(Accident::StackOverflow))
    }),
    ("runs-away", |trial| {
        use Accident::{OutOfMemory, TimedOut, TooMuchWork};
        matches!(trial.outcome, Err(TooMuchWork | TimedOut | OutOfMemory))
    }),
];

fn panics_with(trial: &Trial, words: &str) -> bool {
    matches!(&trial.outcome, Err(Accident::Panicked { message, .. }) if message.contains(words))
}

fn has_repeats(items: &[Value]) -> bool {
    sorted(items).windows(2).any(|pair| pair[0] == pair[1])
}

/// Each list of the right map, with the student's for that key. A missing one counts as empty.
fn lists_by_key(example: &Example) -> Vec<(Vec<Value>, Vec<Value>)> {
    let maps = example
        .difference()
        .map(|wrong| (wrong.expected, wrong.actual));
    let Some((Value::Map(right), Value::Map(yours))) = maps else {
        return Vec::new();
    };
    let your_list = |key: &Value| yours.iter().find(|entry| entry.0 == *key)?.1.items();
    let pair =
        |(key, list): &(Value, Value)| Some((list.items()?, your_list(key).unwrap_or_default()));
    right.iter().filter_map(pair).collect()
}

fn has_length(example: &Example, length: usize) -> bool {
    example.arguments.iter().any(|argument| match argument {
        Value::Map(entries) => entries.len() == length,
        other => other.items().is_some_and(|items| items.len() == length),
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
    value.name() == Some("None") || value.items().is_some_and(|items| items.is_empty())
}

fn is_zero_or_one(value: &Value) -> bool {
    match value {
        Value::Map(entries) => entries.iter().all(|(_, value)| is_zero_or_one(value)),
        other => matches!(other, Value::Int(0 | 1)),
    }
}

fn gives(example: &Example, value: &Value) -> bool {
    example
        .difference()
        .is_some_and(|wrong| wrong.actual == value)
}

fn gives_variant(example: &Example, name: &str) -> bool {
    example
        .difference()
        .is_some_and(|wrong| wrong.actual.name() == Some(name))
}

fn is_part_wrong(example: &Example, index: usize) -> bool {
    let parts = (&example.expected, example.actual());
    let (Some(Value::Tuple(right)), Some(Value::Tuple(yours))) = parts else {
        return false;
    };
    let pair = right.get(index).zip(yours.get(index));
    pair.is_some_and(|(right, yours)| !example.agree(right, yours))
}

/// An argument is a key of the right map, and `test` holds of its value there and in the student's.
fn has_given_key(example: &Example, test: fn(&Value, Option<&Value>) -> bool) -> bool {
    let maps = example
        .difference()
        .map(|wrong| (wrong.expected, wrong.actual));
    let Some((Value::Map(right), Value::Map(yours))) = maps else {
        return false;
    };
    let your_value = |key: &Value| {
        yours
            .iter()
            .find(|entry| entry.0 == *key)
            .map(|entry| &entry.1)
    };
    right
        .iter()
        .any(|(key, value)| example.arguments.contains(key) && test(value, your_value(key)))
}

/// For `f(&mut list, ..)` that returns an item: the list before, the item, and the list after.
fn taking(example: &Example) -> Option<(Vec<Value>, &Value, Vec<Value>)> {
    let [taken, left] = example.actual()?.parts()[..] else {
        return None;
    };
    Some((example.arguments.first()?.items()?, taken, left.items()?))
}

fn takes(example: &Example, pick: fn(&[Value]) -> Option<&Value>) -> bool {
    taking(example).is_some_and(|(given, taken, _)| pick(&given) == Some(taken))
}

fn texts_agree(example: &Example, simplify: fn(&str) -> String) -> bool {
    match example
        .difference()
        .map(|wrong| (wrong.expected, wrong.actual))
    {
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
    let items_of = |row: &Value| row.items().unwrap_or_else(|| vec![row.clone()]);
    rows.iter().flat_map(items_of).collect()
}

fn without_last(items: &[Value]) -> Option<&[Value]> {
    Some(items.split_last()?.1)
}
