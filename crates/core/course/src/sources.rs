//! The course's Rust that the runner compiles: its libraries, and its weeks' checkers.

use crate::outline::Outline;
use crate::text::read_text;
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::path::Path;

/// Texts by their paths, which have `/` on every system.
pub type Sources = BTreeMap<String, String>;

/// As `collect` does, which has a sort compiled for each iterator, in every student's first build.
pub fn by_path<T>(files: impl IntoIterator<Item = (String, T)>) -> BTreeMap<String, T> {
    let mut by_path = BTreeMap::new();
    by_path.extend(files);
    by_path
}

#[derive(Debug, Default)]
pub struct Libraries {
    pub for_exercises: Vec<Library>,
    pub for_checks: Vec<Library>,
}

/// A crate that plain rustc can compile.
#[derive(Debug)]
pub struct Library {
    pub name: String,
    /// By their paths in the crate, such as `src/lib.rs`.
    pub files: Sources,
}

impl Library {
    /// `folder` starts from the course's `root`.
    pub(crate) fn read(root: &Path, folder: &str) -> Result<Library> {
        let mut files = Sources::new();
        add_rust_files(&root.join(folder), "src", &mut files)?;
        ensure!(
            files.contains_key("src/lib.rs"),
            "{} lists the library {folder}, but there is no {folder}/src/lib.rs. Put it back, or get \
             a fresh copy of the course.",
            Outline::PATH
        );
        let name = Library::name_of(folder);
        Ok(Library { name, files })
    }

    pub(crate) fn name_of(folder: &str) -> String {
        let name = folder.trim_end_matches('/').rsplit('/').next();
        name.unwrap_or(folder).replace('-', "_")
    }
}

/// Adds the file at `path`, or all Rust below that folder, if there is any. Like a handout, it
/// takes no hidden file and no link.
pub(crate) fn add_rust_files(root: &Path, path: &str, files: &mut Sources) -> Result<()> {
    let full = root.join(path);
    if path.ends_with(".rs") && full.is_file() {
        files.insert(path.to_string(), read_text(&full)?);
    }
    for entry in full.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') && !entry.path().is_symlink() {
            add_rust_files(root, &format!("{path}/{name}"), files)?;
        }
    }
    Ok(())
}
