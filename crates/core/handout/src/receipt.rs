//! The list of the files that a copy was given, by which a newer course tells edited from untouched.
//!
//! It lies in the copy's root, not among the backups, so that git carries it to other computers.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use anyhow::{Context, Result};

pub use crate::listed::RECEIPT as FILE;

/// The fingerprint of each file, by its path.
pub type Fingerprints = BTreeMap<String, String>;

/// Who chose a copy's weeks and their checks.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Giver {
    /// `grader init`, from the course as it is published.
    #[default]
    Grader,
    /// `teacher handout`, or the grader that came in one.
    Teacher,
}

impl Giver {
    fn header(self) -> String {
        let version = match self {
            Giver::Grader => "2 from init",
            Giver::Teacher => "2 from a teacher",
        };
        format!(
            "search-lab files {version} (generated: lets a newer course see which files you edited)"
        )
    }
}

#[derive(Default)]
pub struct Receipt {
    pub giver: Giver,
    pub files: Fingerprints,
}

impl Receipt {
    /// `None` if the folder has no receipt.
    pub fn read(folder: &Path) -> Result<Option<Receipt>> {
        let path = folder.join(FILE);
        let Some(bytes) = backups::read(&path)? else {
            return Ok(None);
        };
        Receipt::parse(&bytes).map(Some).with_context(|| {
            format!(
                "{} is damaged, or comes from another release. If that is an earlier one, run \
                 `grader init` on its folder. Otherwise restore it from git, \
                 or make a copy in a new folder and move your exercise files there",
                path.display()
            )
        })
    }

    /// A damaged line is skipped, so its file counts as edited.
    pub fn parse(bytes: &[u8]) -> Option<Receipt> {
        let text = course::normalise(bytes);
        let mut lines = text.lines();
        let header = lines.next()?.trim_end();
        let givers = [Giver::Grader, Giver::Teacher];
        Some(Receipt {
            giver: givers.into_iter().find(|giver| giver.header() == header)?,
            files: course::by_path(entries(lines)),
        })
    }
}

impl fmt::Display for Receipt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.giver.header())?;
        let mut files = self.files.iter();
        files.try_for_each(|(path, fingerprint)| writeln!(f, "{fingerprint} {path}"))
    }
}

/// Git and editors change line ends and add byte order marks; that is not an edit.
pub fn fingerprint(bytes: &[u8]) -> String {
    backups::checksum(course::normalise(bytes).as_bytes())
}

/// The path and the fingerprint on each line, if the path stays inside the course.
fn entries<'a>(lines: impl Iterator<Item = &'a str>) -> impl Iterator<Item = (String, String)> {
    let is_name = |name: &str| !["", ".", ".."].contains(&name) && !name.contains(['\\', ':']);
    lines
        .filter_map(|line| line.trim_end().split_once(' '))
        .filter(move |(_, path)| path.split('/').all(is_name))
        .map(|(fingerprint, path)| (path.to_owned(), fingerprint.to_owned()))
}
