//! Lines of styled text, which are laid out before any escape code is involved.

use crate::color::Color;
use crate::style::Style;
use crate::text::char_columns;
use crate::wrap::{LongWord, Unit, line_end};

/// One character of a line.
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    pub(crate) symbol: char,
    columns: u8,
    pub style: Style,
    /// The row and column that a click on it reports, such as those of the map's cell that it shows.
    pub target: Option<(i32, i32)>,
}

impl Glyph {
    /// A control character is replaced, so that text from a user stays text.
    pub fn new(symbol: char, style: Style, target: Option<(i32, i32)>) -> Glyph {
        let symbol = match symbol {
            '\t' => ' ',
            _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
            _ => symbol,
        };
        Glyph {
            symbol,
            columns: char_columns(symbol) as u8,
            style,
            target,
        }
    }

    pub fn is_space(&self) -> bool {
        self.symbol == ' '
    }

    pub fn width(&self) -> usize {
        self.columns as usize
    }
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

    pub fn push(&mut self, text: &str, style: Style) {
        for symbol in text.chars() {
            self.glyphs.push(Glyph::new(symbol, style, None));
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

    pub fn colored(self, text: &str, color: Color) -> Line {
        self.styled(text, Style::colored(color))
    }

    /// Appends a value after its name, with a gap before it unless it comes first: `reached 29/94`.
    pub fn stat(self, name: &str, value: impl ToString) -> Line {
        let gap = if self.glyphs.is_empty() { "" } else { "   " };
        self.plain(gap)
            .muted(name)
            .plain(" ")
            .bold(&value.to_string())
    }

    /// Appends keys, each with what it does.
    pub fn keys<'a>(mut self, keys: impl IntoIterator<Item = (&'a str, &'a str)>) -> Line {
        for (key, action) in keys {
            let gap = if self.glyphs.is_empty() { "" } else { "  " };
            self = self.plain(gap).bold(key).muted(&format!(" {action}"));
        }
        self
    }

    pub fn then(mut self, next: &Line) -> Line {
        self.glyphs.extend_from_slice(&next.glyphs);
        self
    }

    /// In columns.
    pub fn width(&self) -> usize {
        self.glyphs.iter().map(Glyph::width).sum()
    }

    /// The index of the glyph that covers this column, or of the end if none does.
    pub(crate) fn index_at(&self, column: usize) -> usize {
        let mut end = 0;
        let covering = self.glyphs.iter().position(|glyph| {
            end += glyph.width();
            end > column
        });
        covering.unwrap_or(self.glyphs.len())
    }

    /// Exactly `width` columns: padded with spaces, or cut short with an ellipsis.
    pub fn fitted(mut self, width: usize) -> Line {
        let mut used = self.width();
        if used > width {
            let end = self.index_at(width.saturating_sub(1));
            let ellipsis = Glyph::new('…', self.glyphs[end].style, self.glyphs[end].target);
            self.glyphs.truncate(end);
            self.glyphs.extend((width > 0).then_some(ellipsis));
            used = self.width();
        }
        let space = Glyph::new(' ', Style::PLAIN, None);
        self.glyphs.resize(self.glyphs.len() + width - used, space);
        self
    }

    /// The line broken at spaces into lines of at most `width` columns.
    pub fn wrapped(&self, width: usize) -> Vec<Line> {
        self.wrapped_where(width, &|_| true)
    }

    /// Like `wrapped`, but only at the spaces whose indexes `may_break` accepts.
    pub fn wrapped_where(&self, width: usize, may_break: &dyn Fn(usize) -> bool) -> Vec<Line> {
        // A space with a background is part of a picture.
        let is_gap = |glyph: &Glyph| glyph.is_space() && glyph.style.bg.is_none();
        let end_of_first = |rest: &[Glyph]| {
            let units = rest.iter().enumerate().map(|(at, glyph)| Unit {
                at,
                columns: glyph.width(),
                may_break: is_gap(glyph) && may_break(self.glyphs.len() - rest.len() + at),
            });
            line_end(units, 0, width, LongWord::Split)
        };
        let mut lines = Vec::new();
        let mut rest = &self.glyphs[..];
        while let Some(end) = end_of_first(rest) {
            let (head, tail) = rest.split_at(end);
            lines.push(Line::from(head));
            rest = &tail[tail.iter().take_while(|glyph| is_gap(glyph)).count()..];
        }
        if lines.is_empty() || !rest.is_empty() {
            lines.push(Line::from(rest));
        }
        lines
    }

    /// The text alone, without spaces at its end.
    pub fn text(&self) -> String {
        let text: String = self.glyphs.iter().map(|glyph| glyph.symbol).collect();
        text.trim_end().to_string()
    }
}

impl From<&[Glyph]> for Line {
    fn from(glyphs: &[Glyph]) -> Line {
        Line {
            glyphs: glyphs.to_vec(),
        }
    }
}

/// The width of the widest line.
pub fn widest(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or(0)
}
