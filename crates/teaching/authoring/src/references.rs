//! Finds what still names an exercise or a week that was removed, renamed or renumbered. Without
//! this, the first sign would be a compile error in generated code.

mod functions;

use crate::corpus::Corpus;
use anyhow::{Result, ensure};
use course::{Course, Origin, Outline, TEACHERS_FOLDER, Week, read_text};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Builds nothing. The error lists every file to edit.
pub fn check(course: &Course, week: &Week) -> Result<()> {
    let mut found = Leftovers {
        course,
        week,
        solutions: course.folder(week, Origin::Solutions),
        faults: Vec::new(),
    };
    found.in_outline();
    found.in_manifest();
    if found.solutions.is_dir() {
        found.among_files();
        found.in_teachers_lists();
        found.in_lesson();
        found.in_code();
    }
    ensure!(
        found.faults.is_empty(),
        "{}: these files name what is no longer there, so edit them first:\n  {}",
        week.name,
        found.faults.join("\n  ")
    );
    Ok(())
}

struct Leftovers<'a> {
    course: &'a Course,
    week: &'a Week,
    /// The week's folder in solutions/.
    solutions: PathBuf,
    faults: Vec<String>,
}

impl Leftovers<'_> {
    fn add(&mut self, path: &Path, line: Option<usize>, words: &str) {
        let line = line.map_or(String::new(), |number| format!(":{number}"));
        self.faults
            .push(format!("{}{line}: {words}", self.shown(path)));
    }

    fn shown(&self, path: &Path) -> String {
        let path = path.strip_prefix(self.course.root()).unwrap_or(path);
        path.to_string_lossy().replace('\\', "/")
    }

    fn manifest(&self) -> PathBuf {
        self.week.checks_folder.join("week.toml")
    }

    fn in_outline(&mut self) {
        let root = self.course.root();
        let path = root.join(Outline::PATH);
        let listed = table(&path).remove("weeks");
        let listed = listed.iter().filter_map(|it| it.as_array()).flatten();
        for name in listed.filter_map(|it| it.as_str()) {
            if !root.join("checks").join(name).join("week.toml").is_file() {
                let words = format!(
                    "there is no checks/{name}/week.toml. Remove \"{name}\" from `weeks`, or give \
                     its new name."
                );
                self.add(&path, line_with(&path, &format!("\"{name}\"")), &words);
            }
        }
    }

    fn in_manifest(&mut self) {
        let (path, week) = (self.manifest(), self.week);
        let checks = self.course.root().join("checks");
        if let Some(name) = &week.views
            && !launcher::has_views(self.course, name)
        {
            let words = format!(
                "there is no checks/{name}/views/. Give `views` the name of the week that has them \
                 now, or remove it."
            );
            self.add(&path, line_with(&path, &format!("\"{name}\"")), &words);
        }
        let has_old_name = |it: &PathBuf| {
            let name = it.file_name().unwrap_or_default();
            it.join("Cargo.toml").is_file() && !checks.join(name).exists()
        };
        if !self.solutions.is_dir()
            && let Some(old) = entries(&self.course.root().join("solutions"))
                .into_iter()
                .find(has_old_name)
        {
            let (name, folder) = (&week.name, self.shown(&week.checks_folder));
            let words = format!("no week has this name. If {folder} is it, rename it to {name}.");
            self.add(&old, None, &words);
        }
    }

    fn among_files(&mut self) {
        let (manifest, week) = (self.manifest(), self.week);
        for exercise in &week.exercises {
            let path = self.solutions.join(exercise.file());
            if !path.exists() {
                let (id, path) = (&exercise.id, self.shown(&path));
                let words = format!(
                    "{id} has no {path}. Write the solution there, or correct or remove this \
                     [[exercise]]."
                );
                self.add(
                    &manifest,
                    line_with(&manifest, &format!("\"{id}\"")),
                    &words,
                );
            }
        }
        let stubs = format!("{TEACHERS_FOLDER}/stubs");
        let folders = ["src", "tests", &stubs].map(|it| self.solutions.join(it));
        for path in folders.iter().flat_map(|it| entries(it)) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if is_exercise_file(&name) && !has_file(week, &name) {
                let words = format!(
                    "{} has no such exercise. List it there, or rename or delete this file.",
                    self.shown(&manifest)
                );
                self.add(&path, None, &words);
            }
        }
    }

    /// A file that cannot be read is left to its own reader, which explains that.
    fn in_teachers_lists(&mut self) {
        let hidden = crate::hidden::path(self.course, self.week);
        let corpus = Corpus::path(self.week);
        let files = [
            (self.course.root().join(corpus), ["exercise"].as_slice()),
            (hidden, &["id", "name"]),
        ];
        for (path, keys) in files {
            let table = table(&path);
            let entries = table.values().filter_map(|it| it.as_array()).flatten();
            let names = entries.filter_map(|it| keys.iter().find_map(|key| it.get(key)?.as_str()));
            let mut counts = BTreeMap::new();
            for name in names.filter(|name| self.week.exercise(name).is_err()) {
                *counts.entry(name).or_insert(0) += 1;
            }
            for (name, count) in counts {
                let entries = match count {
                    1 => "its entry".to_string(),
                    _ => format!("its {count} entries"),
                };
                let words = format!("{}. Correct or remove {entries}.", self.unknown(name));
                self.add(&path, line_with(&path, &format!("\"{name}\"")), &words);
            }
        }
    }

    fn unknown(&self, name: &str) -> String {
        format!("{} has no exercise {name:?}", self.week.name)
    }

    fn in_lesson(&mut self) {
        let folder = self.course.folder(self.week, Origin::Exercises);
        let path = folder.join("README.md");
        let lesson = read_text(&path).unwrap_or_default();
        let old_files = self.old_starter();
        let old_files = old_files.files().filter_map(|it| it.0.strip_prefix("src/"));
        let gone: Vec<&str> = old_files
            .filter(|name| is_exercise_file(name) && !has_file(self.week, name))
            .collect();
        let mut is_in_code = false;
        for (number, line) in (1..).zip(lesson.lines().map(str::trim)) {
            is_in_code ^= line.starts_with("```");
            let comment = line.strip_prefix("<!--").filter(|_| !is_in_code);
            let marker = comment.and_then(|it| it.strip_suffix("-->")?.split_once(':'));
            let words = match marker.map(|(kind, name)| (kind.trim(), name.trim())) {
                Some(("exercise", id)) if self.week.exercise(id).is_err() => {
                    format!("{}. Correct or remove this card.", self.unknown(id))
                }
                Some(("figure", name)) if self.week.views.is_none() => format!(
                    "the unknown figure {name:?}. A week with no `views` in its week.toml has no \
                     figures, so remove that line."
                ),
                _ => match gone.iter().find(|name| line.contains(**name)) {
                    Some(name) => format!("there is no {name} now. Correct this sentence."),
                    None => continue,
                },
            };
            self.add(&path, Some(number), &words);
        }
    }

    /// The week as it was last generated; empty if it never was.
    fn old_starter(&self) -> course::Starter {
        let text = read_text(&self.week.checks_folder.join(course::Starter::FILE_NAME));
        text.and_then(|it| course::Starter::parse(&it))
            .unwrap_or_default()
    }
}

/// Such as `todo04_search.rs`.
fn is_exercise_file(name: &str) -> bool {
    let mut kinds = ["warmup", "todo", "upgrade"].iter();
    let rest = kinds.find_map(|kind| name.strip_prefix(kind));
    let number = rest.and_then(|it| Some(it.strip_suffix(".rs")?.split_once('_')?.0));
    number.is_some_and(|it| it.parse::<u32>().is_ok())
}

fn has_file(week: &Week, name: &str) -> bool {
    let path = format!("src/{name}");
    week.exercises.iter().any(|it| it.file() == path)
}

fn table(path: &Path) -> toml::Table {
    course::read_toml(path).unwrap_or_default()
}

fn line_with(path: &Path, text: &str) -> Option<usize> {
    let index = read_text(path)
        .ok()?
        .lines()
        .position(|it| it.contains(text));
    index.map(|index| index + 1)
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let below = |path: PathBuf| match path.extension() {
        Some(extension) if extension == "rs" => vec![path],
        _ if path.is_symlink() => Vec::new(),
        _ => rust_files(&path),
    };
    entries(folder).into_iter().flat_map(below).collect()
}
