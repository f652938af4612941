//! The numbered folders in `.search-lab/backups/`. None that holds work is ever deleted.
//!
//! `0003-reset-week05/` holds the old files at their old paths. If it can be undone it also holds a
//! record, which is renamed once it has been.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::change::{Change, Step};
use crate::record::{self, Record};
use crate::{STATE_FOLDER, disk};

const FOLDER: &str = "backups";
const RECORD: &str = "backup-record.txt";
const UNDONE_RECORD: &str = "backup-record-undone.txt";
const UNFINISHED: &str = "unfinished";
const MAX_LABEL_IN_NAME: usize = 48;

pub struct Store {
    root: PathBuf,
    folder: PathBuf,
}

/// A backup that can be undone.
pub struct Backup {
    pub record: Record,
    folder: PathBuf,
}

impl Store {
    pub fn new(root: &Path) -> Store {
        Store {
            root: root.to_owned(),
            folder: root.join(STATE_FOLDER).join(FOLDER),
        }
    }

    /// Saves the files that `steps` replace. Returns the new folder, from the course's root.
    pub fn add(&self, label: &str, steps: &[Step], record: Option<&Record>) -> Result<PathBuf> {
        let last = self.numbered()?.last().map_or(0, |(number, _)| *number);
        let words: String = label
            .chars()
            .map(|c| if c.is_ascii_alphanumeric() { c } else { '-' })
            .take(MAX_LABEL_IN_NAME)
            .collect();
        let folder = self.folder.join(format!("{:04}-{words}", last + 1));

        // A backup gets its number only when it is whole. Until then no file has been replaced.
        let unfinished = self.folder.join(UNFINISHED);
        let _ = fs::remove_dir_all(&unfinished);
        let saved = fill(&unfinished, steps, record).and_then(|()| {
            crate::rename(&unfinished, &folder)
                .with_context(|| format!("cannot create {}", folder.display()))
        });
        if saved.is_err() {
            let _ = fs::remove_dir_all(&unfinished);
        }
        saved?;
        Ok(folder
            .strip_prefix(&self.root)
            .unwrap_or(&folder)
            .to_owned())
    }

    /// Removes the backups with this one-word label that cannot be undone, and any unfinished one.
    pub fn remove_all(&self, label: &str) -> Result<()> {
        for (number, folder) in self.numbered()? {
            if folder.ends_with(format!("{number:04}-{label}")) && !folder.join(RECORD).exists() {
                fs::remove_dir_all(&folder)
                    .with_context(|| format!("cannot remove {}", folder.display()))?;
            }
        }
        let _ = fs::remove_dir_all(self.folder.join(UNFINISHED));
        let _ = fs::remove_dir(&self.folder);
        Ok(())
    }

    /// The newest backup that has not been undone.
    pub fn latest(&self) -> Result<Option<Backup>> {
        for (_, folder) in self.numbered()?.into_iter().rev() {
            if let Some(bytes) = disk::read(&folder.join(RECORD))? {
                let record = Record::parse(&String::from_utf8_lossy(&bytes));
                let record = record.with_context(|| unusable(&folder))?;
                return Ok(Some(Backup { record, folder }));
            }
        }
        Ok(None)
    }

    /// Oldest first.
    fn numbered(&self) -> Result<Vec<(u64, PathBuf)>> {
        let unreadable = || format!("cannot read {}", self.folder.display());
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            other => other.with_context(unreadable)?,
        };
        let mut found = Vec::new();
        for entry in entries {
            let entry = entry.with_context(unreadable)?;
            if let Some((number, _)) = entry.file_name().to_string_lossy().split_once('-')
                && let Ok(number) = number.parse::<u32>()
                && entry.path().is_dir()
            {
                found.push((u64::from(number), entry.path()));
            }
        }
        found.sort();
        Ok(found)
    }
}

impl Backup {
    /// The changes that put every file back.
    pub fn changes_back(&self) -> Result<Vec<Change>> {
        let mut changes = Vec::new();
        for entry in &self.record.entries {
            let bytes = disk::read(&self.folder.join(&entry.path))?;
            ensure!(
                entry.was(bytes.as_deref()),
                "{}: its copy of {} is missing or has changed",
                unusable(&self.folder),
                entry.path
            );
            let path = PathBuf::from(&entry.path);
            changes.push(Change { path, bytes });
        }
        Ok(changes)
    }

    pub fn mark_undone(&self) -> Result<()> {
        crate::rename(&self.folder.join(RECORD), &self.folder.join(UNDONE_RECORD))
            .with_context(|| format!("cannot write in {}", self.folder.display()))
    }
}

/// Whether [`crate::Backups::forget`] removes this file, whose path starts from the course's root.
pub fn is_saved_under(label: &str, path: &str) -> bool {
    match path.split('/').collect::<Vec<_>>()[..] {
        [STATE_FOLDER, FOLDER, backup, _, ..] => {
            let is_numbered =
                |(number, rest): (&str, &str)| number.parse::<u32>().is_ok() && rest == label;
            backup == UNFINISHED || backup.split_once('-').is_some_and(is_numbered)
        }
        _ => false,
    }
}

fn fill(folder: &Path, steps: &[Step], record: Option<&Record>) -> Result<()> {
    for step in steps {
        if let Some(bytes) = &step.before {
            disk::write(&folder.join(record::names(&step.path)), bytes, true)?;
        }
    }
    match record {
        Some(record) => disk::write(&folder.join(RECORD), record.to_text().as_bytes(), true),
        None => Ok(()),
    }
}

fn unusable(folder: &Path) -> String {
    format!(
        "cannot undo {} (copy what you need from that folder, then move it away to reach older backups)",
        folder.display()
    )
}
