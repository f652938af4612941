//! Why a file was refused.

use std::fmt;
use std::path::Path;

use maze::Cell;

use crate::MAX_SIDE;
use crate::end::End;
use crate::legend::Legend;
use crate::strays::{Stray, Strays};

/// A refusal, worded for the person who gave the file: where, why, and what to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    text: String,
    fault: Option<Box<Fault>>,
}

/// A cause that has advice of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Strays(Strays),
    /// The size on this line is not the map's.
    WrongSize(usize),
    /// The user must choose an end, and this cell would do.
    Unchosen(End, Cell),
    /// A cell that must be open is a wall in a map of digits.
    WallOfOnes,
    /// The same in a Moving AI map.
    WallOfWater,
}

impl Error {
    pub(crate) fn new(cause: impl Into<String>) -> Error {
        Error {
            text: cause.into(),
            fault: None,
        }
    }

    pub(crate) fn at(line: usize, cause: impl fmt::Display) -> Error {
        Error::new(format!("line {line}: {cause}"))
    }

    pub(crate) fn too_tall() -> Error {
        Error::new(format!("the map has too many rows; {}", size_limit()))
    }

    pub(crate) fn of_stray(stray: &Stray, legend: &Legend) -> Error {
        let place = format!("cell {} of the row", stray.cell.1 + 1);
        let cause = match stray.found {
            char::REPLACEMENT_CHARACTER => format!("{place} is not UTF-8"),
            found => format!(
                "{found:?}, {place}, is not a tile of a {}, which has {}",
                legend.family,
                legend.listed()
            ),
        };
        Error::at(stray.line, cause)
    }

    /// Ends the error about a stray with what to do when no flag helps.
    pub(crate) fn asking_to_replace(&self, stray: &Stray) -> Error {
        let step = match stray.found {
            char::REPLACEMENT_CHARACTER => "save the file as UTF-8",
            _ => "replace it with one of those",
        };
        Error::new(format!("{self}; {step}"))
    }

    pub(crate) fn fault(&self) -> Option<&Fault> {
        self.fault.as_deref()
    }

    pub(crate) fn with_fault(self, fault: Option<Fault>) -> Error {
        let fault = fault.map(Box::new);
        Error { fault, ..self }
    }

    /// Names a second fault, so that mending the first brings no surprise.
    pub(crate) fn and_also(self, next: &Error) -> Error {
        Error::new(format!("{self}. Also: {next}"))
    }

    pub(crate) fn in_file(self, path: &Path) -> Error {
        let name = path.to_string_lossy().replace(char::is_control, "?");
        Error::new(format!("{name}: {self}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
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
