//! Migrates what earlier releases stored. No other crate knows their formats.
//!
//! [`teacher`] upgrades a course, and [`student`] a copy of one. Both change each week's checks as
//! `week` describes, and ask [`released`] whether old Rust is ours or a teacher's. A teacher's cannot
//! be migrated, so it stops the upgrade before any file has changed.

mod calls;
mod edits;
mod libraries;
mod private;
pub mod released;
pub mod student;
pub mod teacher;
mod week;

use anyhow::Result;
use handout::Files;
use std::path::Path;

/// The files at these paths from `root`, but for those that are missing.
fn read<'a>(root: &Path, paths: impl Iterator<Item = &'a String>) -> Result<Files> {
    let mut files = Files::new();
    for path in paths {
        if let Some(bytes) = backups::read(&root.join(path))? {
            files.insert(path.clone(), bytes);
        }
    }
    Ok(files)
}

fn is_of_maps(path: &str) -> bool {
    path.starts_with("checks/maps/")
}
