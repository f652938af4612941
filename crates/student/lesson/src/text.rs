//! Draws a lesson as lines that fit a terminal.

mod code;
mod lines;
mod table;

pub use code::{folded, highlighted};

use crate::card::Card;
use crate::document::{Block, Span};
use crate::pictures;
use lines::{append, indented, wrapped};
use terminal::{Line, Style, color, widest};

const CARD_CORNER: &str = "╭ ";

pub struct Renderer<'a> {
    pub week: &'a str,
    pub cards: &'a [Card],
    pub color: bool,
    pub grader: &'a str,
}

impl Renderer<'_> {
    pub fn blocks(&self, blocks: &[Block], width: usize) -> Vec<Line> {
        let mut lines = Vec::new();
        for block in blocks {
            let drawn = self.block(block, width);
            if !lines.is_empty() && !drawn.is_empty() {
                lines.push(Line::new());
            }
            lines.extend(drawn);
        }
        lines
    }

    fn block(&self, block: &Block, width: usize) -> Vec<Line> {
        match block {
            Block::Heading(level, spans) => self.heading(*level, spans, width),
            Block::Paragraph(spans) => wrapped(&self.text(spans, Style::PLAIN), width),
            Block::Code { language, text } => code::draw(language, text, width),
            Block::Quote(inner) => {
                let bar = Line::new().colored("┃ ", color::BLUE);
                indented(&bar, &bar, width, |room| self.blocks(inner, room))
            }
            Block::List { first, items } => self.list(*first, items, width),
            Block::Table(table) => table::draw(table, width, |cell, style| self.text(cell, style)),
            Block::Rule => vec![Line::new().muted(&"─".repeat(width))],
            Block::Figure(_) => Vec::new(),
            Block::Card(marker) => self
                .cards
                .iter()
                .find(|card| card.marker == *marker)
                .map_or(Vec::new(), |card| self.card(card, width)),
        }
    }

    fn heading(&self, level: usize, spans: &[Span], width: usize) -> Vec<Line> {
        let (style, rule) = match level {
            1 => (Style::colored(color::MAGENTA).bold(), "═"),
            2 => (Style::colored(color::BLUE).bold(), "─"),
            _ => (Style::BOLD, "·"),
        };
        let mut lines = wrapped(&self.text(spans, style), width);
        if level <= 2 || (level == 3 && !self.color) {
            lines.push(Line::new().styled(&rule.repeat(widest(&lines)), style));
        }
        lines
    }

    fn list(&self, first: Option<u64>, items: &[Vec<Block>], width: usize) -> Vec<Line> {
        let digits = first.map_or(0, |first| {
            (first + items.len() as u64 - 1).to_string().len()
        });
        let mut lines = Vec::new();
        for (index, item) in (0..).zip(items) {
            let mark = first.map_or("• ".into(), |first| {
                format!("{:digits$}. ", first + index)
            });
            let mark = Line::new().colored(&mark, color::BLUE);
            let gap = Line::new().fitted(mark.width());
            lines.extend(indented(&mark, &gap, width, |room| self.blocks(item, room)));
        }
        lines
    }

    fn card(&self, card: &Card, width: usize) -> Vec<Line> {
        let side = Line::new().muted("│ ");
        let mut lines = indented(&Line::new().muted(CARD_CORNER), &side, width, |room| {
            let title = Line::new().styled(&card.title, Style::colored(color::GREEN).bold());
            let file = card
                .path
                .rsplit('/')
                .next()
                .filter(|_| card.path.len() > room);
            let mut lines = wrapped(
                &[title, Line::new().muted(file.unwrap_or(&card.path))],
                room,
            );
            lines.push(Line::new());
            lines.extend(self.blocks(&card.contract, room));
            lines.push(Line::new());
            lines
        });
        let hint = format!("Hint: {} hint {} {}", self.grader, self.week, card.id);
        let hint = Line::new().muted(&hint);
        lines.extend(indented(
            &Line::new().muted("╰ "),
            &Line::new().fitted(2),
            width,
            |room| hint.wrapped(room),
        ));
        lines
    }

    /// The spans, not yet wrapped: one line, and another after each forced break.
    fn text(&self, spans: &[Span], base: Style) -> Vec<Line> {
        let mut lines = vec![Line::new()];
        for (index, span) in spans.iter().enumerate() {
            let mut style = if span.code || span.formula.is_some() {
                Style::colored(color::CYAN)
            } else {
                base
            };
            style.bold = base.bold || span.strong || span.emphasis;
            let text = match span {
                Span {
                    image: Some(file), ..
                } if pictures::is_embedded(file) => format!("[picture: {}]", span.text),
                Span {
                    image: Some(file), ..
                } => format!("[picture: {} ({file})]", span.text),
                Span { code: true, .. } if !self.color => format!("`{}`", span.text),
                _ => span.text.clone(),
            };
            append(&mut lines, &text, style);
            if let Some(address) = &span.link
                && spans
                    .get(index + 1)
                    .is_none_or(|next| next.link != span.link)
                && *address != span.text
                && !address.starts_with('#')
            {
                append(&mut lines, &format!(" ({address})"), Style::MUTED);
            }
        }
        lines
    }
}
