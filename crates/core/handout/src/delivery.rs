//! Writes a handout into a folder: a new one, or one that holds an older copy.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt, fs};

use anyhow::{Context, Result, ensure};
use backups::{Backups, Change, Replaced};

use crate::listed::LOCK_FILE;
use crate::receipt::{self, Fingerprints, Receipt, fingerprint};
use crate::sources::Files;
use crate::{Handout, week_of};

/// Names the backups of files that an update replaced. Nobody had edited any of them.
const LABEL: &str = "update";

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

/// What an update of a folder will do.
struct Plan {
    weeks: BTreeSet<String>,
    changes: Vec<Change>,
    edited: Vec<Edited>,
    receipt: Fingerprints,
}

impl Handout {
    /// Writes the copy into `folder`. If that holds an older copy, its untouched files are brought
    /// up to date; its edited files stay, and so do weeks and solutions that this handout lacks.
    pub fn write_to(&self, folder: &Path) -> Result<Delivery> {
        self.write(folder, self.receipt_of_own_copy(folder)?)
    }

    /// The same for a copy whose receipt the caller has read, as `old`.
    pub fn write_over(&self, folder: &Path, old: Receipt) -> Result<Delivery> {
        self.ensure_same_course(folder, &old)?;
        self.write(folder, Some(old))
    }

    fn write(&self, folder: &Path, old: Option<Receipt>) -> Result<Delivery> {
        let is_new = old.is_none();
        let folder_name = folder.to_owned();
        let folder = &std::path::absolute(folder)?;
        let backups = Backups::open(folder)?;
        let mut plan = self.plan(folder, old)?;

        // A run that is killed must be finished by the next. So a new folder is marked as a copy
        // first, and an old one keeps its old receipt until its files are new.
        let (giver, files) = (self.giver, plan.receipt);
        let new_receipt = Change::write(receipt::FILE, Receipt { giver, files }.to_string());
        if is_new {
            backups.overwrite(LABEL, &[new_receipt])?;
        } else {
            plan.changes.push(new_receipt);
        }
        // A teacher publishes the folder, so it must keep no file that they have taken back.
        let mut replaced = if self.is_for_publishing {
            backups.forget(LABEL)?;
            // The grader's cache has a copy of whatever was last graded there.
            let _ = fs::remove_dir_all(folder.join("target").join("search-lab"));
            backups.overwrite_unsaved(LABEL, &plan.changes)?
        } else {
            backups.overwrite(LABEL, &plan.changes)?
        };
        replaced
            .changed
            .retain(|path| path != Path::new(receipt::FILE));
        trim_lock_file(folder);
        if is_new || self.is_for_publishing {
            backups.close_and_remove_if_unused();
        }
        Ok(Delivery {
            folder: folder_name,
            weeks: self.outline()?.sorted(plan.weeks),
            is_new,
            replaced,
            edited: plan.edited,
        })
    }

    /// The paths of the files in `folder` that a teacher's update will leave as they are.
    pub fn untouched_in(&self, folder: &Path) -> Result<Vec<String>> {
        let old = self.receipt_of_own_copy(folder)?;
        let mut paths = files_below(folder);
        let changes = self.plan(folder, old)?.changes;
        let changed: Vec<&Path> = changes.iter().map(Change::path).collect();
        paths.retain(|path| {
            let is_forgotten = backups::is_saved_under(LABEL, path);
            path != receipt::FILE && !is_forgotten && !changed.contains(&Path::new(path))
        });
        Ok(paths)
    }

    /// The paths of the handout's files that somebody has changed in `folder`.
    pub fn edited_in(&self, folder: &Path) -> Result<Vec<String>> {
        let edited = self.plan(folder, Receipt::read(folder)?)?.edited;
        Ok(edited.into_iter().map(|file| file.path).collect())
    }

    /// Fails unless `folder` is empty or a copy of this course.
    pub fn ensure_fits(&self, folder: &Path) -> Result<()> {
        self.receipt_of_own_copy(folder).map(drop)
    }

    /// `None` for an empty folder.
    fn receipt_of_own_copy(&self, folder: &Path) -> Result<Option<Receipt>> {
        backups::finish_interrupted(folder)?;
        let found = Receipt::read(folder)?;
        match &found {
            Some(old) => self.ensure_same_course(folder, old)?,
            None => ensure!(
                looks_empty(folder)?,
                "{} holds other files, and is not a student's copy of the course (it has no {}). \
                 Name a new or empty folder",
                folder.display(),
                receipt::FILE
            ),
        }
        Ok(found)
    }

    fn plan(&self, folder: &Path, old: Option<Receipt>) -> Result<Plan> {
        let old = old.unwrap_or_default().files;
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
        let (changes, edited) = compare(folder, &files, &old, &new)?;
        Ok(Plan {
            weeks,
            changes,
            edited,
            receipt: new,
        })
    }
}

/// The weeks that a student's copy was given in `part`, which is `exercises` or `solutions`, and
/// that it still has. `None` if `folder` is no such copy.
pub fn weeks_given(folder: &Path, part: &str) -> Result<Option<BTreeSet<String>>> {
    backups::finish_interrupted(folder)?;
    let Some(receipt) = Receipt::read(folder)? else {
        return Ok(None);
    };
    let paths = receipt.files.keys().filter(|path| path.starts_with(part));
    let mut weeks: BTreeSet<String> = paths
        .filter_map(|path| week_of(path))
        .map(String::from)
        .collect();
    // A new copy that was killed has its receipt alone.
    if !looks_empty(folder)? {
        weeks.retain(|week| folder.join(part).join(week).is_dir());
    }
    Ok(Some(weeks))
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

/// The paths from `folder` of the files below it, but for git's and cargo's. No link is followed.
pub fn files_below(folder: &Path) -> Vec<String> {
    let mut paths = Vec::new();
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            paths.push(name);
        } else if name != ".git" && name != "target" {
            let below = files_below(&entry.path()).into_iter();
            paths.extend(below.map(|path| format!("{name}/{path}")));
        }
    }
    paths.sort();
    paths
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
fn trim_lock_file(folder: &Path) {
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
