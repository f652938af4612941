//! Finds the code whose steps a plain count would get wrong.

use super::token::{Token, tokens};
use std::ops::Range;

const ASSERTIONS: [&str; 6] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "debug_assert",
    "debug_assert_eq",
    "debug_assert_ne",
];

/// The assertions with which a function begins, each without its `;`. None may hold a block.
pub fn preconditions(source: &str) -> Vec<Range<usize>> {
    let (tokens, mut found) = (tokens(source), Vec::new());
    for (index, keyword) in tokens.iter().enumerate() {
        if keyword.text != "fn" || (index > 0 && tokens[index - 1].text == "const") {
            continue;
        }
        let is_end =
            |token: &Token| token.depth == keyword.depth && ["{", ";"].contains(&token.text);
        let Some(header) = tokens[index..].iter().position(is_end) else {
            continue;
        };
        let statements = tokens[index + header + 1..].split_inclusive(|token| token.text == ";");
        for statement in statements {
            match statement {
                [name, bang, inside @ .., end]
                    if ASSERTIONS.contains(&name.text)
                        && (bang.text, end.text) == ("!", ";")
                        && inside.iter().all(|token| !["{", "}"].contains(&token.text)) =>
                {
                    found.push(name.start..end.start);
                }
                _ => break,
            }
        }
    }
    found
}

/// The place after `chars()` in each `chars().count()`.
pub fn ends_of_counted_chars(source: &str) -> Vec<usize> {
    let tokens = tokens(source);
    let is_count = |run: &&[Token]| {
        run.iter()
            .map(|token| token.text)
            .eq(["chars", "(", ")", ".", "count"])
    };
    tokens
        .windows(5)
        .filter(is_count)
        .map(|run| run[3].start)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_assertions_at_the_start_are_preconditions() {
        let source = "fn f() { assert!(a); debug_assert!(b(1)); let c = 1; assert!(c); }\n\
                      fn g() { assert!({ work() }); } const fn h() { assert!(d); } trait T { fn i(); }";
        let found = preconditions(source)
            .into_iter()
            .map(|range| &source[range]);
        assert_eq!(Vec::from_iter(found), ["assert!(a)", "debug_assert!(b(1))"]);
    }
}
