//! Reads and writes single files.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::platform::{rename, unless_unsupported};

/// The folder, in the course's root, for all that is kept between runs and is not a cache.
pub const STATE_FOLDER: &str = ".search-lab";

const MAX_MEBIBYTES: u64 = 256;
const STAGED_SUFFIX: &str = ".search-lab-new";

/// A file's contents, or `None` if it is not there.
pub fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    let name = path.display();
    let metadata = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        other => other.with_context(|| format!("cannot read {name}"))?,
    };
    ensure!(
        metadata.is_file(),
        "{name} should be a file and is not; move it away and run the command again"
    );
    ensure!(
        metadata.len() <= MAX_MEBIBYTES << 20,
        "{name} is over {MAX_MEBIBYTES} MiB, too large to back up; move it away and run the command again"
    );
    let bytes = fs::read(path).with_context(|| format!("cannot read {name}"))?;
    Ok(Some(bytes))
}

/// Writes a new file. Waiting until the disk holds it is slow, so that is the caller's choice.
pub fn write(path: &Path, bytes: &[u8], wait_for_disk: bool) -> Result<()> {
    let write = || {
        create_parent(path)?;
        let mut file = File::create_new(path)?;
        file.write_all(bytes)?;
        if wait_for_disk {
            unless_unsupported(file.sync_all())
        } else {
            Ok(())
        }
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Removes a file, and the folders below `root` that this leaves empty.
pub fn remove(path: &Path, root: &Path) -> Result<()> {
    fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
    remove_empty_folders_above(path, root);
    Ok(())
}

fn remove_empty_folders_above(path: &Path, root: &Path) {
    for folder in path.ancestors().skip(1) {
        let is_inside = folder != root && folder.starts_with(root);
        if !is_inside || (fs::remove_dir(folder).is_err() && folder.exists()) {
            break;
        }
    }
}

pub fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// New contents that wait beside their file, on the same drive, so that one rename puts them in.
pub struct Staged {
    waiting: PathBuf,
    target: PathBuf,
}

impl Staged {
    /// Whether a file has the name that new contents wait under.
    pub fn is_name_of(path: &Path) -> bool {
        path.to_string_lossy().ends_with(STAGED_SUFFIX)
    }

    /// The name is always the same, so that the next run finds what a killed one left.
    pub fn beside(target: &Path) -> Staged {
        let mut name = OsString::from(".");
        name.push(target.file_name().unwrap_or_default());
        name.push(STAGED_SUFFIX);
        Staged {
            waiting: target.with_file_name(name),
            target: target.to_owned(),
        }
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        let _ = fs::remove_file(&self.waiting);
        let old = fs::metadata(&self.target);
        write(&self.waiting, bytes, old.is_ok())?;
        if let Ok(old) = old
            && !old.permissions().readonly()
        {
            let _ = fs::set_permissions(&self.waiting, old.permissions());
        }
        Ok(())
    }

    pub fn read(&self) -> Result<Option<Vec<u8>>> {
        read(&self.waiting)
    }

    pub fn commit(&self) -> Result<()> {
        rename(&self.waiting, &self.target)
            .with_context(|| format!("cannot replace {}", self.target.display()))
    }

    /// Removes the new contents, and the folders below `root` that were made for them.
    pub fn discard(&self, root: &Path) {
        let _ = fs::remove_file(&self.waiting);
        remove_empty_folders_above(&self.waiting, root);
    }
}
