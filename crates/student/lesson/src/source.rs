//! Where a week's lesson comes from.

use anyhow::Result;
use course::{Course, Origin, Week};
use std::path::PathBuf;

pub const LESSON_FILE: &str = "README.md";

pub struct Source {
    /// The week's folder in `exercises/`.
    pub folder: PathBuf,
    pub markdown: String,
    /// Whether the README there was deleted or emptied, so that this is the starter's copy.
    pub is_starters: bool,
}

impl Source {
    pub fn read(course: &Course, week: &Week) -> Result<Source> {
        let folder = course.folder(week, Origin::Exercises);
        let path = folder.join(LESSON_FILE);
        let mut markdown = String::new();
        if path.exists() {
            markdown = course::read_text(&path)?;
        }
        let is_starters = markdown.trim().is_empty();
        if is_starters {
            markdown = week.starter.file(LESSON_FILE).unwrap_or_default().into();
        }
        Ok(Source {
            folder,
            markdown,
            is_starters,
        })
    }
}
