//! Spells a case: on one line for the student's program, and as Rust for the student to paste.

use super::calls::USUAL_COUNT;
use super::ending::Ending;
use super::function::{Effect, Function, Role};
use super::generics::KEYED;
use super::parameter::{Parameter, Passing};
use super::shape::{CollectionKind, Form};
use super::signature::Interface;
use harness::cases::{FileContents, Step, TIMES};
use harness::value::Value;

/// A longer call has its lists on lines of their own.
const MAX_LINE: usize = 76;

pub struct Spelling {
    pub call: String,
    /// A run has one line for each step.
    pub source: String,
}

/// A function with a literal for each of its parameters.
struct Call<'a> {
    function: &'a Function,
    literals: Vec<String>,
    /// How many of the returned items are taken.
    count: Option<String>,
    /// How often it is made, if more than once.
    times: Option<String>,
    /// What the program is sent, if the literals are loops that only rustc could read, or are
    /// mostly `Box::new`.
    short_form: Option<String>,
}

/// `None` if the steps do not fit the functions, or the last has no result.
pub fn spell(interface: &Interface, steps: &[Step]) -> Option<Spelling> {
    let (first, later) = steps.split_first()?;
    let mut calls = vec![Call::of(first, interface.starts())?];
    let owner = calls[0].function.made().unwrap_or_default();
    for step in later {
        calls.push(Call::of(step, interface.methods_of(owner))?);
    }
    let (last, earlier) = calls.split_last()?;
    let has_ended = |call: &Call| call.function.effect() == Some(Effect::Ends);
    if !last.function.has_results() || earlier.iter().any(has_ended) {
        return None;
    }
    let imports = calls
        .iter()
        .filter_map(|call| call.function.import.as_ref());
    let imports = std::collections::BTreeSet::from_iter(imports);
    let mut source: String = imports.iter().map(|path| format!("use {path}; ")).collect();
    if last.function.is_keyed() {
        source += KEYED;
    }
    if earlier.is_empty() {
        source += &last.statement("", "\n");
    } else {
        source += &lines_of_run(&calls).join(";\n").replace("};\n", "}\n");
    }
    Some(Spelling {
        call: Vec::from_iter(calls.iter().map(Call::sent)).join("."),
        source,
    })
}

fn lines_of_run(calls: &[Call]) -> Vec<String> {
    let (first, function) = (&calls[0], calls[0].function);
    let Role::Constructor { of, rust } = &function.role else {
        return Vec::new();
    };
    let mut variable = of.to_lowercase();
    if syn::parse_str::<syn::Ident>(&variable).is_err() {
        variable = "value".to_string();
    }
    let is_changing = |call: &Call| {
        matches!(
            call.function.effect(),
            Some(Effect::Changes | Effect::Replaces)
        )
    };
    let annotated = match rust == of {
        true => variable.clone(),
        false => format!("{variable}: {rust}"),
    };
    let (bindings, made) = first.pasted("", " ");
    let unwrap = if function.ending == Ending::Succeeded {
        ".unwrap()"
    } else {
        ""
    };
    let opening = binding(&annotated, calls.iter().any(is_changing));
    let later = calls[1..].iter().map(|call| call.statement(&variable, " "));
    [format!("{bindings}{opening}{made}{unwrap}")]
        .into_iter()
        .chain(later)
        .collect()
}

impl<'a> Call<'a> {
    fn of(step: &Step, mut functions: impl Iterator<Item = &'a Function>) -> Option<Call<'a>> {
        if let (TIMES, [times, call]) = (step.path.as_str(), &step.arguments[..]) {
            return Some(Call {
                times: Some(times.to_string()),
                short_form: Some(step.to_value().to_string()),
                ..Call::of(&Step::of(call.clone())?, functions)?
            });
        }
        let function = functions.find(|function| {
            let arity = function.parameters.len() + usize::from(function.takes_count);
            function.path == step.path && arity == step.arguments.len()
        })?;
        let pairs = function.parameters.iter().zip(&step.arguments);
        let literals = pairs.map(|(parameter, value)| parameter.shape.literal(value));
        let is_recursive = function
            .parameters
            .iter()
            .any(|parameter| parameter.shape.is_recursive());
        Some(Call {
            function,
            literals: literals.collect::<Option<_>>()?,
            count: (step.arguments.get(function.parameters.len())).map(Value::to_string),
            times: None,
            short_form: (is_recursive || step.arguments.iter().any(Value::is_short_form))
                .then(|| step.to_value().to_string()),
        })
    }

    fn sent(&self) -> String {
        self.short_form.clone().unwrap_or_else(|| {
            let arguments = Vec::from_iter(self.literals.iter().chain(&self.count).cloned());
            format!("{}({})", self.function.path, arguments.join(", "))
        })
    }

    /// Rust whose value is all that is compared. `gap` follows each `;` in it.
    fn statement(&self, receiver: &str, gap: &str) -> String {
        let (function, (bindings, call)) = (self.function, self.pasted(receiver, gap));
        let extra = self
            .count
            .as_ref()
            .or(self.literals.get(function.passed().len()));
        let call = (function.ending).around(&call, extra.map_or(USUAL_COUNT, String::as_str));
        let mut results: Vec<&str> = function
            .changed()
            .map(|changed| changed.name.as_str())
            .collect();
        let mut before = bindings;
        if function.effect() == Some(Effect::Replaces) {
            before += &format!("{receiver} = ");
        }
        if function.returns.is_empty() && !results.is_empty() {
            before += &format!("{call};{gap}");
        } else {
            results.insert(0, &call);
        }
        let once = match results[..] {
            [only] => before + only,
            _ => format!("{before}({})", results.join(", ")),
        };
        match &self.times {
            None => once,
            Some(times) if function.has_results() => {
                format!("(0..{times}).map(|i| {once}).collect::<Vec<_>>()")
            }
            Some(times) => format!("for i in 0..{times} {{ {once} }}"),
        }
    }

    /// A `let` for each argument that is changed or is wordy, and the call. A method is called on
    /// `receiver`.
    fn pasted(&self, receiver: &str, gap: &str) -> (String, String) {
        let (function, mut bindings, mut arguments) = (self.function, String::new(), Vec::new());
        let length: usize = self.literals.iter().map(|literal| literal.len() + 2).sum();
        let is_long = function.path.len() + length > MAX_LINE && self.literals.len() > 1;
        for (parameter, literal) in function.passed().iter().zip(&self.literals) {
            let is_changed = parameter.passing == Passing::Mutable;
            let is_long_list = is_long
                && literal.len() > MAX_LINE / 3
                && matches!(parameter.shape.form, Form::Collection(_));
            let is_loop = literal.starts_with("(0..");
            let mut argument = literal;
            if let Form::Choice(_) = parameter.shape.form {
                if parameter.passing == Passing::Noting {
                    bindings += &format!("{}Vec::new();{gap}", binding(&parameter.name, true));
                }
                arguments.extend(Value::parse(literal).to::<String>());
                continue;
            } else if parameter.shape.form == Form::File {
                bindings += &writing_of_file(&parameter.name, literal).replace('\n', gap);
                argument = &parameter.name;
            } else if is_changed
                || (self.times.is_none() && (is_wordy(parameter) || is_long_list || is_loop))
            {
                let binding = binding(&parameter.name, is_changed);
                bindings += &format!("{binding}{};{gap}", with_repeats_counted(literal));
                argument = &parameter.name;
            }
            // Text for one call need not be leaked.
            let lent = argument
                .strip_prefix("&*")
                .and_then(|text| text.strip_suffix(".leak()"));
            arguments.push(match lent.filter(|_| function.role == Role::Function) {
                Some(text) => format!("&{text}"),
                None => parameter.passing.of(argument),
            });
        }
        let expression = match function.role {
            Role::Method { .. } => {
                format!("{receiver}.{}({})", function.path, arguments.join(", "))
            }
            _ if function.has_receiver => {
                let value = arguments[0].trim_start_matches("&mut ");
                let (name, others) = (function.name(), arguments[1..].join(", "));
                match value.trim_start_matches('&') {
                    // A bare number has no type, and a minus would bind too loosely.
                    number if number.parse::<f64>().is_ok() => {
                        let written = &function.parameters[0].written;
                        format!("({number} as {written}).{name}({others})")
                    }
                    value => format!("{value}.{name}({others})"),
                }
            }
            _ => format!("{}({})", function.callee(), arguments.join(", ")),
        };
        (bindings, function.awaiting.around(&expression))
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
