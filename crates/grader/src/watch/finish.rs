//! The page for a week that passes.

use course::Week;
use grading::{Tone, WeekVerdict};
use report::Layout;
use std::time::Duration;

/// How long the wave takes to cross the banner.
pub const CELEBRATION: Duration = Duration::from_millis(1500);

const BANNER: [&str; 5] = [
    "S · · · · · · · · · · · · · ·",
    "·  █▀▀ █▀█ █   █ █ █▀▀ █▀▄  ·",
    "·  ▀▀█ █ █ █   █ █ █▀▀ █ █  ·",
    "·  ▀▀▀ ▀▀▀ ▀▀▀  ▀  ▀▀▀ ▀▀   ·",
    "· · · · · · · · · · · · · · G",
];
const WAVE_WIDTH: u128 = 4;
/// The far corner's distance from the start, and then the whole wave.
const LAST_FRONT: u128 = 28 + 2 * 4 + WAVE_WIDTH + 1;

/// `since` is how long ago the week was finished.
pub fn page(
    verdict: &WeekVerdict,
    next: Option<&Week>,
    since: Duration,
    layout: &Layout,
) -> String {
    let count = verdict.required().count();
    let cheer = format!(
        "{} is finished: all {count} pass. Well done!",
        verdict.label
    );
    let mut text = format!(
        "{}\n{}\n",
        banner(since, layout),
        layout.prose(&cheer, Tone::Good)
    );
    let mut offer = |key: &str, what: &str| {
        let inner = Layout {
            width: layout.width.saturating_sub(3),
            ..layout.clone()
        };
        for (index, line) in inner.prose(what, Tone::Plain).lines().enumerate() {
            let key = if index == 0 { key } else { " " };
            text += &format!("  {}{line}\n", layout.paint(key, Tone::Focus));
        }
    };
    if verdict.has_views {
        offer("v", "See your own code at work, in the visualizer.");
    }
    let upgrades = verdict
        .exercises
        .iter()
        .filter(|it| it.is_optional() && !it.is_passed());
    let upgrades = Vec::from_iter(upgrades.map(|it| it.name.as_str())).join(", ");
    if !upgrades.is_empty() {
        offer("l", &format!("Try an optional upgrade: {upgrades}."));
    }
    match next {
        Some(next) => offer("n", &format!("Go on to {} · {}.", next.label(), next.title)),
        None => offer("q", "Quit. This is the last week of the course."),
    }
    text
}

/// The word appears behind a wave that spreads from S to G, as a breadth-first search would.
fn banner(since: Duration, layout: &Layout) -> String {
    let front = since.min(CELEBRATION).as_millis() * LAST_FRONT / CELEBRATION.as_millis();
    let mut text = String::new();
    for (row, line) in (0..).zip(BANNER) {
        text += "  ";
        for (col, glyph) in (0..).zip(line.chars()) {
            // A row is twice as tall as a column is wide.
            text += &match front.checked_sub(col + 2 * row) {
                _ if glyph == ' ' => " ".to_string(),
                None => " ".to_string(),
                Some(..=WAVE_WIDTH) => layout.paint(&glyph.to_string(), Tone::Focus),
                Some(_) => layout.paint(&glyph.to_string(), Tone::Good),
            };
        }
        text.push('\n');
    }
    text
}
