//! Reads what the teacher wrote for students to receive: stubs, tests, helpers and data.

use super::{frame, stub};
use anyhow::{Context, Result, bail, ensure};
use course::{
    ANSWER_BEGIN, AnswerFile, Answers, Course, Given, Layout, Origin, TEACHERS_FOLDER, Week,
    read_text,
};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

pub const LESSON: &str = "README.md";

/// Each stub, without its checkpoints, by its path in the week. `week` learns which further files
/// are the student's to fill in.
pub fn stubs(
    course: &Course,
    week: &mut Week,
    solutions: &Answers,
) -> Result<BTreeMap<String, String>> {
    let written_out = course
        .folder(week, Origin::Solutions)
        .join(TEACHERS_FOLDER)
        .join("stubs");
    let mut stubs = BTreeMap::new();
    for (exercise, file) in week.exercises.iter().zip(&solutions.files) {
        let path = solutions.path(week, exercise);
        let solution = match file {
            AnswerFile::Unusable(why) => bail!("cannot use {path}. {why}"),
            _ => file.text().with_context(|| {
                format!("cannot read {path}, which week.toml lists. Write the solution there.")
            })?,
        };
        let (folder, mut answer_files) = (solutions.folder(week), Vec::new());
        let stub_of = |file: &str, code| {
            stub_of(
                &format!("{folder}/{file}"),
                code,
                &written_out.join(&file["src/".len()..]),
            )
        };
        for (module, code) in file.modules().filter(|_| week.layout != Layout::Modules) {
            if let Some(stub) = stub_of(module, code)? {
                stubs.insert(module.to_string(), stub);
                answer_files.push(module.to_string());
            }
        }
        let stub = match stub_of(&exercise.file(), solution)? {
            Some(stub) => stub,
            None if !answer_files.is_empty() => solution.to_string(),
            None => bail!(
                "{path} has no `{ANSWER_BEGIN}`, so its stub would be the solution. Mark the answer, or \
                 write the stub out in {TEACHERS_FOLDER}/stubs/."
            ),
        };
        stubs.insert(exercise.file(), stub);
        week.given.insert(
            exercise.id.clone(),
            Given {
                answer_files,
                ..Given::default()
            },
        );
    }
    Ok(stubs)
}

/// `None` if the file has neither markers nor a stub that is written out.
fn stub_of(path: &str, solution: &str, written_out: &Path) -> Result<Option<String>> {
    if !written_out.exists() {
        return stub::from_solution(path, solution);
    }
    ensure!(
        !solution.contains(ANSWER_BEGIN),
        "{path} has markers, and also a stub in {}. Remove the markers, or that file.",
        written_out.display()
    );
    let stub = read_text(written_out)?;
    ensure!(
        stub != solution,
        "{} is the solution. Take the answer out of it.",
        written_out.display()
    );
    Ok(Some(stub.trim_end().to_string() + "\n"))
}

/// The modules that a solution loads and no stub does. They are all answer, so students get none.
fn solutions_own_modules(
    week: &Week,
    stubs: &BTreeMap<String, String>,
    solutions: &Answers,
) -> BTreeSet<String> {
    let modules = BTreeMap::from_iter(solutions.files.iter().flat_map(AnswerFile::modules));
    let read = |path: &str| {
        let text = stubs
            .get(path)
            .map(String::as_str)
            .or(modules.get(path).copied());
        text.map_or(AnswerFile::Missing, |text| {
            AnswerFile::new(text.to_string())
        })
    };
    let mut own = BTreeSet::from_iter(modules.keys().map(|path| path.to_string()));
    for exercise in week
        .exercises
        .iter()
        .filter(|_| week.layout != Layout::Modules)
    {
        let loaded = course::modules_of(week, exercise, &stubs[&exercise.file()], &read);
        own.retain(|path| {
            !loaded
                .as_ref()
                .is_ok_and(|loaded| loaded.contains_key(path))
        });
    }
    own
}

/// What students get just as the teacher wrote it: provided.rs, tests and data files.
pub fn files(
    course: &Course,
    week: &Week,
    frame: &BTreeMap<String, String>,
    (stubs, solutions): (&BTreeMap<String, String>, &Answers),
) -> Result<BTreeMap<String, String>> {
    let root = course.folder(week, Origin::Solutions);
    let (mut given, withheld) = (
        BTreeMap::new(),
        solutions_own_modules(week, stubs, solutions),
    );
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
            if is_withheld
                || stubs.contains_key(&name)
                || withheld.contains(&name)
                || frame::is_launcher(&path)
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
        Some(inside) if week.layout != Layout::Modules => {
            inside.contains('/') || !frame::is_named_as_exercise(inside)
        }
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
