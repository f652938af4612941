//! Why a file was refused.

use std::fmt;
use std::path::Path;

use crate::MAX_SIDE;

/// A refusal, worded for the person who gave the file: where, why, and what to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    pub(crate) fn new(cause: impl Into<String>) -> Error {
        Error(cause.into())
    }

    pub(crate) fn at(line: usize, cause: impl fmt::Display) -> Error {
        Error(format!("line {line}: {cause}"))
    }

    pub(crate) fn too_tall() -> Error {
        Error(format!("the map has too many rows; {}", size_limit()))
    }

    pub(crate) fn in_file(self, path: &Path) -> Error {
        let name = path.to_string_lossy().replace(char::is_control, "?");
        Error(format!("{name}: {}", self.0))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

pub(crate) fn size_limit() -> String {
    format!("the limit is {MAX_SIDE} rows by {MAX_SIDE} columns")
}

/// A piece of the file, cut short and made safe for a terminal.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let shown: String = text.chars().take(LONGEST).collect();
    let more = if shown.len() < text.len() { "…" } else { "" };
    format!("{shown:?}{more}")
}
