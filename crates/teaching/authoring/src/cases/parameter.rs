//! What a function takes, and how it is passed.

use super::generics;
use super::scope::Scope;
use super::shape::{Form, Shape};
use super::types::{Types, list_of};
use crate::syntax::source;
use syn::Type;

pub struct Parameter {
    pub name: String,
    /// The type as it is written, without its `&`.
    pub written: String,
    pub shape: Shape,
    pub passing: Passing,
    /// Whether any iterator may be passed.
    pub takes_iterators: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Passing {
    Owned,
    Borrowed,
    Mutable,
    /// A list, as an iterator.
    Iterated,
    /// A list, over and over. An answer that is not lazy meets a panic, where it would never end.
    Endless,
    /// A closure that returns nothing. It adds its arguments to a list with the parameter's name.
    Noting,
    /// No argument, but a list of those that the returned closure is given in turn.
    Applied,
}

impl Passing {
    /// The argument that passes this value.
    pub fn of(self, value: &str) -> String {
        match self {
            Passing::Owned | Passing::Noting | Passing::Applied => value.to_string(),
            Passing::Borrowed => format!("&{value}"),
            Passing::Mutable => format!("&mut {value}"),
            Passing::Iterated => format!("{value}.into_iter()"),
            Passing::Endless => format!(
                "{value}.into_iter().cycle().take(5000)\
                 .chain(std::iter::from_fn(|| panic!(\"an endless input was read too far\")))"
            ),
        }
    }
}

impl Parameter {
    /// For a function that returns a closure, which takes an `item`.
    pub fn applied(item: Shape) -> Parameter {
        Parameter {
            name: "arguments".to_string(),
            written: String::new(),
            shape: list_of(item),
            passing: Passing::Applied,
            takes_iterators: false,
        }
    }

    /// `choices` is the Rust that it may be, if that has been decided.
    pub fn read(
        name: String,
        written: &Type,
        choices: Option<Vec<String>>,
        takes_files: bool,
        (types, scope): (&Types, &Scope),
    ) -> Option<Parameter> {
        let (mut passing, inner) = match written {
            Type::Reference(to) if to.mutability.is_some() => (Passing::Mutable, &*to.elem),
            Type::Reference(to) if source(&to.elem) != "str" => (Passing::Borrowed, &*to.elem),
            _ => (Passing::Owned, written),
        };
        let written = source(inner);
        let is_path =
            ["Path", "PathBuf", "impl AsRef<Path>"].contains(&&*written.replace("std::path::", ""));
        let mut takes_iterators = false;
        let shape = if let Some(choices) = choices {
            // Each choice is the whole argument, with any `&`.
            passing = Passing::Owned;
            Shape {
                rust: "String".to_string(),
                form: Form::Choice(choices),
            }
        } else if is_path && takes_files && passing != Passing::Mutable {
            Shape {
                rust: "harness::value::Value".to_string(),
                form: Form::File,
            }
        } else if let Some(bounds) = generics::bounds_of(inner, scope) {
            takes_iterators =
                passing == Passing::Owned && generics::segments(&bounds).any(generics::is_iterable);
            if generics::need_iterator(&bounds) {
                passing = (passing == Passing::Owned).then_some(Passing::Iterated)?;
            }
            generics::stand_in(&bounds, types, scope)?
        } else if passing == Passing::Mutable {
            types.shape(inner, scope)?
        } else {
            types.shape(inner, &scope.constructing())?
        };
        Some(Parameter {
            name,
            written,
            shape,
            passing,
            takes_iterators,
        })
    }
}
