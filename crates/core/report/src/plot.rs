//! An answer's steps against the size of its input, beside the class that was asked for.

use crate::layout::Layout;
use grading::Tone;
use grading::growth::{BusiestLine, Curve};
use terminal::{grouped, shorten};

const ROWS: usize = 5;
const MAX_BAR: usize = 48;
/// The indent, the size, and the steps.
const NUMBERS: usize = 26;

/// One bar for each size. The class is drawn from the first of them.
pub fn plot(curve: &Curve, layout: &Layout) -> String {
    let all = Vec::from_iter(curve.points.iter().chain(&curve.stopped));
    let rows = &all[all.len().saturating_sub(ROWS)..];
    let Some(&&(first_size, first_steps)) = rows.first() else {
        return String::new();
    };
    let growth = curve.growth;
    let allowed = |size| first_steps as f64 * growth.at(size) / growth.at(first_size);
    let lengths = rows
        .iter()
        .map(|(size, steps)| allowed(*size).max(*steps as f64));
    let (longest, room) = (
        lengths.fold(1.0, f64::max),
        MAX_BAR.min(layout.width.saturating_sub(NUMBERS + 1)),
    );
    let cells = |steps: f64| (steps / longest * room as f64).round() as usize;
    let (block, mark) = if layout.is_ascii {
        ("#", "|")
    } else {
        ("█", "│")
    };
    let excess_tone = if curve.is_too_steep() {
        Tone::Bad
    } else {
        Tone::Good
    };

    let unit = if curve.is_per_call {
        "steps a call"
    } else {
        "steps"
    };
    let heading = format!("{:>10}{unit:>14}  {block} yours   {mark} O({growth})", "n");
    let mut text = layout.prose(&format!("Here {}.", curve.words), Tone::Plain);
    text += &format!("{}\n", layout.paint(&heading, Tone::Dim));
    for &&(size, steps) in rows {
        let (own, class) = (cells(steps as f64), cells(allowed(size)));
        let over = if curve.stopped == Some((size, steps)) {
            ">"
        } else {
            ""
        };
        text += &format!(
            "{:>10}{:>14}  {}{}{mark}{}\n",
            grouped(size.into()),
            format!("{over}{}", grouped(steps)),
            layout.paint(&block.repeat(own.min(class)), Tone::Good),
            " ".repeat(class.saturating_sub(own)),
            layout.paint(&block.repeat(own.saturating_sub(class)), excess_tone),
        );
    }
    text
}

pub(crate) fn busiest(line: &BusiestLine, layout: &Layout) -> String {
    let name = line
        .file
        .rsplit_once("/src/")
        .map_or(&*line.file, |(_, name)| name);
    let said = format!(
        "About {}% of the steps were spent on line {} of {name}:",
        line.percent, line.number
    );
    let code = shorten(&line.code, layout.width.saturating_sub(5));
    layout.prose(&said, Tone::Plain) + &layout.verbatim(&code, Tone::Focus)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bars_pass_the_mark_of_the_class_and_fit_any_width() {
        let curve = Curve {
            growth: course::Growth::Linear,
            words: "the list is sorted".to_string(),
            is_per_call: false,
            points: vec![(512, 1_000_000), (1024, 4_000_000), (2048, 16_000_000)],
            stopped: None,
        };
        let last = format!(
            "     2,048    16,000,000  {}│{}\n",
            "█".repeat(12),
            "█".repeat(36)
        );
        assert!(plot(&curve, &Layout::plain()).ends_with(&last));
        for width in 48..100 {
            let text = plot(
                &curve,
                &Layout {
                    width,
                    ..Layout::plain()
                },
            );
            assert!(
                text.lines().all(|line| terminal::columns(line) <= width),
                "{text}"
            );
        }
    }
}
