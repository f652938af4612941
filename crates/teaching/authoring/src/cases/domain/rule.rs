//! One thing that a contract promises of an argument, and how an input is made to keep it.

use crate::cases::inputs::outline;
use harness::value::{Value, series};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    AtLeast(i128),
    AtMost(i128),
    /// With both ends.
    Between(i128, i128),
    NotZero,
    PowerOfTwo,
    Remainder {
        of: i128,
        is: i128,
    },
    /// How a text begins.
    Opening(String),
    Closing(String),
    MinLength(usize),
    MaxLength(usize),
    /// No list or text inside it is empty.
    NoEmptyPart,
    Distinct,
    Rising,
    Falling,
    /// A list, by the first number of each item. The rest of each stays where it is.
    Advancing,
    /// A linked list, by the first number of each link.
    RisingChain,
    Ascii,
    /// A text has no others.
    Letters(String),
    /// In a tree, no two parts have the same text or, if it has none, the same number.
    DistinctLabels,
    /// Its rows are as long as each other, and it is as long as any other list with this rule.
    EvenLengths,
    /// A position in the first list among the arguments.
    WithinList,
    /// At least this much less than the argument at that index.
    Under {
        gap: i128,
        other: usize,
    },
    /// In each pair of numbers, the second is at least this much greater.
    Spans(i128),
    /// Each number in it, but for a third part such as a weight, is less than the argument at this index.
    Below(usize),
    /// Not equal to the argument at this index.
    Unlike(usize),
    /// It holds of each list in a list of lists.
    Each(Box<Rule>),
    SearchTree,
    /// It differs from one of these texts only in its digits and letters.
    Like(Vec<String>),
    /// It is one of these texts.
    OneOf(Vec<String>),
    /// std's `parse` takes "+1", which few contracts mean.
    NoPlus,
    NoSpace,
    /// No run of more digits than this.
    ShortNumbers(usize),
}

impl Rule {
    /// Changes the argument at `index` as little as it can. `None` if that cannot be done.
    pub fn impose(&self, arguments: &mut [Value], index: usize) -> Option<()> {
        let first_length = arguments.iter().find_map(length);
        let other = match self {
            Rule::Under { other, .. } | Rule::Below(other) | Rule::Unlike(other) => {
                arguments.get(*other).cloned()
            }
            _ => None,
        };
        let value = &mut arguments[index];
        match (self, &mut *value) {
            (Rule::AtLeast(least), _) => numbers(value, &mut |number| {
                *number = least + (*number - least).abs();
            }),
            (Rule::AtMost(most), _) => numbers(value, &mut |number| *number = (*number).min(*most)),
            (Rule::Between(least, most), _) => numbers(value, &mut |number| {
                *number = least + number.saturating_sub(*least).rem_euclid(most - least + 1);
            }),
            (Rule::NotZero, _) => numbers(value, &mut |number| *number += i128::from(*number == 0)),
            (Rule::PowerOfTwo, Value::Int(number)) => *number = 1 << (*number).max(1).ilog2(),
            (Rule::Remainder { of, is }, Value::Int(number)) => {
                *number += is - number.rem_euclid(*of)
            }
            (Rule::Opening(opening), Value::Text(text)) if !text.starts_with(opening) => {
                text.insert_str(0, opening)
            }
            (Rule::Closing(closing), Value::Text(text)) if !text.ends_with(closing) => {
                text.push_str(closing)
            }
            (Rule::MinLength(least), _) => (length(value)? >= *least).then_some(())?,
            (Rule::NoEmptyPart, _) => {
                let mut parts = value.parts().into_iter().flat_map(Value::descendants);
                parts.all(|part| length(part) != Some(0)).then_some(())?
            }
            (Rule::MaxLength(most), _) => (length(value)? <= *most).then_some(())?,
            (Rule::Distinct, Value::List(items)) => {
                let mut seen = BTreeSet::new();
                let key = |item: &Value| match item {
                    Value::Tuple(parts) => parts.first().cloned(),
                    _ => Some(identity(item).clone()),
                };
                items.retain(|item| seen.insert(key(item)));
            }
            (Rule::Rising, Value::List(items)) => {
                items.sort_by(|a, b| identity(a).cmp(identity(b)))
            }
            (Rule::Falling, Value::List(items)) => {
                items.sort_by(|a, b| identity(b).cmp(identity(a)))
            }
            (Rule::Advancing, Value::List(items)) => {
                let firsts = items.iter_mut().filter_map(|item| match item {
                    Value::Int(_) => Some(item),
                    _ => (item.parts_mut().into_iter()).find(|part| matches!(part, Value::Int(_))),
                });
                let mut firsts = Vec::from_iter(firsts);
                let mut sorted = Vec::from_iter(firsts.iter().map(|first| Value::clone(first)));
                sorted.sort();
                firsts
                    .iter_mut()
                    .zip(sorted)
                    .for_each(|(first, number)| **first = number);
            }
            (Rule::RisingChain, _) => {
                let mut keys = Vec::new();
                along_chain(value, &mut |key| keys.push(*key));
                keys.sort_unstable_by(|a, b| b.cmp(a));
                along_chain(value, &mut |key| *key = keys.pop().unwrap_or_default());
            }
            (Rule::Ascii, _) => texts(value, &mut |text| text.retain(|letter| letter.is_ascii())),
            (Rule::Letters(letters), _) => texts(value, &mut |text| {
                text.retain(|letter| letters.contains(letter))
            }),
            (Rule::DistinctLabels, _) => relabel(value),
            (Rule::NoSpace, _) => texts(value, &mut |text| {
                text.retain(|letter| !letter.is_whitespace())
            }),
            (Rule::EvenLengths, Value::List(items))
                if matches!(items.first(), Some(Value::List(_))) =>
            {
                let width = items.iter().filter_map(length).min()?;
                for row in items {
                    if let Value::List(row) = row {
                        row.truncate(width);
                    }
                }
            }
            (Rule::EvenLengths, _) => (length(value) == first_length).then_some(())?,
            (Rule::WithinList, Value::Int(position)) => {
                *position = position.checked_rem_euclid(first_length? as i128)?;
            }
            (Rule::Under { gap, .. }, Value::Int(number)) => {
                (*number + gap <= other?.to()?).then_some(())?
            }
            (Rule::Unlike(_), _) => (*value != other?).then_some(())?,
            (Rule::Each(rule), Value::List(rows)) => {
                (0..rows.len()).try_for_each(|row| rule.impose(rows, row))?
            }
            (Rule::Spans(gap), _) => spans(value, *gap),
            (Rule::Below(_), _) => below(value, other?.to()?)?,
            // Each new root has a greater key, and the rest on its left.
            (Rule::SearchTree, Value::Named(name, _)) if name == series::NESTED => {}
            (Rule::SearchTree, _) => {
                let mut keys = Vec::new();
                in_order(value, &mut |key| keys.push(*key));
                keys.sort_unstable();
                let (mut keys, mut least) = (keys.into_iter(), i128::MIN);
                in_order(value, &mut |key| {
                    *key = keys.next().unwrap_or_default().max(least);
                    least = *key + 1;
                });
            }
            (Rule::Like(_) | Rule::OneOf(_) | Rule::NoPlus | Rule::ShortNumbers(_), _) => {
                let mut is_kept = true;
                texts(value, &mut |text| is_kept &= self.allows(text));
                is_kept.then_some(())?;
            }
            _ => {}
        }
        Some(())
    }

    fn allows(&self, text: &str) -> bool {
        let is_digit = |letter: char| letter.is_ascii_digit();
        match self {
            Rule::Like(shown) => shown.iter().any(|other| outline(other) == outline(text)),
            Rule::OneOf(shown) => shown.iter().any(|other| other == text),
            Rule::NoPlus => !text
                .split('+')
                .skip(1)
                .any(|rest| rest.starts_with(is_digit)),
            Rule::ShortNumbers(most) => {
                (text.split(|letter| !is_digit(letter))).all(|digits| digits.len() <= *most)
            }
            _ => true,
        }
    }

    /// To follow a parameter's name. `None` for what only keeps inputs ordinary.
    pub fn words(&self) -> Option<String> {
        Some(match self {
            Rule::AtLeast(least) => format!("is at least {least}"),
            Rule::AtMost(most) => format!("is at most {most}"),
            Rule::Between(least, most) => format!("is from {least} to {most}"),
            Rule::MinLength(1) => "is not empty".into(),
            Rule::MinLength(least) => format!("has at least {least} items"),
            Rule::MaxLength(most) => format!("has at most {most} items"),
            Rule::NoEmptyPart => "has no empty part".into(),
            Rule::NotZero => "is not 0".into(),
            Rule::PowerOfTwo => "is a power of two".into(),
            Rule::Remainder { of, is: 0 } => format!("is a multiple of {of}"),
            Rule::Remainder { .. } => "is odd".into(),
            Rule::Opening(opening) => format!("begins with {opening:?}"),
            Rule::Closing(closing) => format!("ends with {closing:?}"),
            Rule::Distinct => "has no item twice".into(),
            Rule::Rising | Rule::Falling | Rule::RisingChain | Rule::Advancing => {
                "is sorted".into()
            }
            Rule::Ascii => "is ASCII".into(),
            Rule::Letters(_) => "has only the letters that the contract names".into(),
            Rule::DistinctLabels => "has no label twice".into(),
            Rule::EvenLengths => "has matching lengths".into(),
            Rule::WithinList => "is inside the list".into(),
            Rule::Under { .. } => "is the lower bound".into(),
            Rule::Spans(_) => "has each start before its end".into(),
            Rule::Below(_) => "is within the count".into(),
            Rule::Unlike(_) => "differs from the other".into(),
            Rule::Each(rule) => format!("holds lists, and each {}", rule.words()?),
            Rule::SearchTree => "is a search tree".into(),
            Rule::Like(_) => "is shaped like a checkpoint".into(),
            Rule::OneOf(_) => "is a checkpoint's".into(),
            Rule::NoPlus | Rule::NoSpace | Rule::ShortNumbers(_) => return None,
        })
    }
}

fn length(value: &Value) -> Option<usize> {
    match value {
        Value::List(items) => Some(items.len()),
        Value::Text(text) => Some(text.chars().count()),
        _ => None,
    }
}

/// The part of an item by which it is compared.
fn identity(item: &Value) -> &Value {
    match item {
        Value::Named(name, parts) if name == "Keyed" => &parts[0],
        _ => item,
    }
}

fn numbers(value: &mut Value, change: &mut impl FnMut(&mut i128)) {
    match value {
        Value::Int(number) => change(number),
        _ => value
            .parts_mut()
            .into_iter()
            .for_each(|part| numbers(part, change)),
    }
}

fn relabel(tree: &mut Value) {
    let (mut names, mut labels) = (BTreeSet::new(), BTreeSet::new());
    texts(tree, &mut |text| {
        while !names.insert(text.clone()) {
            text.push('a');
        }
    });
    if names.is_empty() {
        numbers(tree, &mut |number| {
            while !labels.insert(*number) {
                *number += 1;
            }
        });
    }
}

fn spans(value: &mut Value, gap: i128) {
    const STARTS: [&str; 6] = ["start", "begin", "from", "lo", "low", "first"];
    let is_list = matches!(value, Value::List(_));
    let skipped = match value {
        Value::Struct(_, fields) => fields
            .0
            .iter()
            .position(|(name, _)| STARTS.contains(&&**name)),
        _ => None,
    };
    match &mut value.parts_mut()[skipped.unwrap_or(0)..] {
        [Value::Int(start), Value::Int(end), ..] if !is_list => {
            (*start, *end) = (i128::min(*start, *end), i128::max(*start, *end));
            *end = (*end).max(*start + gap);
        }
        parts => parts.iter_mut().for_each(|part| spans(part, gap)),
    }
}

fn below(value: &mut Value, count: i128) -> Option<()> {
    match value {
        Value::Int(number) => *number = number.checked_rem_euclid(count)?,
        Value::Tuple(parts) => parts
            .iter_mut()
            .take(2)
            .try_for_each(|part| below(part, count))?,
        _ => (value.parts_mut().into_iter()).try_for_each(|part| below(part, count))?,
    }
    Some(())
}

fn texts(value: &mut Value, change: &mut impl FnMut(&mut String)) {
    match value {
        Value::Text(text) => change(text),
        _ => value
            .parts_mut()
            .into_iter()
            .for_each(|part| texts(part, change)),
    }
}

/// Visits the first number of each link.
fn along_chain(link: &mut Value, visit: &mut impl FnMut(&mut i128)) {
    let (keys, rest): (Vec<_>, Vec<_>) =
        (link.parts_mut().into_iter()).partition(|part| matches!(part, Value::Int(_)));
    keys.into_iter().take(1).for_each(|key| numbers(key, visit));
    rest.into_iter().for_each(|next| along_chain(next, visit));
}

/// Visits a binary tree's keys from left to right.
fn in_order(tree: &mut Value, visit: &mut impl FnMut(&mut i128)) {
    let (keys, branches): (Vec<_>, Vec<_>) =
        (tree.parts_mut().into_iter()).partition(|part| matches!(part, Value::Int(_)));
    let mut branches = branches.into_iter();
    branches
        .by_ref()
        .take(1)
        .for_each(|left| in_order(left, visit));
    keys.into_iter().take(1).for_each(|key| numbers(key, visit));
    branches.for_each(|right| in_order(right, visit));
}
