//! The part of the screen that a view draws in.

use crate::layout::beside;
use crate::palette;
use maze::Cell;
use terminal::{Line, widest};

/// The columns inside a panel of the usual width.
pub const PAGE_WIDTH: usize = 74;
/// The least width of the notes beside a picture, and the space between the two.
const SIDEBAR: usize = 36;
const GAP: usize = 3;
/// Beside a low picture, notes may still run to this many rows.
const SIDEBAR_ROWS: usize = 11;

/// The room that a view has, and where the viewer is looking.
#[derive(Clone, Copy)]
pub struct Window {
    /// 74 by 18 on a terminal of 80 by 24. Wider lines are cut, and further lines scroll.
    pub cols: usize,
    pub rows: usize,
    pub color: bool,
    /// Show a large map at full size and scrolled, not scaled down.
    pub zoomed: bool,
    /// The middle of a scrolled map. With `None`, it follows the cursor or the action.
    pub focus: Option<Cell>,
    /// A cell to draw in brackets.
    pub cursor: Option<Cell>,
    /// The width in which a picture is centred; 0 in piped output, which is never indented.
    pub page: usize,
    /// Rows are scarce, so notes are better beside a picture than below it.
    pub short: bool,
}

impl Window {
    pub fn new(cols: usize, rows: usize, color: bool) -> Window {
        Window {
            cols,
            rows,
            color,
            zoomed: false,
            focus: None,
            cursor: None,
            page: 0,
            short: false,
        }
    }

    pub(crate) fn is_piped(&self) -> bool {
        self.page == 0
    }

    /// If notes go beside a picture that needs this many columns, the columns left for them.
    pub(crate) fn sidebar_cols(&self, picture_cols: usize) -> Option<usize> {
        let spare = self.page.saturating_sub(picture_cols + GAP);
        (self.short && spare >= SIDEBAR).then_some(spare)
    }

    /// A picture with its notes and its legend: below it or, in a wide, short window, beside it.
    /// `picture_cols` is the width that the picture needs. Each function is given its own room.
    pub fn arranged(
        &self,
        picture_cols: usize,
        picture: impl Fn(&Window) -> Vec<Line>,
        notes: Vec<Line>,
        legend: impl Fn(&Window) -> Vec<Line>,
    ) -> Vec<Line> {
        if self.sidebar_cols(picture_cols).is_none() {
            let legend = legend(self);
            let room = self.less_rows(1 + notes.len() + legend.len());
            let picture = picture(&room);
            let is_spaced =
                !notes.is_empty() && !legend.is_empty() && picture.len() + 1 < room.rows;
            let gap = vec![Line::new(); usize::from(is_spaced)];
            return [self.centred(picture), vec![Line::new()], notes, gap, legend].concat();
        }
        let narrowed = |cols| Window {
            cols,
            page: cols,
            ..*self
        };
        let picture = picture(&narrowed(self.page - GAP - SIDEBAR));
        let width = self
            .page
            .saturating_sub(widest(&picture) + GAP)
            .max(SIDEBAR);
        let legend = legend(&narrowed(width));
        let mut sidebar: Vec<_> = notes.iter().flat_map(|line| folded(line, width)).collect();
        // The legend keeps to the foot, and so stays still while the notes change.
        let rows = picture.len().max(SIDEBAR_ROWS).min(self.rows);
        sidebar.resize(
            rows.saturating_sub(legend.len()).max(sidebar.len()),
            Line::new(),
        );
        sidebar.extend(legend);
        sidebar.truncate(self.rows);
        beside(&picture, &sidebar, GAP)
    }

    /// The block of lines, moved as one to the middle of the page.
    pub fn centred(&self, block: Vec<Line>) -> Vec<Line> {
        let margin = self.page.saturating_sub(widest(&block)) / 2;
        block
            .iter()
            .map(|line| Line::new().fitted(margin).then(line))
            .collect()
    }

    /// Prose, wrapped to the panel.
    pub fn wrapped(&self, lines: &[Line]) -> Vec<Line> {
        let width = self.cols.min(PAGE_WIDTH);
        lines.iter().flat_map(|line| line.wrapped(width)).collect()
    }

    /// What a map's reader had to decide, made to stand out.
    pub fn warnings(&self, notes: &[String]) -> Vec<Line> {
        self.wrapped(
            &notes
                .iter()
                .map(|note| Line::new().colored(note, palette::AMBER))
                .collect::<Vec<_>>(),
        )
    }

    /// What is left when `rows` are set aside for something else.
    pub fn less_rows(&self, rows: usize) -> Window {
        Window {
            rows: self.rows.saturating_sub(rows).max(1),
            ..*self
        }
    }
}

/// A note wrapped to `width`. If wide gaps split it into items, no item is broken.
fn folded(note: &Line, width: usize) -> Vec<Line> {
    let is_space = |at: usize| note.glyphs.get(at).is_some_and(|glyph| glyph.is_space());
    let is_wide_gap = |at: usize| is_space(at) && is_space(at + 1);
    if (0..note.glyphs.len()).any(is_wide_gap) {
        note.wrapped_where(width, &is_wide_gap)
    } else {
        note.wrapped(width)
    }
}
