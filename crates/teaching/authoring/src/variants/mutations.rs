//! Makes mutants of a solution: copies with one small change to the answer, as a slip might make.

use crate::answer_regions::Regions;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, Lit, RangeLimits, ReturnType, Signature, Stmt, UnOp};

const MAX_MUTANTS: usize = 80;

const OPERATORS: &[(&str, &[&str])] = &[
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("/", &["*"]),
    ("%", &["/"]),
    ("+=", &["-=", "="]),
    ("-=", &["+="]),
    ("*=", &["+="]),
    ("/=", &["%="]),
    ("<", &["<=", ">"]),
    ("<=", &["<", ">"]),
    (">", &[">=", "<"]),
    (">=", &[">", "<"]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("&", &["|"]),
    ("|", &["&"]),
    ("^", &["|"]),
    ("<<", &[">>"]),
    (">>", &["<<"]),
];

/// Each of a pair is replaced by the other.
const OPPOSITE_METHODS: &[[&str; 2]] = &[
    ["min", "max"],
    ["any", "all"],
    ["first", "last"],
    ["is_some", "is_none"],
    ["pop_front", "pop_back"],
    ["push_front", "push_back"],
    ["starts_with", "ends_with"],
    ["floor", "ceil"],
    ["min_by_key", "max_by_key"],
    ["checked_div", "checked_div_euclid"],
    ["checked_rem", "checked_rem_euclid"],
];

/// Methods whose call can often be left out and still compile.
const OPTIONAL_METHODS: &[&str] = &[
    "abs",
    "filter",
    "rev",
    "round",
    "skip",
    "sqrt",
    "take",
    "to_ascii_lowercase",
    "to_ascii_uppercase",
    "to_lowercase",
    "to_uppercase",
    "trim",
];

/// One small change. It may not compile.
pub struct Mutation {
    pub bytes: Range<usize>,
    pub new: String,
    /// The block or closure body around it, if that could be chosen while the program runs.
    pub site: Option<Range<usize>>,
}

impl Mutation {
    /// That part of the solution, with the change.
    pub fn applied(&self, solution: &str, part: Range<usize>) -> String {
        let (before, after) = (part.start..self.bytes.start, self.bytes.end..part.end);
        [&solution[before], &self.new, &solution[after]].concat()
    }
}

/// Those inside the answer.
pub fn mutations(solution: &str) -> Vec<Mutation> {
    let regions = Regions::of(solution);
    mutations_where(solution, |bytes| regions.contain(bytes))
}

pub fn mutations_where(solution: &str, is_wanted: impl Fn(&Range<usize>) -> bool) -> Vec<Mutation> {
    let mut mutator = Mutator {
        solution,
        edits: Vec::new(),
        site: None,
        is_constant: false,
    };
    if let Ok(file) = syn::parse_file(solution) {
        mutator.visit_file(&file);
    }
    let mut edits = mutator.edits;
    edits.retain(|edit| is_wanted(&edit.bytes));
    let every = edits.len().div_ceil(MAX_MUTANTS).max(1);
    edits.into_iter().step_by(every).collect()
}

struct Mutator<'a> {
    solution: &'a str,
    edits: Vec<Mutation>,
    site: Option<Range<usize>>,
    /// Whether rustc itself runs the code that is being visited.
    is_constant: bool,
}

impl<'a> Mutator<'a> {
    fn text(&self, syntax: &impl Spanned) -> &'a str {
        &self.solution[syntax.span().byte_range()]
    }

    fn replace(&mut self, syntax: &impl Spanned, new: &str) {
        self.edits.push(Mutation {
            bytes: syntax.span().byte_range(),
            new: new.to_string(),
            site: self.site.clone().filter(|_| !self.is_constant),
        });
    }

    fn inside(&mut self, site: Option<Range<usize>>, visit: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.site, site);
        visit(self);
        self.site = outer;
    }

    fn visit_body(&mut self, signature: &Signature, body: &Block) {
        let was_constant = std::mem::replace(&mut self.is_constant, signature.constness.is_some());
        // Two copies of such a body would return two types.
        let is_opaque = matches!(&signature.output, ReturnType::Type(_, returned) if self.text(returned).contains("impl "));
        let site = (!is_opaque).then(|| body.span().byte_range());
        self.inside(site, |mutator| visit::visit_block(mutator, body));
        self.is_constant = was_constant;
    }

    fn mutate(&mut self, expression: &Expr) {
        match expression {
            Expr::Binary(binary) => {
                let operator = self.text(&binary.op);
                let others = OPERATORS
                    .iter()
                    .filter(|it| it.0 == operator)
                    .flat_map(|it| it.1);
                others.for_each(|other| self.replace(&binary.op, other));
                if matches!(operator, "&&" | "||") {
                    self.replace(binary, self.text(&binary.left));
                    self.replace(binary, self.text(&binary.right));
                }
            }
            Expr::Unary(unary) if !matches!(unary.op, UnOp::Deref(_)) => {
                self.replace(&unary.op, "")
            }
            Expr::Lit(literal) => self.mutate_literal(&literal.lit),
            Expr::Range(range) if range.end.is_some() => {
                let is_closed = matches!(range.limits, RangeLimits::Closed(_));
                self.replace(&range.limits, if is_closed { ".." } else { "..=" });
            }
            Expr::MethodCall(call) => {
                let name = self.text(&call.method);
                for pair in OPPOSITE_METHODS.iter().filter(|pair| pair.contains(&name)) {
                    self.replace(&call.method, pair[usize::from(pair[0] == name)]);
                }
                if OPTIONAL_METHODS.contains(&name) {
                    self.replace(call, self.text(&call.receiver));
                }
            }
            Expr::If(test) if !matches!(*test.cond, Expr::Let(_)) => {
                self.replace(&test.cond, "false")
            }
            Expr::Continue(it) => self.replace(&it.continue_token, "break"),
            Expr::Break(it) => self.replace(&it.break_token, "continue"),
            _ => {}
        }
    }

    fn mutate_literal(&mut self, literal: &Lit) {
        let changed = match literal {
            Lit::Int(it) => it
                .base10_parse::<u64>()
                .ok()
                .map(|number| format!("{}{}", u128::from(number) + 1, it.suffix())),
            Lit::Float(it) => it
                .base10_parse::<f64>()
                .ok()
                .map(|number| format!("{:?}{}", number + 1.0, it.suffix())),
            Lit::Bool(it) => Some((!it.value).to_string()),
            Lit::Char(it) => Some(if it.value() == 'x' { "'y'" } else { "'x'" }.to_string()),
            Lit::Str(it) => {
                let mut text = it.value();
                text.pop().map(|_| format!("{text:?}"))
            }
            _ => None,
        };
        if let Some(changed) = changed {
            self.replace(literal, &changed);
        }
    }

    /// Code that only refuses inputs outside the contract, or only saves time, changes no result.
    fn has_no_effect(&self, expression: &Expr) -> bool {
        let only_panics = |block: &Block| matches!(&block.stmts[..], [only] if self.text(only).starts_with("panic!"));
        match expression {
            Expr::If(test) => test.else_branch.is_none() && only_panics(&test.then_branch),
            Expr::Call(call) => self.text(&call.func).ends_with("with_capacity"),
            _ => false,
        }
    }
}

impl Visit<'_> for Mutator<'_> {
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::MethodCall(call) if call.method == "expect" => self.visit_expr(&call.receiver),
            _ if self.has_no_effect(expression) => {}
            _ => {
                self.mutate(expression);
                visit::visit_expr(self, expression);
            }
        }
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        if let Stmt::Expr(
            Expr::MethodCall(_) | Expr::Call(_) | Expr::Assign(_) | Expr::Binary(_),
            Some(_),
        ) = statement
        {
            self.replace(statement, "");
        }
        visit::visit_stmt(self, statement);
    }

    fn visit_block(&mut self, block: &Block) {
        self.inside(Some(block.span().byte_range()), |mutator| {
            visit::visit_block(mutator, block)
        });
    }

    fn visit_expr_closure(&mut self, closure: &syn::ExprClosure) {
        let body = &closure.body;
        self.inside(Some(body.span().byte_range()), |mutator| {
            mutator.visit_expr(body)
        });
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.visit_body(&function.sig, &function.block);
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.visit_body(&method.sig, &method.block);
    }

    fn visit_attribute(&mut self, _: &syn::Attribute) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answers(answer: &str) -> Vec<String> {
        let (before, after) = (
            "fn f() { 1 + 1; // é\n// BEGIN ANSWER\n",
            "\n// END ANSWER\n}",
        );
        let solution = format!("{before}{answer}{after}");
        let apply = |mutation: &Mutation| mutation.applied(&solution, 0..solution.len());
        let mutants = Vec::from_iter(mutations(&solution).iter().map(apply));
        let answer = |it: &String| it[before.len()..it.len() - after.len()].to_string();
        mutants.iter().map(answer).collect()
    }

    #[test]
    fn each_mutant_has_one_change_inside_the_answer() {
        assert_eq!(answers("a < 4"), ["a <= 4", "a > 4", "a < 5"]);
        assert_eq!(answers("a.min(b).abs()"), ["a.min(b)", "a.max(b).abs()"]);
        assert_eq!(answers("v.sort(); !a"), [" !a", "v.sort(); a"]);
    }

    #[test]
    fn guards_and_messages_are_left_alone() {
        let answer = "assert!(n > 0); if n > 9 { panic!(\"big\") } v.expect(\"some\")";
        assert_eq!(answers(answer), [""; 0]);
    }
}
