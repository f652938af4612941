//! Finds where a solution chooses among equals, and rewrites it so that each variant chooses
//! otherwise. A comparison with a limit is no such place.

use crate::answer_regions::Regions;
use crate::syntax::source;
use std::collections::BTreeSet;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, ExprBinary, ExprMethodCall, Stmt};

/// As many as `harness::variants` needs to prefer each of a dozen places, and some by chance.
pub const VARIANTS: u32 = 18;

const CHOOSERS: [&str; 4] = ["max_by_key", "min_by_key", "max_by", "min_by"];

/// `None` if it has no such place. Where the contract says that ties are free, a step that also
/// counts or collects may be one.
pub fn with_other_choices(solution: &str, are_free: bool) -> Option<String> {
    let mut finder = Finder {
        are_free,
        edits: Vec::new(),
        sorts: Vec::new(),
    };
    finder.visit_file(&syn::parse_file(solution).ok()?);
    let (regions, mut edits) = (Regions::of(solution), finder.edits);
    edits.retain(|(bytes, _)| regions.contain(bytes));
    edits.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
    edits.dedup();
    let (mut code, mut position) = (String::new(), 0);
    for (bytes, new) in &edits {
        code.extend([&solution[position..bytes.start], new]);
        position = bytes.end;
    }
    (!edits.is_empty()).then(|| code + &solution[position..])
}

struct Finder {
    are_free: bool,
    edits: Vec<(Range<usize>, String)>,
    /// What has been sorted so far. A second sort keeps the first one's order among equals.
    sorts: Vec<String>,
}

type Names = BTreeSet<String>;

impl Finder {
    fn wrap(&mut self, syntax: &impl Spanned, before: &str, after: &str) {
        let Range { start, end } = syntax.span().byte_range();
        self.edits.extend([
            (start..start, before.to_string()),
            (end..end, after.to_string()),
        ]);
    }

    fn turn(&mut self, comparison: &ExprBinary) {
        let (holds_on_tie, holds_if) = match comparison.op {
            BinOp::Lt(_) => (false, "Less"),
            BinOp::Le(_) => (true, "Less"),
            BinOp::Gt(_) => (false, "Greater"),
            _ => (true, "Greater"),
        };
        let closing = format!("){}", arms(holds_on_tie, holds_if));
        self.wrap(comparison, "(match PartialOrd::partial_cmp(&(", &closing);
        self.edits
            .push((comparison.op.span().byte_range(), "), &(".to_string()));
    }

    /// `if new > best { best = new }`. `test` is all that decides whether `update` is run.
    fn find_running_best(&mut self, test: &Parts, update: &Parts) {
        let assigned = Names::from_iter(
            update
                .assignments
                .iter()
                .flat_map(|(place, _)| names(place)),
        );
        if update.does_more && !self.are_free {
            return;
        }
        // The best so far may be reached through a pattern or a closure.
        let mut best = assigned.clone();
        if !test.names.is_disjoint(&assigned) {
            best.extend(test.bound.iter().cloned());
        }
        let is_pair = |new: &Expr, old: &Expr| {
            let is_kept = |(_, value): &(Expr, Expr)| {
                source(value).contains(&source(new)) && !is_arithmetic(value)
                    || source(value) == source(new)
                    || (!is_arithmetic(value) && !names(value).is_disjoint(&(&names(new) - &best)))
            };
            !names(old).is_disjoint(&best)
                && (!is_arithmetic(old) || is_arithmetic(new))
                && update.assignments.iter().any(is_kept)
        };
        for comparison in &test.comparisons {
            let (left, right) = (&*comparison.left, &*comparison.right);
            if is_pair(left, right) || is_pair(right, left) {
                self.turn(comparison);
            }
        }
    }

    /// `if new.lt(best) { best = new }`, or with `new.cmp(best).is_lt()`.
    fn find_comparing_method(&mut self, call: &ExprMethodCall, test: &Parts, update: &Parts) {
        let name = call.method.to_string();
        let (holds_on_tie, holds_if) = match name.trim_start_matches("is_") {
            "lt" => (false, "Less"),
            "le" => (true, "Less"),
            "gt" => (false, "Greater"),
            "ge" => (true, "Greater"),
            _ => return,
        };
        let mut assigned = update.assignments.iter();
        if assigned.any(|(place, _)| !names(place).is_disjoint(&test.names)) {
            self.wrap(call, "(match Option::from(", &arms(holds_on_tie, holds_if));
            let order = if call.args.is_empty() {
                "clone"
            } else {
                "partial_cmp"
            };
            self.edits
                .push((call.method.span().byte_range(), order.to_string()));
        }
    }

    /// `if a.len() >= b.len() { a } else { b }`
    fn find_selection(&mut self, test: &Parts, branches: [&Parts; 2]) {
        for comparison in &test.comparisons {
            let (left, right) = (names(&comparison.left), names(&comparison.right));
            let own = [&left - &right, &right - &left];
            let picks = |branch: &Parts, side: usize| {
                !branch.names.is_disjoint(&own[side]) && branch.names.is_disjoint(&own[1 - side])
            };
            let is_even = own[0].len() == own[1].len() && left.len() > own[0].len();
            let is_field = matches!(
                *comparison.left,
                Expr::Field(_) | Expr::Index(_) | Expr::MethodCall(_) | Expr::Call(_)
            ) && std::mem::discriminant(&*comparison.left)
                == std::mem::discriminant(&*comparison.right);
            let is_chosen =
                (0..2).any(|side| picks(branches[0], side) && picks(branches[1], 1 - side));
            if (is_even || is_field) && is_chosen {
                self.turn(comparison);
            }
        }
    }
}

/// Ends a `(match …(` on an optional order.
fn arms(holds_on_tie: bool, holds_if: &str) -> String {
    format!(
        ") {{ Some(std::cmp::Ordering::Equal) => {holds_on_tie} ^ ::harness::variants::turns_tie(), \
         __found => __found == Some(std::cmp::Ordering::{holds_if}) }})"
    )
}

impl Visit<'_> for Finder {
    fn visit_expr_method_call(&mut self, call: &ExprMethodCall) {
        let (name, receiver) = (call.method.to_string(), source(&call.receiver));
        if CHOOSERS.contains(&&*name) {
            self.wrap(&call.receiver, "::harness::variants::reordered(", ")");
        } else if name.starts_with("sort") {
            if name.contains("_by") && !self.sorts.contains(&receiver) {
                self.wrap(
                    &call.receiver,
                    "::harness::variants::reorder(&mut ",
                    "[..])",
                );
            }
            self.sorts.push(receiver);
        }
        visit::visit_expr_method_call(self, call);
    }

    fn visit_expr_if(&mut self, choice: &syn::ExprIf) {
        let test = Parts::of(|parts| parts.visit_expr(&choice.cond));
        let then = Parts::of(|parts| parts.visit_block(&choice.then_branch));
        self.find_running_best(&test, &then);
        if let Expr::MethodCall(call) = &*choice.cond {
            self.find_comparing_method(call, &test, &then);
        }
        if let Some((_, otherwise)) = &choice.else_branch {
            self.find_selection(
                &test,
                [&then, &Parts::of(|parts| parts.visit_expr(otherwise))],
            );
        }
        visit::visit_expr_if(self, choice);
    }

    fn visit_expr_match(&mut self, choice: &syn::ExprMatch) {
        let (mut test, mut update) = (
            Parts::of(|parts| parts.visit_expr(&choice.expr)),
            Parts::default(),
        );
        for arm in &choice.arms {
            test.visit_pat(&arm.pat);
            arm.guard
                .iter()
                .for_each(|(_, guard)| test.visit_expr(guard));
            update.visit_expr(&arm.body);
        }
        self.find_running_best(&test, &update);
        visit::visit_expr_match(self, choice);
    }
}

/// What a piece of code holds.
#[derive(Default)]
struct Parts {
    /// Of its variables and fields.
    names: Names,
    /// Those that its patterns bind.
    bound: Names,
    comparisons: Vec<ExprBinary>,
    /// Each place, with what is put there.
    assignments: Vec<(Expr, Expr)>,
    /// Whether it also counts, or collects.
    does_more: bool,
}

impl Parts {
    fn of(visit: impl FnOnce(&mut Parts)) -> Parts {
        let mut parts = Parts::default();
        visit(&mut parts);
        parts.names.remove("self");
        parts
    }
}

impl Visit<'_> for Parts {
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Path(path) => self
                .names
                .extend(path.path.get_ident().map(ToString::to_string)),
            Expr::Field(field) => self.names.extend([source(&field.member)]),
            Expr::Assign(assign) => self
                .assignments
                .push((*assign.left.clone(), *assign.right.clone())),
            Expr::Binary(binary) => match binary.op {
                BinOp::Lt(_) | BinOp::Le(_) | BinOp::Gt(_) | BinOp::Ge(_) => {
                    self.comparisons.push(binary.clone())
                }
                BinOp::AddAssign(_) | BinOp::SubAssign(_) => self.does_more = true,
                _ => {}
            },
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        self.does_more |= matches!(statement, Stmt::Expr(Expr::MethodCall(_), Some(_)));
        visit::visit_stmt(self, statement);
    }

    fn visit_pat_ident(&mut self, binding: &syn::PatIdent) {
        self.bound.insert(binding.ident.to_string());
    }
}

fn names(expression: &Expr) -> Names {
    Parts::of(|parts| parts.visit_expr(expression)).names
}

fn is_arithmetic(expression: &Expr) -> bool {
    matches!(expression, Expr::Binary(_))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_among_equals_is_found_and_a_limit_is_not() {
        for (code, is_tie) in [
            ("list.iter().max_by_key(|word| word.len());", true),
            ("list.sort_by_key(|word| word.len());", true),
            ("if list[i] > list[best] { best = i; }", true),
            (
                "if best.is_none_or(|(_, most)| count > most) { best = Some((item, count)); }",
                true,
            ),
            (
                "match best { Some((_, most)) if most >= count => {} _ => best = Some((item, count)) }",
                true,
            ),
            ("if a.len() >= b.len() { a } else { b };", true),
            ("list.sort(); list.sort_by_key(|word| word.len());", false),
            ("if total + size > limit { total = size; }", false),
            (
                "if now >= self.start + self.window { self.start = now; }",
                false,
            ),
            (
                "if now >= self.reset { self.reset = now + self.window; }",
                false,
            ),
            ("if item > last { count += 1; last = item; }", false),
            (
                "if amount > balance { Err(amount) } else { Ok(balance) };",
                false,
            ),
        ] {
            let rewritten = with_other_choices(&format!("fn f() {{ {code} }}"), false);
            assert_eq!(rewritten.is_some(), is_tie, "{code}");
            assert!(
                rewritten.is_none_or(|code| syn::parse_file(&code).is_ok()),
                "{code}"
            );
        }
    }
}
