//! Reads `teacher/hidden.toml`: the checkpoints that students never receive.

use anyhow::{Context, Result, ensure};
use course::{Course, HiddenCheckpoint, Kind, Origin, TEACHERS_FOLDER, Week};
use serde::Deserialize;
use std::path::PathBuf;

const FILE_NAME: &str = "hidden.toml";
const LATEST_FORMAT: u32 = 2;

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
    #[serde(alias = "name")]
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
                week.format_version == 1 || !stray.exists(),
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
            .is_none_or(|it| (1..=LATEST_FORMAT).contains(&it)),
        "{place}: format_version must be 1 or {LATEST_FORMAT}"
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
