//! Lines of styled text: what every view draws, before any terminal is involved.

use crate::palette::{self, Color};
use maze::Cell;

/// How a glyph looks. A missing colour is the terminal's own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    pub fg: Option<Color>,
    pub bg: Option<Color>,
    pub bold: bool,
}

impl Style {
    pub const PLAIN: Style = Style {
        fg: None,
        bg: None,
        bold: false,
    };
    pub const BOLD: Style = Style::PLAIN.bold();
    pub const MUTED: Style = Style::ink(palette::MUTED);

    /// Coloured text on the terminal's background.
    pub const fn ink(fg: Color) -> Style {
        Style {
            fg: Some(fg),
            bg: None,
            bold: false,
        }
    }

    /// Text on a background of its own, which reads the same on any theme.
    pub const fn on(fg: Color, bg: Color) -> Style {
        Style {
            fg: Some(fg),
            bg: Some(bg),
            bold: false,
        }
    }

    pub const fn bold(self) -> Style {
        Style { bold: true, ..self }
    }
}

/// One column of a line.
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    pub symbol: char,
    pub style: Style,
    /// The cell of the map that it shows, so that a click can be traced back.
    pub cell: Option<Cell>,
}

/// A row of glyphs, built from left to right: `Line::new().muted("step ").bold("25")`.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub glyphs: Vec<Glyph>,
}

impl Line {
    pub fn new() -> Line {
        Line::default()
    }

    /// Appends text. Control characters are replaced, so that text from a user stays text.
    pub fn push(&mut self, text: &str, style: Style) {
        for symbol in text.chars() {
            let symbol = match symbol {
                '\t' => ' ',
                _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
                _ => symbol,
            };
            self.glyphs.push(Glyph {
                symbol,
                style,
                cell: None,
            });
        }
    }

    pub fn styled(mut self, text: &str, style: Style) -> Line {
        self.push(text, style);
        self
    }

    pub fn plain(self, text: &str) -> Line {
        self.styled(text, Style::PLAIN)
    }

    pub fn bold(self, text: &str) -> Line {
        self.styled(text, Style::BOLD)
    }

    pub fn muted(self, text: &str) -> Line {
        self.styled(text, Style::MUTED)
    }

    pub fn ink(self, text: &str, color: Color) -> Line {
        self.styled(text, Style::ink(color))
    }

    /// Appends a figure after its name, set apart from the figure before: `reached 29/94`.
    pub fn figure(self, name: &str, value: impl ToString) -> Line {
        let gap = if self.glyphs.is_empty() { "" } else { "   " };
        self.plain(gap)
            .muted(name)
            .plain(" ")
            .bold(&value.to_string())
    }

    pub fn then(mut self, next: &Line) -> Line {
        self.glyphs.extend_from_slice(&next.glyphs);
        self
    }

    pub fn width(&self) -> usize {
        self.glyphs.len()
    }

    /// Exactly `width` columns: padded with spaces, or cut short with an ellipsis.
    pub fn fitted(mut self, width: usize) -> Line {
        let cut = self.width() > width;
        let space = Glyph {
            symbol: ' ',
            style: Style::PLAIN,
            cell: None,
        };
        self.glyphs.resize(width, space);
        if let Some(last) = self.glyphs.last_mut().filter(|_| cut) {
            last.symbol = '…';
        }
        self
    }

    /// The line broken at spaces into lines of at most `width` columns.
    pub fn wrapped(&self, width: usize) -> Vec<Line> {
        let width = width.max(1);
        let mut lines = Vec::new();
        let mut rest = &self.glyphs[..];
        while rest.len() > width {
            let is_gap = |glyph: &Glyph| glyph.symbol == ' ' && glyph.style.bg.is_none();
            let end = rest[..=width]
                .iter()
                .rposition(is_gap)
                .filter(|&end| end > 0);
            let (head, tail) = rest.split_at(end.unwrap_or(width));
            lines.push(Line {
                glyphs: head.to_vec(),
            });
            rest = &tail[tail.iter().take_while(|glyph| is_gap(glyph)).count()..];
        }
        if lines.is_empty() || !rest.is_empty() {
            lines.push(Line {
                glyphs: rest.to_vec(),
            });
        }
        lines
    }

    /// The text alone, without spaces at its end.
    pub fn text(&self) -> String {
        let text: String = self.glyphs.iter().map(|glyph| glyph.symbol).collect();
        text.trim_end().to_string()
    }
}

/// The width of the widest line.
pub fn widest(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or(0)
}

/// Two blocks of lines side by side, `gap` columns apart.
pub fn beside(left: &[Line], right: &[Line], gap: usize) -> Vec<Line> {
    let width = widest(left) + gap;
    let row = |block: &[Line], index: usize| block.get(index).cloned().unwrap_or_default();
    (0..left.len().max(right.len()))
        .map(|index| row(left, index).fitted(width).then(&row(right, index)))
        .collect()
}

/// A bar of `width` columns, filled to `share` (0 to 1).
pub fn bar(share: f64, width: usize, color: Color) -> Line {
    let filled = ((share * width as f64).round() as usize).min(width);
    Line::new()
        .ink(&"█".repeat(filled), color)
        .muted(&"·".repeat(width - filled))
}

/// A table with a ruled header. The first column is set to the left, and the others to the right.
pub fn table(header: &[&str], rows: &[Vec<String>]) -> Vec<Line> {
    let header: Vec<String> = header.iter().map(|name| name.to_string()).collect();
    let mut widths = vec![0; header.len()];
    for row in rows.iter().chain([&header]) {
        for (width, text) in widths.iter_mut().zip(row) {
            *width = text.chars().count().max(*width);
        }
    }
    let set = |row: &[String], first: Style, others: Style| {
        let mut line = Line::new();
        for (column, (text, &width)) in row.iter().zip(&widths).enumerate() {
            match column {
                0 => line.push(&format!("{text:<width$}"), first),
                _ => line.push(&format!("   {text:>width$}"), others),
            }
        }
        line
    };
    let top = set(&header, Style::MUTED, Style::MUTED);
    let rule = Line::new().muted(&"─".repeat(top.width()));
    let body = rows.iter().map(|row| set(row, Style::BOLD, Style::PLAIN));
    [top, rule].into_iter().chain(body).collect()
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

/// Items set side by side, on as many lines of `width` as they need. None is broken.
pub fn flow(items: &[Line], width: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.width() + 2 + item.width() <= width => {
                *line = std::mem::take(line).plain("  ").then(item);
            }
            _ => lines.push(item.clone()),
        }
    }
    lines
}

/// A cell as captions write it: `(8,1)`.
pub fn place((row, col): Cell) -> String {
    format!("({row},{col})")
}

/// The arrow that points from one cell towards another.
pub fn arrow(cell: Cell, towards: Cell) -> char {
    const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', '+', '→'], ['↙', '↓', '↘']];
    let side = |to: i32, at: i32| (to.cmp(&at) as i32 + 1) as usize;
    ARROWS[side(towards.0, cell.0)][side(towards.1, cell.1)]
}
