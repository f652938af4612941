//! Finds tests and lint levels, by their attributes.

use super::token::{Token, tokens};
use std::ops::Range;

/// The attributes that make a test which the grader can run.
const TEST_ATTRIBUTES: [&str; 2] = ["test", "tokio::test"];

/// An item that has attributes. Every range is in bytes.
pub struct Attributed<'a> {
    /// From the first attribute to the end of the item.
    pub range: Range<usize>,
    /// Each from `#` to `]`.
    pub attributes: Vec<(&'a str, Range<usize>)>,
    /// Of a function or a module, and otherwise empty. In a macro it may be such as `$name`.
    pub name: &'a str,
    pub name_start: usize,
    pub is_module: bool,
    is_top_level: bool,
}

impl<'a> Attributed<'a> {
    /// Each attribute that opens with this word, such as `cfg`.
    pub fn all(&self, word: &str) -> impl Iterator<Item = &(&'a str, Range<usize>)> {
        let attributes = self.attributes.iter();
        attributes.filter(move |it| first_word(it.0) == word)
    }

    pub fn has(&self, word: &str) -> bool {
        self.all(word).next().is_some()
    }

    /// Its `#[test]` or `#[tokio::test]`.
    pub fn test_attributes(&self) -> impl Iterator<Item = &(&'a str, Range<usize>)> {
        TEST_ATTRIBUTES.iter().flat_map(|word| self.all(word))
    }

    fn is_test(&self) -> bool {
        self.test_attributes().next().is_some()
    }

    /// Where the word `test` is in its `#[cfg(test)]` or `#[cfg(all(test, …))]`.
    pub fn only_for_tests(&self) -> Option<Range<usize>> {
        let is_plain = |text: &str| text == "#[cfg(test)]" || text.starts_with("#[cfg(all(");
        let mut conditions = self
            .all("cfg")
            .filter(|(text, _)| is_plain(&squeezed(text)));
        conditions.find_map(|(text, range)| word_test_in(text, range.start))
    }

    /// The condition of each `#[cfg_attr(…, ignore)]`.
    pub fn ignored_if(&self) -> impl Iterator<Item = &'a str> {
        self.all("cfg_attr").filter_map(|&(text, _)| {
            let tokens = tokens(text);
            let comma = tokens
                .iter()
                .find(|token| token.text == "," && token.depth == 2)?;
            let is_ignore = |token: &Token| token.text == "ignore" && token.start > comma.start;
            tokens
                .iter()
                .any(is_ignore)
                .then_some(&text[text.find('(')? + 1..comma.start])
        })
    }
}

/// Where the word `test` is in each `#[cfg_attr(test, …)]` and `#[cfg(any(test, …))]`.
pub fn test_conditions(source: &str) -> Vec<Range<usize>> {
    let attributes = attributed(source)
        .into_iter()
        .flat_map(|item| item.attributes);
    let conditional = attributes.filter(|(text, _)| {
        first_word(text) == "cfg_attr" || squeezed(text).starts_with("#[cfg(any(")
    });
    conditional
        .filter_map(|(text, range)| word_test_in(text, range.start))
        .collect()
}

/// `None` if it is negated. The attribute begins at `offset`.
fn word_test_in(attribute: &str, offset: usize) -> Option<Range<usize>> {
    let tokens = tokens(attribute);
    let index = tokens.iter().position(|token| token.text == "test")?;
    let start = offset + tokens[index].start;
    (tokens[index.checked_sub(2)?].text != "not").then_some(start..start + "test".len())
}

/// Every `#[test]`, however deep in modules or macros.
pub fn test_functions(source: &str) -> Vec<Attributed<'_>> {
    let mut items = attributed(source);
    items.retain(|it| it.is_test() && !it.name.is_empty());
    items
}

/// The first attribute, such as `#[rstest]`, that makes a test which `test_functions` does not find.
pub fn unknown_test_attribute(source: &str) -> Option<&str> {
    let mut items = attributed(source);
    items.retain(|item| !item.name.is_empty() && !item.is_module);
    items.retain(|item| !item.is_test() && !item.has("ignore"));
    let attributes = items.into_iter().flat_map(|item| item.attributes);
    attributes.map(|(text, _)| text).find(|text| {
        let name = first_word(text).rsplit("::").next().unwrap_or_default();
        name.contains("test") || name == "quickcheck"
    })
}

/// The items at the top of a file that are compiled only for its tests.
pub fn test_items(source: &str) -> Vec<Attributed<'_>> {
    let mut items = attributed(source);
    items.retain(|it| it.is_top_level && (it.only_for_tests().is_some() || it.is_test()));
    items
}

/// The attributes that turn a lint off or hide code from clippy, without their spaces.
pub fn lint_exemptions(source: &str) -> Vec<String> {
    let tokens = tokens(source);
    let exemptions = (0..tokens.len()).filter_map(|at| {
        let end = attribute_end(&tokens, at)?;
        let has = |word| tokens[at..end].iter().any(|token| token.text == word);
        let is_exemption = has("allow") || has("expect") || (has("cfg") && has("clippy"));
        is_exemption.then(|| squeezed(&source[tokens[at].start..=tokens[end].start]))
    });
    exemptions.collect()
}

fn attributed(source: &str) -> Vec<Attributed<'_>> {
    let tokens = tokens(source);
    let (mut items, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let first = tokens[at];
        let mut attributes = Vec::new();
        while let Some(end) = attribute_end(&tokens, at).filter(|_| tokens[at + 1].text != "!") {
            let range = tokens[at].start..tokens[end].start + 1;
            attributes.push((&source[range.clone()], range));
            at = end + 1;
        }
        if attributes.is_empty() {
            at += 1;
            continue;
        }
        let outline = outline(&tokens[at..], first.depth);
        let Some(last) = outline.last() else { continue };
        let keyword = outline
            .iter()
            .position(|it| matches!(it.text, "fn" | "mod"));
        let name = keyword.and_then(|keyword| {
            let mut rest = outline[keyword + 1..].iter();
            let end = rest.find(|it| matches!(it.text, "(" | "{" | "<" | ";"))?;
            Some(outline[keyword + 1].start..end.start)
        });
        let name = name.unwrap_or_default();
        items.push(Attributed {
            range: first.start..last.start + last.text.len(),
            attributes,
            name_start: name.start,
            name: source[name].trim_end(),
            is_module: keyword.is_some_and(|keyword| outline[keyword].text == "mod"),
            is_top_level: first.depth == 0,
        });
    }
    items
}

/// The tokens of the item that `tokens` opens with, less those inside its brackets.
fn outline<'a>(tokens: &[Token<'a>], depth: usize) -> Vec<Token<'a>> {
    let mut outline: Vec<Token> = Vec::new();
    for token in tokens.iter().take_while(|it| it.depth >= depth) {
        let has_ended = outline
            .last()
            .is_some_and(|it| matches!(it.text, ";" | "}"));
        if has_ended && token.text != ";" {
            break;
        } else if token.depth == depth {
            outline.push(*token);
        }
    }
    outline
}

/// The index of the `]` of the attribute that opens at `at`.
fn attribute_end(tokens: &[Token], at: usize) -> Option<usize> {
    let text = |offset: usize| tokens.get(at + offset).map(|token| token.text);
    let open = match (text(0)?, text(1)?, text(2)?) {
        ("#", "[", _) => at + 1,
        ("#", "!", "[") => at + 2,
        _ => return None,
    };
    let end = (open + 1..tokens.len()).find(|&it| tokens[it].depth == tokens[open].depth)?;
    (tokens[end].text == "]").then_some(end)
}

fn first_word(attribute: &str) -> &str {
    let inside = attribute[1..].trim_start().trim_start_matches('[');
    let mut words = inside.split(['(', '=', ']']);
    words.next().unwrap_or_default().trim()
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}
