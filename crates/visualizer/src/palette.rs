//! Every colour, and how each is written for terminals with fewer of them.
//!
//! Inks are mid-tones that read on white and on black. Tiles are always drawn with both a
//! foreground and a background, so a map looks the same on any theme.

use crate::line::{Line, Style};
use std::fmt::Write;

/// A 24-bit colour, with the code that stands in for it among the basic sixteen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    rgb: u32,
    basic: u8,
}

const fn color(rgb: u32, basic: u8) -> Color {
    Color { rgb, basic }
}

// Inks, for text on the terminal's own background.
pub const MUTED: Color = color(0x7d8494, 39);
pub const BLUE: Color = color(0x4283eb, 34);
pub const CYAN: Color = color(0x0891aa, 36);
pub const GREEN: Color = color(0x1e9650, 32);
pub const AMBER: Color = color(0xb47800, 35);
pub const RED: Color = color(0xe14650, 31);
pub const MAGENTA: Color = color(0xc44fc8, 35);

// Text on tiles.
pub const DARK: Color = color(0x10131c, 30);
pub const LIGHT: Color = color(0xf5f7fa, 97);

// Tiles.
pub const FLOOR: Color = color(0x171b26, 30);
pub const WALL: Color = color(0x596275, 90);
pub const MUD: Color = color(0x57381c, 30);
pub const HILL: Color = color(0x432f78, 30);
pub const WATER: Color = color(0x0f4664, 30);
pub const REACHED: Color = color(0x24499c, 34);
pub const FRESH: Color = color(0x4f96ff, 34);
pub const WAITING: Color = color(0xffa826, 33);
pub const CURRENT: Color = color(0xf25ce0, 95);
pub const PATH: Color = color(0x3ddc84, 92);
pub const ROUTE: Color = color(0xfff04d, 93);
pub const TRAIL: Color = color(0xa98bff, 35);
pub const START: Color = color(0x2ee0f0, 96);
pub const GOAL: Color = color(0xe5283c, 91);

/// From green (0) to red (1). Dark enough for light text, and for a route to stand out.
pub fn heat(share: f32) -> Color {
    let (cheap, middle, dear) = (
        color(0x0f7a55, 32),
        color(0x7d7418, 32),
        color(0xb52a35, 31),
    );
    if share < 0.5 {
        cheap.mixed(middle, share * 2.0)
    } else {
        middle.mixed(dear, share * 2.0 - 1.0)
    }
}

/// A colour that tells one group of cells from the next.
pub fn group(index: u32) -> Color {
    const GROUPS: [Color; 6] = [
        color(0x2a5fc9, 34),
        color(0xb8501a, 31),
        color(0x14804f, 32),
        color(0x9440b5, 35),
        color(0x0d7c8c, 36),
        color(0x8a7410, 33),
    ];
    GROUPS[index as usize % GROUPS.len()]
}

impl Color {
    fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.rgb.to_be_bytes();
        [red, green, blue]
    }

    /// The colour `share` (0 to 1) of the way to `other`.
    pub fn mixed(self, other: Color, share: f32) -> Color {
        let share = share.clamp(0.0, 1.0);
        let (from, to) = (self.channels(), other.channels());
        let mix = |at: usize| (from[at] as f32 * (1.0 - share) + to[at] as f32 * share) as u32;
        let basic = if share < 0.5 { self.basic } else { other.basic };
        color(mix(0) << 16 | mix(1) << 8 | mix(2), basic)
    }

    /// The same colour, but `other` on a terminal with only sixteen.
    pub fn or_basic(self, other: Color) -> Color {
        color(self.rgb, other.basic)
    }

    /// The colour of text that reads best on this one.
    pub fn text(self) -> Color {
        let [red, green, blue] = self.channels().map(u32::from);
        if 3 * red + 6 * green + blue > 1350 {
            DARK
        } else {
            LIGHT
        }
    }

    /// The nearest of the 256 indexed colours: a grey, or a corner of the 6 by 6 by 6 cube.
    fn indexed(self) -> u8 {
        let [red, green, blue] = self.channels();
        let (low, high) = (red.min(green).min(blue), red.max(green).max(blue));
        if high - low < 30 {
            return 232 + ((low / 2 + high / 2).saturating_sub(3) / 10).min(23);
        }
        let level = |value: u8| match value {
            0..48 => 0,
            48..115 => 1,
            _ => (value - 35) / 40,
        };
        16 + 36 * level(red) + 6 * level(green) + level(blue)
    }
}

/// How many colours a terminal shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    None,
    Basic,
    Indexed,
    Full,
}

impl Depth {
    /// What the environment says of the terminal.
    pub fn detect() -> Depth {
        let var = |name| std::env::var(name).unwrap_or_default();
        let term = var("TERM");
        if !var("NO_COLOR").is_empty() || term == "dumb" {
            Depth::None
        } else if matches!(&*var("COLORTERM"), "truecolor" | "24bit") || cfg!(windows) {
            Depth::Full
        } else if term.contains("256") {
            Depth::Indexed
        } else {
            Depth::Basic
        }
    }

    /// The line with the escape codes that colour it.
    pub fn encode(self, line: &Line) -> String {
        if self == Depth::None {
            return line.text();
        }
        let mut out = String::new();
        let mut style = Style::PLAIN;
        for glyph in &line.glyphs {
            if glyph.style != style {
                style = glyph.style;
                // Among sixteen colours bold means bright, which would turn black text grey.
                let bold = style.bold && (self != Depth::Basic || style.fg.is_none());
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
            Depth::Full => write!(out, ";{};2;{red};{green};{blue}", 38 + layer),
            Depth::Indexed => write!(out, ";{};5;{}", 38 + layer, color.indexed()),
            Depth::Basic | Depth::None => write!(out, ";{}", color.basic + layer),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of the Web Content Accessibility Guidelines.
    fn contrast(a: Color, b: Color) -> f32 {
        let luminance = |color: Color| {
            let linear = color
                .channels()
                .map(|c| ((c as f32 / 255.0 + 0.055) / 1.055).powf(2.4));
            0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
        };
        (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
    }

    #[test]
    fn inks_read_on_light_and_dark_themes() {
        for ink in [MUTED, BLUE, CYAN, GREEN, AMBER, RED, MAGENTA] {
            for theme in [color(0xffffff, 0), color(0x1e1e1e, 0)] {
                assert!(contrast(ink, theme) >= 3.5, "{ink:x?} on {theme:x?}");
            }
        }
    }

    #[test]
    fn numbers_read_on_every_tile() {
        let heats = (0..=10).map(|tenth| heat(tenth as f32 / 10.0));
        for tile in heats.chain((0..6).map(group)).chain([REACHED, GOAL]) {
            assert!(contrast(LIGHT, tile) >= 4.0, "{tile:x?}");
        }
        for tile in [WAITING, CURRENT, PATH, ROUTE, TRAIL, START] {
            assert!(contrast(DARK, tile) >= 4.0, "{tile:x?}");
        }
    }

    #[test]
    fn each_depth_has_its_own_codes() {
        let line = Line::new().styled("?", Style::on(DARK, WAITING));
        let full = "\x1b[0;38;2;16;19;28;48;2;255;168;38m?\x1b[0m";
        assert_eq!(Depth::Full.encode(&line), full);
        assert_eq!(
            Depth::Indexed.encode(&line),
            "\x1b[0;38;5;233;48;5;214m?\x1b[0m"
        );
        assert_eq!(Depth::Basic.encode(&line), "\x1b[0;30;43m?\x1b[0m");
        assert_eq!(Depth::None.encode(&line), "?");
    }
}
