//! Reads Rust types into shapes, following the aliases, structs and enums that a week can see.

use super::scope::Scope;
use super::shape::{Collection, CollectionKind, Form, Knot, Shape, Variant};
use crate::syntax::source;
use anyhow::{Result, anyhow};
use std::collections::{BTreeMap, BTreeSet};
use syn::{
    Attribute, Fields, FnArg, GenericArgument, GenericParam, Generics, ImplItem, Item, ItemImpl,
    PathArguments, ReturnType, Signature, Type, Visibility,
};

/// Only a type that holds ever larger forms of itself goes deeper.
const MAX_DEPTH: usize = 12;
const MAX_TUPLE: usize = 5;

#[derive(Default)]
pub struct Types {
    /// Each declaration, with the library that it is from.
    declared: BTreeMap<String, (Item, Option<String>)>,
    public_traits: BTreeSet<String>,
    /// Each type with a trait that is written out for it, such as `("Words", "Iterator")`.
    implemented: BTreeSet<(String, String)>,
    /// For a type, its first public function that makes one from arguments.
    constructors: BTreeMap<String, Signature>,
}

impl Types {
    pub fn add(&mut self, file: &syn::File, library: Option<&str>) {
        for item in &file.items {
            let name = match item {
                Item::Type(it) => &it.ident,
                Item::Struct(it) => &it.ident,
                Item::Enum(it) => &it.ident,
                Item::Trait(it) if matches!(it.vis, Visibility::Public(_)) => {
                    self.public_traits.insert(it.ident.to_string());
                    continue;
                }
                Item::Impl(block) => {
                    self.add_impl(block);
                    continue;
                }
                _ => continue,
            };
            self.declared
                .insert(name.to_string(), (item.clone(), library.map(String::from)));
        }
    }

    fn add_impl(&mut self, block: &ItemImpl) {
        let name = head(&source(&block.self_ty)).to_string();
        if let Some((_, path, _)) = &block.trait_ {
            self.implemented.insert((name, head(&source(path)).into()));
            return;
        }
        let constructor = block.items.iter().find_map(|item| match item {
            ImplItem::Fn(function) if matches!(function.vis, Visibility::Public(_)) => {
                let signature = &function.sig;
                let has_arguments = signature.receiver().is_none() && !signature.inputs.is_empty();
                let is_made = [&*name, "Self"].contains(&head(&returned_by(signature)));
                (has_arguments && is_made).then_some(signature)
            }
            _ => None,
        });
        if let Some(signature) = constructor {
            self.constructors.entry(name).or_insert(signature.clone());
        }
    }

    /// By an `impl`, or by a `derive`.
    pub fn implements(&self, name: &str, a_trait: &str) -> bool {
        let attributes = self.struct_or_enum(name).map_or(&[][..], |found| found.1);
        let derives = |attribute: &Attribute| {
            attribute.path().is_ident("derive") && source(attribute).contains(a_trait)
        };
        attributes.iter().any(derives) || self.implemented.contains(&(name.into(), a_trait.into()))
    }

    /// With the closure's type in place of each alias of one, as in `Vec<Step>`.
    pub fn with_closures_spelled(&self, written: &Type) -> Type {
        let text = source(written);
        let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        let pieces = text
            .split_inclusive(|letter| !is_in_word(letter))
            .map(|piece| {
                let word = piece.trim_end_matches(|letter| !is_in_word(letter));
                match self.declared.get(word) {
                    Some((Item::Type(alias), _))
                        if alias.generics.params.is_empty() && source(&alias.ty).contains('(') =>
                    {
                        source(&alias.ty) + &piece[word.len()..]
                    }
                    _ => piece.to_string(),
                }
            });
        syn::parse_str(&String::from_iter(pieces)).unwrap_or_else(|_| written.clone())
    }

    pub fn has_public_trait(&self, name: &str) -> bool {
        self.public_traits.contains(name)
    }

    /// Whether this is a helper, which another answer need not have.
    pub fn is_private(&self, name: &str) -> bool {
        self.struct_or_enum(name)
            .is_some_and(|(visibility, _)| !matches!(visibility, Visibility::Public(_)))
    }

    /// Whether each of the week's own types in it has `Debug`.
    pub fn can_print(&self, shape: &Shape) -> bool {
        let shapes = shape.descendants().into_iter();
        let mut own = shapes.filter_map(|shape| shape.rust.strip_prefix("crate::"));
        own.all(|name| self.implements(head(name), "Debug"))
    }

    fn struct_or_enum(&self, name: &str) -> Option<(&Visibility, &[Attribute])> {
        match &self.declared.get(name)?.0 {
            Item::Struct(it) => Some((&it.vis, &it.attrs)),
            Item::Enum(it) => Some((&it.vis, &it.attrs)),
            _ => None,
        }
    }

    /// `None` for a type whose values cannot be written down.
    pub fn shape(&self, written: &Type, scope: &Scope) -> Option<Shape> {
        match written {
            Type::Paren(inner) => self.shape(&inner.elem, scope),
            Type::Tuple(tuple) if matches!(tuple.elems.len(), 0 | 2..=MAX_TUPLE) => {
                let shapes = tuple.elems.iter().map(|it| self.shape(it, scope));
                Some(tuple_of(shapes.collect::<Option<_>>()?))
            }
            Type::Array(array) => {
                let (item, length) = (
                    self.shape(&array.elem, scope)?,
                    source(&array.len).parse().ok()?,
                );
                let rust = format!("[{}; {length}]", item.rust);
                Some(collection(rust, item, CollectionKind::Array(length), ""))
            }
            // Only behind a parameter's own `&`, where a Vec can stand in for it.
            Type::Slice(slice) => {
                let item = self.shape(&slice.elem, scope)?;
                Some(collection(
                    format!("Vec<{}>", item.rust),
                    item,
                    CollectionKind::List,
                    "",
                ))
            }
            Type::Reference(reference) if reference.mutability.is_none() => {
                match &*reference.elem {
                    Type::Slice(slice) => {
                        let item = self.shape(&slice.elem, scope)?;
                        let rust = format!("&'static [{}]", item.rust);
                        Some(collection(rust, item, CollectionKind::List, "&"))
                    }
                    inner if source(inner) == "str" => Some(Shape {
                        rust: "&'static str".to_string(),
                        form: Form::Text { is_owned: false },
                    }),
                    _ => None,
                }
            }
            Type::Path(path) if scope.enclosing.len() < MAX_DEPTH => {
                let last = path.path.segments.last()?;
                let arguments = type_arguments(&last.arguments).map(|it| self.shape(it, scope));
                let arguments = arguments.collect::<Option<Vec<_>>>()?;
                let name = last.ident.to_string();
                let is_associated = source(&path.path.segments[0]) == "Self";
                if self.declared.contains_key(&name) && !is_associated {
                    return self.declared_shape(&name, arguments, scope);
                }
                let bound = scope.bound.get(&name).cloned();
                bound
                    .or_else(|| primitive(&name))
                    .or_else(|| of_std(&name, arguments))
            }
            _ => None,
        }
    }

    fn declared_shape(&self, name: &str, arguments: Vec<Shape>, outer: &Scope) -> Option<Shape> {
        let (item, library) = &self.declared[name];
        let (mut scope, knot) = (outer.inside_declaration(), Knot::default());
        let generics = match item {
            Item::Struct(declared) => &declared.generics,
            Item::Enum(declared) => &declared.generics,
            _ => &Generics::default(),
        };
        let mut given = arguments.iter();
        let mut spelled = Vec::new();
        for parameter in &generics.params {
            spelled.push(match parameter {
                GenericParam::Lifetime(_) => "'static",
                GenericParam::Const(_) => return None,
                GenericParam::Type(parameter) => {
                    let shape = given.next()?;
                    (scope.bound).insert(parameter.ident.to_string(), shape.clone());
                    &shape.rust
                }
            });
        }
        let rust = format!("crate::{name}<{}>", spelled.join(", ")).replace("<>", "");
        let itself = |knot: &Knot| Shape {
            rust: rust.clone(),
            form: Form::Recursive(knot.clone()),
        };
        let enclosing = outer.enclosing.iter().find(|(other, _)| *other == rust);
        if let Some((_, knot)) = enclosing.filter(|_| !matches!(item, Item::Type(_))) {
            return Some(itself(knot));
        }
        scope.enclosing.push((rust.clone(), knot.clone()));
        scope.bound.insert("Self".to_string(), itself(&knot));
        let variants = match (item, library) {
            (Item::Type(alias), _) => {
                let mut arguments = arguments.into_iter();
                for parameter in alias.generics.type_params() {
                    let default = || self.shape(parameter.default.as_ref()?, &scope);
                    let shape = arguments.next().or_else(default)?;
                    scope.bound.insert(parameter.ident.to_string(), shape);
                }
                let mut shape = self.shape(&alias.ty, &scope)?;
                // `CameFrom::from(..)` is how a student would write it.
                if let (Form::Collection(collection), Visibility::Public(_)) =
                    (&mut shape.form, &alias.vis)
                    && collection.opening.ends_with("::from(")
                {
                    collection.opening = format!("{name}::from(");
                }
                return Some(shape);
            }
            (_, Some(library)) => {
                let rust = format!("{library}::{name}");
                return Some(Shape {
                    rust,
                    form: Form::Library,
                });
            }
            (Item::Struct(it), _) => {
                let mut fields = it.fields.iter();
                vec![
                    if fields.all(|field| matches!(field.vis, Visibility::Public(_))) {
                        self.variant(name.to_string(), &it.fields, &scope)?
                    } else {
                        self.constructed(name, &scope)?
                    },
                ]
            }
            (Item::Enum(it), _) if !it.variants.is_empty() => {
                let variants = it.variants.iter().map(|variant| {
                    self.variant(
                        format!("{name}::{}", variant.ident),
                        &variant.fields,
                        &scope,
                    )
                });
                variants.collect::<Option<_>>()?
            }
            _ => return None,
        };
        let form = Form::Variants {
            variants,
            is_declared: true,
        };
        Some(knot.0.get_or_init(|| Shape { rust, form }).clone())
    }

    /// A call of the type's constructor, as its only variant.
    fn constructed(&self, name: &str, scope: &Scope) -> Option<Variant> {
        let signature = self
            .constructors
            .get(name)
            .filter(|_| scope.may_construct)?;
        let fields = signature.inputs.iter().map(|input| match input {
            FnArg::Typed(typed) => {
                (self.shape(&typed.ty, scope)).filter(|shape| !shape.is_recursive())
            }
            FnArg::Receiver(_) => None,
        });
        Some(Variant {
            path: format!("{name}::{}", signature.ident),
            field_names: Vec::new(),
            fields: fields.collect::<Option<_>>()?,
        })
    }

    fn variant(&self, path: String, fields: &Fields, scope: &Scope) -> Option<Variant> {
        let names = fields.iter().filter_map(|field| field.ident.as_ref());
        Some(Variant {
            path,
            field_names: names.map(ToString::to_string).collect(),
            fields: fields
                .iter()
                .map(|it| self.shape(&it.ty, scope))
                .collect::<Option<_>>()?,
        })
    }
}

/// `Words` for `crate::Words<'a>`.
pub fn head(written: &str) -> &str {
    let path = written.split(['<', '(']).next().unwrap_or_default();
    path.rsplit("::").next().unwrap_or_default().trim()
}

/// The type as it is written; empty if there is none.
pub fn returned_by(signature: &Signature) -> String {
    match &signature.output {
        ReturnType::Default => String::new(),
        ReturnType::Type(_, written) => source(written),
    }
}

pub fn type_arguments(arguments: &PathArguments) -> impl Iterator<Item = &Type> {
    let list = match arguments {
        PathArguments::AngleBracketed(list) => Some(&list.args),
        _ => None,
    };
    list.into_iter()
        .flatten()
        .filter_map(|argument| match argument {
            GenericArgument::Type(written) => Some(written),
            _ => None,
        })
}

pub fn primitive(name: &str) -> Option<Shape> {
    let form = match name {
        "bool" => Form::Bool,
        "char" => Form::Char,
        "f32" | "f64" => Form::Float,
        "String" => Form::Text { is_owned: true },
        _ => {
            let (sign, size) = name.split_at_checked(1)?;
            let bits = match size {
                "8" | "16" | "32" | "64" => size.parse().ok()?,
                "size" => 64,
                // As much as leaves room for arithmetic on the bounds.
                "128" => 120,
                _ => return None,
            };
            match sign {
                "u" => Form::Int {
                    min: 0,
                    max: (1 << bits) - 1,
                },
                "i" => Form::Int {
                    min: -(1 << (bits - 1)),
                    max: (1 << (bits - 1)) - 1,
                },
                _ => return None,
            }
        }
    };
    let rust = name.to_string();
    Some(Shape { rust, form })
}

fn of_std(name: &str, arguments: Vec<Shape>) -> Option<Shape> {
    let spelled: Vec<&str> = arguments.iter().map(|it| it.rust.as_str()).collect();
    let rust = format!("{name}<{}>", spelled.join(", "));
    let of_collections = |item, kind| {
        let opening = format!("std::collections::{name}::from(");
        collection(format!("std::collections::{rust}"), item, kind, &opening)
    };
    let variant = |path: &str, field: Option<&Shape>| Variant {
        path: path.to_string(),
        field_names: Vec::new(),
        fields: field.into_iter().cloned().collect(),
    };
    let variants = match (name, &arguments[..]) {
        ("Vec", [item]) => return Some(list_of(item.clone())),
        ("VecDeque", [item]) => return Some(of_collections(item.clone(), CollectionKind::List)),
        ("HashSet" | "BTreeSet", [item]) => {
            return Some(of_collections(item.clone(), CollectionKind::Set));
        }
        ("HashMap" | "BTreeMap", [_, _]) => {
            return Some(of_collections(
                tuple_of(arguments.clone()),
                CollectionKind::Map,
            ));
        }
        ("Box" | "Rc", [inner]) => {
            let module = if name == "Rc" { "std::rc::" } else { "" };
            return Some(Shape {
                rust: format!("{module}{rust}"),
                form: Form::Boxed(Box::new(inner.clone())),
            });
        }
        ("Option", [inner]) => vec![variant("None", None), variant("Some", Some(inner))],
        ("Result", [ok, error]) => vec![variant("Ok", Some(ok)), variant("Err", Some(error))],
        _ => return None,
    };
    Some(Shape {
        rust,
        form: Form::Variants {
            variants,
            is_declared: false,
        },
    })
}

pub fn list_of(item: Shape) -> Shape {
    let rust = format!("Vec<{}>", item.rust);
    collection(rust, item, CollectionKind::List, "vec!")
}

fn tuple_of(shapes: Vec<Shape>) -> Shape {
    let spelled: Vec<&str> = shapes.iter().map(|it| it.rust.as_str()).collect();
    Shape {
        rust: format!("({})", spelled.join(", ")),
        form: Form::Tuple(shapes),
    }
}

fn collection(rust: String, item: Shape, kind: CollectionKind, opening: &str) -> Shape {
    let opening = opening.to_string();
    Shape {
        rust,
        form: Form::Collection(Box::new(Collection {
            item,
            kind,
            opening,
        })),
    }
}

/// An error names the file and the line.
pub fn parse(path: &str, code: &str) -> Result<syn::File> {
    syn::parse_file(code).map_err(|error| anyhow!("{path}:{}: {error}", error.span().start().line))
}
