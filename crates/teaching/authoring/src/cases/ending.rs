//! What is done to a call's result so that it can be printed.

use super::closures::Callable;
use super::generics::{bounds_of, is_iterable, segments};
use super::scope::Scope;
use super::shape::Form;
use super::types::{Types, head, type_arguments};
use crate::syntax::source;
use syn::Type;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Plain,
    ToString,
    /// An iterator, which may be endless.
    Items,
    /// A closure that takes one argument, with the Rust of those that it is given in turn.
    Applied(&'static str),
    /// A closure, where a case has a list of its arguments as its last argument. With any closure
    /// that hands an item of that list to `f`.
    Mapped(Option<&'static str>),
    /// A closure that takes nothing.
    Repeated,
    /// An `Option` or a `Result` of a value that cannot be compared.
    Succeeded,
}

impl Ending {
    /// `None` if nothing makes that type printable.
    pub fn of(returned: &Type, types: &Types, scope: &Scope) -> Option<Ending> {
        let written = source(returned);
        if let Some(callable) = Callable::of(returned, scope) {
            return match &callable.inputs[..] {
                [] => Some(Ending::Repeated),
                [Type::Reference(to)] if to.mutability.is_none() && source(&to.elem) != "str" => {
                    Some(Ending::Mapped(Some("|item| f(&item)")))
                }
                [only] => {
                    let fixed = arguments(&types.shape(only, scope)?.form);
                    Some(fixed.map_or(Ending::Mapped(None), Ending::Applied))
                }
                [_, _] => Some(Ending::Mapped(Some("|(a, b)| f(a, b)"))),
                _ => None,
            };
        }
        let unboxed = match returned {
            Type::Path(path) if head(&written) == "Box" => {
                type_arguments(&path.path.segments.last()?.arguments).next()?
            }
            _ => returned,
        };
        if let Some(bounds) = bounds_of(unboxed, scope) {
            let first = segments(&bounds).next()?;
            return match first.ident.to_string().as_str() {
                _ if is_iterable(first) => Some(Ending::Items),
                "Display" | "ToString" => Some(Ending::ToString),
                "Debug" => Some(Ending::Plain),
                _ => None,
            };
        }
        if types.implements(head(&written), "Iterator") {
            return Some(Ending::Items);
        }
        let is_opaque = written.contains("impl ") || written.contains("dyn ");
        (!is_opaque || written.contains("Error")).then_some(Ending::Plain)
    }

    pub fn is_mapped(self) -> bool {
        matches!(self, Ending::Mapped(_))
    }

    /// `extra` is Rust for how many of an iterator's items are taken, or for a closure's arguments.
    pub fn around(self, call: &str, extra: &str) -> String {
        match self {
            Ending::Plain => call.to_string(),
            Ending::ToString => format!("{call}.to_string()"),
            Ending::Items => format!("{call}.take({extra}).collect::<Vec<_>>()"),
            Ending::Applied(arguments) => format!("{arguments}.map({call})"),
            Ending::Mapped(None) => format!("{extra}.into_iter().map({call}).collect::<Vec<_>>()"),
            Ending::Mapped(Some(handing)) => {
                format!(
                    "{{ let mut f = {call}; {extra}.into_iter().map({handing}).collect::<Vec<_>>() }}"
                )
            }
            Ending::Repeated => {
                format!("std::iter::repeat_with({call}).take(6).collect::<Vec<_>>()")
            }
            Ending::Succeeded => format!("{call}.map(drop)"),
        }
    }
}

/// With repeats and runs, since such a closure mostly remembers something.
pub fn arguments(form: &Form) -> Option<&'static str> {
    Some(match form {
        Form::Int { min: ..0, .. } => {
            "[0, 1, 1, 1, 2, 7, -3, 0, 2, 2, 2, 2, -5, -1, 3, -20, 10, 10, 25]"
        }
        Form::Int { .. } => "[0, 1, 1, 1, 2, 7, 2, 2, 2, 2, 3, 0, 10, 25, 1]",
        Form::Float => "[0.0, 1.0, 1.0, 2.5, -4.0, 2.5, 8.0, 0.5]",
        Form::Bool => "[true, false, false, true, true, true, false, true]",
        Form::Char => "['a', 'a', 'a', 'b', 'a', 'b', 'a', 'b', 'b', 'c', 'a', 'a', 'b']",
        Form::Text { is_owned: false } => r#"["a", "a", "bb", "a", "", "Cat", "bb", "bb", "a b"]"#,
        Form::Text { is_owned: true } => {
            r#"["a", "a", "bb", "a", "", "Cat", "bb", "bb"].map(String::from)"#
        }
        _ => return None,
    })
}
