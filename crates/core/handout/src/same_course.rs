//! Refuses to lay one course over a copy of another.

use crate::Handout;
use crate::receipt::{Giver, Receipt};
use anyhow::{Result, bail, ensure};
use course::{MAPS_FOLDER, Outline, read_text};
use std::path::Path;

impl Handout {
    /// `old` is the receipt in `folder`.
    pub(crate) fn ensure_same_course(&self, folder: &Path, old: &Receipt) -> Result<()> {
        let (ours, path) = (self.outline()?, folder.join(Outline::PATH));
        // One that is missing or damaged says nothing about the course.
        let theirs = read_text(&path).and_then(|text| Outline::parse(&path, &text));
        let is_map = |path: &String| path.starts_with(MAPS_FOLDER);
        let is_same = match &theirs {
            Ok(theirs) => ours.is_of_same_course_as(theirs),
            Err(_) => self.sources.keys().any(is_map) == old.files.keys().any(is_map),
        };
        let shown = folder.display();
        if !is_same {
            let (name, if_renamed) = match &theirs {
                Ok(theirs) if theirs.title() != ours.title() => (theirs.title(), !theirs.has_id()),
                _ => ("another course", false),
            };
            let advice = if self.stock.is_some() {
                "To update it, run `cargo run -p grader -- init` on it from your teacher's newer copy."
                    .to_string()
            } else if if_renamed {
                format!(
                    "Name a new or empty folder. If the course was only renamed, delete {} first.",
                    path.display()
                )
            } else {
                "Name a new or empty folder.".to_string()
            };
            bail!(
                "{shown} is a copy of {name}, and this is {}. Nothing was changed. {advice}",
                ours.title()
            );
        }
        let Some(stock) = &self.stock else {
            return Ok(());
        };
        let why = match old.giver {
            Giver::Grader => None,
            Giver::Teacher => Some("a teacher handed it out".to_owned()),
            Giver::Unknown => {
                // Manifests are rewritten for each copy, and stubs follow from checks/.
                let is_compared = |path: &str| {
                    (path.starts_with("checks/") || path.starts_with("crates/"))
                        && !path.ends_with("/Cargo.toml")
                        && path != crate::MODULE_LIST
                };
                let mut files = old.files.iter();
                let changed =
                    files.find(|(path, print)| is_compared(path) && !stock.has(path, print));
                changed.map(|(path, _)| format!("it came with its own {path}"))
            }
        };
        ensure!(
            why.is_none(),
            "{shown} is not this grader's to update: {}, and updating would undo a teacher's \
             changes. Nothing was changed. Get your teacher's newer folder, and run `cargo run -p \
             grader -- init` there, naming yours.",
            why.unwrap_or_default()
        );
        Ok(())
    }
}
