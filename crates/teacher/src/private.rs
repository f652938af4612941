//! The checks by which a teacher grades: the students' own, with hidden checkpoints, and with cases
//! recorded again from a private seed.

use crate::generate::{self, Expected};
use anyhow::{Context, Result, ensure};
use course::{Course, Hidden, Origin, Week, snapshot};
use runner::Runner;
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

#[derive(Default)]
pub struct PrivateChecks {
    /// What differs from the week's folder in checks/, by its path in that folder.
    pub files: BTreeMap<PathBuf, String>,
    /// What the teacher should be told.
    pub notice: Option<String>,
}

/// A week that is read from a private copy of its checks, which lasts as long as this does.
pub struct PrivateWeek {
    pub week: Week,
    _folder: Option<TempDir>,
}

impl PrivateChecks {
    /// `is_secret` keeps hidden calls out of the reports.
    pub fn of(course: &Course, week: &Week, seed: Option<u64>, is_secret: bool) -> Result<Self> {
        let recorded = week.exercises.iter().filter(|it| it.is_recorded);
        let recorded: Vec<&str> = recorded.map(|it| it.name.as_str()).collect();
        let is_varied = seed.is_some() && !recorded.is_empty();
        let mut checks = PrivateChecks::default();
        if !course.folder(week, Origin::Solutions).is_dir() {
            checks.notice = is_varied.then(|| {
                format!(
                    "Without solutions/{}, --seed cannot vary the cases of {}. They are graded on \
                     the cases that students have.",
                    week.name,
                    recorded.join(", ")
                )
            });
            return Ok(checks);
        }
        if !is_varied && !generate::hidden_path(course, week).exists() {
            return Ok(checks);
        }
        let runner = Runner::new(course.cache_folder(), checks::libraries(course))?;
        let seed = seed.unwrap_or(grading::DEFAULT_SEED);
        let expected = Expected::of(course, &mut week.clone(), &runner, seed)?;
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
            let hidden = Hidden::new(expected.hidden, is_secret);
            checks
                .files
                .insert(Hidden::FILE_NAME.into(), hidden.to_json());
        }
        Ok(checks)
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
        let write = |path: PathBuf, bytes: &[u8]| {
            let parent = fs::create_dir_all(path.parent().unwrap_or(&folder));
            parent
                .and_then(|()| fs::write(&path, bytes))
                .with_context(|| format!("cannot write {}", path.display()))
        };
        for path in week.check_files() {
            write(
                folder.join(path.strip_prefix(&week.checks_folder)?),
                &fs::read(&path)?,
            )?;
        }
        for (path, text) in &self.files {
            write(folder.join(path), text.as_bytes())?;
        }
        Ok(PrivateWeek {
            week: Week {
                // A `path` there starts from the week's own folder.
                dependencies: week.dependencies.clone(),
                course_errors: week.course_errors.clone(),
                ..Week::read(&folder)?
            },
            _folder: Some(temporary),
        })
    }
}
