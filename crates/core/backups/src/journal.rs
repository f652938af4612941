//! The record of the change that is under way, by which the next run settles one that was killed.
//!
//! While new files are being written beside the old ones it is `preparing.txt`, and settling removes
//! them. Once all are written it becomes `decided.txt`, and settling puts them in.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::disk::{self, Staged};
use crate::record::Record;
use crate::{STATE_FOLDER, rename};

pub struct Journal<'a> {
    root: &'a Path,
    preparing: PathBuf,
    decided: PathBuf,
}

impl<'a> Journal<'a> {
    pub fn of(root: &'a Path) -> Journal<'a> {
        let folder = root.join(STATE_FOLDER);
        Journal {
            root,
            preparing: folder.join("preparing.txt"),
            decided: folder.join("decided.txt"),
        }
    }

    pub fn exists(&self) -> bool {
        self.preparing.exists() || self.decided.exists()
    }

    pub fn begin(&self, record: &Record) -> Result<()> {
        disk::write(&self.preparing, record.to_text().as_bytes(), false)
    }

    pub fn decide(&self) -> Result<()> {
        rename(&self.preparing, &self.decided)
            .with_context(|| format!("cannot write {}", self.decided.display()))
    }

    /// Forgets a change of which nothing is left to do.
    pub fn end(&self) {
        for path in [&self.preparing, &self.decided] {
            let _ = fs::remove_file(path);
        }
    }

    /// Makes the rest of a decided change, and clears away an undecided one. A file that somebody
    /// has edited since is left as it is.
    pub fn settle(&self) -> Result<()> {
        for (path, is_decided) in [(&self.preparing, false), (&self.decided, true)] {
            let Some(bytes) = disk::read(path)? else {
                continue;
            };
            // One that is cut short was killed before it wrote any file.
            let record = Record::parse(&String::from_utf8_lossy(&bytes));
            for entry in record.map_or(Vec::new(), |record| record.entries) {
                let target = self.root.join(&entry.path);
                let staged = Staged::beside(&target);
                if is_decided && entry.was(disk::read(&target)?.as_deref()) {
                    if entry.is_removal() {
                        disk::remove(&target, self.root)?;
                    } else if staged.read()?.is_some_and(|bytes| entry.became(&bytes)) {
                        staged.commit()?;
                    }
                }
                staged.discard(self.root);
            }
        }
        self.end();
        Ok(())
    }
}
