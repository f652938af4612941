//! Keeps checks/modules.txt, by which cargo notices a week's new judges or views.

use anyhow::Result;
use backups::{Backups, Change};
use course::{Course, read_text};
use std::path::PathBuf;

/// The list's path and text, unless the course has no `checks` crate to build.
pub fn wanted(course: &Course) -> Result<Option<(PathBuf, String)>> {
    let root = course.root();
    if !root.join("checks/build.rs").is_file() {
        return Ok(None);
    }
    let text = handout::module_list(root)?;
    Ok(Some((root.join(handout::MODULE_LIST), text)))
}

/// Comes before the other generated files, since a lesson's figures may need the new views.
pub fn update(course: &Course) -> Result<()> {
    if let Some((path, text)) = wanted(course)?
        && read_text(&path).ok().as_ref() != Some(&text)
    {
        Backups::open(course.root())?.overwrite("generate", &[Change::write(path, text)])?;
        terminal::write_out(
            "The judges or views have changed: the next `cargo run` builds them.\n",
        )?;
    }
    Ok(())
}
