//! `teacher generate`: writes everything that follows from solutions/, week.toml and the lesson.

mod frame;
mod snapshots;
mod stub;

use anyhow::{Context, Result, bail};
use backups::{Backups, Change};
use course::{Answers, Course, Origin, Starter, Week, read_text, snapshot};
use report::Outcome;
use runner::Runner;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

pub use stub::without_markers;

const LESSON: &str = "README.md";

#[derive(clap::Args)]
pub struct Args {
    /// Such as week07, 07 or 7 [default: every week]
    week: Option<String>,
}

/// What each generated file should hold; `None` if it should not exist.
pub struct Generated {
    /// The week, with its new starter.
    pub week: Week,
    files: BTreeMap<PathBuf, Option<String>>,
}

pub fn run(course: &Course, args: &Args) -> Result<Outcome> {
    for week in course.week_or_all(args.week.as_deref())? {
        write(course, week)?;
    }
    Ok(Outcome::Done)
}

pub fn write(course: &Course, week: &Week) -> Result<()> {
    let generated = Generated::of(course, week)?;
    let changes = generated.stale().map(|(path, text)| match text {
        Some(text) => Change::write(path, text.as_str()),
        None => Change::remove(path),
    });
    let changes = Vec::from_iter(changes);
    if changes.is_empty() {
        return report::write_out(&format!("{}: up to date\n", week.name));
    }
    let label = format!("generate {}", week.name);
    let replaced = Backups::open(course.root())?.overwrite(&label, &changes)?;
    let saved = replaced.saved_in.map_or(String::new(), |folder| {
        format!("; the old ones are in {}", folder.display())
    });
    let count = replaced.changed.len();
    let noun = if count == 1 { "file" } else { "files" };
    report::write_out(&format!("{}: changed {count} {noun}{saved}\n", week.name))
}

impl Generated {
    /// Builds and runs the week's solutions, and changes no file.
    pub fn of(course: &Course, week: &Week) -> Result<Generated> {
        let runner = Runner::new(course.cache_folder())?;
        let solutions = course.answers(week, Origin::Solutions)?;
        let mut stubs = stubs(week, &solutions)?;
        let mut week = week.clone();
        let frame = frame::files(course, &week, &stubs)?;
        let mut shared = given_files(course, &week, &frame)?;
        shared.extend(frame.clone());
        *shared.entry("Cargo.toml".to_string()).or_default() += frame::STUB_LINTS;
        shared.insert(LESSON.to_string(), lesson(course, &week)?);
        let bundle = |stubs: &BTreeMap<_, _>| {
            Starter::new(BTreeMap::from_iter(
                shared.clone().into_iter().chain(stubs.clone()),
            ))
        };

        week.starter = bundle(&stubs)?;
        let mut files = leftovers(course, &week);
        for (exercise, recorded) in snapshots::record(&runner, &week, &solutions)? {
            let stub = stubs.entry(exercise.file()).or_default();
            *stub = stub::with_checkpoints(stub, &recorded.for_contract(exercise));
            let snapshots = recorded.files(&week, exercise);
            files.extend(snapshots.map(|(path, text)| (path, Some(text))));
        }
        week.starter = bundle(&stubs)?;

        let mut add = |path: PathBuf, text: &str| files.insert(path, Some(text.to_string()));
        for (path, text) in &frame {
            add(course.folder(&week, Origin::Solutions).join(path), text);
        }
        for (path, text) in week.starter.files() {
            add(course.folder(&week, Origin::Exercises).join(path), text);
        }
        add(
            week.checks_folder.join(Starter::FILE_NAME),
            &week.starter.to_string(),
        );
        let manifest = course.root().join("Cargo.toml");
        if manifest.is_file() {
            add(
                manifest.clone(),
                &frame::with_member(&read_text(&manifest)?, &week)?,
            );
        }
        let figures = crate::figures::record(&week, &runner, &solutions)?;
        files.insert(week.checks_folder.join(lesson::FIGURES_FILE), figures);
        Ok(Generated { week, files })
    }

    /// The files that are not as they should be, by absolute path.
    pub fn stale(&self) -> impl Iterator<Item = (&PathBuf, &Option<String>)> {
        let files = self.files.iter();
        files.filter(|(path, text)| read_text(path).ok() != **text)
    }
}

/// Each exercise's stub, without its checkpoints, by its path in the week.
fn stubs(week: &Week, solutions: &Answers) -> Result<BTreeMap<String, String>> {
    let files = week.exercises.iter().zip(&solutions.files);
    let stubs = files.map(|(exercise, file)| {
        let path = solutions.path(week, exercise);
        let Some(solution) = file.text() else {
            bail!("cannot read {path}, which week.toml lists. Write the solution there.");
        };
        Ok((exercise.file(), stub::from_solution(&path, solution)?))
    });
    stubs.collect()
}

/// What students get just as the teacher wrote it: provided.rs, and data files.
fn given_files(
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
            let is_litter = name.split('/').any(|part| part.starts_with('.'))
                || name.ends_with('~')
                || ["target", "Cargo.lock", LESSON].contains(&&*name);
            let is_exercise = week.exercises.iter().any(|it| it.file() == name);
            if is_litter || is_exercise || frame.contains_key(&name) || name == frame::MAPS {
                continue;
            } else if path.is_dir() {
                folders.push(path);
            } else if name == frame::PROVIDED
                || !(name.starts_with("src/") || name.ends_with(".rs"))
            {
                given.insert(name, read_text(&path)?);
            } else {
                // It may be a renamed solution, which must not reach students.
                bail!(
                    "{} is neither provided.rs nor an exercise of week.toml. List it there, or \
                     move it away.",
                    path.display()
                );
            }
        }
    }
    Ok(given)
}

/// The lesson is written in exercises/. If it was deleted there, the last starter still has it.
fn lesson(course: &Course, week: &Week) -> Result<String> {
    let path = course.folder(week, Origin::Exercises).join(LESSON);
    read_text(&path).or_else(|error| {
        let bundle = read_text(&week.checks_folder.join(Starter::FILE_NAME)).ok();
        let starter = bundle.and_then(|bundle| Starter::parse(&bundle).ok());
        let kept = starter.and_then(|it| it.file(LESSON).map(str::to_string));
        kept.ok_or(error).context("every week needs a lesson")
    })
}

/// Snapshots and stubs now on disk, all marked for removal until they are generated again.
fn leftovers(course: &Course, week: &Week) -> BTreeMap<PathBuf, Option<String>> {
    let mut stubs = entries(&course.folder(week, Origin::Exercises).join("src"));
    stubs.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        ["warmup", "todo", "upgrade"]
            .iter()
            .any(|kind| name.starts_with(kind))
    });
    let paths = entries(&snapshot::folder(week)).into_iter().chain(stubs);
    paths.map(|path| (path, None)).collect()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).collect()
}
