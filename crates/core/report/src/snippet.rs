//! Fits a compiler's message to the width of the screen, with each mark still under its code.

mod colors;
mod row;

use crate::Layout;
use row::Row;
use terminal::{columns, shorten, visible, wrap};

/// Kept on each side of marked code, and at the left, where the lines of a long span run.
const CONTEXT: usize = 6;
const MIN_LABEL_WIDTH: usize = 28;

/// Indented and fitted, and in rustc's own colours if it is one of rustc's messages.
pub fn compiler_message(text: &str, layout: &Layout) -> String {
    let lines: Vec<_> = text.lines().take(40).map(|it| shorten(it, 300)).collect();
    let mut fitted = fit(&lines.join("\n"), layout.width.saturating_sub(4));
    if layout.colour {
        fitted = colors::paint(&fitted);
    }
    let indent = |line: &str| if line.is_empty() { "" } else { "    " };
    fitted
        .lines()
        .map(|line| format!("{}{line}\n", indent(line)))
        .collect()
}

fn fit(message: &str, width: usize) -> String {
    let message = visible(message);
    let lines: Vec<&str> = message.lines().collect();
    let belongs_above = |line: &str| Row::parse(line).is_some_and(|it| !it.is_code);
    let mut fitted = Vec::new();
    for group in lines.chunk_by(|above, line| Row::parse(above).is_some() && belongs_above(line)) {
        let rows: Vec<Row> = group.iter().filter_map(|line| Row::parse(line)).collect();
        if group.iter().all(|line| columns(line) <= width) || group[0].contains("--> ") {
            fitted.extend(group.iter().map(|line| line.to_string()));
        } else if rows.is_empty() {
            let indent = group[0].len() - group[0].trim_start().len();
            let lead = " ".repeat(indent);
            fitted.extend(hanging(
                &lead,
                &format!("{lead}  "),
                group[0].trim_start(),
                width,
            ));
        } else {
            fitted.extend(narrowed(&rows, width));
        }
    }
    fitted.join("\n")
}

fn narrowed(rows: &[Row], width: usize) -> Vec<String> {
    let room = width
        .saturating_sub(rows[0].margin.len())
        .max(MIN_LABEL_WIDTH);
    let gaps = gaps(rows, room);
    let mut lines = Vec::new();
    for row in rows {
        let mut drawn = row.margin.to_string();
        for (at, cell) in row.cells.iter().enumerate() {
            match gaps.iter().find(|gap| gap.contains(&at)) {
                None => drawn += cell,
                Some(gap) if gap.start == at && row.is_code => drawn += "…",
                Some(gap) if gap.start == at => drawn += cell,
                Some(_) => {}
            }
        }
        // Upright lines lead to the labels below, so they run on beside this one.
        let under = drawn.replace(|it| it != '|', " ");
        let left = width.saturating_sub(drawn.len());
        if row.label.is_empty() || columns(row.label) <= left {
            lines.push(drawn + row.label);
        } else if left >= MIN_LABEL_WIDTH {
            lines.extend(hanging(&drawn, &under, row.label, width));
        } else {
            let start = width.saturating_sub(columns(row.label).max(MIN_LABEL_WIDTH));
            let lead = &under[..start.max(row.margin.len() + 1).min(under.len())];
            let has_marks = drawn != under;
            lines.push(if has_marks {
                drawn.trim_end().to_string()
            } else {
                drawn + "|"
            });
            lines.extend(hanging(lead, lead, row.label, width));
        }
    }
    lines
}

/// The runs of columns to show as one each: those that are furthest from where a mark begins or ends.
fn gaps(rows: &[Row], room: usize) -> Vec<std::ops::Range<usize>> {
    let length = rows.iter().map(|it| it.cells.len()).max().unwrap_or(0);
    let mut edges = vec![0];
    for row in rows.iter().filter(|it| !it.is_code) {
        let changes = |&at: &usize| row.cells.get(at) != row.cells.get(at - 1);
        edges.extend((1..=row.cells.len()).filter(changes));
    }
    let distance = |at: usize| edges.iter().map(|it| it.abs_diff(at)).min().unwrap_or(0);
    let is_wide = |at: usize| {
        let is_padding = |row: &Row, at| row.cells.get(at).is_some_and(String::is_empty);
        rows.iter()
            .any(|row| is_padding(row, at) || is_padding(row, at + 1))
    };
    let mut gaps: Vec<std::ops::Range<usize>> = Vec::new();
    for reach in (CONTEXT..=room).rev() {
        gaps.clear();
        for at in (0..length).filter(|&at| distance(at) >= reach && !is_wide(at)) {
            match gaps.last_mut() {
                Some(gap) if gap.end == at => gap.end += 1,
                _ => gaps.push(at..at + 1),
            }
        }
        gaps.retain(|gap| gap.len() > 1);
        if length - gaps.iter().map(|gap| gap.len() - 1).sum::<usize>() <= room {
            break;
        }
    }
    if length <= room { Vec::new() } else { gaps }
}

/// `text` wrapped, after `first` on its first line and after `lead` on the others.
fn hanging(first: &str, lead: &str, text: &str, width: usize) -> Vec<String> {
    let lines = wrap(text, width.saturating_sub(lead.len()).max(MIN_LABEL_WIDTH));
    let leads = [first].into_iter().chain(std::iter::repeat(lead));
    leads
        .zip(lines)
        .map(|(lead, line)| format!("{lead}{line}"))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The code that stands above the first run of `^`.
    fn marked(message: &str) -> String {
        let lines: Vec<_> = message.lines().collect();
        let at = lines.iter().position(|it| it.contains('^')).unwrap();
        let pairs = lines[at - 1].chars().zip(lines[at].chars());
        pairs.filter(|it| it.1 == '^').map(|it| it.0).collect()
    }

    #[test]
    fn at_any_width_the_marks_stay_under_their_code_and_no_word_is_lost() {
        let label = "expected `bool`, found a value of quite another type";
        for before in (0..160).step_by(7) {
            let (code, gap) = ("x".repeat(before), " ".repeat(before));
            let message = format!(
                "error: wrong\n --> a.rs:1:1\n  |\n9 | f({code}, culprit, {code})\n  | - {gap}  ^^^^^^^ {label}\n  | |\n  | called here"
            );
            for width in [50, 76, 96] {
                let fitted = fit(&message, width);
                assert_eq!(marked(&fitted), "culprit", "{fitted}");
                assert!(fitted.lines().all(|it| columns(it) <= width), "{fitted}");
                assert!(label.split(' ').all(|it| fitted.contains(it)), "{fitted}");
            }
            assert_eq!(fit(&message, 1000), message);
        }
    }
}
