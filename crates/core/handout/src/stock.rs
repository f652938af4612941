//! Tells the tools and checks as they were released from those that a teacher has changed.
//!
//! An installed program judges with the Rust that it was built from. So it may grade a course only
//! if that has the same Rust, or Rust that a release wrote and nobody has changed since.

use crate::receipt::{entries, fingerprint};
use crate::sources::Files;
use crate::{MODULE_LIST, Packed};
use anyhow::{Result, bail};
use course::{normalise, read_text};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Lists the files of earlier releases or, in a new course, the tools that it started with.
pub const FILE: &str = "checks/stock.txt";
const HEADER: &str = "search-lab stock 1 (generated: files as a release wrote them, which a newer \
                      grader may stand in for)";

/// Crates that only show, store or pack. Any other may decide a verdict.
const NOT_RULES: &[&str] = &[
    "authoring",
    "backups",
    "class",
    "course",
    "gradebook",
    "grader",
    "handout",
    "import",
    "leaks",
    "lesson",
    "report",
    "sandbox",
    "submission",
    "teacher",
    "terminal",
    "tutor",
    "visualizer",
];

/// The contents that count as unchanged, for each path.
pub struct Stock {
    built_in: BTreeMap<&'static str, &'static [u8]>,
    /// Paths and fingerprints.
    released: BTreeSet<(String, String)>,
}

impl Stock {
    pub fn of(packed: &Packed) -> Stock {
        let mut stock = Stock {
            built_in: packed.files().collect(),
            released: BTreeSet::new(),
        };
        stock.add(&normalise(stock.built_in.get(FILE).unwrap_or(&&[][..])));
        stock
    }

    fn add(&mut self, list: &str) {
        if let Some(lines) = list.strip_prefix(HEADER) {
            self.released.extend(entries(lines.lines()));
        }
    }

    pub fn has(&self, path: &str, print: &str) -> bool {
        self.released.contains(&(path.to_owned(), print.to_owned()))
            || (self.built_in.get(path)).is_some_and(|bytes| fingerprint(bytes) == print)
    }
}

/// Fails if `program`, which was built from `packed`, would grade the course at `root` by other
/// rules than its own. A folder without crates/ has none of its own.
pub fn ensure_same_rules(root: &Path, packed: &Packed, program: &str) -> Result<()> {
    if !root.join("crates").is_dir() {
        return Ok(());
    }
    let mut stock = Stock::of(packed);
    stock.add(&read_text(&root.join(FILE)).unwrap_or_default());
    // Any other new file counts only once a known one is changed to use it.
    let modules = read_text(&root.join(MODULE_LIST)).unwrap_or_default();
    let modules: Vec<String> = modules.lines().map(|it| format!("{it}mod.rs")).collect();
    let paths: BTreeSet<&str> = (stock.built_in.keys().copied())
        .chain(stock.released.iter().map(|(path, _)| path.as_str()))
        .chain(modules.iter().map(String::as_str))
        .filter(|path| is_rule(path))
        .collect();
    for path in paths {
        if let Ok(bytes) = fs::read(root.join(path))
            && stock.built_in.get(path) != Some(&&bytes[..])
            && !stock.has(path, &fingerprint(&bytes))
        {
            bail!(
                "this course's {path} is not the one that this {program} was built with, so it \
                 could judge by the wrong rules. Use the course's own: in its folder, type \
                 `cargo run -p {program} --` in place of `{program}`."
            );
        }
    }
    Ok(())
}

/// The text of [`FILE`] for a course that starts with these files.
pub fn list(files: &Files) -> String {
    let rules = files.iter().filter(|(path, _)| is_rule(path));
    let lines = rules.map(|(path, bytes)| format!("{} {path}\n", fingerprint(bytes)));
    format!("{HEADER}\n{}", lines.collect::<String>())
}

pub fn is_rule(path: &str) -> bool {
    match path.split('/').collect::<Vec<_>>()[..] {
        ["crates", name, "src", ..] => !NOT_RULES.contains(&name),
        ["checks", "src", ..] | ["checks", _, "judges" | "pictures", _, ..] => true,
        _ => false,
    }
}
