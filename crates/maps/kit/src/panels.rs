//! Panels of plain text: a table, and a list.

use checker::{Panel, Tone};

const MAX_LINES: usize = 14;

/// Texts in columns of one width.
pub fn aligned(title: &str, mut rows: Vec<Vec<(String, Tone)>>) -> Panel {
    let widths = rows.iter().flatten().map(|(text, _)| text.chars().count());
    let width = widths.max().unwrap_or(0);
    for (text, _) in rows.iter_mut().flatten() {
        *text = format!("{text:>width$} ");
    }
    let title = title.to_owned();
    Panel { title, rows }
}

/// Lines of text. A long list loses its end, and so does a long line.
pub fn list_panel(title: &str, mut lines: Vec<(String, Tone)>) -> Panel {
    if lines.len() > MAX_LINES {
        let more = lines.len() - (MAX_LINES - 1);
        lines.truncate(MAX_LINES - 1);
        lines.push((format!("and {more} more"), Tone::Dim));
    }
    if lines.is_empty() {
        lines.push(("(none)".to_owned(), Tone::Dim));
    }
    let row = |(text, tone)| vec![(format!("{text:.36}"), tone)];
    Panel {
        title: title.to_owned(),
        rows: lines.into_iter().map(row).collect(),
    }
}
