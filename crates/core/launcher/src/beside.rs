//! The visualizer in the folder of the running program, as an archive or `cargo install` leaves it.

use crate::{building, views};
use anyhow::{Context, Result};
use course::Course;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::env::{self, consts::EXE_SUFFIX};
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// The hidden command by which a visualizer prints its [`description`].
pub const DESCRIBE: &str = "describe";

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Serialize, Deserialize)]
struct Description {
    version: String,
    views: BTreeMap<String, u64>,
}

/// What a visualizer says of itself, given the name and the digest of each week's views in it.
pub fn description(views: BTreeMap<String, u64>) -> Result<String> {
    let version = VERSION.to_string();
    Ok(serde_json::to_string(&Description { version, views })?)
}

pub struct Found {
    pub program: PathBuf,
    pub views: BTreeMap<String, u64>,
}

impl Found {
    /// A week whose views in the course are not those in the program. The course may have fewer.
    fn other_views(&self, course: &Course) -> Result<Option<String>> {
        let checks = course.root().join("checks");
        let digests = views::digests(&checks)
            .with_context(|| format!("cannot read the views in {}", checks.display()))?;
        let mut digests = digests.into_iter();
        let other = digests.find(|(week, digest)| self.views.get(week) != Some(digest));
        Ok(other.map(|(week, _)| week))
    }
}

/// `None` too if the program of that name is not ours, or is of another release.
pub fn find() -> Option<Found> {
    // On macOS, the path is that of the link by which this program was started.
    let own = env::current_exe().ok()?.canonicalize().ok()?;
    let program = own.with_file_name(format!("visualizer{EXE_SUFFIX}"));
    let mut command = Command::new(&program);
    let output = command.arg(DESCRIBE).stdin(Stdio::null()).output().ok()?;
    let Description { version, views } =
        serde_json::from_str(str::from_utf8(&output.stdout).ok()?).ok()?;
    (version == VERSION).then_some(Found { program, views })
}

/// For a course that could build its own.
pub fn with_same_views(course: &Course) -> Result<Option<PathBuf>> {
    // What lies beside a program that cargo built here may be older than the sources.
    if building::made_this_program(course) {
        return Ok(None);
    }
    match find() {
        Some(found) if found.other_views(course)?.is_none() => Ok(Some(found.program)),
        _ => Ok(None),
    }
}

/// For a course that cannot. If its views are not the program's, a warning says so.
pub fn standing_in(course: &Course) -> Result<PathBuf> {
    let found = find().with_context(|| {
        format!(
            "there is no `visualizer` {VERSION} beside this program, and the course has no {} to \
             build one from. Put the one from the same release archive beside it, or run `cargo \
             install --path {0}` in a clone of Search Lab.",
            building::CRATE
        )
    })?;
    if let Some(week) = found.other_views(course)? {
        terminal::write_err(&format!(
            "warning: the installed visualizer was not built from this checks/{week}/views/, and \
             uses its own views. To build yours, keep the course in a folder that has {}, such \
             as a clone of Search Lab.\n",
            building::CRATE
        ));
    }
    Ok(found.program)
}
