//! Refuses to lay one course over a copy of another.

use crate::Handout;
use crate::receipt::{Giver, Receipt};
use anyhow::{Result, bail, ensure};
use course::{Outline, VISUALIZER_FOLDER, read_text};
use std::path::Path;

impl Handout {
    /// Fails unless this may update the copy in `folder`, whose receipt is `old`.
    pub fn ensure_same_course(&self, folder: &Path, old: &Receipt) -> Result<()> {
        let (ours, path) = (self.outline()?, folder.join(Outline::PATH));
        // One that is missing or damaged says nothing about the course.
        let theirs = read_text(&path).and_then(|text| Outline::parse(&path, &text));
        let is_for_visualizer = |path: &String| path.starts_with(VISUALIZER_FOLDER);
        let is_same = match &theirs {
            Ok(theirs) => ours.is_of_same_course_as(theirs),
            Err(_) => {
                self.sources.keys().any(is_for_visualizer)
                    == old.files.keys().any(is_for_visualizer)
            }
        };
        let shown = folder.display();
        if !is_same {
            let (name, if_renamed) = match &theirs {
                Ok(theirs) if theirs.title() != ours.title() => (theirs.title(), !theirs.has_id()),
                _ => ("another course", false),
            };
            let advice = if self.giver == Giver::Grader {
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
        ensure!(
            self.giver == Giver::Teacher || old.giver == Giver::Grader,
            "{shown} is not this grader's to update: a teacher handed it out, and updating would \
             undo their changes. Nothing was changed. Get your teacher's newer folder, and run \
             `cargo run -p grader -- init` there, naming yours."
        );
        Ok(())
    }
}
