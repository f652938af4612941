//! A lock between processes, which is also the one that the cache and `teacher class` use.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::process::Stdio;

use crate::disk::create_parent;
use crate::platform::unless_unsupported;

/// Held until it is dropped, or its process dies. Some network drives have no locks; work must go
/// on there, so every lock is granted.
pub struct FileLock {
    file: File,
}

impl FileLock {
    /// Makes the file and the folders that lead to it, and waits until nobody else holds it.
    pub fn wait_for(path: &Path) -> io::Result<FileLock> {
        let file = create(path)?;
        unless_unsupported(file.lock())?;
        Ok(FileLock { file })
    }

    /// The same without waiting: `None` if somebody else holds it.
    pub fn try_take(path: &Path) -> io::Result<Option<FileLock>> {
        let file = create(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            _ => Ok(Some(FileLock { file })),
        }
    }

    /// Standard input for a child. On Unix the lock is then held until the child, and all that it
    /// starts, have ended too.
    pub fn for_child(&self) -> io::Result<Stdio> {
        Ok(if cfg!(unix) {
            self.file.try_clone()?.into()
        } else {
            Stdio::null()
        })
    }
}

fn create(path: &Path) -> io::Result<File> {
    create_parent(path)?;
    File::create(path)
}
