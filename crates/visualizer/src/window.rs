//! The part of the screen that a view draws in.

use crate::palette;
use maze::Cell;
use terminal::{Line, widest};

/// The columns inside a panel of the usual width.
pub const PAGE_WIDTH: usize = 74;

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
        }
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
