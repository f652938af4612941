//! The folder of one run of a `main`, and all that the run leaves behind.

use crate::folders;
use anyhow::{Context, Result};
use course::{Run, Sources, snapshot};
use harness::protocol::RUN_OUTPUT;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Of the output, and of each file.
pub const MAX_RUN_BYTES: usize = 64 << 10;
const MAX_FILES: usize = 100;
/// With which Rust ends a program that panics.
pub const PANIC_STATUS: i32 = 101;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Ran {
    /// Without the white space at its end.
    pub output: String,
    pub status: i32,
    /// Whether it wrote anything to standard error.
    pub has_errors: bool,
    /// All that are in its folder afterwards.
    pub files: Sources,
}

impl Ran {
    pub fn read(path: &Path) -> Result<Ran> {
        let fault = || format!("cannot use {}. {}", path.display(), course::REGENERATE);
        serde_json::from_str(&snapshot::read(path)?).with_context(fault)
    }

    /// The text of its snapshot.
    pub fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("every key is a text")
    }
}

pub struct RunFolder {
    pub path: PathBuf,
    pub arguments: Vec<String>,
}

impl RunFolder {
    pub fn prepare(path: PathBuf, run: &Run) -> Result<RunFolder> {
        let _ = std::fs::remove_file(path.with_extension(RUN_OUTPUT));
        folders::remove(&path)
            .and_then(|()| std::fs::create_dir_all(&path))
            .with_context(|| format!("cannot make {}", path.display()))?;
        for (name, text) in &run.files {
            folders::write(&path.join(name), text)?;
        }
        let arguments = run.args.clone();
        Ok(RunFolder { path, arguments })
    }

    /// The program must have ended. No link that it has made is followed.
    pub fn collect(&self, status: i32, has_errors: bool) -> Ran {
        let (mut files, mut waiting) = (Sources::new(), vec![self.path.clone()]);
        for _ in 0..4 * MAX_FILES {
            let Some(path) = waiting.pop() else { break };
            if path.symlink_metadata().is_ok_and(|found| found.is_dir()) {
                let entries = path.read_dir().into_iter().flatten().flatten();
                waiting.extend(entries.take(MAX_FILES).map(|entry| entry.path()));
            } else if let Ok(name) = path.strip_prefix(&self.path) {
                files.insert(name.to_string_lossy().replace('\\', "/"), text_of(&path));
            }
        }
        let output = text_of(&self.path.with_extension(RUN_OUTPUT));
        Ran {
            output: output.trim_end().to_string(),
            status,
            has_errors,
            files,
        }
    }
}

/// One byte past the limit at most. Bytes that are no text are written as escapes.
fn text_of(path: &Path) -> String {
    let mut bytes = Vec::new();
    if path.symlink_metadata().is_ok_and(|found| found.is_file()) {
        let _ = File::open(path)
            .and_then(|file| file.take(MAX_RUN_BYTES as u64 + 1).read_to_end(&mut bytes));
    }
    String::from_utf8(bytes).unwrap_or_else(|error| error.as_bytes().escape_ascii().to_string())
}
