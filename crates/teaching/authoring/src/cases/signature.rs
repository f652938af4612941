//! Finds the functions of an exercise that cases can call.

use super::owner::Owner;
use super::parameter::{Parameter, Passing};
use super::shape::{Form, Shape};
use super::types::{Scope, Types, source};
use crate::answer_regions::Regions;
use std::collections::BTreeMap;
use syn::{FnArg, Item, Pat, ReturnType, Signature, Type, Visibility};

/// The functions of one exercise.
#[derive(Default)]
pub struct Interface {
    pub functions: Vec<Function>,
    /// Why each of the others is left out.
    pub unserved: Vec<String>,
}

/// What decides the shapes of an exercise's parameters.
pub struct Setting<'a> {
    pub types: &'a Types,
    /// The type parameters that week.toml has chosen.
    pub chosen: Scope,
    pub choices: &'a BTreeMap<String, Vec<String>>,
    /// Only a generator knows what a file should hold.
    pub has_generator: bool,
}

pub struct Function {
    /// As a case spells it: `double`, `Stack::new`, or `push` for a method.
    pub path: String,
    pub role: Role,
    pub parameters: Vec<Parameter>,
    /// Whether it is a method that is called on its first parameter.
    pub has_receiver: bool,
    /// The returned type as it is written; empty if there is none.
    pub returns: String,
    /// Its shape, if it has one.
    pub returned: Option<Shape>,
    /// `::<i32>` for a function with a type parameter.
    pub turbofish: String,
    /// What follows a call to make its result printable, such as `.to_string()`.
    pub ending: &'static str,
}

#[derive(Clone, PartialEq)]
pub enum Role {
    Function,
    /// Makes a value of this type, whose methods are then called.
    Constructor(String),
    Method {
        of: String,
        changes_self: bool,
    },
}

impl Interface {
    /// The public functions that hold an answer or, if the answers are all in helpers, every one.
    pub fn of(file: &syn::File, regions: &Regions, setting: &Setting) -> Interface {
        let is_public = |visibility: &Visibility| matches!(visibility, Visibility::Public(_));
        let functions = file.items.iter().filter_map(|item| match item {
            Item::Fn(it) if is_public(&it.vis) && it.sig.ident != "main" => Some(it),
            _ => None,
        });
        let mut functions: Vec<_> = functions.collect();
        let owners = Owner::all_in(file, regions, setting.types, &setting.chosen);
        if !owners.is_empty() || functions.iter().any(|it| regions.overlap(it)) {
            functions.retain(|it| regions.overlap(it));
        }
        let mut interface = Interface::default();
        for function in functions {
            interface.add(&function.sig, None, setting);
        }
        for owner in &owners {
            for method in &owner.methods {
                interface.add(method, Some(owner), setting);
            }
        }
        interface.drop_unreachable_methods();
        interface
    }

    fn add(&mut self, signature: &Signature, owner: Option<&Owner>, setting: &Setting) {
        let scope = owner.map_or(&setting.chosen, |owner| &owner.scope);
        match Function::read(signature, owner, setting, &scope.with(&signature.generics)) {
            Ok(function) => self.functions.push(function),
            Err(reason) => self
                .unserved
                .push(format!("`{}` {reason}", signature.ident)),
        }
    }

    fn drop_unreachable_methods(&mut self) {
        let roles: Vec<Role> = self.functions.iter().map(|it| it.role.clone()).collect();
        self.functions.retain(|function| match &function.role {
            Role::Method { of, .. } if !roles.contains(&Role::Constructor(of.clone())) => {
                let name = &function.path;
                self.unserved
                    .push(format!("`{name}` needs a {of}, which no case can make"));
                false
            }
            _ => true,
        });
    }

    pub fn methods_of(&self, owner: &str) -> impl Iterator<Item = &Function> {
        let is_of_owner =
            move |it: &&Function| matches!(&it.role, Role::Method { of, .. } if of == owner);
        self.functions.iter().filter(is_of_owner)
    }
}

impl Function {
    /// The error is why it cannot be called, to follow its name.
    fn read(
        signature: &Signature,
        owner: Option<&Owner>,
        setting: &Setting,
        scope: &Scope,
    ) -> Result<Function, String> {
        let types = setting.types;
        let (returns, returned) = match &signature.output {
            ReturnType::Default => (String::new(), None),
            ReturnType::Type(_, written) => (source(written), types.shape(written, scope)),
        };
        let Some(ending) = printable_by(&returns).filter(|_| signature.asyncness.is_none()) else {
            return Err("returns something that cannot be printed".to_string());
        };
        let name = signature.ident.to_string();
        let (mut role, mut value) = (Role::Function, None);
        if let Some(owner) = owner {
            let of = owner.name.clone();
            match signature.receiver() {
                None if owner.is_returned_by(signature) => role = Role::Constructor(of),
                None => {}
                Some(receiver) if owner.is_scripted(signature) => {
                    let changes_self = receiver.mutability.is_some();
                    role = Role::Method { of, changes_self };
                }
                Some(receiver) => value = Some(owner.as_parameter(receiver)?),
            }
        }
        let path = match (owner, &role) {
            (None, _) | (_, Role::Method { .. }) => name,
            (Some(owner), _) => format!("{}::{name}", owner.name),
        };
        let has_receiver = value.is_some();
        let changed = value.iter().filter(|it| it.passing == Passing::Mutable);
        let mut printed = changed.map(|it| &it.shape).chain(&returned);
        if has_receiver && !printed.all(|it| types.can_print(it)) {
            return Err("returns or changes a type that does not derive `Debug`".to_string());
        }
        let typed = signature.inputs.iter().filter_map(|input| match input {
            FnArg::Typed(typed) => Some(typed),
            FnArg::Receiver(_) => None,
        });
        let parameters = typed.enumerate().map(|(index, typed)| {
            let name = match &*typed.pat {
                Pat::Ident(it) => it.ident.to_string(),
                _ => format!("argument{}", index + 1),
            };
            let parameter = Parameter::read(name, &typed.ty, setting, scope);
            parameter
                .ok_or_else(|| format!("takes `{}`, which a case cannot hold", source(&typed.ty)))
        });
        let parameters: Vec<Parameter> =
            (value.map(Ok).into_iter().chain(parameters)).collect::<Result<_, _>>()?;
        let generics = signature.generics.type_params().map(|generic| {
            let name = generic.ident.to_string();
            // That of a closure has no name.
            let is_of_choice = |parameter: &Parameter| {
                matches!(parameter.shape.form, Form::Choice(_)) && parameter.written == name
            };
            if parameters.iter().any(is_of_choice) {
                "_"
            } else {
                scope.rust_of(&name)
            }
        });
        let generics: Vec<&str> = generics.collect();
        let function = Function {
            path,
            role,
            parameters,
            has_receiver,
            returns,
            returned,
            ending,
            turbofish: format!("::<{}>", generics.join(", ")).replace("::<>", ""),
        };
        if function.role == Role::Function && !function.has_results() {
            return Err("returns nothing and changes nothing".to_string());
        }
        Ok(function)
    }

    /// The path without its type.
    pub fn name(&self) -> &str {
        self.path.rsplit("::").next().unwrap_or_default()
    }

    pub fn has_results(&self) -> bool {
        let is_constructor = matches!(self.role, Role::Constructor(_));
        !is_constructor && (!self.returns.is_empty() || self.changed().next().is_some())
    }

    /// Its `&mut` parameters.
    pub fn changed(&self) -> impl Iterator<Item = &Parameter> {
        self.parameters
            .iter()
            .filter(|it| it.passing == Passing::Mutable)
    }
}

/// The `ending` for a function that returns this type, if there is one.
fn printable_by(returns: &str) -> Option<&'static str> {
    let opaque = ["impl ", "Box<dyn "]
        .iter()
        .find_map(|it| returns.strip_prefix(it));
    let bounds = opaque.unwrap_or(returns);
    if bounds.contains("impl ") || bounds.contains("dyn ") {
        return None;
    }
    let Some(bounds) = opaque else {
        return Some("");
    };
    let first = bounds
        .split(['<', '>', ' ', '('])
        .next()?
        .rsplit("::")
        .next()?;
    match first {
        // It may be endless.
        "Iterator" | "DoubleEndedIterator" | "ExactSizeIterator" => {
            Some(".take(100).collect::<Vec<_>>()")
        }
        "Display" | "ToString" => Some(".to_string()"),
        "Debug" => Some(""),
        _ => None,
    }
}

impl Parameter {
    fn read(name: String, written: &Type, setting: &Setting, scope: &Scope) -> Option<Parameter> {
        let (mut passing, inner) = match written {
            Type::Reference(to) if to.mutability.is_some() => (Passing::Mutable, &*to.elem),
            Type::Reference(to) if source(&to.elem) != "str" => (Passing::Borrowed, &*to.elem),
            _ => (Passing::Owned, written),
        };
        let written = source(inner);
        let is_path =
            ["Path", "PathBuf", "impl AsRef<Path>"].contains(&&*written.replace("std::path::", ""));
        let shape = if let Some(choices) = setting.choices.get(&name) {
            // Each choice is the whole argument, with any `&`.
            passing = Passing::Owned;
            Shape {
                rust: "String".to_string(),
                form: Form::Choice(choices.clone()),
            }
        } else if is_path && setting.has_generator && passing != Passing::Mutable {
            Shape {
                rust: "harness::value::Value".to_string(),
                form: Form::File,
            }
        } else {
            setting.types.shape(inner, scope)?
        };
        Some(Parameter {
            name,
            written,
            shape,
            passing,
        })
    }
}
