//! Signs that code does more than its own words tell. A false alarm costs only time, so each
//! function says yes when in doubt.

use super::token::{Token, is_word_byte, tokens};

/// With any of these, code can reach or change a file that it does not name.
const WORDS_THAT_REACH_ALL: [&str; 12] = [
    "export_name",
    "extern",
    "global_allocator",
    "include",
    "include_bytes",
    "include_str",
    "link_section",
    "macro_export",
    "macro_rules",
    "macro_use",
    "no_mangle",
    "unsafe",
];

/// Macros of `std` that write no item, and name nothing of the crate that they are not given.
#[rustfmt::skip]
pub const PLAIN_MACROS: &[&str] = &[
    "assert", "assert_eq", "assert_ne", "cfg", "column", "concat", "dbg", "debug_assert",
    "debug_assert_eq", "debug_assert_ne", "env", "eprint", "eprintln", "file", "format",
    "format_args", "line", "matches", "module_path", "option_env", "panic", "print", "println",
    "stringify", "todo", "unimplemented", "unreachable", "vec", "write", "writeln",
];

/// After one of these, `!` means "not".
const KEYWORDS: [&str; 6] = ["break", "if", "in", "match", "return", "while"];

/// Whether the code can bear on another file, or that file on it, though neither names the other.
/// Any macro but the plainest counts, since it may write an `impl`.
pub fn may_reach_unnamed(source: &str) -> bool {
    let tokens = tokens(source);
    (0..tokens.len()).any(|at| match texts(&tokens[at..]) {
        // Rust knows more kinds of white space, and more spellings of a name, than we do.
        [word, ..] if !word.is_ascii() || WORDS_THAT_REACH_ALL.contains(&word) => true,
        ["as", alias, _] => PLAIN_MACROS.contains(&alias),
        [name, "!", "(" | "[" | "{"] => {
            is_word_byte(name.as_bytes()[0])
                && !PLAIN_MACROS.contains(&name)
                && !KEYWORDS.contains(&name)
        }
        _ => false,
    })
}

/// Whether there is a `mod` whose body is another file.
pub fn loads_module(source: &str) -> bool {
    let tokens = tokens(source);
    (0..tokens.len()).any(|at| match texts(&tokens[at..]) {
        ["mod", _, after] => after != "{",
        _ => false,
    })
}

/// What code may do besides returning values.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effects {
    /// Files, the network or another program, as it runs or is compiled.
    pub uses_system: bool,
    /// Whether a call may leave something in its process that a later one meets.
    pub keeps_state: bool,
}

pub fn effects<'a>(sources: impl IntoIterator<Item = &'a str>) -> Effects {
    let mut effects = Effects::default();
    for tokens in sources.into_iter().map(tokens) {
        for at in 0..tokens.len() {
            match texts(&tokens[at..]) {
                ["fs" | "net" | "Command" | "extern", ..]
                | ["include" | "include_bytes" | "include_str", ..]
                | ["path", "::", _]
                | ["[", "path", "="] => (effects.uses_system, effects.keeps_state) = (true, true),
                ["static", ..] if at > 0 && tokens[at - 1].text == "'" => {}
                [
                    "static" | "thread" | "thread_local" | "unsafe" | "env" | "process",
                    ..,
                ]
                | ["set_hook" | "take_hook", ..] => effects.keeps_state = true,
                _ => {}
            }
        }
    }
    effects
}

pub fn may_use_system(source: &str) -> bool {
    effects([source]).uses_system
}

/// Whether the code may read a variable of the environment as it is compiled.
pub fn reads_variables(source: &str) -> bool {
    let is_reader = |token: &Token| matches!(token.text, "env" | "option_env");
    source.contains("env") && tokens(source).iter().any(is_reader)
}

/// Whether an `env!` or an `option_env!` gets its name from anything but a literal.
pub fn computes_variable_name(source: &str) -> bool {
    tokens(source).windows(4).any(|run| {
        // A literal is no token.
        let is_literal = matches!(run[3].text, ")" | "]" | "}" | ",");
        matches!(run[0].text, "env" | "option_env")
            && run[1].text == "!"
            && run[2].text != "="
            && !is_literal
    })
}

/// Whether there is an `impl` anywhere that is not a type, such as `impl Fn()`.
pub fn has_impl_block(source: &str) -> bool {
    let mut before = "";
    source.contains("impl")
        && tokens(source).into_iter().any(|token| {
            let before = std::mem::replace(&mut before, token.text);
            token.text == "impl" && !matches!(before, ":" | "->" | "&")
        })
}

/// Those of the first three, or "" for each that is missing.
fn texts<'a>(tokens: &[Token<'a>]) -> [&'a str; 3] {
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    [text(0), text(1), text(2)]
}
