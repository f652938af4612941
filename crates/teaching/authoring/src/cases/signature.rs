//! Finds the functions of an exercise that cases can call.

use super::awaiting::Awaiting;
use super::ending::Ending;
use super::function::{Function, KEYED_SUFFIX, Role, Setting};
use super::generics;
use super::owner::Owner;
use super::shape::Form;
use super::types::head;
use crate::answer_regions::Regions;
use crate::syntax::source;
use harness::cases::Step;
use harness::value::Value;
use std::collections::{BTreeMap, BTreeSet};
use syn::{Block, Expr, Item, Stmt, Visibility};

/// The functions of one exercise.
#[derive(Default)]
pub struct Interface {
    pub functions: Vec<Function>,
    /// Why each of the others is left out.
    pub unserved: Vec<String>,
    /// By a function's path, what a report calls each part of its result.
    pub parts: BTreeMap<String, Vec<String>>,
}

impl Interface {
    /// The public functions that hold an answer or, if the answers are all in helpers, every one.
    pub fn of(file: &syn::File, regions: &Regions, setting: &Setting) -> Interface {
        let is_public = |visibility: &Visibility| matches!(visibility, Visibility::Public(_));
        let functions = file.items.iter().filter_map(|item| match item {
            Item::Fn(function) if is_public(&function.vis) && function.sig.ident != "main" => {
                Some(function)
            }
            _ => None,
        });
        let mut functions: Vec<_> = functions.collect();
        let owners = Owner::all_in(file, regions, setting.types, &setting.chosen);
        let made_by = |function: &syn::ItemFn| {
            let signature = &function.sig;
            let mut opaque = owners.iter().filter(|owner| owner.is_opaque());
            opaque.find(|owner| {
                owner.is_returned_by(signature) || owner.may_be_returned_by(signature)
            })
        };
        if !owners.is_empty() || functions.iter().any(|function| regions.overlap(function)) {
            functions.retain(|function| regions.overlap(function) || made_by(function).is_some());
        }
        let mut interface = Interface::default();
        for function in functions {
            let (signature, place) = (&function.sig, (made_by(function), false));
            let read = |scope| Function::read(signature, place, setting, scope);
            if let Some(added) = interface.add(&signature.ident, read(&setting.chosen)) {
                let (path, names) = (
                    added.path.clone(),
                    part_names(added, Some(&function.block), setting),
                );
                interface.parts.extend(names.map(|names| (path, names)));
            }
            let endless = read(&setting.chosen).ok();
            interface
                .functions
                .extend(endless.and_then(|twin| twin.into_endless(setting)));
            let keyed = generics::keyed(&setting.chosen, &signature.generics);
            if let Some(scope) =
                keyed.filter(|_| setting.is_plain && setting.contract.asks_for_stability())
                && let Ok(mut twin) = Function::read(signature, place, setting, &scope)
            {
                twin.path += KEYED_SUFFIX;
                interface.functions.push(twin);
            }
        }
        for owner in &owners {
            for method in &owner.methods {
                // What an iterator may say of its size is loose, unless the contract says otherwise.
                if method.signature.ident == "size_hint" && !setting.contract.asks_for_exact_size()
                {
                    continue;
                }
                let read = || {
                    Function::read(
                        &method.signature,
                        (Some(owner), true),
                        setting,
                        &method.scope,
                    )
                };
                let endless = read().ok().filter(|_| method.import.is_none());
                interface
                    .functions
                    .extend(endless.and_then(|twin| twin.into_endless(setting)));
                if let Some(added) = interface.add(&method.signature.ident, read()) {
                    added.import.clone_from(&method.import);
                    let (path, names) = (added.path.clone(), part_names(added, None, setting));
                    interface.parts.extend(names.map(|names| (path, names)));
                }
            }
        }
        interface.drop_unreachable_methods();
        interface
    }

    fn add(&mut self, name: &syn::Ident, read: Result<Function, String>) -> Option<&mut Function> {
        match read {
            Ok(function) => {
                self.functions.push(function);
                self.functions.last_mut()
            }
            Err(reason) => {
                self.unserved.push(format!("`{name}` {reason}"));
                None
            }
        }
    }

    pub fn drop_unreachable_methods(&mut self) {
        let types_of = |type_of: fn(&Function) -> Option<&str>| {
            Vec::from_iter(
                self.functions
                    .iter()
                    .filter_map(type_of)
                    .map(str::to_string),
            )
        };
        let made = types_of(Function::made);
        // Such an iterator is tried through the function that returns it.
        let drained = types_of(|function| {
            (function.ending == Ending::Items).then(|| head(&function.returns))
        });
        self.functions.retain(|function| match &function.role {
            Role::Method { of, .. } if !made.contains(of) => {
                let why = format!("`{}` needs a {of}, which no case can make", function.path);
                self.unserved.extend((!drained.contains(of)).then_some(why));
                false
            }
            _ => true,
        });
    }

    pub fn methods_of(&self, owner: &str) -> impl Iterator<Item = &Function> {
        let is_of_owner = move |function: &&Function| matches!(&function.role, Role::Method { of, .. } if of == owner);
        self.functions.iter().filter(is_of_owner)
    }

    /// The arguments that are chosen from a list of Rust expressions.
    pub fn closures_in(&self, steps: &[Step]) -> BTreeSet<Value> {
        let mut closures = BTreeSet::new();
        for step in steps {
            let called = self
                .functions
                .iter()
                .filter(|function| function.path == step.path);
            let pairs = called
                .flat_map(|function| &function.parameters)
                .zip(&step.arguments);
            let chosen =
                pairs.filter(|(parameter, _)| matches!(parameter.shape.form, Form::Choice(_)));
            closures.extend(chosen.map(|(_, argument)| argument.clone()));
        }
        closures
    }

    /// Those with which a case can begin.
    pub fn starts(&self) -> impl Iterator<Item = &Function> {
        self.functions
            .iter()
            .filter(|function| function.effect().is_none())
    }
}

/// For a result of several parts: the arguments that were changed, or else the variables that the
/// solution returns, where the contract names them too.
fn part_names(function: &Function, body: Option<&Block>, setting: &Setting) -> Option<Vec<String>> {
    if function.awaiting == Awaiting::Timed && function.changed().next().is_none() {
        return Some(Awaiting::TIMED_PARTS.map(String::from).into());
    }
    let mut names = Vec::from_iter(
        function
            .changed()
            .map(|changed| format!("`{}`", changed.name)),
    );
    if !names.is_empty() {
        names.splice(
            ..0,
            (!function.returns.is_empty()).then(|| "The returned value".to_string()),
        );
        return (names.len() > 1).then_some(names);
    }
    let Stmt::Expr(last, None) = body?.stmts.last()? else {
        return None;
    };
    let returned = match last {
        Expr::Call(call) if ["Some", "Ok"].contains(&source(&call.func).as_str()) => {
            call.args.first()?
        }
        other => other,
    };
    let Expr::Tuple(tuple) = returned else {
        return None;
    };
    let names = tuple.elems.iter().map(|part| {
        let name = source(part);
        let is_known = name.len() > 1 && setting.contract.mentions(&[&name]);
        if is_known {
            format!("`{name}`")
        } else {
            String::new()
        }
    });
    Some(Vec::from_iter(names)).filter(|names| names.iter().any(|name| !name.is_empty()))
}
