//! A change to files: as it is asked for, as it is planned, and what it did.

use std::path::{Path, PathBuf};

/// What one file is to become.
#[derive(Clone, Debug)]
pub struct Change {
    pub(crate) path: PathBuf,
    pub(crate) bytes: Option<Vec<u8>>,
}

impl Change {
    /// Gives a file these contents. The path is absolute, or starts from the course's root.
    pub fn write(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Change {
        Change {
            path: path.into(),
            bytes: Some(bytes.into()),
        }
    }

    /// Removes a file, and any folder that this leaves empty.
    pub fn remove(path: impl Into<PathBuf>) -> Change {
        Change {
            path: path.into(),
            bytes: None,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// What a change did. Paths start from the course's root, unless they lie outside it.
#[derive(Debug, Default)]
pub struct Replaced {
    /// The files that were different before.
    pub changed: Vec<PathBuf>,
    /// The folder that holds their old contents. `None` if no file was overwritten or removed.
    pub saved_in: Option<PathBuf>,
}

/// A file that is about to change. `None` is a file that is not there.
pub struct Step {
    pub path: PathBuf,
    pub before: Option<Vec<u8>>,
    pub after: Option<Vec<u8>>,
}
