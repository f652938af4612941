//! The page for a week that passes.

use super::watcher::Watcher;
use grading::{Tone, WeekVerdict};
use report::Layout;
use std::time::Duration;

/// How long the wave takes to cross the banner.
pub const ANIMATION: Duration = Duration::from_millis(1500);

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
pub fn page(verdict: &WeekVerdict, watcher: &Watcher, since: Duration, layout: &Layout) -> String {
    let count = verdict.required().count();
    let headline = format!(
        "{} is finished: all {count} pass. Well done!",
        verdict.label
    );
    let mut text = format!(
        "{}\n{}\n",
        banner(since, watcher.lab().course.has_visualizer(), layout),
        layout.prose(&headline, Tone::Good)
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
        let word = watcher.lab().word_for_views();
        offer("v", &format!("See your own code at work, in the {word}."));
    }
    offer("r", "Review your answers, with clippy's advice.");
    let upgrades = verdict
        .exercises
        .iter()
        .filter(|it| it.is_optional() && !it.is_passed());
    let upgrades = upgrades
        .map(|it| it.name.as_str())
        .collect::<Vec<_>>()
        .join(", ");
    if !upgrades.is_empty() {
        offer("l", &format!("Try an optional upgrade: {upgrades}."));
    }
    match watcher.next_week() {
        Some(next) => offer("n", &format!("Go on to {} · {}.", next.label(), next.title)),
        None => offer("q", "Quit. This is the last week that you have."),
    }
    text
}

/// The word appears behind a wave that spreads from corner to corner.
fn banner(since: Duration, names_corners: bool, layout: &Layout) -> String {
    let front = since.min(ANIMATION).as_millis() * LAST_FRONT / ANIMATION.as_millis();
    let mut text = String::new();
    for (row, line) in (0..).zip(BANNER) {
        text += "  ";
        let line = if names_corners {
            line.to_string()
        } else {
            line.replace(['S', 'G'], "·")
        };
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
