//! A week's recorded figures.

use super::player::{self, Embedded};
use crate::{FIGURES_FILE, FIGURES_VERSION};
use anyhow::{Context, Result, ensure};
use course::{Week, escape_markup};
use serde_json::Value;
use std::path::Path;

/// For the inside of a `<figure>`.
pub const NO_SCRIPT: &str = "<noscript>This figure needs JavaScript.</noscript>";

/// The contents of a figures.json, or null for a week that has none.
pub struct Recorded(Value);

impl Recorded {
    pub fn read(week: &Week) -> Result<Recorded> {
        let path = week.checks_folder.join(FIGURES_FILE);
        if !path.exists() {
            return Ok(Recorded(Value::Null));
        }
        let parse = || {
            let json: Value = serde_json::from_str(&course::read_text(&path)?)?;
            ensure!(
                json["format_version"] == FIGURES_VERSION,
                "its format_version is not {FIGURES_VERSION}"
            );
            Ok(Recorded(json))
        };
        parse().with_context(|| {
            format!(
                "cannot use {}. A teacher can record it again with `teacher generate`; a student needs a fresh copy of checks/",
                path.display()
            )
        })
    }

    /// The element that the script fills in, if the figure was recorded.
    pub fn figure(&self, name: &str) -> Option<String> {
        let title = escape_markup(self.0["figures"][name]["title"].as_str()?);
        Some(format!(
            "<figure data-figure=\"{}\" lang=\"en\" dir=\"ltr\"><figcaption dir=\"auto\">{title}</figcaption>{NO_SCRIPT}</figure>\n",
            escape_markup(name)
        ))
    }

    /// A film on a map to stand for the week in the index: the second in its race, if it has one.
    pub fn cover(&self) -> Option<&Value> {
        let figures = self.0["figures"].as_object()?.values();
        let on_maps = figures.filter(|figure| figure["scene"] == "map");
        let film_lists = on_maps.filter_map(|figure| figure["films"].as_array());
        let index = film_lists
            .max_by_key(|films| films.len())?
            .last()?
            .as_u64()?;
        self.0["films"].get(index as usize)
    }

    pub fn embed(&self, root: &Path) -> Result<Embedded> {
        match self.0 {
            Value::Null => Ok(Embedded::default()),
            _ => player::embed(root, &self.0.to_string()),
        }
    }
}
