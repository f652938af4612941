//! The frame around every screen: a title, the picture, a caption and the keys.

use crate::layout::flow;
use crate::palette;
use crate::window::{PAGE_WIDTH, Window};
use terminal::{Line, Style, Terminal, widest};

/// A border and a space on each side.
const SIDES: usize = 4;
/// On a terminal with fewer rows, the panel grows sideways and its caption moves into the border.
const SHORT_ROWS: usize = 22;
const WIDEST_PAGE: usize = 136;

/// Fill in the words, ask for the [`Panel::window`] that is left, then put a picture inside.
#[derive(Default)]
pub struct Panel<'a> {
    pub title: String,
    /// Shown at the right of the title.
    pub status: Line,
    /// How much of the rule above the caption is coloured, from 0 to 1.
    pub progress: Option<f64>,
    pub caption: Line,
    /// Each key, and what it does.
    pub keys: Vec<(&'a str, &'a str)>,
}

impl Panel<'_> {
    pub fn window(&self, terminal: &Terminal) -> Window {
        let (cols, rows) = terminal.size();
        let inner = cols.saturating_sub(SIDES).max(1);
        let short = rows < SHORT_ROWS && inner >= PAGE_WIDTH;
        let page = inner.min(if short { WIDEST_PAGE } else { PAGE_WIDTH });
        let rules = if short { 1 } else { 3 };
        let border_rows = rules + caption_rows(page) + self.foot(page + SIDES).len();
        let window = Window::new(
            inner,
            rows.saturating_sub(border_rows).max(1),
            terminal.has_color(),
        );
        Window {
            page,
            short,
            ..window
        }
    }

    /// The whole screen. The panel is as wide as the page, or as the picture needs.
    pub fn around(&self, mut body: Vec<Line>, window: &Window) -> Vec<Line> {
        let inner = widest(&body).min(window.cols).max(window.page);
        let mut caption = self.caption.wrapped(inner);
        // A long caption covers the foot of the picture, which then need not change its scale.
        let extra = caption
            .len()
            .saturating_sub(caption_rows(window.page))
            .min(window.rows);
        caption.resize(caption_rows(window.page) + extra, Line::new());
        let rows = window.rows - extra;
        body.truncate(rows);
        if body.len() < rows {
            body.insert(0, Line::new());
        }
        if body.len() < rows && body.last().is_some_and(|line| line.width() > 0) {
            body.push(Line::new());
        }
        let boxed = |line: Line| {
            Line::new()
                .muted("│ ")
                .then(&line.fitted(inner))
                .muted(" │")
        };
        let mut lines = vec![self.top(inner + 2, window.short)];
        lines.extend(body.into_iter().map(boxed));
        if window.short {
            let last = caption.pop().unwrap_or_default();
            lines.extend(caption.into_iter().map(boxed));
            let fill = "─".repeat(inner.saturating_sub(last.width()));
            lines.push(
                Line::new()
                    .muted("╰ ")
                    .then(&last)
                    .muted(&format!(" {fill}╯")),
            );
        } else {
            lines.push(
                Line::new()
                    .muted("├")
                    .then(&self.rule(inner + 2))
                    .muted("┤"),
            );
            lines.extend(caption.into_iter().map(boxed));
            lines.push(Line::new().muted(&format!("╰{}╯", "─".repeat(inner + 2))));
        }
        lines.extend(self.foot(window.page + SIDES));
        let margin = Line::new().fitted((window.cols - inner) / 2);
        lines.iter().map(|line| margin.clone().then(line)).collect()
    }

    fn top(&self, width: usize, shows_progress: bool) -> Line {
        let status = match self.status.width() {
            0 => Line::new(),
            _ => Line::new().plain(" ").then(&self.status).muted(" ─"),
        };
        let room = width.saturating_sub(status.width());
        let title = Line::new().muted("─ ").bold(&self.title).plain(" ");
        let spare = room.saturating_sub(title.width());
        let fill = if shows_progress {
            self.rule(spare)
        } else {
            Line::new().muted(&"─".repeat(spare))
        };
        let middle = title.then(&fill).fitted(room).then(&status).fitted(width);
        Line::new().muted("╭").then(&middle).muted("╮")
    }

    fn rule(&self, width: usize) -> Line {
        let done = ((self.progress.unwrap_or(0.0) * width as f64) as usize).min(width);
        let line = Line::new().colored(&"━".repeat(done), palette::BLUE);
        line.muted(&"─".repeat(width - done))
    }

    fn foot(&self, width: usize) -> Vec<Line> {
        let lines = key_lines(&self.keys, width - 1);
        lines
            .iter()
            .map(|line| Line::new().plain(" ").then(line))
            .collect()
    }
}

/// Each key and what it does, on as many lines of `width` as they need.
pub(crate) fn key_lines(keys: &[(&str, &str)], width: usize) -> Vec<Line> {
    let key = |(key, action): &(&str, &str)| {
        Line::new()
            .styled(key, Style::colored(palette::BLUE).bold())
            .muted(&format!(" {action}"))
    };
    flow(&keys.iter().map(key).collect::<Vec<_>>(), width)
}

/// Captions are written for one line of a full panel.
fn caption_rows(page: usize) -> usize {
    if page < PAGE_WIDTH { 2 } else { 1 }
}
