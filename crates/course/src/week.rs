//! One week, as its folder in `checks/` describes it.

use crate::{
    CHECKPOINTS_HEADING, Exercise, Kind, REGENERATE, Starter, manifest, read_text, snapshot,
    suggest,
};
use anyhow::{Context, Result, bail};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Week {
    /// The name of its folders, such as `week07`.
    pub name: String,
    pub title: String,
    /// Which of the visualizer's sets of views it unlocks.
    pub views: Option<String>,
    /// Names in `checks/maps/` that become functions. The first is also map.txt.
    pub maps: Vec<String>,
    /// Names in `checks/maps/` that are copied to `mazes/`.
    pub map_files: Vec<String>,
    pub exercises: Vec<Exercise>,
    pub starter: Starter,
    pub checks_folder: PathBuf,
}

impl Week {
    /// Whether a week may have this name, which is also that of a crate.
    pub fn is_valid_name(name: &str) -> bool {
        manifest::is_identifier(name)
    }

    pub(crate) fn read(folder: &Path) -> Result<Week> {
        let mut week = Week::read_ungenerated(folder)?;
        let path = folder.join(Starter::FILE_NAME);
        let starter = read_text(&path).and_then(|text| Starter::parse(&text));
        week.starter =
            starter.with_context(|| format!("cannot use {}. {REGENERATE}", path.display()))?;
        let lacks = |exercise: &&Exercise| week.starter.file(&exercise.file()).is_none();
        if let Some(exercise) = week.exercises.iter().find(lacks) {
            bail!(
                "{} has no {}. {REGENERATE}.",
                path.display(),
                exercise.file()
            );
        }
        Ok(week)
    }

    pub(crate) fn read_ungenerated(folder: &Path) -> Result<Week> {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        if !Week::is_valid_name(&name) {
            bail!(
                "rename {}: a week's name may hold only a-z, 0-9 and _, and must start with a letter",
                folder.display()
            );
        }
        let path = folder.join(manifest::FILE_NAME);
        let (manifest, exercises) = manifest::parse(&path, &read_text(&path)?)?;
        Ok(Week {
            name: name.into_owned(),
            title: manifest.title,
            views: manifest.views,
            maps: manifest.maps,
            map_files: manifest.map_files,
            exercises,
            starter: Starter::default(),
            checks_folder: folder.to_path_buf(),
        })
    }

    pub fn number(&self) -> Option<u32> {
        number_of(&self.name)
    }

    /// "Week 7" for `week07`; any other name as it is.
    pub fn label(&self) -> String {
        let numbered = self.number().map(|number| format!("Week {number}"));
        numbered.unwrap_or_else(|| self.name.clone())
    }

    /// The exercise that a user named by its id, its name or its file.
    pub fn exercise(&self, written: &str) -> Result<&Exercise> {
        let wanted = written.rsplit(['/', '\\']).next().unwrap_or_default();
        let wanted = wanted.trim_end_matches(".rs").to_lowercase();
        let found = self.exercises.iter().find(|exercise| {
            let short_id = exercise.label().to_lowercase().replace([' ', '-'], "");
            [&exercise.id, &exercise.name, &exercise.module(), &short_id].contains(&&wanted)
        });
        found.with_context(|| {
            let names = Vec::from_iter(self.exercises.iter().map(|it| it.name.as_str()));
            let ids = Vec::from_iter(self.exercises.iter().map(|it| it.id.as_str()));
            format!(
                "{} has no exercise {written:?}.{} Its exercises are {}.",
                self.name,
                suggest(&wanted, &[&names[..], &ids[..]].concat()),
                names.join(", ")
            )
        })
    }

    /// The exercise's file as the student first gets it.
    pub fn stub(&self, exercise: &Exercise) -> &str {
        self.starter.file(&exercise.file()).unwrap_or_default()
    }

    /// The comment that opens the stub, as Markdown, with its title and its checkpoints.
    pub fn full_contract(&self, exercise: &Exercise) -> String {
        let lines = self.stub(exercise).lines();
        let lines = lines.map_while(|line| line.strip_prefix("//!"));
        let lines = lines.map(|line| line.strip_prefix(' ').unwrap_or(line));
        Vec::from_iter(lines).join("\n")
    }

    /// The contract's own words, without its title or its checkpoints.
    pub fn contract(&self, exercise: &Exercise) -> String {
        let full = self.full_contract(exercise);
        let lines = full.lines().skip_while(|line| line.starts_with("# "));
        let lines = lines.take_while(|&line| line != CHECKPOINTS_HEADING);
        Vec::from_iter(lines).join("\n").trim().to_string()
    }

    /// From a nudge to nearly the answer. A prediction's last hint is the answer itself.
    pub fn hints(&self, exercise: &Exercise) -> Result<Vec<String>> {
        let mut hints = exercise.hints.clone();
        if exercise.kind == Kind::Predict {
            let output = snapshot::read_output(self, exercise)?;
            hints.push(format!("The program prints:\n\n```text\n{output}\n```"));
        }
        Ok(hints)
    }

    /// The Rust that turns a judge's calls, or a view's, into calls of the student's functions.
    pub fn bridge(&self, file_name: &str) -> Result<Option<String>> {
        let path = self.checks_folder.join(file_name);
        path.exists().then(|| read_text(&path)).transpose()
    }

    /// A hash of every file of the week that a verdict depends on.
    pub fn fingerprint(&self) -> u64 {
        let mut paths = Vec::new();
        for folder in [self.checks_folder.clone(), snapshot::folder(self)] {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            paths.extend(entries.map(|entry| entry.path()));
        }
        paths.sort();
        let mut hasher = DefaultHasher::new();
        for path in paths {
            (path.file_name(), fs::read(&path).ok()).hash(&mut hasher);
        }
        hasher.finish()
    }
}

pub(crate) fn number_of(name: &str) -> Option<u32> {
    name.strip_prefix("week").unwrap_or(name).parse().ok()
}
