//! The one definition of what a student receives, for `teacher handout` and `grader init`.
//!
//! A [`Handout`] is the workspace without the teacher's crates, tests and solutions. Its exercises
//! come from the weeks' starters, never from exercises/. It can be written to a new folder, or laid
//! over an older copy.

mod delivery;
mod manifest;
mod receipt;
mod sources;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use course::{Starter, normalise};

pub use delivery::Delivery;
use sources::Files;

const README: &str = include_str!("../templates/README.md");
const WORKFLOW: &str = include_str!("../templates/check.yml");

pub struct Handout {
    /// The course's own files, as [`sources::collect`] chose them.
    sources: Files,
    starters: BTreeMap<String, Starter>,
}

impl Handout {
    /// A handout of every week of the course at `root`.
    pub fn of_course(root: &Path) -> Result<Handout> {
        Handout::of_sources(sources::collect(root, sources::origins(root)?)?)
    }

    /// Adds the teacher's command line, for a machine that grades submissions.
    pub fn add_teacher(&mut self, root: &Path) -> Result<()> {
        let teacher = sources::collect(root, vec!["crates/teacher".to_owned()])?;
        self.sources.extend(teacher);
        Ok(())
    }

    /// The same, from the files that the grader's build script packed.
    pub fn of_sources(sources: BTreeMap<String, Vec<u8>>) -> Result<Handout> {
        let mut starters = BTreeMap::new();
        for (path, bytes) in &sources {
            if let ["checks", week, Starter::FILE_NAME] = Vec::from_iter(path.split('/'))[..] {
                let starter = Starter::parse(&normalise(bytes));
                let starter = starter.with_context(|| format!("cannot use {path}"))?;
                starters.insert(week.to_owned(), starter);
            }
        }
        Ok(Handout { sources, starters })
    }

    /// Leaves out every week but these. The others' judges stay, because `checks` is one crate.
    pub fn keep_weeks(&mut self, weeks: &[&str]) {
        let mut others = std::mem::take(&mut self.starters);
        self.starters
            .extend(weeks.iter().filter_map(|&week| others.remove_entry(week)));
        self.sources
            .retain(|path, _| week_of(path).is_none_or(|week| !others.contains_key(week)));
    }

    /// Each file's path from the root, and its contents.
    pub fn files(&self) -> Result<BTreeMap<String, Vec<u8>>> {
        self.files_among(&self.starters.keys().cloned().collect())
    }

    /// The files for a copy that will hold `weeks`: this handout's, and any that it has already.
    fn files_among(&self, weeks: &BTreeSet<String>) -> Result<Files> {
        let mut files = self.sources.clone();
        for (path, bytes) in &mut files {
            if path == "Cargo.toml" {
                *bytes = manifest::with_weeks(&normalise(bytes), weeks)?.into();
            } else if path.ends_with("/Cargo.toml") {
                *bytes = manifest::without_tests(&normalise(bytes)).into();
            }
        }
        for (week, starter) in &self.starters {
            for (path, text) in starter.files() {
                files.insert(format!("exercises/{week}/{path}"), text.into());
            }
        }
        files.insert("README.md".into(), readme(weeks).into());
        files.insert(".github/workflows/check.yml".into(), WORKFLOW.into());
        Ok(files)
    }
}

fn readme(weeks: &BTreeSet<String>) -> String {
    let mut list = String::new();
    for week in weeks {
        list += &format!("- [{week}](exercises/{week}/README.md)\n");
    }
    README
        .replace("{rust}", env!("CARGO_PKG_RUST_VERSION"))
        .replace("{weeks}", &list)
}

/// The folder of exercises/ or checks/ that a file is in, unless the file belongs to a judge.
fn week_of(path: &str) -> Option<&str> {
    match Vec::from_iter(path.split('/'))[..] {
        ["checks", _, "judges", ..] => None,
        ["checks" | "exercises", week, _, ..] => Some(week),
        _ => None,
    }
}
