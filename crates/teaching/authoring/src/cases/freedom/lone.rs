//! For a contract that offers a choice which no variant of the solution makes: tells whether a
//! result is the only one, by taking what it names out of the input.

use grading::free;
use harness::cases::Step;
use harness::value::Value;

/// For each number or text in the result, the call without the item that it stands for: by its
/// position, or else by its value. The result is the only one if none of those finds anything.
pub fn calls_without(call: &str, result: &Value, is_of_positions: bool) -> Option<Vec<String>> {
    let [step] = &Step::as_written(call)?[..] else {
        return None;
    };
    let is_list = |&index: &usize| matches!(step.arguments[index], Value::List(_));
    // Without an item, one list may no longer fit another.
    let [list] = Vec::from_iter((0..step.arguments.len()).filter(is_list))[..] else {
        return None;
    };
    let items = step.arguments[list].items()?;
    let leaves = result
        .descendants()
        .into_iter()
        .filter(|part| part.parts().is_empty());
    let calls = leaves.map(|leaf| {
        let index = match is_of_positions {
            true => leaf.to::<usize>().filter(|&index| index < items.len())?,
            false => items.iter().position(|item| item == leaf)?,
        };
        let (mut shorter, mut rest) = (step.clone(), items.clone());
        rest.remove(index);
        shorter.arguments[list] = Value::List(rest);
        Some(shorter.to_value().to_string())
    });
    calls.collect()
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
    value.to_string()
}

pub fn is_nothing(result: &str) -> bool {
    ["None", "false", "[]"].contains(&result) || result.starts_with("Err")
}
