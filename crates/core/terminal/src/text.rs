//! Measures text, and makes any text safe to show.

use unicode_width::UnicodeWidthChar;

/// Asks for the character before it to be drawn as an emoji, which is one column wider.
const EMOJI_SELECTOR: char = '\u{fe0f}';

/// How many columns a character takes: 2 for Chinese and emoji, and 0 for a combining accent.
pub(crate) fn char_columns(character: char) -> usize {
    match character {
        ' '..='~' | EMOJI_SELECTOR => 1,
        _ => character.width().unwrap_or(1),
    }
}

/// How many columns a line of text takes. Colour codes and links take none.
pub fn columns(text: &str) -> usize {
    printed(text).map(|(_, it)| char_columns(it)).sum()
}

/// The characters outside colour codes and links, each with its byte offset.
pub(crate) fn printed(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut code_ends = 0;
    text.char_indices().filter(move |&(at, character)| {
        if character == '\x1b' && at >= code_ends {
            let rest = &text[at..];
            let ending = if rest.starts_with("\x1b]") {
                "\x1b\\"
            } else {
                "m"
            };
            code_ends = at + rest.find(ending).map_or(1, |end| end + ending.len());
        }
        at >= code_ends
    })
}

/// Spells out every character that a terminal would obey or hide, as Rust would, but for `\n`.
pub fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            ' '..='~' | '\n' => shown.push(character),
            '\u{ad}'
            | '\u{61c}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{feff}'
            | '\u{fffe}'
            | '\u{ffff}' => shown.extend(character.escape_unicode()),
            _ if character.is_control() || character.is_whitespace() => {
                shown.extend(character.escape_default());
            }
            _ => shown.push(character),
        }
    }
    shown
}

/// Like `visible`, but keeps the spaces and joiners that French, Persian and emoji are written with.
pub fn visible_prose(text: &str) -> String {
    let is_kept = |it| matches!(it, '\u{a0}' | '\u{202f}' | '\u{200c}' | '\u{200d}');
    let pieces = text.split_inclusive(is_kept).map(|piece| {
        let words = piece.trim_end_matches(is_kept);
        visible(words) + &piece[words.len()..]
    });
    pieces.collect()
}

/// A path with `/` throughout, which Windows takes too. One that was joined there may have both kinds.
pub fn slashed(path: &std::path::Path) -> String {
    path.to_string_lossy()
        .replace(std::path::MAIN_SEPARATOR, "/")
}

/// The first `limit` characters, and a mark if there were more.
pub fn shorten(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_string(),
    }
}

/// A count with its noun: `1 cell`, `2,000 cells`.
pub fn counted(count: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        grouped(count as u64),
        if count == 1 { "" } else { "s" }
    )
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
