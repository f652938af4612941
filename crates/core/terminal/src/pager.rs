//! Shows more rows than fit, a screen at a time.

use crate::{ColorDepth, Input, Line, Terminal, write_out};
use anyhow::Result;

const KEYS: [(&str, &str); 4] = [
    ("↑↓", "scroll"),
    ("space", "next page"),
    ("b", "back"),
    ("q", "close"),
];

/// Rows that hold their own colour codes.
pub struct Page {
    pub rows: Vec<String>,
    /// The row to show at the top.
    pub first: usize,
}

/// Where a key takes the top row of a window of this height. The caller keeps it within the rows.
pub fn scrolled(row: usize, input: Input, height: usize) -> usize {
    match input {
        Input::Up | Input::Char('k') => row.saturating_sub(1),
        Input::Down | Input::Char('j') | Input::Enter => row.saturating_add(1),
        Input::PageUp | Input::Char('b') => row.saturating_sub(height),
        Input::PageDown | Input::Char(' ') => row.saturating_add(height),
        Input::Home | Input::Char('g') => 0,
        Input::End | Input::Char('G') => usize::MAX,
        _ => row,
    }
}

/// Pages what `draw` makes for a width. If that fits, or there are no keys, it is just printed.
pub fn page_or_print(width: usize, draw: &dyn Fn(usize) -> Page) -> Result<()> {
    let Page { rows, first } = draw(width);
    if Terminal::is_interactive() && rows.len() >= Terminal::size_now().1 {
        Terminal::open()?.page(draw)?;
        return Ok(());
    }
    write_out(
        &rows[first..]
            .iter()
            .map(|row| format!("{row}\n"))
            .collect::<String>(),
    )
}

impl Terminal {
    /// Pages until the reader leaves, and returns the key that they left by.
    pub fn page(&mut self, draw: &dyn Fn(usize) -> Page) -> Result<Input> {
        let Page {
            mut rows,
            mut first,
        } = draw(self.size().0);
        loop {
            let height = self.size().1.saturating_sub(1).max(1);
            first = first.min(rows.len().saturating_sub(height));
            let mut shown: Vec<String> = rows.iter().skip(first).take(height).cloned().collect();
            let share = 100 * (first + shown.len()) / rows.len().max(1);
            shown.resize(height, String::new());
            let keys = Line::new().muted(&format!("{share:>3}%")).keys(KEYS);
            shown.push(ColorDepth::detect().encode(&keys.fitted(self.size().0)));
            self.draw_text(shown)?;
            match self.input(None)? {
                Some(key) if key.leaves() => {
                    return Ok(key);
                }
                Some(Input::Resize) => {
                    let before = rows.len().max(1);
                    rows = draw(self.size().0).rows;
                    first = first * rows.len() / before;
                }
                // One row stays, so that the eye keeps its place.
                Some(input) => first = scrolled(first, input, (height - 1).max(1)),
                None => {}
            }
        }
    }
}
