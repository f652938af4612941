//! Closures that panic if they are called more often than the contract allows, and others that keep
//! whatever it promises of a checkpoint's.

use super::Callable;
use crate::cases::contract::Contract;
use crate::cases::scope::Scope;
use crate::cases::shape::Form;
use crate::cases::types::{head, primitive};
use crate::syntax::source;
use syn::ReturnType;

impl Callable {
    /// Like `closure`, which is one of the catalogue, but they must not be called at all, or twice
    /// with the same arguments, or again after one kind of result.
    pub fn watchful(&self, closure: &str, contract: &Contract) -> Vec<String> {
        if self.is_deferred {
            let never = parts(closure).map(|(parameters, body)| {
                format!("|{parameters}| {{ assert!(false, \"must not be called\");{body} }}")
            });
            return Vec::from_iter(never);
        }
        let kinds: &[&str] = match &self.output {
            ReturnType::Type(_, output) => match head(&source(output)) {
                "bool" => &["out", "!out"],
                "Option" => &["out.is_some()", "out.is_none()"],
                "Result" => &["out.is_ok()", "out.is_err()"],
                _ => &[],
            },
            ReturnType::Default => &[],
        };
        let stopping = kinds.iter().filter(|_| self.has_state).map(|kind| {
            let test = format!("assert!(!done, \"called again\"); done = {kind}");
            self.with_state(closure, ["done", "false"], &test)
        });
        let now = format!("let now = format!({:?})", self.all_inputs());
        let once = if contract.allows_one_call_each() {
            let test =
                format!("{now}; assert!(!seen.contains(&now), \"called twice\"); seen.push(now)");
            self.with_state(closure, ["seen", "Vec::<String>::new()"], &test)
        } else {
            let test = format!("{now}; assert!(last != now, \"called twice\"); last = now");
            (self.with_state(closure, ["last", "String::new()"], &test)).filter(|_| self.has_state)
        };
        // Its results show which calls were made.
        let output = source(&self.output);
        let is_of_numbers = ["i32", "u32", "i64", "u64", "usize"]
            .contains(&output.trim_start_matches(['-', '>', ' ']));
        let telling = (self.with_state(
            closure,
            ["calls", "0"],
            "calls += 1; let out = out + 100 * calls",
        ))
        .filter(|_| is_of_numbers && contract.fixes_calls());
        stopping.chain([once, telling]).flatten().collect()
    }

    /// Like `closure`, but for only so many calls.
    pub fn rationed(&self, closure: &str, most: i128) -> Option<String> {
        let test = format!("calls += 1; assert!(calls <= {most}, \"called over {most} times\")");
        self.with_state(closure, ["calls", "0"], &test)
    }

    /// Runs `test` after each call, with the variable `name` as the call before has left it.
    fn with_state(&self, closure: &str, [name, first]: [&str; 2], test: &str) -> Option<String> {
        let (parameters, body) = parts(closure).filter(|(parameters, _)| !parameters.is_empty())?;
        let call = format!("move |{parameters}| {{ let out ={body};");
        if self.has_state {
            return Some(format!(
                "{{ let mut {name} = {first}; {call} {test}; out }} }}"
            ));
        }
        self.may_hold_cells.then(|| {
            format!(
                "{{ let kept = std::cell::Cell::new({first}); {call} let mut {name} = kept.take(); \
                 {test}; kept.set({name}); out }} }}"
            )
        })
    }

    /// Those of the catalogue that keep the usual promises of a key, an order or an equivalence.
    /// The checkpoints' closures tell the last two apart.
    pub fn as_orderly(
        &self,
        mut catalogue: Vec<String>,
        shown: &[String],
        scope: &Scope,
    ) -> Vec<String> {
        let ReturnType::Type(_, output) = &self.output else {
            return Vec::new();
        };
        let orders = |closure: &String| closure.contains(" < ") || closure.contains(" > ");
        let equates = |closure: &String| closure.contains(" == ");
        match (self.inputs.len(), &*source(output)) {
            (1, key) if scope.bound.contains_key(key) => catalogue.truncate(1),
            (2, order) if head(order) == "Ordering" => {}
            (2, "bool") if shown.iter().any(orders) => catalogue.retain(orders),
            (2, "bool") if shown.iter().any(equates) => catalogue.retain(equates),
            _ => catalogue.clear(),
        }
        catalogue
    }

    /// A closure that compares with one number, such as `|n| n >= 13`, with others in its place.
    /// With `goes_far`, one is near the end of the type.
    pub fn with_other_limits(&self, closure: &str, goes_far: bool) -> Vec<String> {
        let Some((test, limit)) = closure.rsplit_once(' ') else {
            return Vec::new();
        };
        let is_plain = [" >=", " >", " <=", " <"]
            .iter()
            .any(|sign| test.ends_with(sign));
        if !is_plain || limit.parse::<u32>().is_err() {
            return Vec::new();
        }
        let mut limits = vec![0, 1, 2, 7, 100];
        let compared = self
            .inputs
            .first()
            .and_then(|only| primitive(&source(only)));
        if let Some(Form::Int { max, .. }) = compared.map(|shape| shape.form)
            && goes_far
            && !test.contains(['*', '+', '-', '/', '.', '('])
        {
            limits.push(max / 4 * 3);
        }
        Vec::from_iter(limits.iter().map(|limit| format!("{test} {limit}")))
    }
}

/// The parameters and the body of a closure that nothing is wrapped around.
fn parts(closure: &str) -> Option<(&str, &str)> {
    closure.strip_prefix('|')?.split_once('|')
}
