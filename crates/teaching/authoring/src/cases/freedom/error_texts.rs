//! Leaves the wording of an error to the student, unless they have been shown it.

use crate::cases::literals::texts_in;
use grading::free;
use harness::value::Value;

/// What these print is std's affair, and may change with Rust's version.
const STD_ERRORS: [&str; 13] = [
    "AddrParseError",
    "CharTryFromError",
    "FromUtf8Error",
    "ParseBoolError",
    "ParseCharError",
    "ParseFloatError",
    "ParseIntError",
    "TryFromCharError",
    "TryFromIntError",
    "TryFromSliceError",
    "Utf8Error",
    "Os",
    "Custom",
];

pub struct ErrorTexts {
    /// The fixed pieces of each text in the solution, and whether students see them.
    templates: Vec<(Vec<String>, bool)>,
    /// Those of std's names that the exercise does not use for its own types.
    of_std: Vec<&'static str>,
    is_all_free: bool,
}

impl ErrorTexts {
    /// `shown` is all that students are given to read.
    pub fn new(solution: &str, shown: &str, is_all_free: bool) -> ErrorTexts {
        let templates = texts_in(solution).into_iter().map(|text| {
            let mut pieces = text.split('{');
            let first = pieces.next().unwrap_or_default();
            let later = pieces.map(|piece| piece.split_once('}').map_or(piece, |(_, after)| after));
            let pieces = Vec::from_iter([first].into_iter().chain(later).map(str::to_string));
            // A short message may also be a word of the contract's prose.
            let is_quoted = ['"', '`']
                .iter()
                .any(|quote| shown.contains(&format!("{quote}{first}")));
            let is_shown = is_quoted && pieces.iter().all(|piece| shown.contains(piece.trim()));
            (pieces, is_shown)
        });
        let is_own = |name: &str| {
            ["struct ", "enum "]
                .iter()
                .any(|word| solution.contains(&format!("{word}{name}")))
                || (name.len() < 7 && solution.contains(name))
        };
        ErrorTexts {
            templates: templates
                .filter(|(pieces, _)| !pieces.concat().trim().is_empty())
                .collect(),
            of_std: STD_ERRORS
                .into_iter()
                .filter(|name| !is_own(name))
                .collect(),
            is_all_free,
        }
    }

    pub fn may_be_in(result: &str) -> bool {
        result.contains("Err")
    }

    /// `call` is the Rust that gave this result.
    pub fn mark(&self, result: &mut Value, call: &str) {
        self.mark_below(result, call, None);
    }

    /// `depth` is how far inside an `Err` the value is.
    fn mark_below(&self, value: &mut Value, call: &str, depth: Option<usize>) {
        let is_free = match (&*value, depth) {
            (Value::Text(text), Some(depth)) => self.is_free(text, call, depth > 0),
            _ => value.name().is_some_and(|name| self.of_std.contains(&name)),
        };
        if is_free {
            *value = free::any(value.clone());
        } else if !free::is_marked(value) {
            let depth = depth
                .map(|depth| depth + 1)
                .or((value.name() == Some("Err")).then_some(0));
            for part in value.parts_mut() {
                self.mark_below(part, call, depth);
            }
        }
    }

    /// A piece of the input that an error of the week's own type carries is data, and not wording.
    fn is_free(&self, text: &str, call: &str, is_carried: bool) -> bool {
        let is_from_input = call
            .to_lowercase()
            .contains(format!("{text:?}").to_lowercase().trim_matches('"'));
        let mut fitting = self
            .templates
            .iter()
            .filter(|(pieces, _)| fits(text, pieces))
            .peekable();
        if is_from_input && is_carried {
            false
        } else if fitting.peek().is_some() {
            self.is_all_free || !fitting.any(|(_, is_shown)| *is_shown)
        } else {
            self.is_all_free || !is_from_input
        }
    }
}

fn fits(text: &str, pieces: &[String]) -> bool {
    let [first, later @ ..] = pieces else {
        return false;
    };
    let rest = text.strip_prefix(first.as_str());
    match later.split_last() {
        None => rest == Some(""),
        Some((last, middle)) => (rest.and_then(|rest| rest.strip_suffix(last.as_str())))
            .is_some_and(|rest| middle.iter().all(|piece| rest.contains(piece.as_str()))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_shown_wording_and_carried_input_are_kept() {
        let solution = r#"fn f() { Err("empty"); Err("too long"); format!("no such op: {op}"); }"#;
        let texts = ErrorTexts::new(
            solution,
            r#"If it is empty, fail. Give "no such op: x"."#,
            false,
        );
        for (result, is_free) in [
            (r#"Err("empty")"#, true),
            (r#"Err(Bad("too long"))"#, true),
            (r#"Err("invalid digit found in string")"#, true),
            ("Err(TryFromIntError(()))", true),
            (r#"Err("no such op: %")"#, false),
            (r#"Err(Bad("1x"))"#, false),
            (r#"Ok("empty")"#, false),
        ] {
            let mut value = Value::parse(result);
            texts.mark(&mut value, r#"f("1x %")"#);
            assert_eq!(free::has_marks(&value.to_string()), is_free, "{result}");
        }
    }
}
