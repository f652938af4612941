//! The list of the files that a copy was given, by which a newer course tells edited from untouched.
//!
//! It lies in the copy's root, not among the backups, so that git carries it to other computers.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};

pub const FILE: &str = ".search-lab-files";
const HEADER: &str =
    "search-lab files 1 (generated: lets a newer course see which files you edited)";

/// The fingerprint of each file, by its path.
pub type Receipt = BTreeMap<String, String>;

/// Git and editors change line ends and add byte order marks; that is not an edit.
pub fn fingerprint(bytes: &[u8]) -> String {
    backups::checksum(course::normalise(bytes).as_bytes())
}

/// `None` if the folder has no receipt. A damaged line is skipped, so its file counts as edited.
pub fn read(folder: &Path) -> Result<Option<Receipt>> {
    let path = folder.join(FILE);
    let Some(bytes) = backups::read(&path)? else {
        return Ok(None);
    };
    let text = course::normalise(&bytes);
    let mut lines = text.lines().map(str::trim_end);
    ensure!(
        lines.next() == Some(HEADER),
        "{} is damaged, or comes from a newer course than this one. Restore it from git, \
         or make a copy in a new folder and move your exercise files there",
        path.display()
    );
    let is_name = |name: &str| !["", ".", ".."].contains(&name) && !name.contains(['\\', ':']);
    let entries = lines
        .filter_map(|line| line.split_once(' '))
        .filter(|(_, path)| path.split('/').all(is_name))
        .map(|(fingerprint, path)| (path.to_owned(), fingerprint.to_owned()));
    Ok(Some(entries.collect()))
}

pub fn to_text(receipt: &Receipt) -> String {
    let mut text = format!("{HEADER}\n");
    for (path, fingerprint) in receipt {
        text += &format!("{fingerprint} {path}\n");
    }
    text
}
