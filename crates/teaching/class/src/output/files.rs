//! Writes into the output folder, and destroys only what it wrote itself and can write again.

use super::names::CACHE;
use anyhow::{Context, Result};
use backups::checksum;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Write;
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// For a digest or a checksum that version 1 did not record.
pub const UNKNOWN: &str = "";
const EARLIER: &str = "earlier";
/// A line for each file written since the manifest was, so that the work of an interrupted run is
/// not taken for the teacher's edits.
const LOG: &str = ".cache/written";

#[derive(Default)]
pub struct Files {
    folder: PathBuf,
    /// The checksum of each file of the last whole run.
    earlier: BTreeMap<String, String>,
    /// The names and checksums in the log.
    interrupted: BTreeSet<(String, String)>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    written: BTreeMap<String, String>,
    set_aside: SetAside,
}

/// What a run moved out of its way.
#[derive(Default)]
pub struct SetAside {
    /// `None` if it moved nothing.
    pub folder: Option<PathBuf>,
    /// The files that were not as they had been written.
    pub edited: Vec<String>,
}

impl Files {
    pub fn open(folder: &Path, earlier: BTreeMap<String, String>) -> Result<Files> {
        fs::create_dir_all(folder.join(CACHE))?;
        let log = fs::read_to_string(folder.join(LOG)).unwrap_or_default();
        let entries = log.lines().filter_map(|line| line.split_once(' '));
        Ok(Files {
            folder: folder.to_owned(),
            earlier,
            interrupted: entries
                .map(|(sum, name)| (name.to_owned(), sum.to_owned()))
                .collect(),
            state: Mutex::default(),
        })
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let sum = checksum(bytes);
        let old = fs::read(self.folder.join(name)).ok();
        // Most of a second run's time would go on replacing files with themselves.
        if old.as_deref() != Some(bytes) {
            if old.is_some_and(|old| !self.is_ours(name, &old)) {
                self.set_aside(name)?;
            }
            let log = fs::File::options()
                .create(true)
                .append(true)
                .open(self.folder.join(LOG));
            log.and_then(|mut log| log.write_all(format!("{sum} {name}\n").as_bytes()))
                .with_context(|| format!("cannot write to {}", self.folder.display()))?;
            replace(&self.folder, name, bytes)?;
        }
        self.state().written.insert(name.to_owned(), sum);
        Ok(())
    }

    /// The text of a file of this run.
    pub fn written(&self, name: &str) -> Option<String> {
        self.state().written.get(name)?;
        fs::read_to_string(self.folder.join(name)).ok()
    }

    /// Moves a file, if there is one, to this run's folder in `earlier/`.
    pub fn set_aside(&self, name: &str) -> Result<()> {
        let path = self.folder.join(name);
        let is_inside = Path::new(name)
            .components()
            .all(|step| matches!(step, Component::Normal(_)));
        let (true, Ok(bytes)) = (is_inside, fs::read(&path)) else {
            return Ok(());
        };
        let set_aside = &mut self.state().set_aside;
        let folder = set_aside.folder.get_or_insert_with(|| {
            let mut numbered =
                (1..u32::MAX).map(|run| self.folder.join(EARLIER).join(run.to_string()));
            numbered
                .find(|folder| !folder.exists())
                .expect("no disk holds so many")
        });
        let saved = folder.join(name);
        make_parent(&saved)
            .and_then(|()| backups::rename(&path, &saved))
            .with_context(|| format!("cannot move {} to {}", path.display(), saved.display()))?;
        if !self.is_ours(name, &bytes) && self.earlier.get(name).is_none_or(|sum| sum != UNKNOWN) {
            set_aside.edited.push(name.to_owned());
        }
        Ok(())
    }

    /// Sets aside what only earlier runs wrote. Gives the checksum of each file of this one.
    pub fn close(&self) -> Result<(BTreeMap<String, String>, SetAside)> {
        let written = std::mem::take(&mut self.state().written);
        let earlier = self
            .earlier
            .keys()
            .chain(self.interrupted.iter().map(|(name, _)| name));
        for name in earlier.filter(|name| !written.contains_key(*name)) {
            // Where case does not count, `ann.txt` may be this run's `Ann.txt`.
            let path = self.folder.join(name);
            let real = path.canonicalize().ok();
            let real = real
                .as_ref()
                .and_then(|real| real.strip_prefix(self.folder.canonicalize().ok()?).ok());
            if !real.is_some_and(|real| written.contains_key(&terminal::slashed(real))) {
                self.set_aside(name)?;
                // A student's folder goes once it is empty.
                let _ = path.parent().map(fs::remove_dir);
            }
        }
        let mut set_aside = std::mem::take(&mut self.state().set_aside);
        set_aside.edited.sort();
        Ok((written, set_aside))
    }

    fn is_ours(&self, name: &str, bytes: &[u8]) -> bool {
        let sum = checksum(bytes);
        self.earlier.get(name) == Some(&sum) || self.interrupted.contains(&(name.to_owned(), sum))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A file is whole or as it was, whenever the run is interrupted.
pub fn replace(folder: &Path, name: &str, bytes: &[u8]) -> Result<()> {
    static DRAFTS: AtomicUsize = AtomicUsize::new(0);
    let draft = folder
        .join(CACHE)
        .join(format!("draft-{}", DRAFTS.fetch_add(1, Relaxed)));
    let path = folder.join(name);
    let write = || {
        make_parent(&draft)?;
        make_parent(&path)?;
        fs::write(&draft, bytes)?;
        backups::rename(&draft, &path)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

fn make_parent(path: &Path) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
