//! A lock between processes, which is also the one that the cache and `teacher class` use.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

use crate::disk::create_parent;
use crate::platform::unless_unsupported;

/// Held until it is dropped, or its process dies. Some network drives have no locks; work must go
/// on there, so every lock is granted.
pub struct FileLock {
    _file: File,
}

impl FileLock {
    /// Makes the file and the folders that lead to it, and waits until nobody else holds it.
    pub fn wait_for(path: &Path) -> io::Result<FileLock> {
        let file = create(path)?;
        unless_unsupported(file.lock())?;
        Ok(FileLock { _file: file })
    }

    /// The same without waiting: `None` if somebody else holds it.
    pub fn try_take(path: &Path) -> io::Result<Option<FileLock>> {
        let file = create(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            _ => Ok(Some(FileLock { _file: file })),
        }
    }
}

fn create(path: &Path) -> io::Result<File> {
    create_parent(path)?;
    File::create(path)
}
