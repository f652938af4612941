//! How a line's colours are written for terminals with more or fewer of them.

use crate::color::Color;
use crate::console::allows_color;
use crate::line::Line;
use crate::style::Style;
use std::fmt::Write;

/// How many colours a terminal shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ColorDepth {
    None,
    Basic,
    Indexed,
    Full,
}

impl ColorDepth {
    /// What the environment says of the terminal.
    pub fn detect() -> ColorDepth {
        let var = |name| std::env::var(name).unwrap_or_default();
        if !allows_color() {
            ColorDepth::None
        } else if matches!(&*var("COLORTERM"), "truecolor" | "24bit") || cfg!(windows) {
            ColorDepth::Full
        } else if var("TERM").contains("256") {
            ColorDepth::Indexed
        } else {
            ColorDepth::Basic
        }
    }

    /// For a stream that may be no terminal.
    pub fn detect_if(has_color: bool) -> ColorDepth {
        if has_color {
            ColorDepth::detect()
        } else {
            ColorDepth::None
        }
    }

    /// The line with the escape codes that colour it.
    pub fn encode(self, line: &Line) -> String {
        if self == ColorDepth::None {
            return line.text();
        }
        let mut out = String::new();
        let mut style = Style::PLAIN;
        for glyph in &line.glyphs {
            if glyph.style != style {
                style = glyph.style;
                // Among sixteen colours bold means bright, which would turn black text grey.
                let bold = style.bold && (self != ColorDepth::Basic || style.fg.is_none());
                out.push_str(if bold { "\x1b[0;1" } else { "\x1b[0" });
                self.write(&mut out, style.fg, 0);
                self.write(&mut out, style.bg, 10);
                out.push('m');
            }
            out.push(glyph.symbol);
        }
        out + "\x1b[0m"
    }

    /// The code for a background is that for a foreground, plus a `layer` of 10.
    fn write(self, out: &mut String, color: Option<Color>, layer: u8) {
        let Some(color) = color else { return };
        let [red, green, blue] = color.channels();
        let _infallible = match self {
            ColorDepth::Full => write!(out, ";{};2;{red};{green};{blue}", 38 + layer),
            ColorDepth::Indexed => write!(out, ";{};5;{}", 38 + layer, color.indexed()),
            ColorDepth::Basic | ColorDepth::None => write!(out, ";{}", color.basic + layer),
        };
    }
}
