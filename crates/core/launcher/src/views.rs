//! Finds the views in a course's checks/, and tells one version of them from another.
//!
//! The visualizer's build script compiles this file too, so it uses std alone.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// For each `WEEK/views/` that has a mod.rs, the week's name and a digest of the folder.
pub fn digests(checks: &Path) -> io::Result<BTreeMap<String, u64>> {
    let mut digests = BTreeMap::new();
    for entry in fs::read_dir(checks)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let folder = entry.path().join("views");
        if is_name_of_a_week(&name) && folder.join("mod.rs").is_file() {
            digests.insert(name, digest(&folder)?);
        }
    }
    Ok(digests)
}

/// A copy such as `week07 old` is no week.
fn is_name_of_a_week(name: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
    name.starts_with(char::is_alphabetic) && name.chars().all(is_allowed)
}

/// FNV-1a, since std's hash may differ between the compilers of two programs. Line ends and the
/// kind of slash are left out, so that a course has the same digest on every system.
fn digest(folder: &Path) -> io::Result<u64> {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for path in files_below(folder) {
        let name = path.strip_prefix(folder).unwrap_or(&path);
        let name = name.to_string_lossy().replace('\\', "/");
        for byte in [name.into_bytes(), fs::read(&path)?].concat() {
            if byte != b'\r' {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
            }
        }
    }
    Ok(hash)
}

/// In order, and without what editors and file managers leave behind.
pub fn files_below(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let mut by_products = ["~", "#", ".bak", ".orig", ".rej"].iter();
        if name.starts_with('.') || by_products.any(|ending| name.ends_with(ending)) {
            continue;
        }
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            files.extend(files_below(&entry.path()));
        } else {
            files.push(entry.path());
        }
    }
    files.sort();
    files
}
