//! A view: a function from a step and a size to lines. The player does all the rest.

use crate::line::{Line, widest};
use crate::palette;
use crate::timeline::Timeline;
use maze::Cell;

/// The columns inside a panel of the usual width.
pub const PAGE: usize = 74;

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
        let width = self.cols.min(PAGE);
        lines.iter().flat_map(|line| line.wrapped(width)).collect()
    }

    /// What a map's reader had to decide, made to stand out.
    pub fn remarks(&self, notes: &[String]) -> Vec<Line> {
        self.wrapped(&Vec::from_iter(
            notes
                .iter()
                .map(|note| Line::new().ink(note, palette::AMBER)),
        ))
    }

    /// What is left when `rows` are set aside for something else.
    pub fn less_rows(&self, rows: usize) -> Window {
        Window {
            rows: self.rows.saturating_sub(rows).max(1),
            ..*self
        }
    }
}

pub trait View {
    /// Steps run from 0 to this. A view that does not move has only step 0.
    fn last_step(&self) -> usize;

    /// The picture at a step. Keep its height the same from step to step.
    fn draw(&self, step: usize, window: &Window) -> Vec<Line>;

    /// What just happened and why, in at most 74 columns.
    fn caption(&self, step: usize) -> String;

    /// Steps a second at normal speed. Very long views are played faster than this.
    fn pace(&self) -> f64 {
        20.0
    }

    /// The films that it plays. A single film with a take rule can be played in predict mode.
    fn timelines(&self) -> &[Timeline] {
        &[]
    }
}

/// A view that does not move, such as a table.
pub struct Still {
    pub lines: Vec<Line>,
    pub caption: String,
}

impl View for Still {
    fn last_step(&self) -> usize {
        0
    }

    fn draw(&self, _step: usize, window: &Window) -> Vec<Line> {
        window.centred(window.wrapped(&self.lines))
    }

    fn caption(&self, _step: usize) -> String {
        self.caption.clone()
    }
}
