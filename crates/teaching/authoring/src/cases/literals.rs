//! What the checkpoints and the solution say about which inputs matter.

use crate::syntax::source;
use harness::value::Value;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use syn::visit::{self, Visit};
use syn::{Expr, ExprCall, ExprMethodCall, Lit, Local, Pat};

/// A literal that follows one of these is words for people, and says nothing about the input.
const MESSAGES: [&str; 11] = [
    "expect",
    "map_err",
    "ok_or",
    "ok_or_else",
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
    /// Those of the letters that stand alone.
    pub marks: BTreeSet<char>,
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
                    let is_message = MESSAGES.contains(&before.as_str());
                    // What is put into a message is code like any other.
                    let is_in_message =
                        |token: &TokenTree| is_message && matches!(token, TokenTree::Literal(_));
                    if !is_attribute {
                        self.add_tokens(
                            group
                                .stream()
                                .into_iter()
                                .filter(|token| !is_in_message(token))
                                .collect(),
                        );
                    }
                    before.clear();
                }
                TokenTree::Punct(mark) if mark.as_char() == '!' => {}
                TokenTree::Literal(literal) => self.add(&Lit::new(literal)),
                word => before = word.to_string(),
            }
        }
    }

    fn add_mark(&mut self, letter: char) {
        self.letters.insert(letter);
        self.marks.insert(letter);
    }

    fn add(&mut self, literal: &Lit) {
        match literal {
            Lit::Int(it) => self
                .integers
                .extend(it.base10_parse::<u64>().ok().map(i128::from)),
            Lit::Float(it) => self.floats.extend(it.base10_parse::<f64>().ok()),
            Lit::Char(letter) => self.add_mark(letter.value()),
            Lit::Byte(byte) => self.add_mark(byte.value().into()),
            Lit::Str(it) => {
                self.letters.extend(it.value().chars());
                self.texts.insert(it.value());
            }
            _ => {}
        }
    }
}

/// The text of each string literal in the code, those for people too.
pub fn texts_in(code: &str) -> Vec<String> {
    fn collect(tokens: TokenStream, texts: &mut Vec<String>) {
        for token in tokens {
            match token {
                TokenTree::Group(group) => collect(group.stream(), texts),
                TokenTree::Literal(literal) => {
                    if let Lit::Str(text) = Lit::new(literal) {
                        texts.push(text.value());
                    }
                }
                _ => {}
            }
        }
    }
    let lines = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let mut texts = Vec::new();
    collect(
        Vec::from_iter(lines).join("\n").parse().unwrap_or_default(),
        &mut texts,
    );
    texts
}

/// Whether the code does more with numbers than to compare and count them.
pub fn has_arithmetic(code: &str) -> bool {
    struct Finder(bool);
    impl Visit<'_> for Finder {
        fn visit_expr(&mut self, expression: &Expr) {
            self.0 |= match expression {
                Expr::Binary(binary) => {
                    source(&binary.op).contains(['+', '-', '*', '/', '%'])
                        && source(&binary.right) != "1"
                }
                Expr::MethodCall(call) => {
                    let name = call.method.to_string();
                    ["sum", "product", "abs", "pow"].contains(&&*name)
                        || name.starts_with("checked_")
                }
                Expr::Unary(unary) => matches!(unary.op, syn::UnOp::Neg(_)),
                Expr::Cast(_) => true,
                _ => false,
            };
            visit::visit_expr(self, expression);
        }
    }
    let mut finder = Finder(false);
    syn::parse_file(code)
        .iter()
        .for_each(|file| finder.visit_file(file));
    finder.0
}

/// A call in a checkpoint.
pub struct Shown {
    path: String,
    /// As far as they are written out.
    pub arguments: Vec<Value>,
    sources: Vec<String>,
    /// Those that the checkpoint has bound before it.
    variables: Vec<String>,
}

impl Shown {
    /// Every call of a function or a method in the checkpoints.
    pub fn all_in(checkpoints: &[String]) -> Vec<Shown> {
        let mut finder = CallFinder::default();
        for checkpoint in checkpoints {
            if let Ok(block) = syn::parse_str(&format!("{{{checkpoint}\n}}")) {
                finder.variables.clear();
                finder.visit_block(&block);
            }
        }
        finder.calls
    }

    /// Without its type, and any turbofish.
    pub fn name(&self) -> &str {
        let mut segments = self.path.rsplit("::");
        let name = segments.find(|segment| segment.chars().all(|letter| !"<>".contains(letter)));
        name.unwrap_or_default()
    }

    /// The Rust of an argument, on one line, if it uses none of the checkpoint's variables.
    pub fn closed_argument(&self, index: usize) -> Option<String> {
        let code = self.sources.get(index)?;
        let mut words = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let is_closed = !words.any(|word| self.variables.iter().any(|name| name == word));
        (is_closed && !code.contains('\n')).then(|| code.clone())
    }
}

#[derive(Default)]
struct CallFinder {
    variables: BTreeMap<String, Value>,
    calls: Vec<Shown>,
}

impl CallFinder {
    fn value(&self, expression: &Expr) -> Value {
        let written = source(expression)
            .replace(".into_iter()", "")
            .replace(".into()", "");
        let value = Value::parse(&written);
        let bound = value.name().and_then(|name| self.variables.get(name));
        bound.cloned().unwrap_or(value)
    }

    fn add(&mut self, path: String, arguments: Vec<&Expr>) {
        self.calls.push(Shown {
            path,
            arguments: arguments
                .iter()
                .map(|argument| self.value(argument))
                .collect(),
            sources: arguments.iter().map(source).collect(),
            variables: self.variables.keys().cloned().collect(),
        });
    }
}

impl Visit<'_> for CallFinder {
    fn visit_local(&mut self, local: &Local) {
        visit::visit_local(self, local);
        let pattern = match &local.pat {
            Pat::Type(typed) => &typed.pat,
            plain => plain,
        };
        if let (Pat::Ident(variable), Some(init)) = (pattern, &local.init) {
            self.variables
                .insert(variable.ident.to_string(), self.value(&init.expr));
        }
    }

    fn visit_expr_call(&mut self, call: &ExprCall) {
        visit::visit_expr_call(self, call);
        self.add(source(&call.func), call.args.iter().collect());
    }

    fn visit_expr_method_call(&mut self, call: &ExprMethodCall) {
        visit::visit_expr_method_call(self, call);
        match call.method.to_string().as_str() {
            "parse" => self.add("from_str".to_string(), vec![&call.receiver]),
            name => self.add(name.to_string(), call.args.iter().collect()),
        }
    }
}
