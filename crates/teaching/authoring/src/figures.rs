//! A lesson's figures, which play a week's built-in views.

#[cfg(feature = "maps")]
mod films;

use anyhow::{Result, bail};
use course::{Answers, Week};
use runner::Runner;

/// The text of the week's figures.json, or `None` if its lesson names no figure.
#[cfg_attr(not(feature = "maps"), allow(unused_variables))]
pub fn record(week: &Week, runner: &Runner, solutions: &Answers) -> Result<Option<String>> {
    let names = lesson::figure_names(week)?;
    let Some(first) = names.first() else {
        return Ok(None);
    };
    #[cfg(feature = "maps")]
    if week.views.is_some() {
        return films::record(week, &names, runner, solutions).map(Some);
    }
    bail!(
        "the lesson of {} names the unknown figure {first:?}. A week with no `views` in its \
         week.toml has no figures, so remove that line.",
        week.name
    )
}
