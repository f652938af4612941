//! The types whose methods an exercise asks for, in their own `impl` or in a trait's.

use super::parameter::{Parameter, Passing};
use super::shape::Shape;
use super::types::{Scope, Types, source};
use crate::answer_regions::Regions;
use syn::{ImplItem, Item, ItemImpl, Receiver, ReturnType, Signature, Type, Visibility};

pub struct Owner {
    pub name: String,
    pub methods: Vec<Signature>,
    pub scope: Scope,
    /// If a value of it can be written down.
    shape: Option<Shape>,
}

impl Owner {
    pub fn all_in(
        file: &syn::File,
        regions: &Regions,
        types: &Types,
        chosen: &Scope,
    ) -> Vec<Owner> {
        let blocks = file.items.iter().filter_map(|item| match item {
            Item::Impl(it) => Some((it, methods_in(it, types)?)),
            _ => None,
        });
        let blocks: Vec<_> = blocks.collect();
        let mut owners: Vec<Owner> = Vec::new();
        for (block, _) in blocks.iter().filter(|it| regions.overlap(it.0)) {
            let Type::Path(path) = &*block.self_ty else {
                continue;
            };
            let name = path.path.segments.last().map(|it| it.ident.to_string());
            let name = name.unwrap_or_default();
            if types.is_private(&name) || owners.iter().any(|it| it.name == name) {
                continue;
            }
            let scope = chosen.with(&block.generics);
            let shape = types.shape(&block.self_ty, &scope);
            // Given methods count only if nothing else can make a value.
            let is_wanted = |it: &ItemImpl| {
                source(&it.self_ty) == source(&block.self_ty)
                    && (regions.overlap(it) || (it.trait_.is_none() && shape.is_none()))
            };
            let methods = blocks.iter().filter(|it| is_wanted(it.0));
            owners.push(Owner {
                name,
                methods: methods.flat_map(|it| it.1.clone()).collect(),
                scope: scope.with_self(shape.clone()),
                shape,
            });
        }
        owners
    }

    pub fn is_returned_by(&self, method: &Signature) -> bool {
        let ReturnType::Type(_, written) = &method.output else {
            return false;
        };
        [&*self.name, "Self"].contains(&source(written).split('<').next().unwrap_or_default())
    }

    /// Whether the method is tried in runs of calls on a value that a constructor has made.
    pub fn is_scripted(&self, method: &Signature) -> bool {
        let constructs = |it: &Signature| it.receiver().is_none() && self.is_returned_by(it);
        method.receiver().is_some_and(|it| it.reference.is_some())
            && !self.is_returned_by(method)
            && (self.shape.is_none() || self.methods.iter().any(constructs))
    }

    /// The value that any other method is called on.
    pub fn as_parameter(&self, receiver: &Receiver) -> Result<Parameter, String> {
        let shape = self
            .shape
            .clone()
            .filter(|_| receiver.colon_token.is_none());
        Ok(Parameter {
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

/// `None` for a trait whose methods cannot be called without an import.
fn methods_in(block: &ItemImpl, types: &Types) -> Option<Vec<Signature>> {
    let name = block.trait_.as_ref().map(|it| source(&it.1));
    match name.as_deref().and_then(|it| it.rsplit("::").next()) {
        Some("Display") => {
            return Some(vec![syn::parse_str("fn to_string(&self) -> String").ok()?]);
        }
        Some(name) if !types.has_public_trait(name) => return None,
        _ => {}
    }
    let methods = block.items.iter().filter_map(|item| match item {
        ImplItem::Fn(it) if name.is_some() || matches!(it.vis, Visibility::Public(_)) => {
            Some(it.sig.clone())
        }
        _ => None,
    });
    Some(methods.collect())
}
