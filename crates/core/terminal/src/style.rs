//! How text looks.

use crate::color::{self, Color};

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
    pub const MUTED: Style = Style::colored(color::MUTED);

    /// Coloured text on the terminal's background.
    pub const fn colored(fg: Color) -> Style {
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
