//! Chooses the files of a course from which a student's copy is made.
//!
//! The build scripts of `grader` and `teacher` compile this file too, so it uses std alone. It never
//! looks in exercises/, and chooses the same files in a student's copy as in the original.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Error, Result};
use std::path::Path;

/// Files by their path from the course's root, with `/` on every system.
pub type Files = BTreeMap<String, Vec<u8>>;

pub const LOCK_FILE: &str = "Cargo.lock";
pub const RECEIPT: &str = ".search-lab-files";

const SINGLE_FILES: &[&str] = &[
    ".cargo/config.toml",
    ".gitattributes",
    ".gitignore",
    "Cargo.toml",
    LOCK_FILE,
    "clippy.toml",
    "rustfmt.toml",
    "docs/challenges.md",
    "docs/maps.md",
    "docs/race.svg",
    "docs/students.md",
    "docs/visualizer.md",
];
/// `teacher` and the libraries that only it uses.
const TEACHERS_CRATES: &[&str] = &["class", "gradebook", "sandbox", "teacher"];
const MAINTAINERS_CRATES: &[&str] = &["bench", "testkit"];
const LEFT_OUT: &[&str] = &["node_modules", "target"];
/// How the names of licences and credits begin, in any case.
const NOTICES: &[&str] = &["copying", "credits", "licence", "license", "notice"];
/// What editors, merges and insta leave beside a file.
const LITTER: &[&str] = &["~", "#", ".bak", ".new", ".orig", ".pending-snap", ".rej"];
const MAX_MEBIBYTES: u64 = 16;

/// The files and folders that are taken.
pub fn origins(root: &Path) -> Result<Vec<String>> {
    let mut origins: Vec<String> = SINGLE_FILES.iter().map(|&file| file.to_owned()).collect();
    origins.retain(|file| root.join(file).is_file());
    origins.extend(children(root, "")?.into_iter().filter(|it| is_notice(it)));
    origins.push("checks".to_owned());
    for path in children(root, "crates")? {
        let name = &path["crates/".len()..];
        if is_notice(name) {
            origins.push(path);
        } else if !TEACHERS_CRATES.contains(&name)
            && !MAINTAINERS_CRATES.contains(&name)
            && root.join(&path).is_dir()
        {
            origins.extend(children(root, &path)?);
        }
    }
    Ok(origins)
}

/// The files and folders that `teacher` is built from, besides [`origins`].
pub fn teachers_origins(root: &Path) -> Result<Vec<String>> {
    let mut origins = Vec::new();
    for path in children(root, "crates")? {
        if TEACHERS_CRATES.contains(&&path["crates/".len()..]) {
            origins.extend(children(root, &path)?);
        }
    }
    Ok(origins)
}

pub fn is_notice(name: &str) -> bool {
    let name = name.to_lowercase();
    NOTICES.iter().any(|start| name.starts_with(start))
}

/// Reads these files, and what is taken from these folders.
pub fn collect(root: &Path, origins: Vec<String>) -> Result<Files> {
    let mut files = Files::new();
    let mut waiting = origins;
    while let Some(path) = waiting.pop() {
        let metadata = fs::metadata(root.join(&path)).map_err(|error| naming(&path, &error))?;
        if metadata.is_dir() {
            waiting.extend(children(root, &path)?);
        } else if metadata.len() > MAX_MEBIBYTES << 20 {
            return Err(Error::other(format!(
                "{path} is over {MAX_MEBIBYTES} MiB, too large to hand out; move it away"
            )));
        } else if metadata.is_file() {
            let bytes = fs::read(root.join(&path)).map_err(|error| naming(&path, &error))?;
            files.insert(path, bytes);
        }
    }
    Ok(files)
}

pub fn children(root: &Path, folder: &str) -> Result<Vec<String>> {
    let mut children = Vec::new();
    for entry in fs::read_dir(root.join(folder)).map_err(|error| naming(folder, &error))? {
        let entry = entry?;
        let name = entry.file_name();
        let name = name.to_string_lossy();
        let path = match folder {
            "" => name.to_string(),
            _ => format!("{folder}/{name}"),
        };
        // A crate's own tests stay behind. A week's are among its checks.
        let parts: Vec<&str> = path.split('/').collect();
        let is_test = matches!(parts[..], ["checks", "tests"] | ["crates", _, "tests"]);
        // A link may lead into solutions/.
        let unwanted = entry.file_type()?.is_symlink()
            || is_test
            || name.starts_with('.')
            || LEFT_OUT.contains(&&*name)
            || LITTER.iter().any(|end| name.ends_with(end));
        if !unwanted {
            children.push(path);
        }
    }
    Ok(children)
}

fn naming(path: &str, error: &Error) -> Error {
    Error::new(error.kind(), format!("cannot read {path}: {error}"))
}
