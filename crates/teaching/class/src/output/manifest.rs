//! `.class.json`: marks a folder as ours, and tells the next run what the last one did.

use super::files::{self, UNKNOWN};
use super::names::{RESULTS, STARTER, paths_of, report_paths};
use crate::Options;
use crate::file_names::owner;
use crate::intake::Submission;
use anyhow::{Context, Result, bail, ensure};
use course::{Points, Week};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

pub const FILE: &str = ".class.json";
const FORMAT_VERSION: u64 = 2;

/// The number from which private inputs are made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seed {
    pub number: u64,
    /// Whether the teacher gave it for this folder.
    pub is_chosen: bool,
}

/// What a mark in adjustments.csv was given for.
#[derive(Clone, Serialize, Deserialize)]
pub struct Grounds {
    /// A digest. Empty if nothing usable had been handed in.
    pub work: String,
    pub max_score: Points,
    /// What the checks gave, once that is known.
    pub points: Option<Points>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Manifest {
    format_version: u64,
    week: String,
    pub seed: Option<Seed>,
    /// The folder or zip that held the submissions.
    pile: String,
    /// The digest of each one's answers, by the name of its files. An unusable one has none.
    pub submissions: BTreeMap<String, Option<String>>,
    /// For each row of adjustments.csv that has a mark, what that was given for.
    pub adjustments: BTreeMap<String, Grounds>,
    /// The title of the gradebook's column for the marks.
    pub column: Option<String>,
    /// Each student's, by the name of their reports.
    pub marks: BTreeMap<String, String>,
    /// The checksum of each file that was written.
    pub files: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct Version {
    format_version: u64,
}

#[derive(Deserialize)]
struct Version1 {
    week: String,
    reports: BTreeSet<String>,
}

impl Manifest {
    pub fn new(week: &Week, options: &Options, submissions: &[Submission]) -> Result<Manifest> {
        let submissions = submissions.iter();
        Ok(Manifest {
            format_version: FORMAT_VERSION,
            week: week.name.clone(),
            pile: options
                .submissions
                .canonicalize()?
                .to_string_lossy()
                .into_owned(),
            submissions: submissions
                .map(|submission| (submission.file_name.clone(), submission.digest.clone()))
                .collect(),
            ..Manifest::default()
        })
    }

    /// `None` if the folder has none.
    pub fn read(folder: &Path, exercise_files: &[String]) -> Result<Option<Manifest>> {
        let Ok(bytes) = fs::read(folder.join(FILE)) else {
            return Ok(None);
        };
        let parse = || match serde_json::from_slice::<Version>(&bytes)?.format_version {
            1 => Ok(migrated(
                serde_json::from_slice(&bytes)?,
                folder,
                exercise_files,
            )),
            FORMAT_VERSION => Ok(serde_json::from_slice(&bytes)?),
            newer => bail!("it has format version {newer}"),
        };
        parse().map(Some).with_context(|| {
            format!(
                "{} has a {FILE} that this version cannot read. Give another folder to --out",
                folder.display()
            )
        })
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        files::replace(folder, FILE, &serde_json::to_vec(self)?)
    }

    /// Refuses a run that would drop students from the results.
    pub fn ensure_continued_by(&self, next: &Manifest, options: &Options) -> Result<()> {
        let out = options.out.display();
        ensure!(
            self.week == next.week,
            "{out} holds the marks of {}. Give another folder to --out",
            self.week
        );
        let missing = self.missing_in(next);
        if missing.is_empty() || options.drops_missing {
            return Ok(());
        }
        bail!(
            "{out} holds the results of {} that {} lacks, such as {}. Put the late work beside the \
             rest and grade them all, or give another folder to --out. If they are meant to go, \
             give --drop-missing",
            terminal::counted(missing.len(), "submission"),
            options.submissions.display(),
            missing[..missing.len().min(3)].join(", ")
        )
    }

    /// In the same pile, a teacher may rename a submission or remove one that was of no use.
    fn missing_in(&self, next: &Manifest) -> Vec<&str> {
        let owners: BTreeSet<String> = next.submissions.keys().map(|name| owner(name)).collect();
        let mut newcomers: Vec<&Option<String>> = (next.submissions.iter())
            .filter(|(name, _)| !self.submissions.contains_key(*name))
            .map(|(_, digest)| digest)
            .collect();
        let mut missing = Vec::new();
        for (name, digest) in &self.submissions {
            if owners.contains(&owner(name)) {
                continue;
            }
            let renamed = newcomers.iter().position(|other| *other == digest);
            match (self.pile == next.pile, digest, renamed) {
                (true, None, _) => {}
                (true, _, Some(at)) => {
                    newcomers.swap_remove(at);
                }
                _ => missing.push(name.as_str()),
            }
        }
        missing
    }

    /// The names of the submissions that hold other answers in `next`.
    pub fn replaced_in<'a>(&'a self, next: &'a Manifest) -> impl Iterator<Item = &'a str> {
        let replaced = self.submissions.iter().filter(|&(name, digest)| {
            digest.as_deref().is_some_and(|digest| digest != UNKNOWN)
                && next.submissions.get(name).is_some_and(|now| now != digest)
        });
        replaced.map(|(name, _)| name.as_str())
    }

    /// What the submission held in this run. `None` if it was missing or unusable.
    pub fn digest_of(&self, submission: &Submission) -> Option<String> {
        match self.submissions.get(&submission.file_name)?.as_deref()? {
            UNKNOWN => submission.digest.clone(),
            digest => Some(digest.to_owned()),
        }
    }
}

fn migrated(old: Version1, folder: &Path, exercise_files: &[String]) -> Manifest {
    let is_there = |path: &String| folder.join(path).is_file();
    // It also lists those that had been removed.
    let names = old
        .reports
        .iter()
        .filter(|name| report_paths(name).iter().any(is_there));
    let starter = exercise_files
        .iter()
        .map(|file| format!("{STARTER}/{file}"));
    let paths = (names
        .clone()
        .flat_map(|name| paths_of(name, exercise_files)))
    .chain(starter)
    .chain(RESULTS.map(String::from));
    Manifest {
        format_version: FORMAT_VERSION,
        submissions: names
            .map(|name| (name.clone(), Some(UNKNOWN.to_owned())))
            .collect(),
        files: paths
            .filter(is_there)
            .map(|path| (path, UNKNOWN.to_owned()))
            .collect(),
        week: old.week,
        ..Manifest::default()
    }
}
