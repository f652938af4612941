//! Just enough reading of Rust to list a stub's public items, its tests, and the names that an
//! answer uses. Unlike a parser, it copes with code that does not compile.

mod attributes;
mod costs;
mod definitions;
mod effects;
mod overlap;
mod reach;
mod token;

pub use attributes::{
    Attributed, lint_exemptions, test_conditions, test_functions, test_items,
    unknown_test_attribute,
};
pub use costs::{ends_of_counted_chars, preconditions};
pub use definitions::{Definition, FileModule, definitions, file_modules};
pub use effects::{
    Effects, PLAIN_MACROS, computes_variable_name, effects, has_impl_block, loads_module,
    may_reach_unnamed, may_use_system, reads_variables,
};
pub use overlap::waits_at_once;
pub use reach::{Reached, function_at};
pub use token::ignored_length;

use token::{Token, is_word_byte, length_while, tokens};

/// A `pub` item at the top of a file.
pub struct Item<'a> {
    pub name: &'a str,
    /// From `pub` up to the body.
    pub header: &'a str,
    /// The names of a function's parameters; `None` for other items, or if one is a pattern.
    pub parameters: Option<Vec<&'a str>>,
}

pub fn public_items(source: &str) -> Vec<Item<'_>> {
    let tokens = tokens(source);
    let items = statements_opening_with(&tokens, "pub").filter_map(|tokens| {
        let texts: Vec<_> = tokens.iter().map(|token| token.text).collect();
        let (keyword, name) = match texts[1..] {
            ["const", "fn", name, ..] => ("fn", name),
            // Such a function cannot be called as others are, so only its name is held to.
            [
                keyword @ ("async" | "unsafe" | "static"),
                "fn" | "trait" | "mut",
                name,
                ..,
            ] => (keyword, name),
            ["(" | "use", ..] => return None,
            [keyword, name, ..] => (keyword, name),
            _ => return None,
        };
        // A function's header may hold `Item = u32`.
        let is_end = |token: &&Token| {
            token.depth == 0
                && (matches!(token.text, "{" | ";") || (token.text == "=" && keyword != "fn"))
        };
        let end = tokens.iter().find(is_end)?.start;
        Some(Item {
            name,
            header: source[tokens[0].start..end].trim_end(),
            parameters: (keyword == "fn").then(|| parameters(tokens)).flatten(),
        })
    });
    items.collect()
}

/// The header of every `pub` item, methods included, each on one line.
pub fn public_headers(source: &str) -> Vec<String> {
    let tokens = tokens(source);
    let starts = (0..tokens.len()).filter(|&index| tokens[index].text == "pub");
    let headers = starts.filter_map(|index| {
        let Token { start, depth, .. } = tokens[index];
        let is_end = |token: &&Token| token.depth <= depth && matches!(token.text, "{" | ";" | "}");
        let header = &source[start..tokens[index..].iter().find(is_end)?.start];
        let one_line = header.split_whitespace().collect::<Vec<_>>().join(" ");
        Some(one_line.replace("( ", "(").replace(", )", ")"))
    });
    headers.collect()
}

/// The `use` declarations and type aliases at the top of a file that its signatures need: those that
/// are private, or are of std.
pub fn imports(source: &str) -> Vec<&str> {
    let tokens = tokens(source);
    let statements = ["use", "type"].map(|keyword| statements_opening_with(&tokens, keyword));
    let imports = statements.into_iter().flatten().filter_map(|tokens| {
        let is_end = |token: &&Token| token.depth == 0 && token.text == ";";
        let (start, end) = (tokens[0].start, tokens.iter().find(is_end)?.start);
        let statement = &source[start..=end];
        let is_exported = source[..start].ends_with("pub ") && !statement.starts_with("use std::");
        (!is_exported).then_some(statement)
    });
    imports.collect()
}

/// The names that the code takes from elsewhere, sorted: not its own functions, nor its variables.
pub fn names_used(source: &str) -> Vec<&str> {
    let words: Vec<_> = tokens(source).into_iter().map(|token| token.text).collect();
    let (mut called, mut mentioned, mut variables, mut defined) = (vec![], vec![], vec![], vec![]);
    let mut in_pattern = false;
    for (index, &word) in words.iter().enumerate() {
        let before = index.checked_sub(1).map_or("", |index| words[index]);
        let after = words.get(index + 1).copied().unwrap_or_default();
        match word {
            "let" | "for" => in_pattern = true,
            "=" | "in" | ";" | "{" => in_pattern = false,
            _ if before == "." || !is_word_byte(word.as_bytes()[0]) => {}
            _ if before == "fn" => defined.push(word),
            _ if matches!(after, "(" | "::" | "!") => called.push(word),
            _ if in_pattern || after == ":" => variables.push(word),
            _ => mentioned.push(word),
        }
    }
    called.extend(mentioned.iter().filter(|name| !variables.contains(name)));
    called.retain(|name| !defined.contains(name));
    called.sort_unstable();
    called.dedup();
    called
}

/// Where each run of these tokens begins, outside comments and literals.
pub fn find_all(source: &str, wanted: &[&str]) -> Vec<usize> {
    let tokens = tokens(source);
    let runs = tokens.windows(wanted.len());
    let found = runs.filter(|run| run.iter().map(|token| &token.text).eq(wanted));
    found.map(|run| run[0].start).collect()
}

/// The code up to its last `;` that is outside all brackets, and the rest.
pub fn split_last_statement(source: &str) -> (&str, &str) {
    let last = tokens(source)
        .into_iter()
        .rfind(|token| token.depth == 0 && token.text == ";");
    source.split_at(last.map_or(0, |last| last.start + 1))
}

/// The place just after the first `use std::*;`, however its paths are grouped.
pub fn end_of_std_glob(source: &str) -> Option<usize> {
    if !source.contains("std::") {
        return None;
    }
    let tokens = tokens(source);
    let starts = (0..tokens.len()).filter(|&at| tokens[at].text == "use");
    starts.into_iter().find_map(|start| {
        let end = start + tokens[start..].iter().position(|it| it.text == ";")?;
        let words = tokens[start + 1..end].iter().map(|it| it.text);
        let words: Vec<_> = words.filter(|&word| word != "::").collect();
        let is_glob = |pair: &[&str]| matches!(pair, ["std" | "{" | ",", "*"]);
        let has_glob = words.first() == Some(&"std") && words.windows(2).any(is_glob);
        has_glob.then(|| tokens[end].start + 1)
    })
}

/// Whether the two differ only in comments and white space.
pub fn is_same_code(one: &str, other: &str) -> bool {
    bare_code(one) == bare_code(other)
}

/// Whether the two differ only in what a formatter or a comment changes.
pub fn is_same_but_for_format(one: &str, other: &str) -> bool {
    const LOOSE: &[u8] = b"{},;";
    code_without(one, LOOSE) == code_without(other, LOOSE)
}

/// Without comments and white space.
pub fn bare_code(source: &str) -> Vec<u8> {
    code_without(source, b"")
}

/// The same, and without this punctuation outside literals.
fn code_without(source: &str, punctuation: &[u8]) -> Vec<u8> {
    let (mut code, mut rest) = (Vec::new(), source.as_bytes());
    while let Some(first) = rest.first() {
        let ignored = ignored_length(rest);
        let (piece, after) = rest.split_at(ignored.unwrap_or(1).min(rest.len()));
        let is_dropped = match ignored {
            Some(_) => *first == b'/' || first.is_ascii_whitespace(),
            None => punctuation.contains(first),
        };
        if !is_dropped {
            code.extend(piece);
        }
        rest = after;
    }
    code
}

/// Each word that follows an `as`, with any `r#` left out.
pub fn aliases(source: &str) -> Vec<&str> {
    let texts = Vec::from_iter(tokens(source).into_iter().map(|token| token.text));
    let found = (0..texts.len()).filter_map(|index| match texts[index..] {
        ["as", "r", "#", name, ..] | ["as", name, ..] => Some(name),
        _ => None,
    });
    found.collect()
}

/// Every word outside comments and literals.
pub fn words(source: &str) -> impl Iterator<Item = &str> {
    let texts = tokens(source).into_iter().map(|token| token.text);
    texts.filter(|text| is_word_byte(text.as_bytes()[0]))
}

/// Every word that may name something: those of the code, and those of a literal that has a
/// `{name}` or may be a source file's path.
pub fn possible_names(source: &str) -> Vec<&str> {
    let (bytes, mut words) = (source.as_bytes(), Vec::new());
    let (mut at, mut end_of_literal) = (0, 0);
    while at < bytes.len() {
        let rest = &bytes[at..];
        if at >= end_of_literal
            && let Some(length) = ignored_length(rest)
        {
            let may_name = |it: &str| it.contains('{') || it.contains(".rs");
            if matches!(rest[0], b'/' | b' ') || !source.get(at..at + length).is_none_or(may_name) {
                at += length;
                continue;
            }
            end_of_literal = at + length;
        }
        let length = length_while(rest, is_word_byte);
        if length > 0 {
            words.push(&source[at..at + length]);
        }
        at += length.max(1);
    }
    words
}

/// The text of each item at the top of a file, which need not compile.
pub fn top_items(source: &str) -> Vec<&str> {
    let (tokens, mut items, mut start) = (tokens(source), Vec::new(), None);
    for (index, token) in tokens.iter().enumerate() {
        let from = *start.get_or_insert(index);
        let is_inner_attribute =
            tokens.get(from + 1).is_some_and(|it| it.text == "!") && tokens[from].text == "#";
        let goes_on = tokens.get(index + 1).is_some_and(|next| next.text == ";");
        let ends = match token.text {
            "]" => is_inner_attribute,
            "}" => !goes_on,
            text => text == ";",
        };
        if ends && token.depth == 0 {
            items.extend((!is_inner_attribute).then(|| &source[tokens[from].start..=token.start]));
            start = None;
        }
    }
    items
}

/// The tokens from each top-level `keyword` to the end of the file.
fn statements_opening_with<'t, 'a>(
    tokens: &'t [Token<'a>],
    keyword: &'t str,
) -> impl Iterator<Item = &'t [Token<'a>]> {
    let opens = move |&index: &usize| tokens[index].depth == 0 && tokens[index].text == keyword;
    (0..tokens.len()).filter(opens).map(|at| &tokens[at..])
}

fn parameters<'a>(function: &[Token<'a>]) -> Option<Vec<&'a str>> {
    let mut angles = 0;
    let open = function.iter().position(|token| {
        angles += i32::from(token.text == "<") - i32::from(token.text == ">");
        angles == 0 && token.text == "("
    })?;
    let list = function[open..].windows(2);
    let list = list.take_while(|pair| pair[1].depth > 0);
    let names = list.filter(|pair| pair[1].depth == 1 && pair[1].text == ":");
    let plain = |name: &'a str| (name != "_" && is_word_byte(name.as_bytes()[0])).then_some(name);
    names.map(|pair| plain(pair[0].text)).collect()
}
