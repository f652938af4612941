//! Tells the parts of a course that are as a release wrote them from those that a teacher changed.
//!
//! A part is a crate, a week's checks, or a folder of Rust among those. released.txt has a digest of
//! each, for each way in which it was shipped.

use anyhow::Result;
use handout::receipt::{Fingerprints, fingerprint};
use std::collections::BTreeMap;
use std::path::Path;

const RELEASED: &str = include_str!("released.txt");
/// Only the search course came with these. In another, such a crate is the teacher's.
const CRATES_OF_SEARCH: [&str; 7] = [
    "bench",
    "mapfile",
    "maze",
    "scenes",
    "submission",
    "testkit",
    "visualizer",
];

/// The digest of each part of one course.
pub struct Parts {
    pub digests: BTreeMap<String, String>,
    pub(crate) has_maps: bool,
}

impl Parts {
    /// As they are in a folder.
    pub fn in_folder(root: &Path) -> Result<Parts> {
        let paths = handout::files_below(root);
        let files = crate::read(root, paths.iter().filter(|path| is_compared(path)))?;
        let prints = files.into_iter().map(|(path, bytes)| {
            // A README begins with the course's title.
            let mut lines = bytes.splitn(2, |&byte| byte == b'\n');
            let print = match path.as_str() {
                "README.md" => fingerprint(lines.nth(1).unwrap_or_default()),
                _ => fingerprint(&bytes),
            };
            (path, print)
        });
        Ok(Parts::of(&course::by_path(prints)))
    }

    /// As they were given, if these are a receipt's fingerprints.
    pub fn of(files: &Fingerprints) -> Parts {
        let mut lists: BTreeMap<String, String> = BTreeMap::new();
        for (path, print) in files.iter().filter(|(path, _)| is_compared(path)) {
            if let Some(part) = part_of(path) {
                *lists.entry(part).or_default() += &format!("{print} {path}\n");
            }
        }
        let digests = lists
            .into_iter()
            .map(|(part, list)| (part, backups::checksum(list.as_bytes())));
        Parts {
            digests: course::by_path(digests),
            has_maps: files.keys().any(|path| crate::is_of_maps(path)),
        }
    }

    pub(crate) fn is_untouched(&self, part: &str) -> bool {
        let digest = self.digests.get(part);
        digest.is_some_and(|digest| released_digests(part).any(|released| released == digest))
    }

    /// Whether the file lies in a part that is untouched.
    pub(crate) fn is_ours(&self, path: &str) -> bool {
        part_of(path).is_some_and(|part| self.is_untouched(&part))
    }

    /// Whether the file, changed or not, belongs to the tools that a release put in this course.
    pub(crate) fn is_of_old_tools(&self, path: &str) -> bool {
        match path.split('/').collect::<Vec<_>>()[..] {
            ["crates", "LICENSE"] | ["checks", "src", ..] => true,
            [
                "checks",
                "Cargo.toml" | "build.rs" | "modules.txt" | "stock.txt",
            ] => true,
            ["crates", name, ..] => {
                released_digests(&format!("crates/{name}")).next().is_some()
                    && (self.has_maps || !CRATES_OF_SEARCH.contains(&name))
            }
            _ => false,
        }
    }

    /// The parts of those tools that somebody has changed.
    pub(crate) fn changed_tools(&self) -> impl Iterator<Item = &String> {
        let parts = self.digests.keys();
        parts.filter(|part| self.is_of_old_tools(part) && !self.is_untouched(part))
    }
}

fn released_digests(part: &str) -> impl Iterator<Item = &'static str> {
    let mut lines = RELEASED.lines().filter_map(|line| line.split_once(' '));
    let digests = lines.find(|(name, _)| *name == part);
    digests.into_iter().flat_map(|(_, all)| all.split(' '))
}

pub(crate) fn part_of(path: &str) -> Option<String> {
    let parts: Vec<&str> = path.split('/').collect();
    let length = match parts[..] {
        ["checks", "build.rs"] => return Some("checks/src".to_owned()),
        ["README.md"] | ["docs", _, ..] => 1,
        ["checks", _, "judges" | "pictures" | "views", _, ..] => 3,
        ["checks", "errors.toml"] | ["checks" | "crates", _, _, ..] => 2,
        _ => return None,
    };
    Some(parts[..length].join("/"))
}

/// Manifests were written again for each copy, and tests were in none.
fn is_compared(path: &str) -> bool {
    let parts: Vec<&str> = path.split('/').collect();
    let is_litter = parts.iter().any(|name| name.starts_with('.'))
        || path.ends_with('~')
        || handout::is_backup(path);
    let is_in_every_copy = !matches!(
        parts[..],
        ["crates", _, "Cargo.toml" | "tests", ..] | ["checks", "tests", ..]
    );
    part_of(path).is_some() && is_in_every_copy && !is_litter
}
