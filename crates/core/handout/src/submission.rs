//! The archive that a student hands in: a .tgz of one week's exercise files, at the paths that
//! they have in the course, and a cover sheet that says whose they are.

use anyhow::{Context, Result, bail, ensure};
use course::Week;
use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};
use std::io::Write;

/// The cover sheet's path in the archive.
pub const COVER_FILE: &str = "submission.json";

const FORMAT_VERSION: u64 = 1;
const MAX_AUTHORS: usize = 10;
const MAX_NAME_CHARS: usize = 100;

/// Which week an archive answers, and who wrote it. It holds no score, since none would be believed.
#[derive(Debug, PartialEq)]
pub struct Cover {
    week: String,
    authors: Vec<String>,
    checks: Option<String>,
}

/// A short name for the week's public checks. It is the same on every system, and in the teacher's
/// copy as in an up-to-date handout. A new lesson, contract or hint does not change it.
pub fn checks_of(week: &Week) -> String {
    let mut listing = String::new();
    for (name, text) in course::deciding_texts(week) {
        listing += &format!("{} {name}\n", backups::checksum(text.as_bytes()));
    }
    backups::checksum(listing.as_bytes())
}

impl Cover {
    /// Trims the names and drops repeats. Fails on a name that could not be shown in a gradebook.
    pub fn new(week: &str, names: &[String]) -> Result<Cover> {
        ensure!(
            (1..=MAX_AUTHORS).contains(&names.len()),
            "a submission has from 1 to {MAX_AUTHORS} authors, not {}",
            names.len()
        );
        let mut authors: Vec<String> = Vec::new();
        for name in names {
            let name = name.trim();
            ensure!(!name.is_empty(), "an author's name is empty");
            ensure!(
                name.chars().count() <= MAX_NAME_CHARS,
                "an author's name is longer than {MAX_NAME_CHARS} characters"
            );
            ensure!(
                !name.contains(char::is_control),
                "the author's name {name:?} holds a line break or another control character"
            );
            if !authors.iter().any(|author| author == name) {
                authors.push(name.to_owned());
            }
        }
        Ok(Cover {
            week: week.to_owned(),
            authors,
            checks: None,
        })
    }

    /// Records that the authors had the checks of this copy of the week.
    pub fn checked_by(self, week: &Week) -> Cover {
        Cover {
            checks: Some(checks_of(week)),
            ..self
        }
    }

    /// Reads the contents of [`COVER_FILE`].
    pub fn parse(bytes: &[u8]) -> Result<Cover> {
        let cover: Value =
            serde_json::from_str(&course::normalise(bytes)).context("it is not JSON")?;
        match cover["format_version"].as_u64() {
            Some(FORMAT_VERSION) => {}
            Some(other) => bail!(
                "it has format version {other}, and this course reads version {FORMAT_VERSION}"
            ),
            None => bail!("it has no format_version"),
        }
        let week = cover["week"].as_str().context("it names no week")?;
        let authors: Vec<String> = serde_json::from_value(cover["authors"].clone())
            .context("its authors are not a list of names")?;
        Ok(Cover {
            checks: cover["checks"].as_str().map(String::from),
            ..Cover::new(week, &authors)?
        })
    }

    pub fn week(&self) -> &str {
        &self.week
    }

    pub fn authors(&self) -> &[String] {
        &self.authors
    }

    /// What [`checks_of`] gave in the authors' course. An older grader did not record it.
    pub fn checks(&self) -> Option<&str> {
        self.checks.as_deref()
    }

    /// Packs `files`, each a path in the week and its contents, behind this cover.
    /// The same input always gives the same bytes.
    pub fn pack(&self, files: &[(String, &[u8])]) -> Result<Vec<u8>> {
        let mut cover =
            json!({"format_version": FORMAT_VERSION, "week": self.week, "authors": self.authors});
        if let Some(checks) = &self.checks {
            cover["checks"] = json!(checks);
        }
        let cover = format!("{cover:#}\n");
        let files =
            (files.iter()).map(|(path, bytes)| (format!("exercises/{}/{path}", self.week), *bytes));
        gzip(&tar_of(
            [(COVER_FILE.to_owned(), cover.as_bytes())]
                .into_iter()
                .chain(files),
        )?)
    }
}

/// A tar archive of these paths and contents, which does not depend on when it is made.
pub fn tar_of<'a>(files: impl IntoIterator<Item = (String, &'a [u8])>) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(Vec::new());
    for (path, contents) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(contents.len() as u64);
        header.set_mode(0o644);
        // 1 January 2000: some tools complain of a date of zero.
        header.set_mtime(946_684_800);
        archive.append_data(&mut header, path, contents)?;
    }
    Ok(archive.into_inner()?)
}

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
