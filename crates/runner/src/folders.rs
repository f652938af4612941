//! Folders in the cache, which several graders may want at once.

use anyhow::{Context, Result};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// Makes `folder` and waits until it is this thread's alone. Dropping the file releases it.
pub fn lock(folder: &Path) -> Result<File> {
    let file = lock_file(folder)?;
    match file.lock() {
        Err(error) if error.kind() != std::io::ErrorKind::Unsupported => {
            Err(error).with_context(|| format!("cannot lock {}", folder.display()))
        }
        _ => Ok(file),
    }
}

/// An empty folder under `parent` that nobody else is using. Those of killed graders are taken
/// over, so they never pile up.
pub fn claim_empty(parent: &Path) -> Result<(PathBuf, File)> {
    for number in 0..1000 {
        let folder = parent.join(number.to_string());
        let file = lock_file(&folder)?;
        let is_taken = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        if !is_taken && fs::remove_dir_all(&folder).is_ok() && fs::create_dir(&folder).is_ok() {
            return Ok((folder, file));
        }
    }
    anyhow::bail!("cannot make room in {}. Delete it.", parent.display())
}

fn lock_file(folder: &Path) -> Result<File> {
    let mut path = folder.as_os_str().to_owned();
    path.push(".lock");
    let file = fs::create_dir_all(folder).and_then(|()| File::create(path));
    file.with_context(|| {
        format!(
            "cannot write to {}. Free some space, or set CARGO_TARGET_DIR to a folder that you \
             can write to",
            folder.display()
        )
    })
}

/// Writes a file and the folders that lead to it.
pub fn write(path: &Path, text: &str) -> Result<()> {
    // Overwriting a file makes some file systems flush it, which costs more than this read.
    if fs::read(path).is_ok_and(|found| found == text.as_bytes()) {
        return Ok(());
    }
    let _ = fs::remove_file(path);
    let parent = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = parent.and_then(|()| fs::write(path, text));
    written.with_context(|| format!("cannot write {}", path.display()))
}
