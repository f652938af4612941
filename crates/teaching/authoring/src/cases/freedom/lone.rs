//! For a contract that offers a choice which no variant of the solution makes: tells whether a
//! result is the only one, by taking items out of the input, or moving them.

use grading::free;
use harness::cases::Step;
use harness::value::Value;

/// For each number or text in the result, the call without the item that it stands for: by its
/// position, or else by its value. The result is the only one if none of those finds anything.
pub fn calls_without(call: &str, result: &Value, is_of_positions: bool) -> Option<Vec<String>> {
    let list = ListInCall::of(call)?;
    let leaves = result
        .descendants()
        .into_iter()
        .filter(|part| part.parts().is_empty());
    let calls = leaves.map(|leaf| {
        let index = match is_of_positions {
            true => leaf
                .to::<usize>()
                .filter(|&index| index < list.items.len())?,
            false => list.items.iter().position(|item| item == leaf)?,
        };
        let rest = (0..list.items.len()).filter(|&other| other != index);
        Some(list.call_with(&Vec::from_iter(rest)))
    });
    calls.collect()
}

/// The list of a call that takes just one, alone or as all that an argument holds. With a second,
/// the two might no longer fit once it is changed.
pub struct ListInCall {
    step: Step,
    argument: usize,
    pub items: Vec<Value>,
}

impl ListInCall {
    pub fn of(call: &str) -> Option<ListInCall> {
        let mut step = <[Step; 1]>::try_from(Step::as_written(call)?).ok()?[0].clone();
        let lists = step.arguments.iter_mut().enumerate();
        let lists = lists.filter_map(|(index, argument)| Some((index, list_in(argument)?.clone())));
        let [(argument, items)] = Vec::from_iter(lists).try_into().ok()?;
        Some(ListInCall {
            step,
            argument,
            items,
        })
    }

    /// With the items at these places, in that order.
    pub fn call_with(&self, order: &[usize]) -> String {
        let mut step = self.step.clone();
        if let Some(items) = list_in(&mut step.arguments[self.argument]) {
            *items = Vec::from_iter(order.iter().map(|&index| self.items[index].clone()));
        }
        step.to_value().to_string()
    }

    /// The places of all the items but one, for each one. Then the same without its copies too.
    pub fn shortenings(&self) -> Vec<Vec<usize>> {
        let (all, items) = (0..self.items.len(), &self.items);
        let but = |is_left_out: &dyn Fn(usize) -> bool| {
            Vec::from_iter(all.clone().filter(|&other| !is_left_out(other)))
        };
        let mut orders = Vec::from_iter(all.clone().map(|index| but(&|other| other == index)));
        for index in all.clone() {
            let order = but(&|other| items[other] == items[index]);
            if !orders.contains(&order) {
                orders.push(order);
            }
        }
        orders
    }

    /// Each item comes first in one of these, and last in another.
    pub fn orders(&self) -> Vec<Vec<usize>> {
        let count = self.items.len();
        let turned = (0..count).map(|first| Vec::from_iter((first..count).chain(0..first)));
        let both_ways =
            turned.flat_map(|order| [Vec::from_iter(order.iter().rev().copied()), order]);
        both_ways.collect()
    }
}

fn list_in(argument: &mut Value) -> Option<&mut Vec<Value>> {
    if argument.is_short_form() {
        return None;
    }
    match argument {
        Value::List(items) => Some(items),
        Value::Named(_, parts) if parts.len() == 1 => list_in(&mut parts[0]),
        _ => None,
    }
}

/// The result of a call whose list was in this order, with each position as it is in the usual one.
pub fn with_usual_positions(result: &Value, order: &[usize]) -> Option<Value> {
    let mut result = result.clone();
    match &mut result {
        Value::Int(position) => *position = *order.get(usize::try_from(*position).ok()?)? as i128,
        whole => {
            for part in whole.parts_mut() {
                *part = with_usual_positions(part, order)?;
            }
        }
    }
    Some(result)
}

/// What is inside its `Some` or `Ok`, or else all of it.
pub fn find_in(result: &Value) -> &Value {
    match (result.name(), &result.parts()[..]) {
        (Some("Some" | "Ok"), [found]) => found,
        _ => result,
    }
}

/// That of the list that it has found, if it is one.
pub fn length(result: &Value) -> Option<usize> {
    match find_in(result) {
        Value::List(items) => Some(items.len()),
        _ => None,
    }
}

fn arguments_in(call: &str) -> Vec<Value> {
    let steps = Step::all_of(call).into_iter().flatten();
    steps.flat_map(|step| step.arguments).collect()
}

/// How often the call's list or tree holds one of its other arguments.
pub fn copies_of_an_argument(call: &str) -> usize {
    let arguments = arguments_in(call);
    let parts = arguments.iter().flat_map(Value::parts);
    let parts = parts.flat_map(Value::descendants);
    parts.filter(|part| arguments.contains(part)).count()
}

/// Whether a number in the result is the position of an item that its list holds twice.
pub fn points_at_a_twin(call: &str, result: &Value) -> bool {
    let mut lists = arguments_in(call)
        .into_iter()
        .filter_map(|argument| argument.items());
    let places = Vec::from_iter(
        result
            .descendants()
            .into_iter()
            .filter_map(Value::to::<usize>),
    );
    lists.any(|list| {
        let mut named = places.iter().filter_map(|&place| list.get(place));
        named.any(|item| list.iter().filter(|other| *other == item).count() > 1)
    })
}

pub fn lists_a_zero(call: &str) -> bool {
    let arguments = arguments_in(call);
    let mut items = arguments
        .iter()
        .flat_map(Value::parts)
        .flat_map(Value::descendants);
    items.any(|part| *part == Value::Int(0))
}

/// The result with what is inside its `Some` or `Ok`, or else all of it, marked as free.
pub fn with_any_find(result: &str, keeps_length: bool) -> String {
    let mut value = Value::parse(result);
    let found = match value.name() {
        Some("Some" | "Ok") => value.parts_mut().remove(0),
        _ => &mut value,
    };
    let mark = if keeps_length {
        free::any_of_length
    } else {
        free::any
    };
    *found = mark(found.clone());
    let marked = value.to_string();
    // A mark around a value that is too deep to be read would not be read either.
    match Value::parse(&marked) {
        Value::Other(_) => free::any(Value::Tuple(Vec::new())).to_string(),
        _ => marked,
    }
}

pub fn is_nothing(result: &str) -> bool {
    ["None", "false", "[]"].contains(&result) || result.starts_with("Err")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_find_is_free_however_deep_it_is() {
        for depth in [1, 99, 1100] {
            let deep = format!("{}End{}", "Link(".repeat(depth), ")".repeat(depth));
            assert!(
                free::is_marked(&Value::parse(&with_any_find(&deep, false))),
                "{depth}"
            );
        }
    }

    #[test]
    fn each_item_is_left_out_alone_and_with_its_copies() {
        let list = ListInCall::of("f([7, 8, 7], 1)").unwrap();
        let calls = Vec::from_iter(list.shortenings().iter().map(|order| list.call_with(order)));
        assert_eq!(
            calls,
            [
                "f(&[8, 7], 1)",
                "f(&[7, 7], 1)",
                "f(&[7, 8], 1)",
                "f(&[8], 1)"
            ]
        );
        assert!(ListInCall::of("f([7], [8])").is_none());
    }
}
