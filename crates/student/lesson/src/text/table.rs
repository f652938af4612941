//! Tables: in columns if they fit, and otherwise a row at a time.

use super::lines::{indented, wrapped};
use crate::document::{Span, Table};
use terminal::{Line, Style};

const GAP: usize = 2;
/// A column of sentences is hard to read when it is narrower than this.
const MIN_PROSE_WIDTH: usize = 12;

/// The lines of one cell.
type Entry = Vec<Line>;

/// `text` draws what one cell holds.
pub fn draw(table: &Table, width: usize, text: impl Fn(&[Span], Style) -> Vec<Line>) -> Vec<Line> {
    let mut rows: Vec<Vec<Entry>> = Vec::new();
    for row in &table.rows {
        let style = if rows.is_empty() {
            Style::BOLD
        } else {
            Style::PLAIN
        };
        rows.push(row.iter().map(|cell| text(cell, style)).collect());
    }
    match column_widths(&rows, table.right_aligned.len(), width) {
        Some(widths) => in_columns(&rows, &widths, &table.right_aligned),
        None => in_records(&rows, width),
    }
}

/// Gives each column its longest word, then shares out the rest. `None` if the words do not fit.
fn column_widths(rows: &[Vec<Entry>], columns: usize, width: usize) -> Option<Vec<usize>> {
    let (mut widths, mut wanted) = (vec![0; columns], vec![0; columns]);
    for row in rows {
        for (column, entry) in row.iter().enumerate() {
            for line in entry {
                let words = line
                    .glyphs
                    .split(|glyph| glyph.is_space() || glyph.width() > 1);
                let least = words
                    .map(|word| Line::from(word).width())
                    .fold(line.width().min(MIN_PROSE_WIDTH), usize::max);
                widths[column] = least.max(widths[column]);
                wanted[column] = line.width().max(wanted[column]);
            }
        }
    }
    let spare = (width + GAP).checked_sub(widths.iter().sum::<usize>() + GAP * columns)?;
    for _ in 0..spare {
        let too_narrow = (0..columns).filter(|&column| widths[column] < wanted[column]);
        let Some(column) = too_narrow.min_by_key(|&column| widths[column]) else {
            break;
        };
        widths[column] += 1;
    }
    Some(widths)
}

fn in_columns(rows: &[Vec<Entry>], widths: &[usize], right_aligned: &[bool]) -> Vec<Line> {
    let mut lines = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let entries: Vec<_> = row
            .iter()
            .zip(widths)
            .map(|(entry, &width)| wrapped(entry, width))
            .collect();
        for part in 0..entries.iter().map(Vec::len).max().unwrap_or(0) {
            let (mut line, mut left) = (Line::new(), 0);
            for (column, entry) in entries.iter().enumerate() {
                if let Some(text) = entry.get(part) {
                    let slack = if right_aligned[column] {
                        widths[column].saturating_sub(text.width())
                    } else {
                        0
                    };
                    line = line.fitted(left + slack).then(text);
                }
                left += widths[column] + GAP;
            }
            lines.push(line);
        }
        if index == 0 {
            let rules: Vec<_> = widths.iter().map(|&width| "─".repeat(width)).collect();
            lines.push(Line::new().muted(&rules.join(&" ".repeat(GAP))));
        }
    }
    lines
}

fn in_records(rows: &[Vec<Entry>], width: usize) -> Vec<Line> {
    let Some((header, body)) = rows.split_first() else {
        return Vec::new();
    };
    let joined = |entry: &Entry| entry.iter().fold(Line::new(), Line::then);
    let mut lines = Vec::new();
    for row in body {
        let fields: Vec<_> = header
            .iter()
            .zip(row)
            .map(|(name, entry)| match joined(name) {
                name if name.width() == 0 => joined(entry),
                name => name.plain(": ").then(&joined(entry)),
            })
            .collect();
        let (bullet, gap) = (Line::new().muted("• "), Line::new().fitted(2));
        lines.extend(indented(&bullet, &gap, width, |room| {
            wrapped(&fields, room)
        }));
    }
    lines
}
