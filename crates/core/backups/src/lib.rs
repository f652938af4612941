//! Replaces files without losing any, and takes replacements back. It knows only paths and bytes.
//!
//! Every change goes in three steps: write the new files beside the old ones, copy the old ones to
//! a numbered folder in `.search-lab/backups/`, then rename the new ones into place. A full disk
//! stops it before the third step, and being killed leaves every file whole and saved.
//! Whoever next opens the backups clears away a killed change, or finishes it.

mod change;
mod disk;
mod journal;
mod lock;
mod platform;
mod record;
mod store;
mod transaction;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use change::Step;
pub use change::{Change, Replaced};
use disk::Staged;
pub use disk::{STATE_FOLDER, read};
use journal::Journal;
pub use lock::FileLock;
pub use platform::rename;
pub use record::checksum;
use store::Store;
pub use store::is_saved_under;
use transaction::{Kind, Transaction};

const LOCK: &str = "lock";

/// What [`Backups::undo`] did.
#[derive(Debug)]
pub struct Undone {
    /// The label of the replacement that was taken back.
    pub label: String,
    /// The files put back, and the folder that holds what they were a moment ago.
    pub replaced: Replaced,
    /// Those of them that had been edited since the replacement.
    pub edited: Vec<PathBuf>,
}

/// A course's backups. Only one is open at a time, across processes, so drop it soon.
pub struct Backups {
    root: PathBuf,
    store: Store,
    _lock: FileLock,
}

/// Settles any change to the course at `root` that was killed, so that its files can be read.
pub fn finish_interrupted(root: &Path) -> Result<()> {
    if Journal::of(root).exists() {
        Backups::open(root)?;
    }
    Ok(())
}

impl Backups {
    /// Opens the backups of the course at `root`, waiting for whoever has them open.
    pub fn open(root: &Path) -> Result<Backups> {
        let path = root.join(STATE_FOLDER).join(LOCK);
        let lock = FileLock::wait_for(&path).with_context(|| {
            let path = path.display();
            format!("cannot lock {path}; check that the disk has room and is writable")
        })?;
        let settled = Journal::of(root).settle();
        settled.context("cannot finish the command that was stopped here; run this one again")?;
        Ok(Backups {
            _lock: lock,
            root: root.to_owned(),
            store: Store::new(root),
        })
    }

    /// Makes the changes so that [`Backups::undo`] can take them back. All lie inside the course.
    ///
    /// The label, such as `reset week05`, names the backup. If nothing differs, none is made.
    pub fn replace(&self, label: &str, changes: &[Change]) -> Result<Replaced> {
        self.apply(label, Kind::Undoable, &self.plan(changes)?)
    }

    /// Makes the changes and saves what they replace, but out of the reach of [`Backups::undo`].
    /// The files may lie outside the course. Of those inside, all change or none, even if it is killed.
    pub fn overwrite(&self, label: &str, changes: &[Change]) -> Result<Replaced> {
        self.apply(label, Kind::Saved, &self.plan(changes)?)
    }

    /// Like [`Backups::overwrite`], but keeps no copy: only for files that are nobody's work.
    pub fn overwrite_unsaved(&self, label: &str, changes: &[Change]) -> Result<Replaced> {
        self.apply(label, Kind::Unsaved, &self.plan(changes)?)
    }

    /// Deletes what [`Backups::overwrite`] has saved under this label, which must be nobody's work.
    pub fn forget(&self, label: &str) -> Result<()> {
        self.store.remove_all(label)
    }

    /// Takes back the latest replacement that still stands, if there is one.
    pub fn undo(&self) -> Result<Option<Undone>> {
        let Some(backup) = self.store.latest()? else {
            return Ok(None);
        };
        let steps = self.plan(&backup.changes_back()?)?;
        let edited = steps
            .iter()
            .filter(|step| backup.record.was_edited(step))
            .map(|step| step.path.clone())
            .collect();
        let replaced = self.apply("before undo", Kind::Undo, &steps)?;
        // Last, so that an undo that is killed is finished by the next one.
        backup.mark_undone()?;
        Ok(Some(Undone {
            label: backup.record.label,
            replaced,
            edited,
        }))
    }

    /// Writes a file in one step and keeps no copy: for the tools' own state, never for work.
    pub fn write_state(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let staged = Staged::beside(&self.root.join(STATE_FOLDER).join(name));
        staged.write(bytes)?;
        staged.commit()
    }

    /// Closes the backups, and removes their folder if nothing was ever saved in it.
    pub fn close_and_remove_if_unused(self) {
        let root = self.root.clone();
        drop(self);
        let _ = disk::remove(&root.join(STATE_FOLDER).join(LOCK), &root);
    }

    /// The changes that make a difference, in their order. Of two for one file, the later counts.
    fn plan(&self, changes: &[Change]) -> Result<Vec<Step>> {
        let mut steps: Vec<Step> = Vec::new();
        for Change { path, bytes } in changes {
            let path = path.strip_prefix(&self.root).unwrap_or(path);
            // A killed run left it. It is nobody's work, and this run may need its name.
            if bytes.is_none() && Staged::is_name_of(path) {
                let _ = std::fs::remove_file(self.root.join(path));
                continue;
            }
            steps.retain(|step| step.path != path);
            let before = disk::read(&self.root.join(path))?;
            if before != *bytes {
                steps.push(Step {
                    path: path.to_owned(),
                    before,
                    after: bytes.clone(),
                });
            }
        }
        Ok(steps)
    }

    fn apply(&self, label: &str, kind: Kind, steps: &[Step]) -> Result<Replaced> {
        Transaction::new(&self.root, label, kind, steps).run()
    }
}
