//! Writes a handout into a folder: a new one, or one that holds an older copy.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt, fs};

use anyhow::{Context, Result, ensure};
use backups::{Backups, Change, Replaced};

use crate::receipt::{self, Fingerprints, Giver, Receipt, fingerprint};
use crate::sources::{Files, LOCK_FILE};
use crate::{Handout, week_of};

/// What writing a handout did. It prints as a report for whoever asked for it.
pub struct Delivery {
    folder: PathBuf,
    weeks: Vec<String>,
    is_new: bool,
    replaced: Replaced,
    edited: Vec<Edited>,
}

/// A file that was left alone.
struct Edited {
    path: String,
    has_newer_version: bool,
}

impl Handout {
    /// Writes the copy into `folder`. If that holds an older copy, its untouched files are brought
    /// up to date; its edited files stay, and so do weeks and solutions that this handout lacks.
    pub fn write_to(&self, folder: &Path) -> Result<Delivery> {
        let found = Receipt::read(folder)?;
        let is_new = found.is_none();
        found.map_or(Ok(()), |old| self.ensure_same_course(folder, &old))?;
        ensure!(
            !is_new || looks_empty(folder)?,
            "{} holds other files, and is not a student's copy of the course (it has no {}). \
             Name a new or empty folder",
            folder.display(),
            receipt::FILE
        );
        let folder_name = folder.to_owned();
        let folder = &std::path::absolute(folder)?;
        let backups = Backups::open(folder)?;
        let old = Receipt::read(folder)?.unwrap_or_default().files;

        let mut weeks: BTreeSet<String> = self.starters.keys().cloned().collect();
        let mut new = Fingerprints::new();
        for (path, fingerprint) in &old {
            if let Some(week) = week_of(path)
                && !self.starters.contains_key(week)
                && folder.join("exercises").join(week).is_dir()
            {
                weeks.insert(week.to_owned());
                new.insert(path.clone(), fingerprint.clone());
            } else if path.starts_with("solutions/") && !self.has_solutions_of(week_of(path)) {
                new.insert(path.clone(), fingerprint.clone());
            }
        }
        let files = self.files_among(&weeks)?;
        for (path, bytes) in &files {
            new.insert(path.clone(), fingerprint(bytes));
        }

        let (mut changes, edited) = compare(folder, &files, &old, &new)?;
        // A run that is killed must be finished by the next. So a new folder is marked as a copy
        // first, and an old one keeps its old receipt until its files are new.
        let giver = match self.stock {
            Some(_) => Giver::Grader,
            None => Giver::Teacher,
        };
        let new_receipt = Change::write(receipt::FILE, Receipt { giver, files: new }.to_string());
        if is_new {
            backups.overwrite("update", &[new_receipt])?;
        } else {
            changes.push(new_receipt);
        }
        let mut replaced = backups.overwrite("update", &changes)?;
        replaced
            .changed
            .retain(|path| path != Path::new(receipt::FILE));
        if !replaced.changed.is_empty() {
            trim_lock_file(folder);
        }
        if is_new {
            backups.close_and_remove_if_unused();
        }
        Ok(Delivery {
            folder: folder_name,
            weeks: self.outline()?.sorted(weeks),
            is_new,
            replaced,
            edited,
        })
    }
}

/// Hidden files do not count, so that a fresh git repository will do.
pub fn looks_empty(folder: &Path) -> Result<bool> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(true),
        other => other.with_context(|| format!("cannot read {}", folder.display()))?,
    };
    let mut names = entries.flatten().map(|entry| entry.file_name());
    Ok(names.all(|name| name.to_string_lossy().starts_with('.')))
}

fn compare(
    folder: &Path,
    files: &Files,
    old: &Fingerprints,
    new: &Fingerprints,
) -> Result<(Vec<Change>, Vec<Edited>)> {
    let on_disk = |path: &str| -> Result<_> {
        let bytes = backups::read(&folder.join(path))?;
        Ok(bytes.as_deref().map(fingerprint))
    };
    let (mut changes, mut edited) = (Vec::new(), Vec::new());
    for (path, bytes) in files {
        let now = on_disk(path)?;
        let (now, was, wanted) = (now.as_ref(), old.get(path), new.get(path));
        // Cargo rewrites its lock file, so a change there is nobody's work.
        let is_lock = path == LOCK_FILE;
        if now == wanted || (is_lock && now.is_some() && was == wanted) {
            continue;
        }
        if now.is_none() || now == was || is_lock {
            changes.push(Change::write(path, bytes.as_slice()));
        } else {
            edited.push(Edited {
                path: path.clone(),
                has_newer_version: was != wanted,
            });
        }
    }
    for (path, was) in old {
        if !new.contains_key(path) && on_disk(path)?.as_ref() == Some(was) {
            changes.push(Change::remove(path));
        }
    }
    Ok((changes, edited))
}

/// Has cargo drop what only teachers and tests need, keeping every version. If it cannot do so
/// now, the first build does.
pub fn trim_lock_file(folder: &Path) {
    let _ = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["update", "--workspace", "--offline", "--manifest-path"])
        .arg(folder.join("Cargo.toml"))
        .output();
}

impl fmt::Display for Delivery {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let folder = self.folder.display();
        let weeks = self.weeks.join(", ");
        match self.replaced.changed.len() {
            _ if self.is_new => writeln!(f, "Made a student's course in {folder}, with {weeks}.")?,
            0 => writeln!(f, "{folder} is up to date, with {weeks}.")?,
            1 => writeln!(f, "Updated 1 file in {folder}, which has {weeks}.")?,
            count => writeln!(f, "Updated {count} files in {folder}, which has {weeks}.")?,
        }
        if let Some(saved_in) = &self.replaced.saved_in {
            writeln!(
                f,
                "The old files are in {}",
                self.folder.join(saved_in).display()
            )?;
        }
        if !self.edited.is_empty() {
            writeln!(f, "Edited files left as they are: {}.", self.edited.len())?;
        }
        let mut outdated = self
            .edited
            .iter()
            .filter(|file| file.has_newer_version)
            .peekable();
        if outdated.peek().is_some() {
            writeln!(
                f,
                "The course has a newer version of these. To get one, move yours away and run this again:"
            )?;
        }
        outdated.try_for_each(|file| writeln!(f, "  {}", file.path))
    }
}
