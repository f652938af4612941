//! Finds the step that put the first wrong item into a returned collection.

use crate::Trace;
use crate::values::items;
use harness::value::Value;

/// The item to look for.
#[derive(Debug, PartialEq)]
struct Wrong {
    /// All that the collection holds in the end.
    items: Vec<String>,
    index: usize,
    /// What is wrong with it, to follow "It".
    why: String,
}

/// The step whose line put it there, and a sentence about that.
pub fn find(trace: &Trace) -> Option<(usize, String)> {
    let [expected, actual] = [trace.expected()?, trace.actual()?].map(without_label);
    let wrong = compare(&Value::parse(expected), &Value::parse(actual));
    let Wrong { items, index, why } = wrong.filter(|_| !trace.is_cut && trace.gap.is_none())?;
    let item = &items[index];
    let copies = items[..=index].iter().filter(|it| *it == item).count();
    let has_enough = |text: Option<&str>| {
        let held = text.filter(|it| it.contains(&**item)).map(items_in);
        held.is_some_and(|held| held.iter().filter(|it| *it == item).count() >= copies)
    };
    // Whether the line before `at` gave that item to a variable of this name.
    let gains = |at: usize, name: &str| {
        let variables = trace.variables(at);
        let found = variables
            .iter()
            .find(|it| it.name == name && it.has_changed());
        !trace.site(at).moment.opens_a_call()
            && found.is_some_and(|it| has_enough(it.text) && !has_enough(it.before))
    };
    let (last, name) = holder(trace, &items)?;
    let mut frame = trace.back_from(last);
    let mut found = (frame.find(|&at| gains(at, name))?, name);
    // The line may only have called a helper, which was lent the collection.
    loop {
        let (at, name) = found;
        let line = trace.steps[at].previous?;
        let variables = trace.variables(at);
        let earlier = variables.iter().find(|it| it.name == name)?.before;
        let mut inner = (line + 1..at).filter(|&it| trace.steps[it].caller == Some(line));
        let deeper = inner.find_map(|it| {
            let lent = parameters(trace, it).into_iter();
            let mut lent = lent.filter(|it| it.0 == name || (earlier.is_some() && it.1 == earlier));
            lent.find(|lent| gains(it, lent.0)).map(|lent| (it, lent.0))
        });
        match deeper {
            Some(deeper) => found = deeper,
            None if name == "returns" => {
                return Some((line, format!("This line returns {item}. It {why}.")));
            }
            None => {
                let said = format!("This line puts {item} into `{name}`. It {why}.");
                return Some((line, said));
            }
        }
    }
}

/// Each parameter of the step's function, with what it was given.
fn parameters(trace: &Trace, at: usize) -> Vec<(&str, Option<&str>)> {
    let variables = trace.variables(trace.back_from(at).last().unwrap_or(at));
    variables.iter().map(|it| (it.name, it.text)).collect()
}

/// The last variable to hold just these items, in any order, and its step. Failing that, the
/// returned value.
fn holder<'a>(trace: &'a Trace, wanted: &[String]) -> Option<(usize, &'a str)> {
    let sorted = |mut items: Vec<String>| {
        items.sort();
        items
    };
    let (first, wanted) = (&wanted[0], sorted(wanted.to_vec()));
    let find = |is_returned: bool| {
        let mut steps = (0..trace.steps.len()).rev();
        steps.find_map(|at| {
            let variables = trace.variables(at).into_iter().rev();
            let mut changed =
                variables.filter(|it| it.has_changed() && it.is_returned == is_returned);
            let holds = |text: &str| text.contains(&**first) && sorted(items_in(text)) == wanted;
            let found = changed.find(|it| it.text.is_some_and(holds));
            found
                .filter(|_| !trace.site(at).moment.opens_a_call())
                .map(|it| (at, it.name))
        })
    };
    find(false).or_else(|| find(true))
}

/// Those of a collection, which may be inside a `Some`.
fn items_in(text: &str) -> Vec<String> {
    let value = Value::parse(text);
    let inner = match &value {
        Value::Named(_, inner) if inner.len() == 1 => &inner[0],
        value => value,
    };
    items(inner).map(|it| it.0).unwrap_or_default()
}

/// A checker may name the part that it shows, as in `costs {…}`.
fn without_label(text: &str) -> &str {
    let is_label = |label: &str| label.starts_with(char::is_lowercase) && !label.contains('(');
    let labelled = text.find(['[', '{']).filter(|&at| is_label(&text[..at]));
    &text[labelled.unwrap_or(0)..]
}

fn compare(expected: &Value, actual: &Value) -> Option<Wrong> {
    let (Some((right, _)), Some((yours, _))) = (items(expected), items(actual)) else {
        let mut parts = expected.parts_beside(actual).into_iter();
        return parts.find_map(|(expected, actual)| compare(expected, actual));
    };
    let (index, why) = if let Value::List(_) = actual {
        let index = (0..right.len().max(yours.len())).find(|&at| right.get(at) != yours.get(at))?;
        let place = format!("ends up as item {} of the result", index + 1);
        match (right.get(index), yours.get(index)) {
            (Some(right), Some(_)) => (
                index,
                format!("{place}. The expected one has {right} there"),
            ),
            (None, _) => (index, format!("{place}. The expected one has only {index}")),
            (Some(right), None) => (
                index.checked_sub(1)?,
                format!("ends up last. The expected result goes on with {right}"),
            ),
        }
    } else {
        let index = yours.iter().position(|it| !right.contains(it))?;
        (index, "is not in the expected result".to_string())
    };
    Some(Wrong {
        items: yours,
        index,
        why,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrong_item(expected: &str, actual: &str) -> Option<String> {
        let [expected, actual] = [expected, actual].map(|it| Value::parse(without_label(it)));
        compare(&expected, &actual).map(|it| it.items[it.index].clone())
    }

    #[test]
    fn the_first_wrong_item_is_found_at_any_depth() {
        for (expected, actual, item) in [
            ("[1, 2, 3]", "[1, 5, 4]", Some("5")),
            ("[1]", "[1, 1]", Some("1")),
            ("[1, 2, 3]", "[1, 2]", Some("2")),
            ("(4, Some([1, 2]))", "(4, Some([2, 1]))", Some("2")),
            ("costs {1: 0, 2: 5}", "costs {2: 9, 1: 0}", Some("2: 9")),
            ("[1]", "[]", None),
            ("Some([1])", "None", None),
            ("3", "4", None),
        ] {
            assert_eq!(wrong_item(expected, actual).as_deref(), item, "{actual}");
        }
    }
}
