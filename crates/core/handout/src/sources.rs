//! Chooses the files of a course from which a student's copy is made.
//!
//! The build scripts of `grader` and `teacher` compile this file too, so it uses std alone. It never
//! looks in exercises/, and chooses the same files in a student's copy as in the original.

use crate::listed::{self, SINGLE_FILES, is_listed, is_notice};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{Error, Result};
use std::path::Path;

/// Files by their path from the course's root, with `/` on every system.
pub type Files = BTreeMap<String, Vec<u8>>;

const MAINTAINERS_CRATES: &str = "crates/testing/";
const BUILD_OUTPUT: &[&str] = &["node_modules", "target"];
const MAX_MEBIBYTES: u64 = 16;

/// What [`collect`] found.
#[derive(Default)]
pub struct Chosen {
    pub files: Files,
    /// The paths of the links, and of the files that may not go out.
    pub left_out: BTreeSet<String>,
}

/// The files and folders that are looked through.
pub fn origins(root: &Path) -> Result<Vec<String>> {
    let mut origins: Vec<String> = SINGLE_FILES.iter().map(|&file| file.to_owned()).collect();
    origins.retain(|file| root.join(file).is_file());
    origins.extend(
        children(root, "")?
            .into_iter()
            .filter(|name| is_notice(name)),
    );
    origins.push("checks".to_owned());
    let mut crates = parts_of_crates(root)?;
    crates.retain(|path| !listed::is_of_teacher(path));
    origins.extend(crates);
    Ok(origins)
}

/// What lies directly in each crate. Naming these, and not the crates, keeps a build script from
/// running again for a change in a test.
pub fn parts_of_crates(root: &Path) -> Result<Vec<String>> {
    let mut parts = Vec::new();
    let mut waiting = vec!["crates".to_owned()];
    waiting.retain(|folder| root.join(folder).is_dir());
    while let Some(folder) = waiting.pop() {
        let is_crate = is_crate(root, &folder);
        for path in children(root, &folder)? {
            let full = root.join(&path);
            if is_crate || !full.is_dir() || full.is_symlink() {
                parts.push(path);
            } else if !path.starts_with(MAINTAINERS_CRATES) {
                waiting.push(path);
            }
        }
    }
    Ok(parts)
}

fn is_crate(root: &Path, folder: &str) -> bool {
    root.join(folder).join("Cargo.toml").is_file()
}

/// Reads those files among `origins`, and below them, that are listed or that these need.
pub fn collect(root: &Path, origins: Vec<String>) -> Result<Chosen> {
    let (mut links, mut others) = (BTreeSet::new(), BTreeSet::new());
    let mut waiting = origins;
    while let Some(path) = waiting.pop() {
        let full = root.join(&path);
        // A link may lead into solutions/.
        if full.is_symlink() && path != "checks" && !SINGLE_FILES.contains(&&*path) {
            links.insert(path);
        } else if full.is_dir() {
            waiting.extend(children(root, &path)?);
        } else if full.is_file() {
            others.insert(path);
        }
    }
    let mut files = Files::new();
    let mut wanted = others.clone();
    wanted.retain(|path| is_listed(path));
    while !wanted.is_empty() {
        others.retain(|path| !wanted.contains(path));
        let mut taken = Files::new();
        for path in wanted {
            taken.extend([read(root, path)?]);
        }
        wanted = listed::needed_by(&taken, &others);
        files.extend(taken);
    }
    others.extend(links);
    Ok(Chosen {
        files,
        left_out: others,
    })
}

fn read(root: &Path, path: String) -> Result<(String, Vec<u8>)> {
    let metadata = fs::metadata(root.join(&path)).map_err(|error| naming(&path, &error))?;
    if metadata.len() > MAX_MEBIBYTES << 20 {
        return Err(Error::other(format!(
            "{path} is over {MAX_MEBIBYTES} MiB, too large to hand out; move it away"
        )));
    }
    let bytes = fs::read(root.join(&path)).map_err(|error| naming(&path, &error))?;
    Ok((path, bytes))
}

/// The paths in a folder, but for those that nobody would mean to hand out.
fn children(root: &Path, folder: &str) -> Result<Vec<String>> {
    let mut children = Vec::new();
    for entry in fs::read_dir(root.join(folder)).map_err(|error| naming(folder, &error))? {
        let entry = entry?;
        let name = entry.file_name();
        let name = name.to_string_lossy();
        let path = match folder {
            "" => name.to_string(),
            _ => format!("{folder}/{name}"),
        };
        // A crate's own tests stay behind, and so does `checks`, a crate of tests alone. A week's
        // tests are among its checks.
        let is_test = path == "checks/Cargo.toml"
            || (name == "tests" && (folder == "checks" || is_crate(root, folder)));
        let is_by_product =
            name.starts_with('.') || name.ends_with('~') || BUILD_OUTPUT.contains(&&*name);
        if !is_test && !is_by_product {
            children.push(path);
        }
    }
    Ok(children)
}

fn naming(path: &str, error: &Error) -> Error {
    Error::new(error.kind(), format!("cannot read {path}: {error}"))
}
