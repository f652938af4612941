//! The list of what a replacement did, which is all that undo needs beside the saved files.
//!
//! ```text
//! search-lab backup 1
//! reset week05
//! BEFORE AFTER exercises/week05/src/lib.rs
//! end
//! ```
//! `BEFORE` and `AFTER` are checksums of the file's contents, or `none` where there was no file.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::change::Step;

const HEADER: &str = "search-lab backup 1";
const FOOTER: &str = "end";
const NO_FILE: &str = "none";

pub struct Record {
    pub label: String,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    /// From the course's root, with `/` on every system.
    pub path: String,
    before: String,
    after: String,
}

impl Record {
    pub fn of(label: &str, steps: &[Step]) -> Result<Record> {
        let entries = steps.iter().map(Entry::of).collect::<Result<_>>()?;
        Ok(Record::new(label, entries))
    }

    /// Passes over the files outside the course.
    pub fn of_those_inside(label: &str, steps: &[Step]) -> Record {
        Record::new(label, steps.iter().flat_map(Entry::of).collect())
    }

    fn new(label: &str, entries: Vec<Entry>) -> Record {
        let label = label.replace(char::is_control, " ");
        Record { label, entries }
    }

    pub fn parse(text: &str) -> Result<Record> {
        let mut lines = text.lines();
        ensure!(
            lines.next() == Some(HEADER),
            "its record is damaged, or was written by a newer version"
        );
        ensure!(lines.next_back() == Some(FOOTER), "its record is cut short");
        let label = lines.next().context("its record has no label")?;
        let entry = |line: &str| {
            let (before, rest) = line.split_once(' ')?;
            let (after, path) = rest.split_once(' ')?;
            Some(Entry {
                path: portable(Path::new(path)).ok()?,
                before: before.to_owned(),
                after: after.to_owned(),
            })
        };
        let entries = lines.map(entry).collect::<Option<_>>();
        let entries = entries.context("a line of its record is damaged")?;
        Ok(Record::new(label, entries))
    }

    pub fn to_text(&self) -> String {
        let mut text = format!("{HEADER}\n{}\n", self.label);
        for entry in &self.entries {
            text += &format!("{} {} {}\n", entry.before, entry.after, entry.path);
        }
        text + FOOTER + "\n"
    }

    /// Whether the file that `step` is about to replace is not what this replacement left there.
    pub fn was_edited(&self, step: &Step) -> bool {
        let now = fingerprint(step.before.as_deref());
        let left_so = |entry: &Entry| entry.after == now && Path::new(&entry.path) == step.path;
        step.before.is_some() && !self.entries.iter().any(left_so)
    }
}

impl Entry {
    fn of(step: &Step) -> Result<Entry> {
        Ok(Entry {
            path: portable(&step.path)?,
            before: fingerprint(step.before.as_deref()),
            after: fingerprint(step.after.as_deref()),
        })
    }

    pub fn is_removal(&self) -> bool {
        self.after == NO_FILE
    }

    /// Whether these are the contents that the replacement gave the file.
    pub fn became(&self, bytes: &[u8]) -> bool {
        self.after == checksum(bytes)
    }

    /// Whether these are the contents that the replacement found.
    pub fn was(&self, bytes: Option<&[u8]>) -> bool {
        self.before == fingerprint(bytes)
    }
}

/// The plain names in a path: no root, drive, `.` or `..`.
pub fn names(path: &Path) -> PathBuf {
    let is_name = |part: &Component| matches!(part, Component::Normal(_));
    path.components().filter(is_name).collect()
}

/// Whether a record can list the path.
pub fn is_inside(path: &Path) -> bool {
    portable(path).is_ok()
}

fn portable(path: &Path) -> Result<String> {
    let name = |part| match part {
        Component::Normal(name) => name
            .to_str()
            .filter(|name| !name.contains(char::is_control)),
        _ => None,
    };
    let names: Option<Vec<_>> = path.components().map(name).collect();
    names
        .filter(|names| !names.is_empty())
        .map(|names| names.join("/"))
        .with_context(|| format!("{path:?} is not a plain path inside the course"))
}

fn fingerprint(bytes: Option<&[u8]>) -> String {
    bytes.map_or(NO_FILE.to_owned(), checksum)
}

/// A short name for some bytes that is the same in every version.
pub fn checksum(bytes: &[u8]) -> String {
    let hash = harness::digest(bytes);
    format!("{hash:016x}")
}
