//! Breaks lines. Prose, coloured rows and styled lines all end where [`line_end`] says.

use crate::text::{char_columns, printed};

const PLAIN: &str = "\x1b[0m";
/// Begins each further row of a folded line.
const CONTINUATION: &str = "      ";

/// One character of a line that is being broken.
pub(crate) struct Unit {
    /// Its index, in whatever the caller counts.
    pub at: usize,
    pub columns: usize,
    /// Whether the line may end just before it.
    pub may_break: bool,
}

/// What becomes of a word that is longer than the line.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LongWord {
    Split,
    Keep,
}

/// The index of the first unit that belongs on the next line, or `None` if the line need not break.
/// It never breaks in the first `indent` columns, so every line holds some text.
pub(crate) fn line_end(
    units: impl Iterator<Item = Unit>,
    indent: usize,
    width: usize,
    long_word: LongWord,
) -> Option<usize> {
    let (mut column, mut last_break) = (0, None);
    for unit in units.filter(|unit| unit.columns > 0) {
        let has_text = column > indent;
        // Chinese and Japanese have no spaces, and may break between any two characters.
        if has_text && (unit.may_break || unit.columns > 1) {
            last_break = Some(unit.at);
        }
        column += unit.columns;
        if has_text && column > width && (last_break.is_some() || long_word == LongWord::Split) {
            return last_break.or(Some(unit.at));
        }
    }
    None
}

/// Breaks each line of prose at spaces. A long word and a pair such as `(0, 1)` stay whole, and an
/// item that begins with `- ` keeps its indentation.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        let hanging = if rest.starts_with("- ") { "  " } else { "" };
        let mut margin = "";
        while let Some(end) = prose_end(rest, width.saturating_sub(margin.len())) {
            let (head, tail) = rest.split_at(end);
            lines.push(format!("{margin}{head}"));
            (margin, rest) = (hanging, tail.strip_prefix(' ').unwrap_or(tail));
        }
        lines.push(format!("{margin}{rest}"));
    }
    lines
}

fn prose_end(line: &str, width: usize) -> Option<usize> {
    let units = line.char_indices().map(|(at, character)| Unit {
        at,
        columns: char_columns(character),
        may_break: character == ' ' && !ends_inside_pair(&line[..at]),
    });
    let indent = line.len() - line.trim_start_matches(' ').len();
    line_end(units, indent, width, LongWord::Keep)
}

/// Whether the text ends like `(0,`.
fn ends_inside_pair(text: &str) -> bool {
    let opened = text.strip_suffix(',').and_then(|it| it.rsplit_once('('));
    opened.is_some_and(|(_, first)| first.parse::<i64>().is_ok())
}

/// Fits text that holds colour codes to the rows of a screen. A long line breaks after a space if
/// it has one, and loses nothing, so that a call can still be pasted.
pub fn fold(text: &str, width: usize) -> Vec<String> {
    let width = width.max(2 * CONTINUATION.len());
    let mut rows = Vec::new();
    for line in text.lines() {
        let mut rest = line.to_string();
        while let Some(end) = row_end(&rest, width) {
            let (head, tail) = rest.split_at(end);
            let color = color_in_force(head);
            let close = if color.is_empty() { "" } else { PLAIN };
            rows.push(format!("{head}{close}"));
            rest = format!("{CONTINUATION}{color}{tail}");
        }
        rows.push(rest);
    }
    rows
}

fn row_end(line: &str, width: usize) -> Option<usize> {
    let mut previous = '\n';
    let units = printed(line).map(|(at, character)| Unit {
        at,
        columns: char_columns(character),
        may_break: std::mem::replace(&mut previous, character) == ' ',
    });
    line_end(units, CONTINUATION.len(), width, LongWord::Split)
}

/// The last colour code in the text, unless that ends all colour.
fn color_in_force(text: &str) -> &str {
    let last = text.rfind("\x1b[").map_or("", |start| &text[start..]);
    let code = last.find('m').map_or("", |end| &last[..=end]);
    if code == PLAIN { "" } else { code }
}
