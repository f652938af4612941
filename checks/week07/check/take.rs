//! Taking the item with the lowest number from a list. On a tie, any of them is right.
//!
//! An item is a tuple that begins with its number and its name.

use checker::{Broken, Checked, Example, Shown, Value};

const FROM_THE_LIST: &str = "You must return one of the items that were waiting, unchanged.";
const THE_LEAST: &str = "You must return an item with the lowest number.";
const ONE_LEAVES: &str =
    "The item that you return must leave the list, and all the others must stay.";
const KEEP_ORDER: &str = "The items that stay must keep their order.";

pub fn check(items: &[Value], taken: &Value, left: &[Value]) -> Checked {
    if !items.contains(taken) {
        return Err(Broken::new(FROM_THE_LIST, format!("{taken} was not.")));
    }
    let least = &items[least_at(items)];
    if cost(taken) > cost(least) {
        return Err(Broken::new(
            THE_LEAST,
            format!("You return {taken}, but {least} was waiting."),
        ));
    }
    let mut before: Vec<_> = items.iter().collect();
    let mut after: Vec<_> = left.iter().chain([taken]).collect();
    before.sort_unstable();
    after.sort_unstable();
    if before != after {
        let detail = format!(
            "You return {taken}, and leave {}.",
            Value::List(left.to_vec())
        );
        return Err(Broken::new(ONE_LEAVES, detail));
    }
    Ok(())
}

pub fn check_order(items: &[Value], taken: &Value, left: &[Value]) -> Checked {
    if (0..items.len()).any(|at| items[at] == *taken && without(items, at) == left) {
        return Ok(());
    }
    Err(Broken::new(
        KEEP_ORDER,
        format!("You leave {}.", Value::List(left.to_vec())),
    ))
}

pub fn show(call: &Example) -> Option<Shown> {
    let (items, result): (Vec<Value>, Option<(Value, Value)>) = (call.argument(0)?, call.result());
    // On a tie, the student's own choice is the one to show.
    let is_chosen = |item: &Value| {
        result.as_ref().is_some_and(|result| result.0 == *item) && is_least_of(&items, item)
    };
    let at = items.iter().position(is_chosen).unwrap_or(least_at(&items));
    let right = Value::Tuple(vec![items[at].clone(), Value::List(without(&items, at))]);
    Some(Shown {
        picture: Vec::new(),
        values: Some((Some(right.to_string()), call.actual().map(Value::to_string))),
    })
}

pub fn fact(name: &str, call: &Example) -> Option<bool> {
    let items: Vec<Value> = call.argument(0)?;
    let has_large_cost = items.iter().any(|item| cost(item) >= 99);
    let result = || call.result::<(Value, Vec<Value>)>();
    if let Some(choice) = name.strip_prefix("chooses ") {
        return chooses(choice, &items, &result()?.0);
    }
    Some(match name {
        "large-cost" => has_large_cost,
        "zero-cost" => items.iter().any(|item| cost(item) == 0),
        "ordinary-list" => items.len() > 1 && !has_large_cost,
        "one-item" => items.len() == 1,
        "two-items" => items.len() == 2,
        "least-only-first" => {
            items.len() > 1 && items[1..].iter().all(|item| cost(item) > cost(&items[0]))
        }
        "none-leaves" => result()?.1.len() >= items.len(),
        "several-leave" => result()?.1.len() + 1 < items.len(),
        _ => return None,
    })
}

fn chooses(choice: &str, items: &[Value], taken: &Value) -> Option<bool> {
    Some(match choice {
        "the least" => is_least_of(items, taken),
        "the dearest" => items.iter().all(|item| cost(item) <= cost(taken)),
        "the first" => items.first() == Some(taken),
        "the last" => items.last() == Some(taken),
        "by name" => items.iter().all(|item| item.parts()[1] >= taken.parts()[1]),
        "among all but the first" => is_least_of(&items[1..], taken),
        "among all but the last" => is_least_of(&items[..items.len() - 1], taken),
        "any that beats the first" => {
            let first = cost(&items[0]);
            let no_worse = || items.iter().filter(|item| cost(item) <= first);
            let better = || no_worse().filter(|item| cost(item) < first);
            [
                better().next(),
                better().next_back(),
                no_worse().next_back(),
            ]
            .contains(&Some(taken))
                || (is_least_of(items, taken) && cost(taken) == first)
        }
        _ => return None,
    })
}

fn cost(item: &Value) -> u32 {
    item.parts()[0]
        .to()
        .expect("an item begins with its number")
}

fn is_least_of(items: &[Value], taken: &Value) -> bool {
    items.iter().all(|item| cost(item) >= cost(taken))
}

fn least_at(items: &[Value]) -> usize {
    (0..items.len())
        .min_by_key(|&at| cost(&items[at]))
        .unwrap_or(0)
}

fn without(items: &[Value], at: usize) -> Vec<Value> {
    [&items[..at], &items[at + 1..]].concat()
}
