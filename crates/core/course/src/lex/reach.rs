//! Finds the code that an exercise's functions can reach, to tell what an answer really uses.

use super::token::{Token, is_word_byte, tokens};
use std::collections::HashSet;

/// Something with a name, through which other code is reached: a function, a type, an alias.
struct Definition<'a> {
    name: &'a str,
    is_function: bool,
    /// Whether it takes `self`, so that it can be called after a dot.
    is_method: bool,
    /// Whether it may run though nothing names it, as `next` and `cmp` do.
    is_of_trait: bool,
    /// Whether it is in the exercise's own file.
    is_own: bool,
    /// Without those of the definitions inside it.
    mentions: Vec<Mention<'a>>,
}

#[derive(Clone, Copy)]
struct Mention<'a> {
    name: &'a str,
    start: usize,
    after_dot: bool,
    /// The `Vec` of `Vec::new`, or empty.
    owner: &'a str,
}

/// The definitions that an answer's entry points lead to.
pub struct Reached<'a> {
    all: Vec<Definition<'a>>,
    reached: Vec<usize>,
}

impl<'a> Reached<'a> {
    /// `shared` is each other file of the crate with its stub. A helper that the student added
    /// there counts, and that exercise's own functions do not.
    pub fn of(source: &'a str, stub: &str, shared: &[(&'a str, &str)]) -> Reached<'a> {
        let mut all = definitions(source, true);
        for (source, stub) in shared {
            let given = function_names(stub);
            let mut added = definitions(source, false);
            added.retain(|it| {
                !given.contains(&it.name) && all.iter().all(|own| own.name != it.name)
            });
            all.extend(added);
        }
        let mut entries = function_names(stub);
        // A warm-up's `main` only shows the function off.
        if entries.len() > 1 {
            entries.retain(|&name| name != "main");
        }
        let is_entry = |it: &Definition| {
            it.is_own && (it.is_of_trait || entries.is_empty() || entries.contains(&it.name))
        };
        let entries: Vec<usize> = (0..all.len()).filter(|&at| is_entry(&all[at])).collect();
        let mut found = Reached {
            all,
            reached: Vec::new(),
        };
        found.reached = found.closure(entries);
        found
    }

    pub fn uses(&self, name: &str) -> bool {
        let mut mentions = self.reached.iter().flat_map(|&at| &self.all[at].mentions);
        mentions.any(|it| it.name == name)
    }

    /// Where the exercise's own file first uses something of this name that it does not define.
    pub fn first_outside_use(&self, name: &str) -> Option<usize> {
        let own = self.reached.iter().map(|&at| &self.all[at]);
        let mentions = own.filter(|it| it.is_own).flat_map(|it| &it.mentions);
        let is_outside = |it: &&Mention| !self.targets(it).any(|at| self.all[at].is_own);
        let named = mentions.filter(|it| it.name == name).filter(is_outside);
        named.map(|it| it.start).min()
    }

    /// Whether a function leads back to itself, at once or through others.
    pub fn is_recursive(&self) -> bool {
        let mut functions = self.reached.iter().filter(|&&at| self.all[at].is_function);
        functions.any(|&at| self.closure(self.named_by(at)).contains(&at))
    }

    fn closure(&self, mut pending: Vec<usize>) -> Vec<usize> {
        let mut reached = HashSet::new();
        while let Some(at) = pending.pop() {
            if reached.insert(at) {
                pending.extend(self.named_by(at));
            }
        }
        reached.into_iter().collect()
    }

    fn named_by(&self, at: usize) -> Vec<usize> {
        let mentions = self.all[at].mentions.iter();
        mentions.flat_map(|it| self.targets(it)).collect()
    }

    /// The definitions that a mention may mean.
    fn targets(&self, mention: &Mention<'a>) -> impl Iterator<Item = usize> {
        let &Mention {
            name,
            owner,
            after_dot,
            ..
        } = mention;
        let is_ours = move || {
            matches!(owner, "" | "Self" | "self" | "super")
                || self.all.iter().any(|it| it.name == owner)
        };
        (0..self.all.len()).filter(move |&at| {
            let it = &self.all[at];
            // Only a path leads into another file.
            it.name == name && (it.is_method || !after_dot) && (!it.is_own || is_ours())
        })
    }
}

/// The name of the innermost function that holds a line, counted from 1.
pub fn function_at(source: &str, line: u32) -> Option<&str> {
    let mut lines = source.split_inclusive('\n');
    let before = lines.by_ref().take(line.checked_sub(1)? as usize);
    let start: usize = before.map(str::len).sum();
    let line = start..start + lines.next()?.len();
    let mut all = definitions(source, true).into_iter();
    let holder =
        all.find(|it| it.is_function && it.mentions.iter().any(|it| line.contains(&it.start)));
    holder.map(|it| it.name)
}

/// Those outside tests.
fn function_names(source: &str) -> Vec<&str> {
    let tests = super::attributes::test_items(source);
    let tokens = tokens(source);
    let is_test = |token: &Token| tests.iter().any(|it| it.range.contains(&token.start));
    let headers = tokens
        .windows(2)
        .filter(|it| it[0].text == "fn" && is_word(it[1].text));
    headers
        .filter(|it| !is_test(&it[0]))
        .map(|it| it[1].text)
        .collect()
}

fn definitions(source: &str, is_own: bool) -> Vec<Definition<'_>> {
    let tokens = tokens(source);
    let mut found = Vec::new();
    collect(&tokens, false, is_own, &mut found);
    found
}

/// Adds the definitions among `tokens` to `found`, and returns the tokens that are in none.
fn collect<'a>(
    tokens: &[Token<'a>],
    is_of_trait: bool,
    is_own: bool,
    found: &mut Vec<Definition<'a>>,
) -> Vec<Token<'a>> {
    let define = |name: &'a str, is_function: bool, is_method: bool, mentions| Definition {
        name,
        is_function,
        is_method,
        is_of_trait,
        is_own,
        mentions,
    };
    let (mut rest, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let text = |offset: usize| tokens.get(at + offset).map_or("", |it| it.text);
        let before = at.checked_sub(1).map_or(";", |it| tokens[it].text);
        let opens_item = matches!(before, ";" | "{" | "}" | "]" | "unsafe");
        let name_offset = match text(0) {
            "fn" | "struct" | "enum" | "trait" | "type" | "mod" if is_word(text(1)) => 1,
            "const" | "static" if text(2) == ":" => 1,
            "macro_rules" => 2,
            "use" if text(1) != "<" => 0,
            "impl" if opens_item => 0,
            _ => {
                rest.push(tokens[at]);
                at += 1;
                continue;
            }
        };
        let item = &tokens[at..at + item_length(&tokens[at..])];
        let inside = item.get(name_offset + 1..).unwrap_or_default();
        match text(0) {
            "use" => {
                for alias in item.windows(3).filter(|it| it[1].text == "as") {
                    found.push(define(alias[2].text, false, false, mentions(&alias[..1])));
                }
            }
            "impl" => {
                let mut header = inside.iter().take_while(|it| it.text != "{");
                collect(inside, header.any(|it| it.text == "for"), is_own, found);
            }
            keyword => {
                let own = collect(inside, false, is_own, found);
                let mut header = own.iter().take_while(|it| it.text != "{");
                let is_method = header.any(|it| it.text == "self");
                let name = text(name_offset);
                found.push(define(name, keyword == "fn", is_method, mentions(&own)));
            }
        }
        at += item.len();
    }
    rest
}

/// Up to its `;`, or the end of its body.
fn item_length(tokens: &[Token]) -> usize {
    let depth = tokens[0].depth;
    let has_body = !matches!(tokens[0].text, "use" | "type" | "const" | "static");
    let is_end = |it: &Token| {
        it.depth < depth || (it.depth == depth && (it.text == ";" || (has_body && it.text == "}")))
    };
    tokens
        .iter()
        .position(is_end)
        .map_or(tokens.len(), |at| at + 1)
}

/// The names in one definition, but for its variables and any `let` that has no effect.
fn mentions<'a>(tokens: &[Token<'a>]) -> Vec<Mention<'a>> {
    let text = |at: usize| tokens.get(at).map_or("", |it| it.text);
    let (mut found, mut variables) = (Vec::new(), HashSet::new());
    let (mut at, mut in_pattern) = (0, false);
    while at < tokens.len() {
        if let Some(length) = idle_let_length(&tokens[at..]) {
            at += length;
            continue;
        }
        let (name, before, after) = (text(at), text(at.wrapping_sub(1)), text(at + 1));
        let is_called = matches!(after, "(" | "::" | "!");
        in_pattern &= !matches!(name, "=" | "in" | ";" | ":");
        let is_variable = !is_called && before != "::" && name.starts_with(char::is_lowercase);
        if is_variable && (in_pattern || after == ":") {
            variables.insert(name);
        }
        in_pattern |= matches!(name, "let" | "for");
        let is_field = before == "." && !is_called;
        if is_word(name) && !is_field && !(is_variable && variables.contains(name)) {
            found.push(Mention {
                name,
                start: tokens[at].start,
                after_dot: before == ".",
                owner: if before == "::" {
                    text(at.wrapping_sub(2))
                } else {
                    ""
                },
            });
        }
        at += 1;
    }
    found
}

/// That of a `let` which makes a value such as `Vec::new()`, and never uses it.
fn idle_let_length(tokens: &[Token]) -> Option<usize> {
    let [first, rest @ ..] = tokens else {
        return None;
    };
    let name = rest.iter().take(2).find(|it| it.text != "mut");
    let name = name.filter(|it| first.text == "let" && is_word(it.text))?;
    let is_end = |it: &Token| it.depth == first.depth && it.text == ";";
    let (statement, later) = tokens.split_at(tokens.iter().position(is_end)?);
    let is_empty_value =
        matches!(statement, [.., made, _, _] if matches!(made.text, "new" | "default"));
    (is_empty_value && later.iter().all(|it| it.text != name.text)).then_some(statement.len())
}

fn is_word(text: &str) -> bool {
    text.bytes().next().is_some_and(is_word_byte)
}
