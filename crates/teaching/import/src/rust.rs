//! Small edits to a source's Rust. They work on tokens, since a stub need not parse and tests may
//! be written by macros.

use crate::spelling::identifier;
use anyhow::Result;
use course::lex::{self, find_all};
use std::collections::BTreeMap;
use std::ops::Range;

const TOO_SLOW: &str = "#[ignore = \"over the grader's limits\"]";

pub fn without_ignores(code: &str) -> String {
    let ignores = spans(code, &["#", "[", "ignore"], "]");
    edited(code, ignores.into_iter().map(|it| removal(code, it)))
}

pub fn without_tests(code: &str) -> String {
    let items = lex::test_items(code).into_iter();
    edited(code, items.map(|it| removal(code, it.range)))
}

/// `None` unless the test at this path is a plain function that can be told from its namesakes.
pub fn with_test_ignored(code: &str, path: &str) -> Option<String> {
    let mut tests = lex::test_functions(code);
    let mut parts = path.rsplit("::");
    let name = parts.next()?;
    tests.retain(|it| it.name == name && !it.has("ignore"));
    let module = parts.next().map(|it| find_all(code, &["mod", it, "{"]));
    let after = module.and_then(|it| it.first().copied()).unwrap_or(0);
    let start = tests.iter().find(|it| it.range.start >= after)?.range.start;
    let indent = &code[code[..start].trim_end_matches([' ', '\t']).len()..start];
    Some(edited(
        code,
        [(start..start, format!("{TOO_SLOW}\n{indent}"))],
    ))
}

/// The root of a crate, whose modules are moved to `folder`.
pub fn with_modules_in(root: &str, folder: &str, modules: &BTreeMap<String, String>) -> String {
    let mut code = root.to_string();
    for path in modules.keys() {
        let name = path.trim_end_matches(".rs").trim_end_matches("/mod");
        for start in lex::find_all(&code, &["mod", name, ";"])
            .into_iter()
            .take(1)
        {
            let line = code[..start].rfind('\n').map_or(0, |end| end + 1);
            let place = format!("{folder}/{}", place_of_module(path, modules));
            code.insert_str(line, &format!("#[path = {place:?}]\n"));
        }
    }
    code
}

/// A file that `#[path]` loads looks for its own modules beside itself, so one that has any moves in
/// with them.
pub fn place_of_module(path: &str, modules: &BTreeMap<String, String>) -> String {
    let folder = format!("{}/", path.trim_end_matches(".rs"));
    let has_own = !path.contains('/') && modules.keys().any(|other| other.starts_with(&folder));
    if has_own {
        folder + "mod.rs"
    } else {
        path.to_string()
    }
}

pub fn test_names(code: &str) -> Vec<String> {
    let tests = lex::test_functions(code).into_iter();
    let mut names: Vec<String> = tests.map(|it| it.name.to_string()).collect();
    names.sort();
    names.dedup();
    names
}

/// The stub's tests that the solution has written in another way, comments and layout aside.
pub fn differing_tests(stub: &str, solution: &str) -> Vec<String> {
    let spellings = |code: &str, name: &str| -> Vec<String> {
        let tests = lex::test_functions(code)
            .into_iter()
            .filter(|it| it.name == name);
        tests.map(|it| squeezed(&code[it.range])).collect()
    };
    let mut names = test_names(stub);
    names.retain(|name| spellings(stub, name) != spellings(solution, name));
    names
}

fn squeezed(code: &str) -> String {
    let tokens = code.parse::<proc_macro2::TokenStream>();
    tokens.map_or(code.to_string(), |it| it.to_string())
}

pub fn with_crate_renamed(code: &str, old: &str, new: &str) -> String {
    let is_crate = |&start: &usize| {
        let (before, after) = (
            code[..start].trim_end(),
            code[start + old.len()..].trim_start(),
        );
        let is_inner = before
            .strip_suffix("::")
            .is_some_and(|it| it.ends_with(is_in_word));
        let is_imported = before.ends_with("use") && !before.ends_with("_use");
        // In `use old::{old::x}` the second is a module of the first.
        let is_in_list = before.rsplit(';').next().is_some_and(|it| {
            it.rfind("::{")
                .is_some_and(|open| !it[open..].contains('}'))
        });
        !is_inner
            && !is_in_list
            && !before.ends_with('.')
            && (after.starts_with("::") || is_imported)
    };
    let starts = find_all(code, &[old]).into_iter().filter(is_crate);
    edited(code, starts.map(|at| (at..at + old.len(), new.to_string())))
}

/// Tests are compiled as a module, where these lines mean something else or nothing.
pub fn without_extern_crates(code: &str) -> String {
    let imports = spans(code, &["#", "[", "macro_use", "]", "extern", "crate"], ";");
    let edit = |range: Range<usize>| {
        let name = code[range.start..range.end - 1].split_whitespace().skip(2);
        let name = name.collect::<Vec<_>>().join(" ");
        match imports.iter().find(|it| it.end == range.end) {
            Some(whole) => (
                whole.clone(),
                format!("#[allow(unused_imports)]\nuse {name}::*;"),
            ),
            None if name.contains(' ') => (range, format!("use {name};")),
            None => removal(code, range),
        }
    };
    edited(
        code,
        spans(code, &["extern", "crate"], ";").into_iter().map(edit),
    )
}

/// Replaces each `mod name;` for which `read` has code.
pub fn with_modules_inline(
    code: &str,
    read: impl Fn(&str) -> Result<Option<String>>,
) -> Result<String> {
    let mut edits = Vec::new();
    for range in spans(code, &["mod"], ";") {
        let name = code[range.start + "mod".len()..range.end - 1].trim();
        if name.chars().all(is_in_word)
            && let Some(module) = read(name)?
        {
            edits.push((range, format!("mod {name} {{\n{module}\n}}")));
        }
    }
    Ok(edited(code, edits))
}

/// Several files of tests, by their names, as one. They are not indented, since that would change
/// their strings.
pub fn merged(mut files: Vec<(String, String)>) -> Option<String> {
    if files.len() < 2 {
        return files.pop().map(|(_, code)| code);
    }
    let modules = files.iter().map(|(name, code)| {
        // The suffix keeps it apart from keywords, and from the crate under test.
        let name = identifier(name, "file") + "_tests";
        let ends = find_all(code, &["crate", "::"])
            .into_iter()
            .map(|at| at + "crate".len());
        let code = edited(code, ends.map(|end| (end..end, format!("::{name}"))));
        format!("mod {name} {{\n{}\n}}\n", code.trim_end())
    });
    Some(modules.collect::<Vec<_>>().join("\n"))
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// From each run of the `opening` tokens to the end of the next `closing` one.
fn spans(code: &str, opening: &[&str], closing: &str) -> Vec<Range<usize>> {
    let ends = find_all(code, &[closing]);
    let span =
        |start| Some(start..ends.get(ends.partition_point(|&it| it < start))? + closing.len());
    find_all(code, opening)
        .into_iter()
        .filter_map(span)
        .collect()
}

/// An edit that removes a range, and its line if nothing else is on it.
fn removal(code: &str, range: Range<usize>) -> (Range<usize>, String) {
    let before = code[..range.start].trim_end_matches([' ', '\t']);
    let is_alone =
        (before.is_empty() || before.ends_with('\n')) && code[range.end..].starts_with('\n');
    let range = if is_alone {
        before.len()..range.end + 1
    } else {
        range
    };
    (range, String::new())
}

/// `edits` are in order. One that overlaps an earlier one is dropped.
fn edited(code: &str, edits: impl IntoIterator<Item = (Range<usize>, String)>) -> String {
    let (mut text, mut end) = (String::new(), 0);
    for (range, new) in edits {
        if range.start >= end {
            text.extend([&code[end..range.start], &new]);
            end = range.end;
        }
    }
    text + &code[end..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ignores_go_wherever_they_are_but_in_text() {
        let code =
            "#[test]\n  #[ignore = \"a ] b\"]\nfn a() { \"#[ignore]\"; }\nm! { #[ignore] b }";
        let kept = "#[test]\nfn a() { \"#[ignore]\"; }\nm! {  b }";
        assert_eq!(without_ignores(code), kept);
    }

    #[test]
    fn a_crate_is_renamed_and_its_namesakes_are_not() {
        let code =
            "use X::{X, X::a}; use X as y; X::X(X); ::X::b(); a::X::c(); it.X::<u8>(\"X::\");";
        let renamed =
            "use N::{X, X::a}; use N as y; N::X(X); ::N::b(); a::X::c(); it.X::<u8>(\"X::\");";
        assert_eq!(with_crate_renamed(code, "X", "N"), renamed);
    }

    #[test]
    fn extern_crates_become_imports() {
        let code = "extern crate a;\nextern crate b as c;\n#[macro_use]\nextern crate d;\n";
        let imports = "use b as c;\n#[allow(unused_imports)]\nuse d::*;\n";
        assert_eq!(without_extern_crates(code), imports);
    }

    #[test]
    fn tests_differ_by_code_and_not_by_comments() {
        let stub = "#[test] fn a() { // TODO\n f(); } #[test] fn b() { g(); }";
        let solution = "#[test]\nfn a() {\n    f();\n}\n#[test] #[should_panic] fn b() { g(); }";
        assert_eq!(differing_tests(stub, solution), ["b"]);
    }

    #[test]
    fn a_test_is_ignored_in_its_own_module() {
        let code = "mod a {\n#[test] fn t() {}\n}\nmod b {\n  #[test] fn t() {}\n}";
        let ignored = code.replace("  #[test]", &format!("  {TOO_SLOW}\n  #[test]"));
        assert_eq!(with_test_ignored(code, "b::t"), Some(ignored));
        assert_eq!(with_test_ignored(code, "b::other"), None);
    }
}
