//! Every colour of a view.
//!
//! Tiles are always drawn with both a foreground and a background, so a map looks the same on any
//! theme.

pub use terminal::color::{AMBER, BLUE, CYAN, Color, GREEN, MAGENTA, MUTED, RED};

// Text on tiles.
pub const DARK: Color = Color::new(0x10131c, 30);
pub const LIGHT: Color = Color::new(0xf5f7fa, 97);

// Tiles.
pub const FLOOR: Color = Color::new(0x171b26, 30);
pub const WALL: Color = Color::new(0x596275, 90);
pub(crate) const MUD: Color = Color::new(0x57381c, 30);
pub(crate) const HILL: Color = Color::new(0x432f78, 30);
pub(crate) const WATER: Color = Color::new(0x0f4664, 30);
pub const REACHED: Color = Color::new(0x24499c, 34);
pub const FRESH: Color = Color::new(0x4f96ff, 34);
pub const WAITING: Color = Color::new(0xffa826, 33);
pub const CURRENT: Color = Color::new(0xf25ce0, 95);
pub const PATH: Color = Color::new(0x3ddc84, 92);
pub(crate) const ROUTE: Color = Color::new(0xfff04d, 93);
pub(crate) const TRAIL: Color = Color::new(0xa98bff, 35);
pub const START: Color = Color::new(0x2ee0f0, 96);
pub const GOAL: Color = Color::new(0xe5283c, 91);

/// From green (0) to red (1). Dark enough for light text, and for a route to stand out.
pub fn heat(share: f32) -> Color {
    let (cheap, middle, costly) = (
        Color::new(0x0f7a55, 32),
        Color::new(0x7d7418, 32),
        Color::new(0xb52a35, 31),
    );
    if share < 0.5 {
        cheap.mixed(middle, share * 2.0)
    } else {
        middle.mixed(costly, share * 2.0 - 1.0)
    }
}

/// A colour that tells one group of cells from the next.
pub fn group(index: u32) -> Color {
    const GROUPS: [Color; 6] = [
        Color::new(0x2a5fc9, 34),
        Color::new(0xb8501a, 31),
        Color::new(0x14804f, 32),
        Color::new(0x9440b5, 35),
        Color::new(0x0d7c8c, 36),
        Color::new(0x8a7410, 33),
    ];
    GROUPS[index as usize % GROUPS.len()]
}

/// The colour of text that reads best on this one.
pub fn text_on(background: Color) -> Color {
    let [red, green, blue] = background.channels().map(u32::from);
    if 3 * red + 6 * green + blue > 1350 {
        DARK
    } else {
        LIGHT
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
    fn text_colours_read_on_light_and_dark_themes() {
        for text in [MUTED, BLUE, CYAN, GREEN, AMBER, RED, MAGENTA] {
            for theme in [Color::new(0xffffff, 0), Color::new(0x1e1e1e, 0)] {
                assert!(contrast(text, theme) >= 3.5, "{text:x?} on {theme:x?}");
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
}
