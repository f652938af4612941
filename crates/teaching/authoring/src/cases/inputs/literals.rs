//! What the checkpoints and the solution say about which inputs matter.

use crate::cases::types::source;
use harness::cases::Step;
use harness::value::Value;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use syn::visit::{self, Visit};
use syn::{Expr, ExprCall, Lit, Local, Pat};

/// What follows one of these is words for people, and says nothing about the input.
const MESSAGES: [&str; 8] = [
    "expect",
    "format",
    "panic",
    "print",
    "println",
    "unreachable",
    "write",
    "writeln",
];

#[derive(Default)]
pub struct Literals {
    /// Without their signs.
    pub integers: BTreeSet<i128>,
    pub floats: Vec<f64>,
    pub letters: BTreeSet<char>,
    pub texts: BTreeSet<String>,
}

impl Literals {
    pub fn of(code: &str) -> Literals {
        let mut literals = Literals::default();
        literals.add_tokens(code.parse().unwrap_or_default());
        literals
    }

    fn add_tokens(&mut self, tokens: TokenStream) {
        // The last word, or `#` if an attribute is next: a doc comment is one.
        let mut before = String::new();
        for token in tokens {
            match token {
                TokenTree::Group(group) => {
                    let is_attribute = before == "#" && group.delimiter() == Delimiter::Bracket;
                    if !is_attribute && !MESSAGES.contains(&before.as_str()) {
                        self.add_tokens(group.stream());
                    }
                    before.clear();
                }
                TokenTree::Punct(mark) if mark.as_char() == '!' => {}
                TokenTree::Literal(literal) => self.add(&Lit::new(literal)),
                word => before = word.to_string(),
            }
        }
    }

    fn add(&mut self, literal: &Lit) {
        match literal {
            Lit::Int(it) => self
                .integers
                .extend(it.base10_parse::<u64>().ok().map(i128::from)),
            Lit::Float(it) => self.floats.extend(it.base10_parse::<f64>().ok()),
            Lit::Char(it) => self.letters.extend([it.value()]),
            Lit::Byte(it) => self.letters.extend([char::from(it.value())]),
            Lit::Str(it) => {
                self.letters.extend(it.value().chars());
                self.texts.insert(it.value());
            }
            _ => {}
        }
    }
}

/// Every call in the checkpoints, with its arguments as far as they are written out.
pub fn calls_in(checkpoints: &[String]) -> Vec<Step> {
    let mut finder = CallFinder::default();
    for checkpoint in checkpoints {
        if let Ok(block) = syn::parse_str(&format!("{{{checkpoint}\n}}")) {
            finder.visit_block(&block);
        }
    }
    finder.calls
}

#[derive(Default)]
struct CallFinder {
    variables: BTreeMap<String, Value>,
    calls: Vec<Step>,
}

impl CallFinder {
    fn value(&self, expression: &Expr) -> Value {
        let value = Value::parse(&source(expression));
        let bound = value.name().and_then(|name| self.variables.get(name));
        bound.cloned().unwrap_or(value)
    }
}

impl Visit<'_> for CallFinder {
    fn visit_local(&mut self, local: &Local) {
        visit::visit_local(self, local);
        if let (Pat::Ident(variable), Some(init)) = (&local.pat, &local.init) {
            self.variables
                .insert(variable.ident.to_string(), self.value(&init.expr));
        }
    }

    fn visit_expr_call(&mut self, call: &ExprCall) {
        visit::visit_expr_call(self, call);
        self.calls.push(Step {
            path: source(&call.func),
            arguments: call.args.iter().map(|it| self.value(it)).collect(),
        });
    }
}
