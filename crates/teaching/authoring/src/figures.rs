//! A lesson's figures, which the visualizer records from the week's solutions.

use anyhow::{Result, ensure};
use course::{Course, Week};
use launcher::Visualizer;

/// The text of the week's figures.json, or `None` if its lesson names no figure.
pub fn record(course: &Course, week: &Week) -> Result<Option<String>> {
    let names = lesson::figure_names(week)?;
    let Some(first) = names.first() else {
        return Ok(None);
    };
    ensure!(
        week.views.is_some(),
        "the lesson of {} names the unknown figure {first:?}. A week with no `views` in its \
         week.toml has no figures, so remove that line.",
        week.name
    );
    Visualizer::of(course)?
        .figures(course, week, &names)
        .map(Some)
}
