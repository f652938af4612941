//! Words for a call that ended without a value.

use crate::cause::Cause;
use runner::{Accident, Place};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReachedTodo {
    pub file: String,
    /// What stands inside it.
    pub message: String,
}

pub fn reached_todo(accident: &Accident) -> Option<ReachedTodo> {
    let Accident::Panicked { message, .. } = accident else {
        return None;
    };
    let note = message.strip_prefix("not yet implemented")?;
    Some(ReachedTodo {
        file: students_place(accident)?.file.clone(),
        message: note.trim_start_matches(':').trim().to_string(),
    })
}

/// Where a panic was, if that is in a file that the student has.
pub fn students_place(accident: &Accident) -> Option<&Place> {
    match accident {
        Accident::Panicked { place, .. } => {
            place.as_ref().filter(|place| is_students_file(&place.file))
        }
        _ => None,
    }
}

/// The cause, what happened, and what to look for.
pub fn words(accident: &Accident) -> (Cause, String, &'static str) {
    let (cause, rule, detail) = match accident {
        Accident::Panicked { message, .. } => {
            if let Some(error) = message.strip_prefix(harness::tests::RETURNED) {
                return (
                    Cause::Panicked,
                    format!("The program ended with {error}."),
                    "",
                );
            }
            let at =
                students_place(accident).map(|place| format!(" at {}:{}", place.file, place.line));
            let rule = format!("Your code panicked{}: {message}", at.unwrap_or_default());
            return (Cause::Panicked, rule, explain_panic(message));
        }
        Accident::TooMuchWork => (
            Cause::TooMuchWork,
            "Your code did far more work than this task needs, so it was stopped.",
            "It may be doing the same thing again and again, or be in a loop that never ends.",
        ),
        Accident::TimedOut => (
            Cause::TimedOut,
            "Your code ran for too long, so it was stopped.",
            "Look for a loop that never ends: what has to change each time round for it to stop?",
        ),
        Accident::OutOfMemory => (
            Cause::OutOfMemory,
            "Your code used too much memory, so it was stopped.",
            "Look for a loop that keeps adding to a collection and never ends.",
        ),
        Accident::StackOverflow => (
            Cause::StackOverflow,
            "Your code ran out of stack: its calls went too deep.",
            "Look for endless recursion, a function that keeps calling itself and never reaches a case that stops. \
             Dropping a long chain of boxes is recursion too.",
        ),
        Accident::TooMuchOutput => (
            Cause::TooMuchOutput,
            "Your code kept printing without end, so it was stopped.",
            "Look for a loop that prints and never ends.",
        ),
        Accident::Exited { .. } => (
            Cause::Exited,
            "Your code ended the whole program instead of returning.",
            "Remove any call of `exit` or `abort`, and return a value from the function.",
        ),
    };
    (cause, rule.to_string(), detail)
}

fn is_students_file(path: &str) -> bool {
    let in_a_week = path.starts_with("exercises/") || path.starts_with("solutions/");
    in_a_week && !path.contains("/__")
}

fn explain_panic(message: &str) -> &'static str {
    const EXPLANATIONS: [(&str, &str); 7] = [
        (
            "on a `None` value",
            "`unwrap` stops the program when there is no value. What should happen in that case?",
        ),
        (
            "no entry found for key",
            "`map[&key]` stops the program when the key is not there; `map.get(&key)` gives an `Option` instead.",
        ),
        (
            "index out of bounds",
            "Positions count from 0, so the last is `len() - 1`, and an empty list has none.",
        ),
        (
            "range start index",
            "A slice cannot start past the end of its list. Could the list be empty?",
        ),
        (
            "subtract with overflow",
            "A `usize` or a `u32` cannot go below 0.",
        ),
        ("with overflow", "The result is too large for its type."),
        ("divide by zero", "A whole number cannot be divided by 0."),
    ];
    let known = EXPLANATIONS.iter().find(|(sign, _)| message.contains(sign));
    known.map_or("", |&(_, explanation)| explanation)
}
