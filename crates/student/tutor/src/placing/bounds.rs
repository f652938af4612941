//! Asks type parameters for `Debug`, without which no generic value could be shown.

use super::Placer;
use crate::probes::Job;
use syn::spanned::Spanned;
use syn::{Generics, WherePredicate};

/// What is passed for such a parameter seldom has `Debug`.
const UNPRINTABLE: [&str; 9] = [
    "Fn",
    "FnMut",
    "FnOnce",
    "Iterator",
    "IntoIterator",
    "Future",
    "Read",
    "BufRead",
    "Write",
];

impl Placer<'_> {
    pub(super) fn ask_for_debug(&mut self, generics: &Generics) {
        let text = self.text;
        for parameter in generics.type_params() {
            let clauses = generics
                .where_clause
                .iter()
                .flat_map(|clause| &clause.predicates);
            let is_its = |predicate: &&WherePredicate| matches!(predicate, WherePredicate::Type(bounded) if parameter.ident == text[bounded.bounded_ty.span().byte_range()]);
            let spans = clauses
                .filter(is_its)
                .map(Spanned::span)
                .chain([parameter.span()]);
            let mut words = spans.flat_map(|span| course::lex::words(&text[span.byte_range()]));
            if words.any(|word| UNPRINTABLE.contains(&word)) {
                continue;
            }
            let probe = self.new_probe(None, Job::Bounds);
            match parameter.colon_token {
                Some(colon) => {
                    self.insert(colon.span.byte_range().end, " ::std::fmt::Debug +", probe)
                }
                None => self.insert(
                    parameter.ident.span().byte_range().end,
                    ": ::std::fmt::Debug",
                    probe,
                ),
            }
        }
    }
}
