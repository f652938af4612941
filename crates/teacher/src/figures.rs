//! Placeholder.

use anyhow::Result;
use course::{Answers, Week};
use runner::Runner;

/// The text of the week's figures.json, or `None` if its lesson names no figure.
pub fn record(_week: &Week, _runner: &Runner, _solutions: &Answers) -> Result<Option<String>> {
    Ok(None)
}
