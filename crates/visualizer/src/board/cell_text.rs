//! Whether cells show symbols or numbers.

use crate::timeline::Timeline;

/// What a cell shows, when there is room.
#[derive(Clone, Copy, PartialEq)]
pub enum CellText {
    /// Two columns, with a symbol.
    Marks,
    /// Three columns or more, with its number.
    Numbers,
}

impl CellText {
    /// Numbers, if the film has any.
    pub(crate) fn suiting(timeline: &Timeline) -> CellText {
        if timeline.largest > 0 {
            CellText::Numbers
        } else {
            CellText::Marks
        }
    }

    pub(super) fn width(self, timeline: &Timeline) -> usize {
        match self {
            CellText::Marks => 2,
            CellText::Numbers => (timeline.largest.to_string().len() + 1).max(3),
        }
    }
}
