//! Gives a compiler's message the colours that rustc gives it.
//!
//! rustc's own codes are not kept, because the message is cut, fitted and stored as plain text, in
//! which nothing of a student's can pass for a code.

use super::row::Row;
use colored::{Color, Colorize};

const MARGIN: Color = Color::BrightBlue;
const LEVELS: [(&str, Color); 5] = [
    ("error", Color::BrightRed),
    ("warning", Color::Yellow),
    ("advice", Color::Yellow),
    ("note", Color::BrightGreen),
    ("help", Color::BrightCyan),
];

pub fn paint(message: &str) -> String {
    let level_of = |line: &str| {
        let (label, _) = line.split_once(':')?;
        let name = label.split('[').next()?;
        Some((label.len(), LEVELS.iter().find(|it| it.0 == name)?.1))
    };
    let Some((_, mut level)) = level_of(message) else {
        return message.to_string();
    };
    // That of the last marks, whose words may go on in the next row.
    let mut marks = level;
    let mut lines = Vec::new();
    for (index, line) in message.lines().enumerate() {
        let code = line.trim_start();
        lines.push(if let Some((length, color)) = level_of(line) {
            level = color;
            let (label, words) = line.split_at(length);
            let words = if index == 0 {
                words.bold()
            } else {
                words.normal()
            };
            format!("{}{words}", strong(label, color))
        } else if let Some(row) = Row::parse(line) {
            let rest = &line[row.margin.len()..];
            let rest = match row.margin.chars().last() {
                Some('+') => rest.green().to_string(),
                Some('-') => rest.red().to_string(),
                _ if row.is_code => rest.to_string(),
                _ => marked(rest, row.label, level, &mut marks),
            };
            strong(row.margin, MARGIN) + &rest
        } else if let Some(sign) = ["-->", "=", "..."].iter().find(|it| code.starts_with(**it)) {
            let (margin, rest) = line.split_at(line.len() - code.len() + sign.len());
            strong(margin, MARGIN) + rest
        } else {
            line.to_string()
        });
    }
    lines.join("\n")
}

/// A row of marks, and then its `label`, which has the colour of the last of them.
fn marked(row: &str, label: &str, level: Color, last: &mut Color) -> String {
    let drawn = &row[..row.len() - label.len()];
    let mut text = String::new();
    for run in drawn.as_bytes().chunk_by(|a, b| a == b) {
        let color = match run[0] {
            b'^' => level,
            b'+' | b'~' => Color::BrightGreen,
            _ => MARGIN,
        };
        if b"^+~-".contains(&run[0]) {
            *last = color;
        } else if run[0] == b'|' {
            *last = MARGIN;
        }
        text += &strong(&String::from_utf8_lossy(run), color);
    }
    text + &strong(label, *last)
}

fn strong(text: &str, color: Color) -> String {
    if text.trim().is_empty() {
        return text.to_string();
    }
    text.color(color).bold().to_string()
}
