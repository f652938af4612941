//! What the names in a signature stand for.

use super::shape::{Knot, Shape};
use std::collections::BTreeMap;
use syn::TypeParamBound;

#[derive(Clone, Default)]
pub struct Scope {
    /// Type parameters, associated types and `Self`.
    pub bound: BTreeMap<String, Shape>,
    /// The bounds of the type parameters that no one type stands for: closures and iterators.
    pub inferred: BTreeMap<String, Vec<TypeParamBound>>,
    /// The week's own types that are being read, the outermost first.
    pub enclosing: Vec<(String, Knot)>,
    /// Whether a call of a constructor may stand for a type with private fields. It can be passed,
    /// but not compared.
    pub may_construct: bool,
}

impl Scope {
    /// One in which the type parameters of these names stand for these types, wherever they are declared.
    pub fn choosing(bound: BTreeMap<String, Shape>) -> Scope {
        Scope {
            bound,
            ..Scope::default()
        }
    }

    /// What a type parameter stands for, as Rust.
    pub fn rust_of(&self, parameter: &str) -> &str {
        self.bound.get(parameter).map_or("_", |shape| &shape.rust)
    }

    pub fn with(&self, name: &str, shape: Option<Shape>) -> Scope {
        let mut scope = self.clone();
        (scope.bound).extend(shape.map(|shape| (name.to_string(), shape)));
        scope
    }

    pub fn constructing(&self) -> Scope {
        Scope {
            may_construct: true,
            ..self.clone()
        }
    }

    /// A declaration sees none of the type parameters of the place where it is used.
    pub fn inside_declaration(&self) -> Scope {
        Scope {
            enclosing: self.enclosing.clone(),
            may_construct: self.may_construct,
            ..Scope::default()
        }
    }
}
