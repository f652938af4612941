//! Finds what a file defines, and the modules that it loads, however deep they stand.

use super::token::{Token, tokens};
use std::ops::Range;

pub struct Definition<'a> {
    /// Such as `const`, `fn`, `impl` or `macro_rules`.
    pub keyword: &'a str,
    /// For an `impl`, such as "PartialEq for Point".
    pub name: String,
    /// From the keyword to the end, in bytes.
    pub range: Range<usize>,
    /// Where its `{` is, if it has one.
    pub body_start: Option<usize>,
    pub is_top_level: bool,
}

pub fn definitions(source: &str) -> Vec<Definition<'_>> {
    let tokens = tokens(source);
    let found = (0..tokens.len()).filter_map(|index| definition_at(&tokens[index..]));
    found.collect()
}

fn definition_at<'a>(tokens: &[Token<'a>]) -> Option<Definition<'a>> {
    const KEYWORDS: [&str; 8] = [
        "const",
        "enum",
        "fn",
        "impl",
        "macro_rules",
        "static",
        "struct",
        "trait",
    ];
    let Token {
        text: keyword,
        start,
        depth,
    } = tokens[0];
    if !KEYWORDS.contains(&keyword) {
        return None;
    }
    let is_value = matches!(keyword, "const" | "static");
    let inside = tokens.iter().take_while(|token| token.depth >= depth);
    let mut outline = Vec::new();
    for token in inside.filter(|token| token.depth == depth) {
        outline.push(*token);
        if token.text == ";" || (token.text == "}" && !is_value) {
            break;
        }
    }
    let words = Vec::from_iter(outline.iter().map(|token| token.text));
    let name = match words[..] {
        ["const" | "static", name, ":", ..] | ["static", "mut", name, ":", ..] => name.to_string(),
        ["macro_rules", "!", "r", "#", name, ..] | ["macro_rules", "!", name, ..] => {
            name.to_string()
        }
        ["enum" | "fn" | "struct" | "trait", name, ..] if name != "(" => name.to_string(),
        ["impl", ..] => {
            let (of_trait, of_type) = words.split_at(words.iter().position(|word| *word == "for")?);
            format!("{} for {}", last_name(of_trait)?, last_name(of_type)?)
        }
        _ => return None,
    };
    let body = outline.iter().find(|token| token.text == "{");
    Some(Definition {
        keyword,
        name,
        range: start..outline.last()?.start + 1,
        body_start: body.map(|token| token.start),
        is_top_level: depth == 0,
    })
}

/// The last word of a path, without its type arguments.
fn last_name<'a>(words: &[&'a str]) -> Option<&'a str> {
    let mut angles = 0;
    let header = words
        .iter()
        .take_while(|word| !matches!(**word, "{" | "where"));
    let outside = header.filter(|word| {
        angles += i32::from(**word == "<") - i32::from(**word == ">");
        angles == 0 && word.starts_with(char::is_alphabetic)
    });
    outside.last().copied()
}

/// A `mod NAME;`.
#[derive(Debug, PartialEq)]
pub struct FileModule<'a> {
    pub name: &'a str,
    /// The modules of the same file that it stands in, the outermost first.
    pub parents: Vec<&'a str>,
    /// That of its `#[path]`.
    pub path: Option<&'a str>,
}

pub fn file_modules(source: &str) -> Vec<FileModule<'_>> {
    let (mut modules, mut path) = (Vec::new(), None);
    if !source.contains("mod") {
        return modules;
    }
    let (tokens, mut parents) = (tokens(source), Vec::<Token>::new());
    for (index, token) in tokens.iter().enumerate() {
        parents.pop_if(|parent| token.text == "}" && token.depth == parent.depth);
        let next = &tokens[index + 1..];
        let named = match next {
            [raw, hash, rest @ ..] if (raw.text, hash.text) == ("r", "#") => rest,
            _ => next,
        };
        match (token.text, named) {
            ("[", [key, equals, end, ..]) if (key.text, equals.text) == ("path", "=") => {
                path = source[equals.start..end.start].split('"').nth(1);
            }
            ("mod", [name, after, ..]) if after.text == "{" => {
                parents.push(*name);
                path = None;
            }
            ("mod", [name, after, ..]) if after.text == ";" => modules.push(FileModule {
                name: name.text,
                parents: parents.iter().map(|parent| parent.text).collect(),
                path: path.take(),
            }),
            _ => {}
        }
    }
    modules
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_definition_has_its_name_and_its_whole_text() {
        let source = "pub const A: P = P { x: 1 }; macro_rules! r#vec { () => {} }\n\
                      impl<T> std::cmp::PartialEq<u8> for Pair<T> { fn eq(&self) {} } impl P {}";
        let found = definitions(source);
        let names = Vec::from_iter(found.iter().map(|definition| &*definition.name));
        assert_eq!(names, ["A", "vec", "PartialEq for Pair", "eq"]);
        assert_eq!(&source[found[0].range.clone()], "const A: P = P { x: 1 };");
    }

    #[test]
    fn a_module_knows_its_parents_and_its_path() {
        let found = file_modules("mod a { pub mod r#b; } #[path = \"x/c.rs\"] mod c; // mod d;");
        let found = Vec::from_iter(
            found
                .iter()
                .map(|module| (module.name, module.parents.clone(), module.path)),
        );
        assert_eq!(
            found,
            [("b", vec!["a"], None), ("c", vec![], Some("x/c.rs"))]
        );
    }
}
