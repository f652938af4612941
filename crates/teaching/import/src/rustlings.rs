//! Reads a course in the format of rustlings: an info.toml, exercises/ and solutions/.

use crate::candidate::{Candidate, Found, Refusal};
use crate::manifest::{Manifest, names_crate, parse_toml};
use crate::source::{Source, name_of};
use crate::spelling::title_from;
use crate::task::Task;
use crate::{credit, markdown, rust};
use anyhow::{Context, Result, ensure};
use course::{Layout, lex};
use serde::Deserialize;
use std::path::{Path, PathBuf};

/// The second is where rustlings itself has it.
const INFO_FILES: [&str; 2] = ["info.toml", "rustlings-macros/info.toml"];
/// What rustlings writes in place of a solution that has not been earned yet.
const PLACEHOLDER: &str = "DON'T EDIT THIS SOLUTION FILE";
const MAX_EXERCISES: usize = 5000;
const MAX_IN_A_WEEK: usize = 99;

#[derive(Deserialize)]
struct Info {
    format_version: Option<u32>,
    #[serde(default)]
    welcome_message: String,
    #[serde(default)]
    final_message: String,
    exercises: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    name: String,
    dir: Option<String>,
    test: Option<bool>,
    #[serde(default)]
    strict_clippy: bool,
    #[serde(default)]
    hint: String,
}

/// `None` if the source is in another format.
pub fn read(source: &Source) -> Result<Option<Found>> {
    let mut infos = INFO_FILES
        .iter()
        .map(|it| parse_toml(source, &source.folder.join(it)));
    let Some(info): Option<Info> = infos.find_map(Result::transpose).transpose()? else {
        return Ok(None);
    };
    ensure!(
        info.format_version == Some(1),
        "its info.toml does not have format_version = 1, the format of rustlings 6"
    );
    ensure!(
        (1..=MAX_EXERCISES).contains(&info.exercises.len()),
        "its info.toml must list from 1 to {MAX_EXERCISES} exercises"
    );
    // Where there are two, the one at the root is the tool's own.
    let manifests = ["dev/Cargo.toml", "Cargo.toml"].map(|it| source.folder.join(it));
    let manifest = manifests.iter().find(|it| it.exists());
    let reader = Reader {
        source,
        manifest: Manifest::read(source, manifest.unwrap_or(&manifests[1]))?,
        entries: &info.exercises,
    };
    let mut found = Found::default();
    let runs = info.exercises.chunk_by(|a, b| a.dir == b.dir);
    for run in runs.flat_map(|run| run.chunks(MAX_IN_A_WEEK)) {
        let mut week = reader.week(&run[0]);
        for entry in run {
            let added = match &mut week {
                Ok(week) => reader.task(entry).map(|task| week.exercises.push(task)),
                Err(error) => Err(anyhow::anyhow!("{error:#}")),
            };
            found.refusals.extend(added.err().map(|error| Refusal {
                name: entry.name.clone(),
                reason: format!("{error:#}"),
            }));
        }
        found.candidates.extend(week);
    }
    if let Some(first) = found.candidates.first_mut() {
        first.lesson = format!(
            "{}\n\n{}",
            markdown::for_lesson(&info.welcome_message),
            first.lesson
        );
    }
    if let Some(last) = found.candidates.last_mut() {
        last.ending = markdown::for_lesson(&info.final_message);
    }
    Ok(Some(found))
}

struct Reader<'a> {
    source: &'a Source,
    manifest: Manifest,
    entries: &'a [Entry],
}

impl Reader<'_> {
    /// `side` is exercises or solutions.
    fn folder(&self, side: &str, entry: &Entry) -> PathBuf {
        let folder = self.source.folder.join(side);
        folder.join(entry.dir.as_deref().unwrap_or_default())
    }

    fn file(&self, side: &str, entry: &Entry) -> PathBuf {
        self.folder(side, entry).join(format!("{}.rs", entry.name))
    }

    /// The week that opens with this entry, still without exercises.
    fn week(&self, first: &Entry) -> Result<Candidate> {
        let (source, folder) = (self.source, self.folder("exercises", first));
        let dir = first.dir.clone().unwrap_or(name_of(&source.folder));
        let unnumbered = dir.trim_start_matches(|it: char| !it.is_alphabetic());
        let name = if unnumbered.is_empty() {
            &dir
        } else {
            unnumbered
        };
        let readme = source.read_any(&folder, &["README.md", "readme.md", "Readme.md"])?;
        let (title, lesson) = markdown::without_title(readme.as_deref().unwrap_or_default());

        let mut given = credit::files(source, &source.folder, "rustlings", Vec::new())?;
        let stubs: Vec<_> = self
            .entries
            .iter()
            .map(|it| self.file("exercises", it))
            .collect();
        let code: String = (stubs.iter().filter(|it| it.parent() == Some(&folder)))
            .flat_map(|it| source.read(it).ok().flatten())
            .collect();
        // A module or a data file. Anything else there may be an exercise that is not listed yet.
        let is_given = |path: &Path| {
            let (name, stem) = (name_of(path), path.file_stem().unwrap_or_default());
            let is_module =
                !lex::find_all(&code, &["mod", &stem.to_string_lossy(), ";"]).is_empty();
            let is_named = is_module
                || code.contains(&format!("{name}\""))
                || code.contains(&format!("\"{name}/"));
            !stubs.iter().any(|it| it.starts_with(path))
                && (is_named || path.parent() != Some(&folder))
        };
        let files = source.files_below(&folder, is_given)?.into_iter();
        given.extend(files.map(|(path, text)| (format!("src/{path}"), text)));
        Ok(Candidate {
            name: name.to_string(),
            title: title.unwrap_or(title_from(name)),
            layout: Layout::Programs,
            is_optimised: false,
            ending: String::new(),
            edition: self.manifest.edition(),
            lesson: markdown::for_lesson(lesson),
            given,
            exercises: Vec::new(),
        })
    }

    fn task(&self, entry: &Entry) -> Result<Task> {
        let [stub, solution] = ["exercises", "solutions"].map(|side| self.file(side, entry));
        let missing = |path| format!("there is no {}", self.source.shown(path));
        let stub = self.source.read(&stub)?.with_context(|| missing(&stub))?;
        let text = self.source.read(&solution)?;
        let solution = (text.filter(|it| !it.contains(PLACEHOLDER) && !it.trim().is_empty()))
            .with_context(|| format!("it has no solution in {}", self.source.shown(&solution)))?;
        let mut task = Task::new(&entry.name, stub, solution);
        if entry.test == Some(false) {
            task.stub = rust::without_tests(&task.stub);
        }
        let code = format!("{}\n{}", task.stub, task.solution);
        task.dependencies = self.manifest.dependencies(&code)?;
        task.dependencies.retain(|name, _| names_crate(&code, name));
        task.lints = entry.strict_clippy;
        task.hints
            .extend(Some(entry.hint.trim().to_string()).filter(|it| !it.is_empty()));
        task.contract = "Do what the comments in this file ask.".to_string();
        Ok(task)
    }
}
