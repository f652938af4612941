//! Folders in the cache, which several graders may want at once.

use anyhow::{Context, Result};
use backups::FileLock;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Makes `folder` and waits until it is this thread's alone.
pub fn lock(folder: &Path) -> Result<FileLock> {
    lock_with(folder, FileLock::wait_for)
}

/// Calls `make` to write `product`, unless that is still there from the same `inputs`. The
/// product's folder is locked meanwhile.
pub fn make_if_stale(
    product: &Path,
    inputs: impl Hash,
    make: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let folder = product.parent().unwrap_or(product);
    let _lock = lock(folder)?;
    let inputs = BuildHasherDefault::<DefaultHasher>::new().hash_one(inputs);
    let stamp = || {
        let size = product.metadata().map(|it| it.len()).ok();
        format!("{inputs:016x} {size:?}")
    };
    let stamp_path = folder.join("stamp");
    if fs::read_to_string(&stamp_path).is_ok_and(|found| found == stamp()) {
        return Ok(());
    }
    let _ = fs::remove_file(&stamp_path);
    make()?;
    write(&stamp_path, &stamp())
}

/// An empty folder under `parent` that nobody else is using. Those of killed graders are taken
/// over, so they do not accumulate.
pub fn claim_empty(parent: &Path) -> Result<(PathBuf, FileLock)> {
    for number in 0..1000 {
        let folder = parent.join(number.to_string());
        if let Some(lock) = lock_with(&folder, FileLock::try_take)?
            && fs::remove_dir_all(&folder).is_ok()
            && fs::create_dir(&folder).is_ok()
        {
            return Ok((folder, lock));
        }
    }
    anyhow::bail!("cannot make room in {}. Delete it.", parent.display())
}

/// The lock's file is beside the folder, so that the folder can be emptied.
fn lock_with<T>(folder: &Path, take: fn(&Path) -> io::Result<T>) -> Result<T> {
    let mut path = folder.as_os_str().to_owned();
    path.push(".lock");
    let lock = fs::create_dir_all(folder).and_then(|()| take(path.as_ref()));
    lock.with_context(|| {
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
