//! One function or method that cases can call, as read from its signature.

use super::awaiting::Awaiting;
use super::closures::{self, Callable};
use super::contract::Contract;
use super::ending::Ending;
use super::generics;
use super::literals::Shown;
use super::owner::Owner;
use super::parameter::{Parameter, Passing};
use super::scope::Scope;
use super::shape::Shape;
use super::types::{Types, head, returned_by};
use crate::syntax::source;
use std::collections::BTreeMap;
use syn::{FnArg, Pat, ReturnType, Signature, Type};

/// What a case adds to a function's name to call it with `Keyed` items.
pub const KEYED_SUFFIX: &str = "__keyed";
/// And to call it with endless iterators.
const ENDLESS_SUFFIX: &str = "__endless";

/// What decides the shapes of an exercise's parameters.
pub struct Setting<'a> {
    pub types: &'a Types,
    /// The type parameters that week.toml has chosen.
    pub chosen: Scope,
    pub choices: &'a BTreeMap<String, Vec<String>>,
    pub contract: &'a Contract,
    /// The calls in its checkpoints.
    pub shown: &'a [Shown],
    /// The words in its answers' assertions.
    pub asserted: Vec<String>,
    /// Only a generator knows what a file should hold.
    pub has_generator: bool,
    /// Whether no generator, reduction or checker expects just a function's own arguments.
    pub is_plain: bool,
    pub has_tokio: bool,
}

pub struct Function {
    /// As a case spells it: `double`, `Stack::new`, or `push` for a method.
    pub path: String,
    pub role: Role,
    pub parameters: Vec<Parameter>,
    /// Whether it is a method that is called on its first parameter.
    pub has_receiver: bool,
    /// The returned type as it is written; empty if there is none, or it is not compared.
    pub returns: String,
    /// Its shape, if it has one.
    pub returned: Option<Shape>,
    /// `::<i32>` for a function with a type parameter.
    pub turbofish: String,
    pub ending: Ending,
    pub awaiting: Awaiting,
    /// Whether a case has one more argument: how many of the returned items to take.
    pub takes_count: bool,
    /// The path of a trait that a call needs.
    pub import: Option<String>,
    /// Whether all its types are known, and what is compared can be printed.
    is_concrete: bool,
}

#[derive(Clone, PartialEq)]
pub enum Role {
    Function,
    /// Makes a value of this type, whose methods are then called. `rust` has any type arguments.
    Constructor {
        of: String,
        rust: String,
    },
    Method {
        of: String,
        effect: Effect,
    },
}

/// What a method does to the value of a run.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    Looks,
    Changes,
    /// It returns the value that the run goes on with.
    Replaces,
    /// It takes the value, and so ends the run.
    Ends,
}

impl Function {
    /// `is_inside` says whether it stands in an `impl` of the owner. The error is why it cannot be
    /// called, to follow its name.
    pub fn read(
        signature: &Signature,
        (owner, is_inside): (Option<&Owner>, bool),
        setting: &Setting,
        scope: &Scope,
    ) -> Result<Function, String> {
        let types = setting.types;
        let scope = &generics::declared(scope, &signature.generics, types);
        let (mut returns, mut returned, mut ending) =
            (returned_by(signature), None, Some(Ending::Plain));
        if let ReturnType::Type(_, written) = &signature.output {
            (returned, ending) = (
                types.shape(written, scope),
                Ending::of(written, types, scope),
            );
        }
        let Some(mut ending) = ending else {
            return Err("returns something that cannot be printed".to_string());
        };
        let role = owner.map_or(Role::Function, |owner| Role::of(signature, owner));
        let is_fallible =
            owner.is_some_and(|owner| owner.is_opaque() && owner.may_be_returned_by(signature));
        match role {
            _ if is_fallible => ending = Ending::Succeeded,
            Role::Constructor { .. }
            | Role::Method {
                effect: Effect::Replaces,
                ..
            } => {
                (returns, ending) = (String::new(), Ending::Plain);
            }
            Role::Method { .. } if head(returns.trim_start_matches("&mut ")) == "Self" => {
                returns.clear()
            }
            _ => {}
        }
        let value = match (owner, signature.receiver(), &role) {
            (Some(owner), Some(receiver), Role::Function) => Some(owner.as_parameter(receiver)?),
            _ => None,
        };
        let name = signature.ident.to_string();
        let path = match (owner.filter(|_| is_inside), &role) {
            (None, _) | (_, Role::Method { .. }) => name,
            (Some(owner), _) => format!("{}::{name}", owner.name),
        };
        let has_receiver = value.is_some();
        let changed = value
            .iter()
            .filter(|value| value.passing == Passing::Mutable);
        let mut printed = changed.map(|value| &value.shape).chain(&returned);
        if has_receiver && !printed.all(|shape| types.can_print(shape)) {
            return Err("returns or changes a type that does not derive `Debug`".to_string());
        }
        let generics = signature.generics.type_params();
        let generics =
            Vec::from_iter(generics.map(|generic| scope.rust_of(&generic.ident.to_string())));
        let is_timed = setting.is_plain
            && role == Role::Function
            && ending == Ending::Plain
            && !returns.contains('&')
            && setting.contract.asks_for_overlap();
        let mut function = Function {
            path,
            role,
            parameters: Vec::from_iter(value),
            has_receiver,
            returns,
            returned,
            ending,
            awaiting: match signature.asyncness {
                None => Awaiting::No,
                Some(_) if !setting.has_tokio => Awaiting::Polled,
                Some(_) if is_timed => Awaiting::Timed,
                Some(_) => Awaiting::OnTokio,
            },
            takes_count: ending == Ending::Items && setting.is_plain,
            turbofish: format!("::<{}>", generics.join(", ")).replace("::<>", ""),
            import: None,
            is_concrete: false,
        };
        let of_parameters = owner.map(|owner| owner.for_parameters(scope));
        function.add_parameters(signature, setting, of_parameters.as_ref().unwrap_or(scope))?;
        if let (Ending::Applied(_) | Ending::Mapped(_), ReturnType::Type(_, written)) =
            (ending, &signature.output)
        {
            let callable = Callable::of(written, scope)
                .filter(|_| setting.is_plain && function.role == Role::Function);
            match callable.and_then(|callable| callable.item(types, scope)) {
                Some(item) => {
                    function.parameters.push(Parameter::applied(item));
                    function.ending = if ending.is_mapped() {
                        ending
                    } else {
                        Ending::Mapped(None)
                    };
                }
                None if ending.is_mapped() => {
                    return Err("returns something that cannot be printed".to_string());
                }
                None => {}
            }
        }
        let is_generic = !signature.generics.params.is_empty()
            || owner.is_some_and(|owner| owner.rust != owner.name);
        let is_named = |parameter: &Parameter| {
            !parameter.written.contains(' ') || parameter.written.contains(", ")
        };
        let is_printed = |shape: &Shape| types.can_print(shape);
        function.is_concrete = !is_generic
            && !source(signature).contains("Fn")
            && function.parameters.iter().all(is_named)
            && function.changed().all(|changed| is_printed(&changed.shape))
            && (function.returns.is_empty() || function.returned.as_ref().is_some_and(is_printed));
        if function.role == Role::Function && !function.has_results() {
            return Err("returns nothing and changes nothing".to_string());
        }
        Ok(function)
    }

    fn add_parameters(
        &mut self,
        signature: &Signature,
        setting: &Setting,
        scope: &Scope,
    ) -> Result<(), String> {
        let typed = signature.inputs.iter().filter_map(|input| match input {
            FnArg::Typed(typed) => Some(typed),
            FnArg::Receiver(_) => None,
        });
        for (index, typed) in typed.enumerate() {
            let name = match &*typed.pat {
                Pat::Ident(binding) => binding.ident.to_string(),
                _ => format!("argument{}", index + 1),
            };
            let mut choices = setting.choices.get(&name).cloned();
            let noting = Callable::of(&typed.ty, scope)
                .filter(|_| choices.is_none() && setting.is_plain && self.role == Role::Function)
                .and_then(|callable| callable.noting(&name, setting.types, scope));
            let is_noting = noting.is_some();
            choices = choices.or(noting.map(|closure| vec![closure]));
            choices = choices.or_else(|| self.closures((index, &name), &typed.ty, setting, scope));
            let types = (setting.types, scope);
            let parameter = Parameter::read(name, &typed.ty, choices, setting.has_generator, types);
            let why = || format!("takes `{}`, which a case cannot hold", source(&typed.ty));
            let mut parameter = parameter.ok_or_else(why)?;
            if is_noting {
                parameter.passing = Passing::Noting;
            }
            self.parameters.push(parameter);
        }
        Ok(())
    }

    /// Those that the checkpoints pass at this place, and those of the catalogue.
    fn closures(
        &self,
        (index, name): (usize, &str),
        written: &Type,
        setting: &Setting,
        scope: &Scope,
    ) -> Option<Vec<String>> {
        let written = &setting.types.with_closures_spelled(written);
        // The solution drops any closure that breaks a promise which it asserts.
        let is_asserted = setting.asserted.iter().any(|word| word == name);
        let is_free = is_asserted || !setting.contract.restricts_closure(name);
        let Some(callable) = Callable::of(written, scope) else {
            return closures::lists(written, setting.types, scope).filter(|_| is_free);
        };
        // The values that a constructor makes from them must all have one type.
        let is_kept = matches!(self.role, Role::Constructor { .. });
        let catalogue = callable.catalogue(setting.types, scope, is_kept);
        let mut closures = catalogue.unwrap_or_default();
        let shown = setting
            .shown
            .iter()
            .filter(|shown| shown.name() == self.name());
        let mut shown = Vec::from_iter(shown.filter_map(|shown| shown.closed_argument(index)));
        // A checkpoint may have given the type parameters other types.
        let is_generic = callable.is_generic(scope);
        if !is_free {
            closures = if is_generic {
                callable.as_orderly(closures, &shown, scope)
            } else {
                Vec::new()
            };
        }
        if setting.contract.fixes_calls() {
            // The cases are better spent on those that watch their calls.
            closures.truncate(1);
        }
        if let Some(first) = closures
            .first()
            .filter(|_| setting.contract.counts_calls() && !is_kept)
        {
            closures.extend(callable.watchful(first, setting.contract));
        }
        if is_generic {
            shown.truncate(usize::from(closures.is_empty()));
        }
        if !is_kept {
            closures.append(&mut shown);
        }
        if !is_free {
            let goes_far = setting.contract.forbids_counting();
            let others = closures
                .iter()
                .flat_map(|shown| callable.with_other_limits(shown, goes_far));
            closures.extend(Vec::from_iter(others));
        }
        if let Some(most) = setting.contract.most_calls().filter(|_| !is_kept) {
            let rationed = closures
                .iter()
                .filter_map(|closure| callable.rationed(closure, most));
            closures.extend(Vec::from_iter(rationed));
        }
        closures.sort();
        closures.dedup();
        (!closures.is_empty()).then_some(closures)
    }

    pub fn may_refuse(&self) -> bool {
        ["Option", "Result"]
            .iter()
            .any(|name| self.returns.starts_with(name))
    }

    /// Those that a call is written with.
    pub fn passed(&self) -> &[Parameter] {
        &self.parameters[..self.parameters.len() - usize::from(self.ending.is_mapped())]
    }

    /// The path as Rust has it.
    pub fn callee(&self) -> &str {
        self.path
            .trim_end_matches(KEYED_SUFFIX)
            .trim_end_matches(ENDLESS_SUFFIX)
    }

    /// That path without its type.
    pub fn name(&self) -> &str {
        self.callee().rsplit("::").next().unwrap_or_default()
    }

    /// The same function with endless iterators, if it takes any and must be lazy.
    pub fn into_endless(mut self, setting: &Setting) -> Option<Function> {
        let is_wanted = setting.is_plain && setting.contract.asks_for_laziness();
        let mut parameters = self.parameters.iter_mut();
        parameters
            .find(|parameter| parameter.takes_iterators)?
            .passing = Passing::Endless;
        self.path += ENDLESS_SUFFIX;
        (is_wanted && self.effect().is_none()).then_some(self)
    }

    /// Whether it stands for another function, called in a special way.
    pub fn is_twin(&self) -> bool {
        self.path != self.callee()
    }

    pub fn is_keyed(&self) -> bool {
        self.path.ends_with(KEYED_SUFFIX)
    }

    /// Whether its signature alone shows that a case's call of it compiles.
    pub fn is_surely_callable(&self) -> bool {
        self.is_concrete
            && self.awaiting == Awaiting::No
            && self.import.is_none()
            && self.ending == Ending::Plain
    }

    pub fn has_results(&self) -> bool {
        !self.returns.is_empty() || self.changed().next().is_some()
    }

    pub fn effect(&self) -> Option<Effect> {
        match self.role {
            Role::Method { effect, .. } => Some(effect),
            _ => None,
        }
    }

    /// The type that it makes, if it is a constructor.
    pub fn made(&self) -> Option<&str> {
        match &self.role {
            Role::Constructor { of, .. } => Some(of),
            _ => None,
        }
    }

    pub fn shapes(&self) -> Vec<Shape> {
        let parameters = self.parameters.iter();
        parameters
            .map(|parameter| parameter.shape.clone())
            .collect()
    }

    /// Its `&mut` parameters, and the closures that note their calls.
    pub fn changed(&self) -> impl Iterator<Item = &Parameter> {
        self.parameters
            .iter()
            .filter(|parameter| matches!(parameter.passing, Passing::Mutable | Passing::Noting))
    }
}

impl Role {
    fn of(signature: &Signature, owner: &Owner) -> Role {
        let (of, is_returned) = (owner.name.clone(), owner.is_returned_by(signature));
        let Some(receiver) = signature.receiver() else {
            let is_made = is_returned || (owner.is_opaque() && owner.may_be_returned_by(signature));
            let rust = owner.rust.clone();
            return if is_made {
                Role::Constructor { of, rust }
            } else {
                Role::Function
            };
        };
        let effect = match (&receiver.reference, receiver.mutability) {
            _ if !owner.is_scripted(signature) || receiver.colon_token.is_some() => {
                return Role::Function;
            }
            (Some(_), Some(_)) if !is_returned => Effect::Changes,
            _ if is_returned => Effect::Replaces,
            (None, _) => Effect::Ends,
            (Some(_), _) => Effect::Looks,
        };
        Role::Method { of, effect }
    }
}
