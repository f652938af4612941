//! Notes where each variable is last used, and which code takes a value that is moved or lent.

use super::{Binding, Placer, names_in};
use crate::probes::{Recipient, Taker};
use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::{Expr, Pat};

impl Placer<'_> {
    fn variable_named(&self, name: &str) -> Option<usize> {
        let mut scope = self.function.outer.iter().chain(&self.function.scope);
        let is_it = |binding: &&Binding| self.name_of(binding) == name;
        scope.rfind(is_it).map(|binding| binding.variable)
    }

    fn note_use(&mut self, name: &str, offset: usize) {
        if let Some(number) = self.variable_named(name) {
            let variable = &mut self.probes.variables[number];
            let mut loops = self.loops.iter();
            let repeating = loops.find(|code| code.start > variable.pattern.start);
            variable.last_use = variable
                .last_use
                .max(repeating.map_or(offset, |code| code.end - 1));
        }
    }

    /// Every word of a macro counts, since `"{name}"` is a use too.
    pub(super) fn note_macro(&mut self, call: &syn::Macro) {
        let code = call.span().byte_range();
        let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
        for word in self.text[code.clone()].split(is_gap) {
            self.note_use(word, code.end - 1);
        }
        if !call.path.is_ident("vec") {
            self.note_taker(call.span(), Recipient::Unknown);
        }
    }

    fn note_taker(&mut self, code: Span, recipient: Recipient) {
        self.probes.takers.push(Taker {
            file: self.probes.files.len(),
            code: code.byte_range(),
            recipient,
        });
    }

    /// For `let PATTERN = VALUE`. Returns the variable that the value is a shared reference to.
    pub(super) fn note_binding(&mut self, pattern: &Pat, value: &Expr) -> Option<usize> {
        let names = Vec::from_iter(names_in(pattern).into_iter().map(|(name, _)| name));
        let is_single = names.len() == 1;
        self.note_taker(value.span(), Recipient::Variables(names));
        match value {
            Expr::Reference(shared) if shared.mutability.is_none() && is_single => {
                self.root_of(&shared.expr)
            }
            _ => None,
        }
    }

    fn root_of(&self, place: &Expr) -> Option<usize> {
        match place {
            Expr::Path(path) => self.variable_named(&path.path.get_ident()?.to_string()),
            Expr::Field(field) => self.root_of(&field.base),
            Expr::Index(index) => self.root_of(&index.expr),
            _ => None,
        }
    }

    pub(super) fn note_expression(&mut self, expression: &Expr) {
        let text = self.text;
        let code_of = |part: &Expr| &text[part.span().byte_range()];
        match expression {
            Expr::Path(path) => self.note_use(code_of(expression), path.span().byte_range().start),
            Expr::Assign(assign) => {
                let place = code_of(&assign.left);
                self.note_taker(
                    assign.right.span(),
                    Recipient::Variables(vec![place.to_string()]),
                );
                if let Some(variable) = self.variable_named(place) {
                    self.probes.variables[variable].is_assigned = true;
                }
            }
            Expr::Let(test) => drop(self.note_binding(&test.pat, &test.expr)),
            Expr::Match(choice) => {
                let names = choice.arms.iter().flat_map(|arm| names_in(&arm.pat));
                let mut names = Vec::from_iter(names.map(|(name, _)| name));
                // No one of them gets the whole.
                names.extend([String::new(), String::new()]);
                self.note_taker(choice.expr.span(), Recipient::Variables(names));
            }
            Expr::ForLoop(each) => {
                self.note_taker(each.expr.span(), Recipient::Loop(each.span().end().line))
            }
            Expr::Closure(_) => self.note_taker(expression.span(), Recipient::Closure),
            Expr::Binary(_) => self.note_taker(expression.span(), Recipient::Unknown),
            Expr::Call(call) => {
                let path = code_of(&call.func);
                let name = path.rsplit("::").next().unwrap_or(path);
                // `Some(word)` only wraps it.
                if !name.starts_with(char::is_uppercase) && path != "Box::new" {
                    let name = if name == "drop" { name } else { path };
                    self.note_taker(
                        call.paren_token.span.join(),
                        Recipient::Call(name.to_string()),
                    );
                }
            }
            Expr::MethodCall(call) => {
                let name = call.method.to_string();
                let whole = match self.root_of(&call.receiver) {
                    Some(_) => format!("{}.{name}", code_of(&call.receiver)),
                    None => name.clone(),
                };
                self.note_taker(call.paren_token.span.join(), Recipient::Call(whole));
                self.note_taker(call.span(), Recipient::Call(name));
            }
            _ => {}
        }
    }
}
