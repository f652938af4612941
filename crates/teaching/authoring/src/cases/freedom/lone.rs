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
    let list = step
        .arguments
        .iter()
        .position(|argument| matches!(argument, Value::List(_)))?;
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

/// Whether the call's list holds one of its other arguments.
pub fn holds_an_argument(call: &str) -> bool {
    let arguments = Step::all_of(call)
        .into_iter()
        .flatten()
        .flat_map(|step| step.arguments);
    let arguments = Vec::from_iter(arguments);
    let mut items = arguments
        .iter()
        .flat_map(|argument| argument.items().unwrap_or_default());
    items.any(|item| arguments.contains(&item))
}

/// The result with what is inside its `Some` or `Ok`, or else all of it, marked as free.
pub fn with_any_find(result: &str) -> String {
    let mut value = Value::parse(result);
    let found = match value.name() {
        Some("Some" | "Ok") => value.parts_mut().remove(0),
        _ => &mut value,
    };
    *found = free::any(found.clone());
    value.to_string()
}

pub fn is_nothing(result: &str) -> bool {
    ["None", "false", "[]"].contains(&result) || result.starts_with("Err")
}
