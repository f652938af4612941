//! Spells a case: on one line for the student's program, and as Rust for the student to paste.

use super::parameter::{Parameter, Passing};
use super::shape::{CollectionKind, Form};
use super::signature::{Function, Interface, Role};
use harness::cases::{FileContents, Step};
use harness::value::Value;

pub struct Spelling {
    pub call: String,
    pub source: String,
}

/// A function with a literal for each of its parameters.
struct Call<'a> {
    function: &'a Function,
    literals: Vec<String>,
}

/// `None` if the steps do not fit the functions, or the last has no result.
pub fn spell(interface: &Interface, steps: &[Step]) -> Option<Spelling> {
    let (first, later) = steps.split_first()?;
    let functions = interface.functions.iter();
    let mut calls = vec![Call::of(
        first,
        functions.filter(|it| !matches!(it.role, Role::Method { .. })),
    )?];
    let owner = match &calls[0].function.role {
        Role::Constructor(owner) => owner,
        _ => "",
    };
    for step in later {
        calls.push(Call::of(step, interface.methods_of(owner))?);
    }
    let (last, earlier) = calls.split_last()?;
    if !last.function.has_results() {
        return None;
    }

    let variable = owner.to_lowercase();
    let is_changing = |it: &Call| {
        matches!(
            it.function.role,
            Role::Method {
                changes_self: true,
                ..
            }
        )
    };
    let mut source = String::new();
    for (index, call) in earlier.iter().enumerate() {
        let (bindings, expression) = call.pasted(&variable);
        let opening = match index {
            0 => binding(&variable, calls.iter().any(is_changing)),
            _ => String::new(),
        };
        source += &format!("{bindings}{opening}{expression};\n");
    }
    let (bindings, expression) = last.pasted(&variable);
    source += &(bindings + &with_changed_arguments(last.function, expression));
    let calls: Vec<String> = calls.iter().map(|it| it.with(&it.literals)).collect();
    Some(Spelling {
        call: calls.join("."),
        source,
    })
}

impl<'a> Call<'a> {
    fn of(step: &Step, mut functions: impl Iterator<Item = &'a Function>) -> Option<Call<'a>> {
        let function = functions
            .find(|it| it.path == step.path && it.parameters.len() == step.arguments.len())?;
        let pairs = function.parameters.iter().zip(&step.arguments);
        let literals = pairs.map(|(parameter, value)| parameter.shape.literal(value));
        Some(Call {
            function,
            literals: literals.collect::<Option<_>>()?,
        })
    }

    fn with(&self, arguments: &[String]) -> String {
        format!("{}({})", self.function.path, arguments.join(", "))
    }

    /// A `let` for each argument that is changed or is wordy, and the call. A method is called on
    /// `receiver`.
    fn pasted(&self, receiver: &str) -> (String, String) {
        let (mut bindings, mut arguments) = (String::new(), Vec::new());
        for (parameter, literal) in self.function.parameters.iter().zip(&self.literals) {
            let is_changed = parameter.passing == Passing::Mutable;
            let mut argument = literal;
            if let Form::Choice(_) = parameter.shape.form {
                arguments.extend(Value::parse(literal).to::<String>());
                continue;
            } else if parameter.shape.form == Form::File {
                bindings += &writing_of_file(&parameter.name, literal);
                argument = &parameter.name;
            } else if is_changed || is_wordy(parameter) {
                let binding = binding(&parameter.name, is_changed);
                bindings += &format!("{binding}{};\n", with_repeats_counted(literal));
                argument = &parameter.name;
            }
            arguments.push(format!("{}{argument}", parameter.passing.prefix()));
        }
        let expression = match self.function.role {
            Role::Method { .. } => format!("{receiver}.{}", self.with(&arguments)),
            _ if self.function.has_receiver => {
                let value = arguments[0].trim_start_matches("&mut ");
                let (name, others) = (self.function.name(), arguments[1..].join(", "));
                match value.trim_start_matches('&') {
                    // A bare number has no type, and a minus would bind too loosely.
                    number if number.parse::<f64>().is_ok() => {
                        let written = &self.function.parameters[0].written;
                        format!("({number} as {written}).{name}({others})")
                    }
                    value => format!("{value}.{name}({others})"),
                }
            }
            _ => self.with(&arguments),
        };
        (bindings, expression + self.function.ending)
    }
}

/// Statements that give `name` the path of a file with these contents.
fn writing_of_file(name: &str, contents: &str) -> String {
    let path = |file| format!("let {name} = std::env::temp_dir().join({file:?});\n");
    match Value::parse(contents).to() {
        Some(FileContents(bytes)) => {
            let written = format!(
                "std::fs::write(&{name}, b\"{}\").unwrap();\n",
                bytes.escape_ascii()
            );
            path("input.txt") + &written
        }
        None => path("no_such_file.txt"),
    }
}

/// Writes a long slice of one text as `&["."; 300]`.
fn with_repeats_counted(literal: &str) -> String {
    const MIN_REPEATS: usize = 20;
    let counted = || {
        let (before, rest) = literal.split_once("(&[")?;
        let (list, after) = rest.split_once("])")?;
        let items: Vec<&str> = list.split(", ").collect();
        let (first, count) = (items[0], items.len());
        let is_text = first.starts_with('"') && first.ends_with('"');
        let is_run = is_text && count >= MIN_REPEATS && items.iter().all(|it| *it == first);
        is_run.then(|| format!("{before}(&[{first}; {count}]){after}"))
    };
    counted().unwrap_or_else(|| literal.to_string())
}

fn binding(name: &str, is_mutable: bool) -> String {
    format!("let {}{name} = ", if is_mutable { "mut " } else { "" })
}

fn is_wordy(parameter: &Parameter) -> bool {
    match &parameter.shape.form {
        Form::Collection(it) => matches!(it.kind, CollectionKind::Map | CollectionKind::Set),
        form => *form == Form::Library,
    }
}

/// Rust whose value is all that is compared.
fn with_changed_arguments(function: &Function, expression: String) -> String {
    let mut results: Vec<&str> = function.changed().map(|it| it.name.as_str()).collect();
    let mut before = String::new();
    if function.returns.is_empty() {
        before = format!("{expression};\n");
    } else {
        results.insert(0, &expression);
    }
    match results[..] {
        [only] => before + only,
        _ => format!("{before}({})", results.join(", ")),
    }
}
