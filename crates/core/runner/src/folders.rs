//! Folders in the cache, which several graders may want at once.

use anyhow::{Context, Result};
use backups::FileLock;
use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Makes `folder` and waits until it is this thread's alone.
pub fn lock(folder: &Path) -> Result<FileLock> {
    let lock = lock_with(folder, FileLock::wait_for)?;
    fs::create_dir_all(folder).with_context(|| cannot_write(folder))?;
    Ok(lock)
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
    let inputs = digest(inputs);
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

/// The same in every run of one build of the grader.
pub fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// An empty folder under `parent` that nobody else is using. Those of killed graders are taken
/// over, so they do not accumulate.
pub fn claim_empty(parent: &Path) -> Result<(PathBuf, FileLock)> {
    for number in 0..1000 {
        let folder = parent.join(number.to_string());
        if let Some(lock) = lock_with(&folder, FileLock::try_take)?
            && remove(&folder).is_ok()
            && fs::create_dir(&folder).is_ok()
        {
            return Ok((folder, lock));
        }
    }
    anyhow::bail!("cannot make room in {}. Delete it.", parent.display())
}

/// The lock's file is beside the folder, which only the lock's holder may make or remove.
fn lock_with<T>(folder: &Path, take: fn(&Path) -> io::Result<T>) -> Result<T> {
    let mut path = folder.as_os_str().to_owned();
    path.push(".lock");
    take(path.as_ref()).with_context(|| cannot_write(folder))
}

fn cannot_write(folder: &Path) -> String {
    format!(
        "cannot write to {}. Free some space, or set CARGO_TARGET_DIR to a folder that you can \
         write to",
        folder.display()
    )
}

/// Removes a folder if it is there, even if a student's program has made parts of it read-only.
pub fn remove(folder: &Path) -> io::Result<()> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
            reopen(folder)?;
            fs::remove_dir_all(folder)
        }
        result => result,
    }
}

/// Gives `folder`, and each below it, the permissions of its parent. It follows no link.
fn reopen(folder: &Path) -> io::Result<()> {
    let permissions = fs::metadata(folder.parent().unwrap_or(folder))?.permissions();
    let mut pending = vec![folder.to_owned()];
    while let Some(folder) = pending.pop() {
        fs::set_permissions(&folder, permissions.clone())?;
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                pending.push(entry.path());
            }
        }
    }
    Ok(())
}

/// All but the last of each crate's incremental caches, which rustc would begin by removing.
pub fn old_sessions(incremental: &Path) -> Vec<PathBuf> {
    let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
    let mut old = Vec::new();
    for of_crate in entries(incremental) {
        let sessions = entries(&of_crate.path()).map(|entry| entry.path());
        let mut sessions = Vec::from_iter(sessions.filter(|path| path.is_dir()));
        // Their names begin with the time.
        sessions.sort();
        sessions.pop();
        old.append(&mut sessions);
    }
    old
}

/// With its lock, whose name lacks the last part of the session's.
pub fn remove_session(session: &Path) {
    let _ = fs::remove_dir_all(session);
    if let Some((stem, _)) = session.to_str().and_then(|path| path.rsplit_once('-')) {
        let _ = fs::remove_file(format!("{stem}.lock"));
    }
}

/// Leaves in `folder` just these files, so that code cannot find one of an earlier build.
pub fn mirror(folder: &Path, files: &BTreeMap<String, String>) -> Result<()> {
    let wanted: HashSet<PathBuf> = files.keys().map(|path| folder.join(path)).collect();
    let mut pending = vec![folder.to_owned()];
    while let Some(folder) = pending.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let path = entry.path();
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                pending.push(path);
            } else if !wanted.contains(&path) {
                fs::remove_file(&path).with_context(|| cannot_write(&path))?;
            }
        }
    }
    for (path, text) in files {
        write(&folder.join(path), text)?;
    }
    Ok(())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn workers_that_claim_and_remove_folders_at_once_each_get_an_empty_one() {
        let parent = tempfile::tempdir().unwrap();
        let work = || {
            for _ in 0..500 {
                let (folder, _lock) = claim_empty(parent.path()).unwrap();
                fs::File::create_new(folder.join("mine")).unwrap();
                remove(&folder).unwrap();
            }
        };
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(work);
            }
        });
    }

    #[test]
    fn a_mirror_keeps_no_file_of_an_earlier_one() {
        let folder = tempfile::tempdir().unwrap();
        for path in ["src/old.rs", "src/new.rs"] {
            mirror(folder.path(), &[(path.to_string(), String::new())].into()).unwrap();
        }
        assert!(folder.path().join("src/new.rs").exists());
        assert!(!folder.path().join("src/old.rs").exists());
    }

    #[test]
    fn a_folder_is_not_touched_while_another_holds_its_lock() {
        let parent = tempfile::tempdir().unwrap();
        let (first, _lock) = claim_empty(parent.path()).unwrap();
        remove(&first).unwrap();
        let (second, _lock) = claim_empty(parent.path()).unwrap();
        assert!(second.is_dir() && !first.exists());
    }
}
