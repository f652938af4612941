//! Finds a course on disk and reads it: the weeks and their exercises from `checks/`, and a
//! student's answers from `exercises/`. Nothing here runs code or changes a file.

mod answers;
mod deciding;
mod dependencies;
mod exercise;
mod given;
mod growth;
mod hidden;
pub mod lex;
mod manifest;
mod markup;
mod method;
mod modules;
mod next_steps;
mod outline;
mod points;
mod run;
pub mod snapshot;
mod sources;
mod starter;
mod text;
mod week;

pub use answers::{AnswerFile, Answers, MAX_ANSWER_BYTES, Origin};
pub use deciding::deciding_texts;
pub use dependencies::{Dependencies, blocking_on};
pub use exercise::{Exercise, Free, Kind, Reduce, is_exercise_file};
pub use given::{Given, WrongVersion};
pub use growth::Growth;
pub use hidden::{Hidden, HiddenCheckpoint};
pub use manifest::Layout;
pub use markup::escape_markup;
pub use method::Method;
pub use modules::{ReadFile, modules_of, twin_of};
pub use next_steps::{REGENERATE, UPGRADE};
pub use outline::Outline;
pub use points::Points;
pub use run::Run;
pub use sources::{Libraries, Library, Sources, by_path};
pub use starter::{
    ANSWER_BEGIN, ANSWER_END, CHECKPOINTS_HEADING, STUB_PREFIX, Starter, split_contract,
    without_markers,
};
pub use text::{normalise, parse_toml, read_text, read_toml, suggest};
pub use week::{CHECKER_FILE, CaseCalls, ERRORS_FILE, SYMPTOMS_FILE, Week};

use anyhow::{Context, Error, Result, anyhow, bail};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

/// In a week's folder of solutions/: what students never receive.
pub const TEACHERS_FOLDER: &str = "teacher";

/// In a week's folder of checks/: the generated copies of its lesson's pictures.
pub const PICTURES_FOLDER: &str = "lesson-pictures";

/// From the root. The visualizer's data, and the player of a lesson's figures.
pub const VISUALIZER_FOLDER: &str = "checks/maps";

/// How many threads read the weeks.
const MAX_READERS: usize = 8;

pub struct Course {
    root: PathBuf,
    outline: Outline,
    weeks: Vec<Week>,
    drafts: Vec<Draft>,
}

/// A week that cannot be read yet. It stops only a command that asks for it.
pub struct Draft {
    pub name: String,
    fault: String,
}

impl Draft {
    pub fn error(&self) -> Error {
        anyhow!("{}", self.fault)
    }
}

/// One line, for a command that goes on without a week.
pub fn left_out(week: &str, why: &Error) -> String {
    let why = format!("{why:#}");
    let opening = why.lines().next().unwrap_or_default();
    // It may announce the lines that follow, which a command that names the week shows.
    let opening = opening.strip_suffix(':').map_or(opening.to_string(), |it| {
        let sentence = it.rsplit_once(". ").map_or(it, |it| it.0);
        format!("{sentence}. Name that week to see why.")
    });
    format!("Left out {week}: {opening}\n")
}

impl Course {
    /// The course in `folder`, or without one, the course around the current folder.
    pub fn find(folder: Option<&Path>) -> Result<Course> {
        Course::open(&Course::locate(folder)?, Week::read)
    }

    /// Like `find`, but without the starters, which `teacher generate` is about to write.
    pub fn find_ungenerated(folder: Option<&Path>) -> Result<Course> {
        Course::open(&Course::locate(folder)?, Week::read_ungenerated)
    }

    fn locate(folder: Option<&Path>) -> Result<PathBuf> {
        let is_course =
            |root: &Path| root.join(Outline::PATH).is_file() || !week_names(root).is_empty();
        if let Some(folder) = folder {
            if !is_course(folder) {
                bail!(
                    "{} is not a course: it has no checks/course.toml and no checks/WEEK/week.toml. \
                     Give --course the folder that holds checks/ and exercises/.",
                    folder.display()
                );
            }
            return Ok(std::path::absolute(folder)?);
        }
        let here = std::env::current_dir().context("cannot read the current folder")?;
        match here.ancestors().find(|root| is_course(root)) {
            Some(root) => Ok(root.to_path_buf()),
            None => bail!(
                "there is no course in {} or above it. Change to the course's folder, name it \
                 with --course DIR, or make one with `grader init DIR` or `teacher \
                 new-course`.",
                here.display()
            ),
        }
    }

    fn open(root: &Path, read: fn(&Path) -> Result<Week>) -> Result<Course> {
        let path = root.join(Outline::PATH);
        let outline = if path.exists() {
            Outline::parse(&path, &read_text(&path)?)?
        } else {
            Outline::default()
        };
        let (mut weeks, mut drafts) = (Vec::new(), Vec::new());
        let names = outline.sorted(week_names(root));
        let read_all = |names: &[String]| {
            Vec::from_iter(
                names
                    .iter()
                    .map(|name| read(&root.join("checks").join(name))),
            )
        };
        let results: Vec<_> = std::thread::scope(|scope| {
            let shares = names.chunks(names.len().div_ceil(MAX_READERS).max(1));
            let readers = Vec::from_iter(shares.map(|names| scope.spawn(|| read_all(names))));
            let results = readers.into_iter().map(|reader| reader.join());
            results
                .flat_map(|share| share.expect("no reader panics"))
                .collect()
        });
        for (name, result) in names.into_iter().zip(results) {
            match result {
                Ok(week) => weeks.push(week),
                Err(error) => drafts.push(Draft {
                    name,
                    fault: format!("{error:#}"),
                }),
            }
        }
        Ok(Course {
            weeks,
            drafts,
            root: root.to_path_buf(),
            outline,
        })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// One line of the teacher's own text.
    pub fn title(&self) -> &str {
        self.outline.title()
    }

    /// The language of the lessons, if the teacher has named it.
    pub fn language(&self) -> Option<&str> {
        self.outline.language()
    }

    pub fn libraries(&self) -> Result<Libraries> {
        let read = |folders: &[String]| -> Result<_> {
            let libraries = folders
                .iter()
                .map(|folder| Library::read(&self.root, folder));
            libraries.collect()
        };
        Ok(Libraries {
            for_exercises: read(&self.outline.libraries.for_exercises)?,
            for_checks: read(&self.outline.libraries.for_checks)?,
        })
    }

    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// Whether its weeks may use the visualizer's views, and not only their own.
    pub fn has_visualizer(&self) -> bool {
        self.root.join(VISUALIZER_FOLDER).is_dir()
    }

    /// In teaching order, without the drafts. A new course has none.
    pub fn weeks(&self) -> &[Week] {
        &self.weeks
    }

    pub fn drafts(&self) -> &[Draft] {
        &self.drafts
    }

    /// A line for each draft, for a command that takes in every week.
    pub fn drafts_left_out(&self) -> String {
        let drafts = self.drafts.iter();
        drafts.map(|it| left_out(&it.name, &it.error())).collect()
    }

    /// The week that a user wrote as `week07`, `07` or `7`.
    pub fn week(&self, written: &str) -> Result<&Week> {
        let wanted = written.trim_end_matches(['/', '\\']).to_lowercase();
        let number = week::number_of(&wanted);
        let weeks = self.weeks.iter().map(|week| week.name.as_str());
        let drafts = self.drafts.iter().map(|draft| draft.name.as_str());
        let names: Vec<&str> = weeks.chain(drafts).collect();
        let by_name = names.iter().position(|name| *name == wanted);
        let has_number = |name: &&str| number.is_some() && week::number_of(name) == number;
        match by_name.or_else(|| names.iter().position(has_number)) {
            Some(index) if index < self.weeks.len() => Ok(&self.weeks[index]),
            Some(index) => Err(self.drafts[index - self.weeks.len()].error()),
            None if names.is_empty() => Err(self.why_no_week()),
            None => {
                let guess = match number {
                    Some(_) => String::new(),
                    None => suggest(&wanted, &names),
                };
                let names = names.join(", ");
                bail!("there is no week {written:?}.{guess} The weeks are {names}.")
            }
        }
    }

    fn why_no_week(&self) -> Error {
        match self.drafts.first() {
            Some(draft) => draft.error(),
            None => anyhow!(
                "{} has no weeks yet. Start one with `teacher new-week NAME`, or bring some in \
                 with `teacher import DIR`.",
                self.title()
            ),
        }
    }

    /// The week that was named, or else the current one.
    pub fn week_or_current(&self, written: Option<&str>) -> Result<&Week> {
        written.map_or_else(|| self.current_week(), |written| self.week(written))
    }

    /// The week that was named, or else all of them. There is at least one.
    pub fn week_or_all(&self, written: Option<&str>) -> Result<&[Week]> {
        match written {
            Some(written) => Ok(std::slice::from_ref(self.week(written)?)),
            None if self.weeks.is_empty() => Err(self.why_no_week()),
            None => Ok(&self.weeks),
        }
    }

    /// The started week that was edited last, or else the first.
    fn current_week(&self) -> Result<&Week> {
        let last_edit = |week: &Week| {
            let folder = self.folder(week, Origin::Exercises);
            let answers = Answers::read(week, Origin::Exercises, &folder);
            let pairs = week.exercises.iter().zip(&answers.files);
            let files = pairs.flat_map(|(exercise, answer)| answer.files(exercise));
            let edited = files.filter(|(path, text)| week.starter.file(path) != Some(text));
            let dates =
                edited.filter_map(|(path, _)| folder.join(path).metadata().ok()?.modified().ok());
            dates.max()
        };
        let started = self.weeks.iter().rev();
        let started = started.filter_map(|week| Some((last_edit(week)?, week)));
        let latest = started.max_by_key(|&(edited, _)| edited);
        let current = latest.map(|(_, week)| week).or(self.weeks.first());
        current.ok_or_else(|| self.why_no_week())
    }

    /// Where a week's crate is.
    pub fn folder(&self, week: &Week, origin: Origin) -> PathBuf {
        self.root.join(origin.folder_name()).join(&week.name)
    }

    pub fn answers(&self, week: &Week, origin: Origin) -> Result<Answers> {
        let folder = self.folder(week, origin);
        if origin == Origin::Solutions && !folder.is_dir() {
            bail!(
                "this copy of the course has no solutions/{}. The teacher has them, and may \
                 release them after a deadline.",
                week.name
            );
        }
        Ok(Answers::read(week, origin, &folder))
    }

    /// For files that only save time, and may be deleted.
    pub fn cache_folder(&self) -> PathBuf {
        match std::env::var_os("CARGO_TARGET_DIR").filter(|target| !target.is_empty()) {
            None => self.root.join("target").join("search-lab"),
            // Several courses may share this folder.
            Some(target) => {
                let mut hasher = DefaultHasher::new();
                self.root.hash(&mut hasher);
                let name = format!("search-lab-{:016x}", hasher.finish());
                self.root.join(target).join(name)
            }
        }
    }
}

fn week_names(root: &Path) -> Vec<String> {
    let entries = fs::read_dir(root.join("checks")).into_iter().flatten();
    entries
        .flatten()
        .filter(|entry| entry.path().join(manifest::FILE_NAME).is_file())
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
        .collect()
}
