//! Chooses a type for each type parameter, by its bounds.

use super::scope::Scope;
use super::shape::{Form, Shape, Variant};
use super::types::{Types, head, list_of, primitive, type_arguments};
use crate::syntax::source;
use syn::{GenericArgument, Generics, PathArguments, Type, TypeParamBound, WherePredicate};

/// What `harness::cases::Keyed` is, for a student to paste.
pub const KEYED: &str = "\
#[derive(Clone, Copy, Debug, Default, Eq)]
struct Keyed(i32, char); // Compared by its number alone.
impl PartialEq for Keyed { fn eq(&self, o: &Self) -> bool { self.0 == o.0 } }
impl Ord for Keyed { fn cmp(&self, o: &Self) -> Ordering { self.0.cmp(&o.0) } }
impl PartialOrd for Keyed {
    fn partial_cmp(&self, o: &Self) -> Option<Ordering> { Some(self.cmp(o)) }
}
use std::cmp::Ordering;
";

/// The scope with these type parameters in it. One that week.toml has not chosen becomes what its
/// bounds ask for, or else `i32`, which meets the usual ones.
pub fn declared(scope: &Scope, generics: &Generics, types: &Types) -> Scope {
    let mut scope = scope.clone();
    let mut parameters = bounds_in(generics);
    // The bounds of one may name another, which is then mostly a plain one.
    parameters.sort_by_key(|(_, bounds)| segments(bounds).any(|bound| !bound.arguments.is_none()));
    for (name, bounds) in parameters {
        if scope.bound.contains_key(&name) {
            continue;
        }
        if segments(&bounds).any(|bound| is_callable(bound) || is_iterable(bound)) {
            let item = items_of(&bounds, types, &scope);
            scope = scope.with("Item", item);
            scope.inferred.insert(name, bounds);
        } else {
            let shape = stand_in(&bounds, types, &scope).or_else(|| primitive("i32"));
            scope = scope.with(&name, shape);
        }
    }
    scope
}

/// Where a function's only type parameter is just ordered, the scope in which that is a `Keyed`.
pub fn keyed(scope: &Scope, generics: &Generics) -> Option<Scope> {
    const MET: [&str; 8] = [
        "Ord",
        "PartialOrd",
        "Eq",
        "PartialEq",
        "Clone",
        "Copy",
        "Debug",
        "Default",
    ];
    let [(name, bounds)] = &bounds_in(generics)[..] else {
        return None;
    };
    let names = Vec::from_iter(segments(bounds).map(|bound| bound.ident.to_string()));
    let is_ordered = names.iter().any(|name| name.ends_with("Ord"));
    if !is_ordered || !names.iter().all(|name| MET.contains(&name.as_str())) {
        return None;
    }
    let number = Shape {
        rust: "i32".to_string(),
        form: Form::Int { min: 0, max: 6 },
    };
    let variant = Variant {
        path: "Keyed".to_string(),
        field_names: Vec::new(),
        fields: vec![number, primitive("char")?],
    };
    let shape = Shape {
        rust: "harness::cases::Keyed".to_string(),
        form: Form::Variants {
            variants: vec![variant],
            is_declared: false,
        },
    };
    Some(scope.with(name, Some(shape)))
}

/// The bounds of an `impl` or `dyn` type, or of a type parameter that is inferred.
pub fn bounds_of(written: &Type, scope: &Scope) -> Option<Vec<TypeParamBound>> {
    match written {
        Type::Paren(inner) => bounds_of(&inner.elem, scope),
        Type::ImplTrait(opaque) => Some(opaque.bounds.iter().cloned().collect()),
        Type::TraitObject(object) => Some(object.bounds.iter().cloned().collect()),
        _ => scope.inferred.get(&source(written)).cloned(),
    }
}

/// A type that meets these bounds, if they ask for text or for a sequence.
pub fn stand_in(bounds: &[TypeParamBound], types: &Types, scope: &Scope) -> Option<Shape> {
    let converted = segments(bounds).find_map(|bound| {
        let target = type_arguments(&bound.arguments).next()?;
        match (bound.ident.to_string().as_str(), source(target).as_str()) {
            ("AsRef" | "Into", "str" | "String") => primitive("String"),
            ("AsRef", _) if matches!(target, Type::Slice(_)) => types.shape(target, scope),
            _ => None,
        }
    });
    converted.or_else(|| items_of(bounds, types, scope).map(list_of))
}

/// Whether a list must be made into an iterator to meet these bounds.
pub fn need_iterator(bounds: &[TypeParamBound]) -> bool {
    segments(bounds).any(|bound| is_iterable(bound) && bound.ident != "IntoIterator")
}

fn items_of(bounds: &[TypeParamBound], types: &Types, scope: &Scope) -> Option<Shape> {
    let iterable = segments(bounds).find(|bound| is_iterable(bound))?;
    let PathArguments::AngleBracketed(arguments) = &iterable.arguments else {
        return primitive("i32");
    };
    arguments.args.iter().find_map(|argument| match argument {
        GenericArgument::AssocType(item) => types.shape(&item.ty, scope),
        _ => None,
    })
}

pub fn segments(bounds: &[TypeParamBound]) -> impl Iterator<Item = &syn::PathSegment> {
    bounds.iter().filter_map(|bound| match bound {
        TypeParamBound::Trait(bound) => bound.path.segments.last(),
        _ => None,
    })
}

pub fn is_callable(bound: &syn::PathSegment) -> bool {
    matches!(bound.arguments, PathArguments::Parenthesized(_))
}

pub fn is_iterable(bound: &syn::PathSegment) -> bool {
    bound.ident.to_string().ends_with("Iterator")
}

/// Each type parameter with its bounds, those of a `where` too.
fn bounds_in(generics: &Generics) -> Vec<(String, Vec<TypeParamBound>)> {
    let predicates = || {
        generics
            .where_clause
            .iter()
            .flat_map(|clause| &clause.predicates)
    };
    let parameters = generics.type_params().map(|parameter| {
        let name = parameter.ident.to_string();
        let later = predicates().filter_map(|predicate| match predicate {
            WherePredicate::Type(bounded) if head(&source(&bounded.bounded_ty)) == name => {
                Some(&bounded.bounds)
            }
            _ => None,
        });
        let bounds = parameter
            .bounds
            .iter()
            .chain(later.flatten())
            .cloned()
            .collect();
        (name, bounds)
    });
    parameters.collect()
}
