//! Colours, and the mid-tones for text that read on both white and black.

/// A 24-bit colour, with the code that stands in for it among the basic sixteen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    rgb: u32,
    pub(crate) basic: u8,
}

pub const MUTED: Color = Color::new(0x7d8494, 39);
pub const BLUE: Color = Color::new(0x4283eb, 34);
pub const CYAN: Color = Color::new(0x0891aa, 36);
pub const GREEN: Color = Color::new(0x1e9650, 32);
pub const AMBER: Color = Color::new(0xb47800, 35);
pub const RED: Color = Color::new(0xe14650, 31);
pub const MAGENTA: Color = Color::new(0xc44fc8, 35);

impl Color {
    /// `basic` is an SGR foreground code, such as 31 for red.
    pub const fn new(rgb: u32, basic: u8) -> Color {
        Color { rgb, basic }
    }

    /// Red, green and blue.
    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.rgb.to_be_bytes();
        [red, green, blue]
    }

    /// The colour `share` (0 to 1) of the way to `other`.
    pub fn mixed(self, other: Color, share: f32) -> Color {
        let share = share.clamp(0.0, 1.0);
        let (from, to) = (self.channels(), other.channels());
        let mix = |at: usize| (from[at] as f32 * (1.0 - share) + to[at] as f32 * share) as u32;
        let basic = if share < 0.5 { self.basic } else { other.basic };
        Color::new(mix(0) << 16 | mix(1) << 8 | mix(2), basic)
    }

    /// The same colour, but `other` on a terminal with only sixteen.
    pub fn or_basic(self, other: Color) -> Color {
        Color::new(self.rgb, other.basic)
    }

    /// The nearest of the 256 indexed colours: a grey, or a corner of the 6 by 6 by 6 cube.
    pub(crate) fn indexed(self) -> u8 {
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
