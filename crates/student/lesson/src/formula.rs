//! Finds the formulas in Markdown, and tells them from prices and shell variables.
//!
//! The parser knows `$…$` and `$$…$$`. Other spellings are rewritten before it sees them.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use std::ops::Range;

pub const OPTIONS: Options = Options::ENABLE_TABLES.union(Options::ENABLE_MATH);
/// The language of a fenced block that holds a formula.
pub const FENCE_LANGUAGE: &str = "math";
/// Each pass settles half of a row such as `$1,$2,$3`.
const MAX_PASSES: usize = 8;

type Edit = (Range<usize>, String);

#[derive(Clone)]
pub struct Formula {
    pub tex: String,
    /// Whether it stands on a line of its own.
    pub is_display: bool,
}

impl Formula {
    pub fn inline(tex: &str) -> Formula {
        Formula {
            tex: without_backticks(tex).to_string(),
            is_display: false,
        }
    }

    pub fn display(tex: &str) -> Formula {
        Formula {
            tex: tex.trim().to_string(),
            is_display: true,
        }
    }

    /// To the letter, between its dollars.
    pub fn source(&self) -> String {
        let dollars = if self.is_display { "$$" } else { "$" };
        format!("{dollars}{}{dollars}", self.tex)
    }
}

/// GitHub lets a formula be written as $`x`$.
fn without_backticks(tex: &str) -> &str {
    let inside = tex.strip_prefix('`').and_then(|tex| tex.strip_suffix('`'));
    inside.unwrap_or(tex)
}

/// The same Markdown, spelled so that the parser finds every formula and nothing else.
pub fn respelled(markdown: &str) -> String {
    let mut markdown = markdown.to_string();
    if !markdown.contains(['$', '\\']) {
        return markdown;
    }
    markdown = edited(&markdown, fences(&markdown));
    for _ in 0..MAX_PASSES {
        let edits = plain_dollars(&markdown);
        if edits.is_empty() {
            break;
        }
        markdown = edited(&markdown, edits);
    }
    edited(&markdown, brackets(&markdown))
}

/// The edits are in order, and do not overlap.
fn edited(markdown: &str, edits: Vec<Edit>) -> String {
    let (mut result, mut done) = (String::new(), 0);
    for (range, text) in edits {
        result += &markdown[done..range.start];
        result += &text;
        done = range.end;
    }
    result + &markdown[done..]
}

/// Fences a formula whose marks have lines of their own, so that its `- b` starts no list.
fn fences(markdown: &str) -> Vec<Edit> {
    let events = Parser::new(markdown).into_offset_iter();
    let verbatim: Vec<Range<usize>> = events
        .filter(|(event, _)| matches!(event, Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock)))
        .map(|(_, range)| range)
        .collect();
    let is_verbatim = |at: usize| {
        let next = verbatim.partition_point(|block| block.end <= at);
        verbatim.get(next).is_some_and(|block| block.contains(&at))
    };
    let (mut edits, mut end) = (Vec::new(), 0);
    let mut open: Option<(Range<usize>, &str, &str)> = None;
    // Whether a `$$` in the midst of this paragraph's text awaits its partner.
    let mut is_in_formula = false;
    for line in markdown.split_inclusive('\n') {
        let words = line.trim_start_matches([' ', '\t', '>']);
        let margin = &line[..line.len() - words.len()];
        let (mark, start) = (words.trim_end(), end + margin.len());
        end += line.len();
        let here = start..start + mark.len();
        match (open.clone(), mark) {
            (_, "") => (open, is_in_formula) = (None, false),
            (Some((opening, closing, first_margin)), _) if mark == closing => {
                if margin == first_margin {
                    edits.push((opening, format!("```{FENCE_LANGUAGE}")));
                    edits.push((here, "```".to_string()));
                }
                open = None;
            }
            _ if is_verbatim(start) => open = None,
            (None, "$$") if !is_in_formula => open = Some((here, "$$", margin)),
            (None, "\\[") => open = Some((here, "\\]", margin)),
            (Some(_), _) if mark.contains("$$") => open = None,
            _ => is_in_formula ^= mark.matches("$$").count() % 2 == 1,
        }
    }
    edits
}

/// Escapes each dollar that only seems to open a formula, as in `$5-$10` or `$HOME/$USER`.
fn plain_dollars(markdown: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (event, range) in Parser::new_ext(markdown, OPTIONS).into_offset_iter() {
        let Event::InlineMath(tex) = event else {
            continue;
        };
        let (before, after) = (&markdown[..range.start], &markdown[range.end..]);
        let is_digit = |letter: char| letter.is_ascii_digit();
        let is_variable = after.starts_with(|letter: char| letter.is_ascii_alphabetic())
            && tex.ends_with(['/', ':', ',', ';', '-', '=', '_', '(', '.', '"']);
        let ends_in_code = without_backticks(&tex).contains('`');
        if before.ends_with(is_digit) && tex.starts_with([',', '.', '-', '/', ')'])
            || after.starts_with(is_digit)
            || is_variable
            || ends_in_code
        {
            edits.push((range.start..range.start, "\\".to_string()));
        }
    }
    edits
}

/// Turns LaTeX's `\(…\)` and `\[…\]` into dollars. Around mere words they are Markdown's escapes.
fn brackets(markdown: &str) -> Vec<Edit> {
    let (mut edits, mut open) = (Vec::new(), None);
    let mut is_code = false;
    for (event, range) in Parser::new_ext(markdown, OPTIONS).into_offset_iter() {
        match event {
            Event::Start(Tag::Emphasis | Tag::Strong) => {}
            Event::Start(tag) => (open, is_code) = (None, matches!(tag, Tag::CodeBlock(_))),
            Event::End(TagEnd::CodeBlock) => is_code = false,
            Event::Code(_) | Event::InlineMath(_) | Event::DisplayMath(_) => open = None,
            Event::Text(text) if !is_code && markdown[..range.start].ends_with('\\') => {
                let at = range.start;
                match (open, text.chars().next()) {
                    (_, Some(bracket @ ('(' | '['))) => open = Some((bracket, at)),
                    (Some((bracket @ '(', from)), Some(')'))
                    | (Some((bracket @ '[', from)), Some(']')) => {
                        let tex = markdown[from + 1..at - 1].trim();
                        let dollars = if bracket == '(' { "$" } else { "$$" };
                        if is_formula(tex, bracket) {
                            edits.push((from - 1..at + 1, format!("{dollars}{tex}{dollars}")));
                        }
                        open = None;
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }
    edits
}

fn is_formula(tex: &str, bracket: char) -> bool {
    match bracket {
        '(' => tex.len() == 1 || tex.contains(['\\', '^', '_', '=', '+', '*', '<', '>', '(']),
        // `grid\[row + 1\]` is how Markdown is told that brackets are no link.
        _ => tex.contains(['\\', '^', '=']) && tex.contains(' '),
    }
}
