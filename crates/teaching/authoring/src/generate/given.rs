//! Reads what the teacher wrote for students to receive: stubs, tests, helpers and data.

use super::{frame, stub};
use anyhow::{Result, bail, ensure};
use course::{ANSWER_BEGIN, Answers, Course, Layout, Origin, TEACHERS_FOLDER, Week, read_text};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

pub const LESSON: &str = "README.md";

/// Each exercise's stub, without its checkpoints, by its path in the week.
pub fn stubs(
    course: &Course,
    week: &Week,
    solutions: &Answers,
) -> Result<BTreeMap<String, String>> {
    let written_out = course
        .folder(week, Origin::Solutions)
        .join(TEACHERS_FOLDER)
        .join("stubs");
    let files = week.exercises.iter().zip(&solutions.files);
    let stubs = files.map(|(exercise, file)| {
        let path = solutions.path(week, exercise);
        let Some(solution) = file.text() else {
            bail!("cannot read {path}, which week.toml lists. Write the solution there.");
        };
        let own = written_out.join(format!("{}.rs", exercise.module()));
        if !own.exists() {
            return Ok((exercise.file(), stub::from_solution(&path, solution)?));
        }
        ensure!(
            !solution.contains(ANSWER_BEGIN),
            "{path} has markers, and also a stub in {}. Remove the markers, or that file.",
            own.display()
        );
        let stub = read_text(&own)?;
        ensure!(
            stub != solution,
            "{} is the solution. Take the answer out of it.",
            own.display()
        );
        Ok((exercise.file(), stub.trim_end().to_string() + "\n"))
    });
    stubs.collect()
}

/// What students get just as the teacher wrote it: provided.rs, tests and data files.
pub fn files(
    course: &Course,
    week: &Week,
    frame: &BTreeMap<String, String>,
) -> Result<BTreeMap<String, String>> {
    let root = course.folder(week, Origin::Solutions);
    let mut given = BTreeMap::new();
    let mut folders = vec![root.clone()];
    while let Some(folder) = folders.pop() {
        for path in entries(&folder) {
            let name = path
                .strip_prefix(&root)?
                .to_string_lossy()
                .replace('\\', "/");
            let is_withheld = name.split('/').any(|part| part.starts_with('.'))
                || name.ends_with('~')
                || ["target", "Cargo.lock", LESSON, TEACHERS_FOLDER].contains(&&*name);
            let is_exercise = week.exercises.iter().any(|it| it.file() == name);
            if is_withheld
                || is_exercise
                || frame.contains_key(&name)
                || frame::OPTIONAL.contains(&&*name)
            {
                continue;
            } else if path.is_dir() {
                folders.push(path);
            } else if let Some(why) = refusal(week, &name) {
                bail!("{} {why}", path.display());
            } else {
                given.insert(name, read_text(&path)?);
            }
        }
    }
    Ok(given)
}

/// Why a file that is no exercise cannot be given, to follow its path. It may be a renamed
/// solution, which must not reach students.
fn refusal(week: &Week, name: &str) -> Option<&'static str> {
    let is_rust = name.ends_with(".rs");
    if let Some(inside) = name.strip_prefix("tests/").filter(|_| is_rust) {
        let is_known = week.exercises.iter().any(|it| it.tests_file() == name);
        return if week.layout == Layout::Programs {
            Some("cannot reach a program. Put its tests in the exercise's own file.")
        } else if !is_known && !inside.contains('/') {
            Some("is the tests of no exercise in week.toml. Name it as that exercise's file is.")
        } else {
            None
        };
    }
    let is_given = match name.strip_prefix("src/") {
        Some(inside) if week.layout != Layout::Modules => !frame::is_named_as_exercise(inside),
        Some(_) => name == course::Starter::PROVIDED,
        None => !is_rust,
    };
    (!is_given).then_some(
        "is neither provided.rs nor an exercise of week.toml. List it there, or move it away.",
    )
}

pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).collect()
}
