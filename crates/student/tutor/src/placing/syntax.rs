//! What each kind of item and expression means for the steps, and for the variables in scope.

use super::{End, FRAME, Placer, place_of};
use crate::probes::Moment;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, Item, Type};

impl Visit<'_> for Placer<'_> {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Fn(function) if !self.is_left_alone(&function.attrs) => {
                self.ask_for_debug(&function.sig.generics);
                self.function(&function.sig, &function.block);
            }
            Item::Mod(it) if !self.is_left_alone(&it.attrs) => visit::visit_item_mod(self, it),
            Item::Impl(block) => {
                // `Drop` must be for every such type, and a trait's method may ask no more than it does.
                let of_trait = block.trait_.as_ref().map(|(_, path, _)| path);
                if !of_trait.is_some_and(|path| path.is_ident("Drop")) {
                    self.ask_for_debug(&block.generics);
                }
                for item in &block.items {
                    if let syn::ImplItem::Fn(method) = item {
                        if of_trait.is_none() {
                            self.ask_for_debug(&method.sig.generics);
                        }
                        self.function(&method.sig, &method.block);
                    }
                }
            }
            Item::Trait(it) => it.items.iter().for_each(|item| {
                if let syn::TraitItem::Fn(it) = item
                    && let Some(body) = &it.default
                {
                    self.function(&it.sig, body);
                }
            }),
            Item::Struct(it) => self.derive_debug(item, &it.attrs),
            Item::Enum(it) => self.derive_debug(item, &it.attrs),
            _ => {}
        }
    }

    fn visit_block(&mut self, block: &Block) {
        self.block(block, End::Nothing);
    }

    fn visit_local(&mut self, local: &syn::Local) {
        let mut viewed = None;
        if let Some(init) = &local.init {
            viewed = self.note_binding(&local.pat, &init.expr);
            self.visit_local_init(init);
            // It has no value to show.
            if matches!(*init.expr, Expr::Closure(_)) {
                return;
            }
        }
        self.bind(&local.pat, false);
        if let Some(view) = self
            .probes
            .variables
            .last_mut()
            .filter(|_| viewed.is_some())
        {
            view.views = viewed;
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.note_macro(call);
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        let span = arm.body.span();
        self.scoped(span.byte_range().end, |this| {
            this.bind(&arm.pat, false);
            if let Some((_, guard)) = &arm.guard {
                this.visit_expr(guard);
            }
            match &*arm.body {
                Expr::Block(it) if !it.block.stmts.is_empty() => this.visit_block(&it.block),
                body => this.braced(span, |this| {
                    this.step(span.byte_range(), span.start().line, Moment::Line);
                    this.visit_expr(body);
                }),
            }
        });
    }

    fn visit_expr(&mut self, expression: &Expr) {
        let (end, method) = (self.block_end, self.method.take());
        self.note_expression(expression);
        let repeated = match expression {
            Expr::ForLoop(each) => Some(each.pat.span().byte_range().start - 1),
            Expr::While(_) | Expr::Loop(_) => Some(place_of(expression.span()).0),
            _ => None,
        };
        let outer_loops = self.loops.len();
        self.loops
            .extend(repeated.map(|start| start..expression.span().byte_range().end));
        match expression {
            Expr::MethodCall(call) => {
                self.visit_expr(&call.receiver);
                for argument in &call.args {
                    self.method = Some(call.method.to_string());
                    self.visit_expr(argument);
                }
            }
            Expr::Let(it) => {
                self.visit_expr(&it.expr);
                self.bind(&it.pat, false);
            }
            Expr::If(it) => {
                self.scoped(end, |this| {
                    this.visit_expr(&it.cond);
                    this.visit_block(&it.then_branch);
                });
                if let Some((_, otherwise)) = &it.else_branch {
                    self.visit_expr(otherwise);
                }
            }
            Expr::While(it) => self.scoped(end, |this| {
                this.visit_expr(&it.cond);
                this.block(&it.body, End::Repeats(it.while_token.span.start().line));
            }),
            Expr::ForLoop(it) => self.scoped(end, |this| {
                this.visit_expr(&it.expr);
                this.bind(&it.pat, false);
                this.block(&it.body, End::Repeats(it.for_token.span.start().line));
            }),
            Expr::Loop(it) => self.block(&it.body, End::Repeats(it.loop_token.span.start().line)),
            Expr::Return(it) => {
                if let Some(value) = &it.expr {
                    let line = it.return_token.span.start().line;
                    self.returned(value.span(), line, |this| this.visit_expr(value));
                }
            }
            Expr::Assign(it) => {
                visit::visit_expr_assign(self, it);
                let (target, variables) = (
                    &self.text[it.left.span().byte_range()],
                    &self.probes.variables,
                );
                let mut scope = self.function.scope.iter_mut();
                if let Some(binding) =
                    scope.rfind(|binding| variables[binding.variable].name == target)
                {
                    binding.assignments += 1;
                }
            }
            Expr::Closure(it) if it.asyncness.is_none() => {
                let name = method.unwrap_or("closure".to_string());
                self.in_function(name, &it.output, |this| {
                    it.inputs.iter().for_each(|input| this.bind(input, false));
                    let (span, line) = (it.body.span(), it.or1_token.span.start().line);
                    match &*it.body {
                        Expr::Block(it) if it.label.is_none() => {
                            this.body(&it.block, line, End::ReturnsValue);
                        }
                        body => this.braced(span, |this| {
                            this.insert(place_of(span).0, FRAME, None);
                            this.step(span.byte_range(), line, Moment::Item);
                            this.returned(span, span.end().line, |this| this.visit_expr(body));
                        }),
                    }
                });
            }
            Expr::Repeat(it) => self.visit_expr(&it.expr),
            Expr::Closure(_) | Expr::Async(_) | Expr::Const(_) => {}
            _ => visit::visit_expr(self, expression),
        }
        self.loops.truncate(outer_loops);
    }

    // Any code in these runs while compiling.
    fn visit_type(&mut self, _: &Type) {}
    fn visit_generic_argument(&mut self, _: &syn::GenericArgument) {}
}
