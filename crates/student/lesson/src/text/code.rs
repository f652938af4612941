//! Code and pictures, which must not be reflowed as prose is.

use super::lines::{append, indented};
use crate::highlight::{self, Token};
use terminal::{Line, Style, color};

pub fn draw(language: &str, text: &str, width: usize) -> Vec<Line> {
    let lines = highlighted(language, text);
    let margin = match language {
        "output" => Line::new().muted("  ▸ "),
        _ if lines.iter().all(|line| line.width() + 4 <= width) => Line::new().fitted(4),
        _ => Line::new().fitted(2),
    };
    indented(&margin, &margin, width, |room| {
        let lines = if language == "text" && text.contains('#') {
            stacked(lines, room)
        } else {
            lines
        };
        lines.iter().flat_map(|line| folded(line, room)).collect()
    })
}

/// A line for each of the text's.
pub fn highlighted(language: &str, text: &str) -> Vec<Line> {
    let mut lines = vec![Line::new()];
    for (token, piece) in highlight::tokens(language, &text.trim_end().replace('\t', "    ")) {
        let style = match token {
            Token::Plain => Style::PLAIN,
            Token::Keyword => Style::colored(color::MAGENTA),
            Token::Type => Style::colored(color::CYAN),
            Token::Call => Style::colored(color::BLUE),
            Token::Text => Style::colored(color::GREEN),
            Token::Number => Style::colored(color::AMBER),
            Token::Comment => Style::MUTED,
        };
        append(&mut lines, piece, style);
    }
    lines
}

/// Maps that stand side by side but do not fit are put one under the other.
fn stacked(lines: Vec<Line>, width: usize) -> Vec<Line> {
    let is_blank = |col: usize| {
        lines
            .iter()
            .all(|line| line.glyphs.get(col).is_none_or(|glyph| glyph.is_space()))
    };
    let starts_picture =
        |&col: &usize| !is_blank(col) && (col - 3..col).all(is_blank) && !(0..col).all(is_blank);
    let fits = lines.iter().all(|line| line.width() <= width);
    let Some(cut) = (4..=width + 3)
        .rev()
        .find(starts_picture)
        .filter(|_| !fits && lines.len() > 2)
    else {
        return lines;
    };
    let (mut left, mut right) = (Vec::new(), Vec::new());
    for line in &lines {
        let (head, tail) = line.glyphs.split_at(cut.min(line.glyphs.len()));
        left.push(Line::from(&head[..head.len().min(cut - 3)]));
        right.push(Line::from(tail));
    }
    right.retain(|line| !line.text().is_empty());
    left.push(Line::new());
    left.extend(right);
    left
}

/// A line that is too long goes on after an arrow, and keeps its indentation where there is room.
pub fn folded(line: &Line, width: usize) -> Vec<Line> {
    if line.width() <= width {
        return vec![line.clone()];
    }
    let spaces = line
        .glyphs
        .iter()
        .take_while(|glyph| glyph.is_space())
        .count();
    let indent = Line::new().fitted(spaces.min(width / 3));
    let code = Line::from(&line.glyphs[spaces..]);
    let mut margin = indent.clone();
    let pieces = code.wrapped(width.saturating_sub(indent.width() + 2));
    let pieces = pieces
        .iter()
        .map(|piece| std::mem::replace(&mut margin, indent.clone().muted("↪ ")).then(piece));
    pieces.collect()
}
