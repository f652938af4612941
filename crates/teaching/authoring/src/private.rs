//! The checks by which a teacher grades: the students' own, with hidden checkpoints, and with cases
//! recorded again from a private seed.

use crate::cases::{Order, Plan};
use crate::generate::Expected;
use anyhow::{Context, Result, ensure};
use course::{Course, Hidden, Origin, Week, snapshot};
use grading::record::Record;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

#[derive(Default, Serialize, Deserialize)]
pub struct PrivateChecks {
    /// What differs from the week's folder in checks/, by its path in that folder.
    files: BTreeMap<PathBuf, String>,
}

/// A week that is read from a private copy of its checks, which lasts as long as this does.
pub struct PrivateWeek {
    pub week: Week,
    _folder: Option<TempDir>,
}

impl PrivateChecks {
    pub fn of(course: &Course, week: &Week, order: Order) -> Result<Self> {
        let is_varied = week.exercises.iter().any(|exercise| exercise.is_recorded);
        let mut checks = PrivateChecks::default();
        if !is_varied && !crate::hidden::path(course, week).exists() {
            return Ok(checks);
        }
        let runner = runner::Runner::of(course)?;
        let plan = Plan::new(
            course,
            week,
            &course.answers(week, Origin::Solutions)?,
            &runner,
        )?;
        let expected = Expected::of(course, &mut week.clone(), (&plan, &runner), order)?;
        for (exercise, samples) in week.exercises.iter().zip(&expected.samples) {
            let mut snapshots = samples.snapshots(week, exercise);
            ensure!(
                snapshots.all(|(path, text)| snapshot::read(&path).is_ok_and(|it| it == text)),
                "the solution of {} has changed since its snapshots were written. Run `cargo run \
                 -p teacher -- generate {}`, then this again.",
                exercise.id,
                week.name
            );
        }
        if is_varied {
            for (path, text) in expected.records.files {
                checks
                    .files
                    .insert(path.strip_prefix(&week.checks_folder)?.into(), text);
            }
        }
        if !expected.hidden.is_empty() {
            let hidden = Hidden::new(expected.hidden, true);
            checks
                .files
                .insert(Hidden::FILE_NAME.into(), hidden.to_json());
        }
        Ok(checks)
    }

    /// The week's whole folder of checks, with these in it.
    pub fn folder(&self, week: &Week) -> Result<BTreeMap<PathBuf, Vec<u8>>> {
        let mut files = BTreeMap::new();
        for path in week.check_files() {
            files.insert(
                path.strip_prefix(&week.checks_folder)?.to_owned(),
                fs::read(&path)?,
            );
        }
        files.extend(
            self.files
                .iter()
                .map(|(path, text)| (path.clone(), text.clone().into_bytes())),
        );
        Ok(files)
    }

    pub fn applied_to(&self, week: &Week) -> Result<PrivateWeek> {
        if self.files.is_empty() {
            return Ok(PrivateWeek {
                week: week.clone(),
                _folder: None,
            });
        }
        let temporary = tempfile::tempdir()?;
        let folder = temporary.path().join(&week.name);
        for (path, bytes) in self.folder(week)? {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(&folder))
                .and_then(|()| fs::write(&path, bytes))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(PrivateWeek {
            week: read_copy(week, &folder)?,
            _folder: Some(temporary),
        })
    }
}

impl PrivateWeek {
    /// A line that names the exercises which a table of the public answers would still pass.
    pub fn warning(&self) -> Result<String> {
        let (week, mut names) = (&self.week, Vec::new());
        for exercise in week
            .exercises
            .iter()
            .filter(|exercise| exercise.points > course::Points::ZERO)
        {
            let takes_input = !exercise.stdin.is_empty()
                || (!exercise.checkpoints.is_empty() && !week.is_to_mend(exercise));
            let is_varied = week.hidden.of(exercise).next().is_some()
                || (exercise.is_recorded && !Record::read(week, exercise)?.entries.is_empty());
            if takes_input && !is_varied {
                names.push(format!("{} {}", exercise.id, exercise.name));
            }
        }
        if names.is_empty() {
            return Ok(String::new());
        }
        Ok(format!(
            "No private input can be made for {}, so a table of the public answers passes. Add a \
             hidden checkpoint, or read those answers.\n",
            names.join(", ")
        ))
    }
}

/// The week, with the checks that are in `folder`.
pub fn read_copy(week: &Week, folder: &Path) -> Result<Week> {
    Ok(Week {
        // A `path` there starts from the week's own folder.
        dependencies: week.dependencies.clone(),
        course_errors: week.course_errors.clone(),
        course_checks: week.course_checks.clone(),
        ..Week::read(folder)?
    })
}
