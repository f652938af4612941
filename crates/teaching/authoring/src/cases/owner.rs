//! The types whose methods an exercise asks for, in their own `impl` or in a trait's.

use super::generics;
use super::parameter::{Parameter, Passing};
use super::scope::Scope;
use super::shape::Shape;
use super::types::{Types, head, returned_by};
use crate::answer_regions::Regions;
use crate::syntax::source;
use syn::{
    GenericArgument, ImplItem, Item, ItemImpl, PathArguments, Receiver, Signature, Type, Visibility,
};

/// The traits of std whose methods are called, each with its module unless it needs no import.
const STD_TRAITS: [(&str, &[&str]); 3] = [
    (
        "",
        &[
            "Default",
            "DoubleEndedIterator",
            "Iterator",
            "Ord",
            "PartialEq",
            "PartialOrd",
        ],
    ),
    ("std::str::", &["FromStr"]),
    (
        "std::ops::",
        &[
            "Add",
            "AddAssign",
            "Div",
            "Index",
            "Mul",
            "MulAssign",
            "Neg",
            "Not",
            "Rem",
            "Sub",
            "SubAssign",
        ],
    ),
];

pub struct Owner {
    pub name: String,
    /// With its type arguments, such as `Stack<i32>`.
    pub rust: String,
    pub methods: Vec<Method>,
    scope: Scope,
    /// If a value of it can be written down.
    shape: Option<Shape>,
    /// If one can at least be passed.
    passed: Option<Shape>,
}

#[derive(Clone)]
pub struct Method {
    pub signature: Signature,
    /// The path of its trait, if that must be imported.
    pub import: Option<String>,
    /// That of its `impl`.
    pub scope: Scope,
}

impl Owner {
    pub fn all_in(
        file: &syn::File,
        regions: &Regions,
        types: &Types,
        chosen: &Scope,
    ) -> Vec<Owner> {
        let blocks = file.items.iter().filter_map(|item| match item {
            Item::Impl(block) if is_served(block, types) => Some(block),
            _ => None,
        });
        let blocks: Vec<_> = blocks.collect();
        let mut owners: Vec<Owner> = Vec::new();
        for block in blocks.iter().filter(|block| regions.overlap(block)) {
            let name = head(&source(&block.self_ty)).to_string();
            let is_known = owners.iter().any(|owner| owner.name == name);
            if !matches!(*block.self_ty, Type::Path(_)) || types.is_private(&name) || is_known {
                continue;
            }
            let scope = generics::declared(chosen, &block.generics, types);
            let shape = types.shape(&block.self_ty, &scope);
            let mut owner = Owner {
                rust: format!("{name}{}", arguments_of(&block.self_ty, &scope)),
                name,
                methods: Vec::new(),
                passed: types.shape(&block.self_ty, &scope.constructing()),
                scope: chosen.with("Self", shape.clone()),
                shape,
            };
            // Given methods count only if nothing else can make a value, or go through it.
            let is_iterator = types.implements(&owner.name, "Iterator");
            let is_wanted = |other: &&&ItemImpl| {
                let is_needed = other.trait_.is_none() && (owner.shape.is_none() || is_iterator);
                head(&source(&other.self_ty)) == owner.name && (regions.overlap(other) || is_needed)
            };
            for other in Vec::from_iter(blocks.iter().filter(is_wanted)) {
                owner.add_methods(other, types);
            }
            if owner.shape.is_none()
                && !owner.has_constructor()
                && types.implements(&owner.name, "Default")
            {
                owner.add("fn default() -> Self", &scope);
            }
            owners.push(owner);
        }
        owners
    }

    fn add_methods(&mut self, block: &ItemImpl, types: &Types) {
        let mut scope = generics::declared(&self.scope, &block.generics, types);
        for item in &block.items {
            if let ImplItem::Type(associated) = item {
                let shape = types.shape(&associated.ty, &scope);
                scope = scope.with(&associated.ident.to_string(), shape);
            }
        }
        let a_trait = trait_of(block);
        let module = a_trait.as_deref().and_then(module_in_std);
        let import = (module.filter(|module| !module.is_empty())).zip(a_trait.as_ref());
        let import = import.map(|(module, name)| format!("{module}{name}"));
        match a_trait.as_deref() {
            Some("Display") => return self.add("fn to_string(&self) -> String", &scope),
            Some("Iterator") => self.add("fn by_ref(&mut self) -> impl Iterator", &scope),
            _ => {}
        }
        for item in &block.items {
            if let ImplItem::Fn(method) = item
                && (a_trait.is_some() || matches!(method.vis, Visibility::Public(_)))
            {
                self.push(method.sig.clone(), import.clone(), &scope);
            }
        }
    }

    fn add(&mut self, signature: &str, scope: &Scope) {
        let signature = syn::parse_str(signature).expect("it is a signature");
        self.push(signature, None, scope);
    }

    /// A case names a method by its name alone, so only the first of that name is served.
    fn push(&mut self, signature: Signature, import: Option<String>, scope: &Scope) {
        if (self.methods.iter()).all(|known| known.signature.ident != signature.ident) {
            self.methods.push(Method {
                signature,
                import,
                scope: scope.clone(),
            });
        }
    }

    /// Whether its private fields are the student's affair, so that only its methods can tell
    /// what is in it.
    pub fn is_opaque(&self) -> bool {
        self.shape.is_none()
    }

    pub fn is_returned_by(&self, function: &Signature) -> bool {
        self.is_named_by(&returned_by(function))
    }

    /// Whether it returns an `Option` or a `Result` of this type.
    pub fn may_be_returned_by(&self, function: &Signature) -> bool {
        let returns = returned_by(function);
        let inner = returns.split(['<', ',', '>']).nth(1).unwrap_or_default();
        ["Option", "Result"].contains(&head(&returns)) && self.is_named_by(inner)
    }

    fn is_named_by(&self, written: &str) -> bool {
        [&*self.name, "Self"].contains(&head(written)) || written.trim() == "Self::Output"
    }

    fn has_constructor(&self) -> bool {
        let mut signatures = self.methods.iter().map(|method| &method.signature);
        signatures.any(|signature| signature.receiver().is_none() && self.is_returned_by(signature))
    }

    /// Whether the method is tried in runs of calls on a value that a constructor has made.
    pub fn is_scripted(&self, method: &Signature) -> bool {
        let is_borrowing = method
            .receiver()
            .is_some_and(|receiver| receiver.reference.is_some());
        self.is_opaque() || (is_borrowing && !self.is_returned_by(method) && self.has_constructor())
    }

    /// The scope in which a method's parameters are read.
    pub fn for_parameters(&self, scope: &Scope) -> Scope {
        scope.with("Self", self.passed.clone())
    }

    /// The value that any other method is called on.
    pub fn as_parameter(&self, receiver: &Receiver) -> Result<Parameter, String> {
        let shape = self
            .shape
            .clone()
            .filter(|_| receiver.colon_token.is_none());
        Ok(Parameter {
            takes_iterators: false,
            name: "value".to_string(),
            written: self.name.clone(),
            shape: shape.ok_or("takes or returns the value that it is called on")?,
            passing: match (&receiver.reference, receiver.mutability) {
                (None, _) => Passing::Owned,
                (Some(_), None) => Passing::Borrowed,
                (Some(_), Some(_)) => Passing::Mutable,
            },
        })
    }
}

fn trait_of(block: &ItemImpl) -> Option<String> {
    let (_, path, _) = block.trait_.as_ref()?;
    Some(head(&source(path)).to_string())
}

fn module_in_std(a_trait: &str) -> Option<&'static str> {
    let found = STD_TRAITS
        .iter()
        .find(|(_, names)| names.contains(&a_trait));
    found.map(|(module, _)| *module)
}

fn is_served(block: &ItemImpl, types: &Types) -> bool {
    trait_of(block).is_none_or(|name| {
        name == "Display" || types.has_public_trait(&name) || module_in_std(&name).is_some()
    })
}

/// `<i32>` for `Stack<T>`; empty if it has no type argument.
fn arguments_of(written: &Type, scope: &Scope) -> String {
    let arguments = match written {
        Type::Path(path) => path.path.segments.last().map(|last| &last.arguments),
        _ => None,
    };
    let Some(PathArguments::AngleBracketed(list)) = arguments else {
        return String::new();
    };
    let spelled = list.args.iter().filter_map(|argument| match argument {
        GenericArgument::Lifetime(_) => None,
        other => Some(scope.rust_of(&source(other))),
    });
    format!("<{}>", Vec::from_iter(spelled).join(", ")).replace("<>", "")
}
