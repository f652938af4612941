//! Reads `teacher/hidden.toml`: the checkpoints that students never receive.

use anyhow::{Context, Result, bail, ensure};
use course::{Course, Exercise, HiddenCheckpoint, Kind, Origin, TEACHERS_FOLDER, Week, lex};
use serde::Deserialize;
use std::path::PathBuf;

const FILE_NAME: &str = "hidden.toml";
const FORMAT_VERSION: u32 = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HiddenFile {
    format_version: Option<u32>,
    #[serde(default)]
    exercise: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    checkpoints: Vec<String>,
}

pub fn path(course: &Course, week: &Week) -> PathBuf {
    course
        .folder(week, Origin::Solutions)
        .join(TEACHERS_FOLDER)
        .join(FILE_NAME)
}

/// The checkpoints, in the order of their exercises and still without values.
pub fn read(course: &Course, week: &Week) -> Result<Vec<HiddenCheckpoint>> {
    let path = path(course, week);
    let solutions = course.folder(week, Origin::Solutions);
    for name in [FILE_NAME, "corpus.toml"] {
        for stray in [week.checks_folder.join(name), solutions.join(name)] {
            ensure!(
                !stray.exists(),
                "students would receive {}. Move it to {}.",
                stray.display(),
                path.with_file_name(name).display()
            );
        }
    }
    if !path.exists() {
        return Ok(Vec::new());
    }
    let file: HiddenFile = course::read_toml(&path)?;
    let place = path.display();
    ensure!(
        file.format_version
            .is_none_or(|version| version == FORMAT_VERSION),
        "{place}: format_version must be {FORMAT_VERSION}"
    );
    let mut checkpoints = Vec::new();
    for entry in file.exercise {
        let exercise = week
            .exercise(&entry.id)
            .with_context(|| place.to_string())?;
        ensure!(
            exercise.kind != Kind::Predict,
            "{place}: {} is a prediction, which has no checkpoints",
            exercise.id
        );
        if entry.id != exercise.name
            && let Some(other) = called_instead(week, exercise, &entry.checkpoints)
        {
            bail!(
                "{place}: the checkpoints of {} call {}, and never {}. Say whose they are with \
                 `id = \"{1}\"` or `id = \"{2}\"`.",
                entry.id,
                other.name,
                exercise.name
            );
        }
        checkpoints.extend(entry.checkpoints.iter().map(|call| HiddenCheckpoint {
            exercise: exercise.id.clone(),
            call: call.trim().to_string(),
            value: String::new(),
        }));
    }
    checkpoints.sort_by_key(|it| {
        week.exercises
            .iter()
            .position(|exercise| exercise.id == it.exercise)
    });
    Ok(checkpoints)
}

/// The exercise that these calls seem to be for, as when two have traded ids. They would cost the
/// points of the wrong one.
fn called_instead<'a>(
    week: &'a Week,
    exercise: &Exercise,
    calls: &[String],
) -> Option<&'a Exercise> {
    let names = |calls: &[String], name: &str| {
        calls
            .iter()
            .any(|call| lex::words(call).any(|word| word == name))
    };
    if !names(&exercise.checkpoints, &exercise.name) || names(calls, &exercise.name) {
        return None;
    }
    let mut others = week.exercises.iter();
    others.find(|other| names(calls, &other.name))
}
