//! Finds a course on disk and reads it: the weeks and their exercises from `checks/`, and a
//! student's answers from `exercises/`. Nothing here runs code or changes a file.

mod answers;
mod exercise;
pub mod lex;
mod manifest;
pub mod snapshot;
mod starter;
mod text;
mod week;

pub use answers::{AnswerFile, Answers, MAX_ANSWER_BYTES, Origin};
pub use exercise::{Exercise, Kind};
pub use starter::{ANSWER_BEGIN, ANSWER_END, CHECKPOINTS_HEADING, STUB_PREFIX, Starter};
pub use text::{normalise, read_text, read_toml, suggest};
pub use week::Week;

use anyhow::{Context, Result, bail};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

/// The next step when a generated file in `checks/` cannot be used.
const REGENERATE: &str = "A teacher can write it again with `cargo run -p teacher -- generate`; a \
                      student needs a fresh copy of checks/";

pub struct Course {
    root: PathBuf,
    weeks: Vec<Week>,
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
        let is_course = |root: &Path| !week_folders(root).is_empty();
        if let Some(folder) = folder {
            if !is_course(folder) {
                bail!(
                    "{} is not a course: it has no checks/WEEK/week.toml. Give --course the \
                     folder that holds checks/ and exercises/.",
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
                 with --course DIR, or make one with `grader init DIR`.",
                here.display()
            ),
        }
    }

    fn open(root: &Path, read: fn(&Path) -> Result<Week>) -> Result<Course> {
        let folders = week_folders(root);
        let weeks = folders.iter().map(|folder| read(folder));
        Ok(Course {
            weeks: weeks.collect::<Result<_>>()?,
            root: root.to_path_buf(),
        })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// In order of name, and never empty.
    pub fn weeks(&self) -> &[Week] {
        &self.weeks
    }

    /// The week that a user wrote as `week07`, `07` or `7`.
    pub fn week(&self, written: &str) -> Result<&Week> {
        let wanted = written.trim_end_matches(['/', '\\']).to_lowercase();
        let number = week::number_of(&wanted);
        let by_name = self.weeks.iter().find(|week| week.name == wanted);
        let by_number = || {
            let mut weeks = self.weeks.iter();
            weeks.find(|week| number.is_some() && week.number() == number)
        };
        by_name.or_else(by_number).with_context(|| {
            let names = Vec::from_iter(self.weeks.iter().map(|week| week.name.as_str()));
            let guess = match number {
                Some(_) => String::new(),
                None => suggest(&wanted, &names),
            };
            let names = names.join(", ");
            format!("there is no week {written:?}.{guess} The weeks are {names}.")
        })
    }

    /// The week that was named, or else the current one.
    pub fn week_or_current(&self, written: Option<&str>) -> Result<&Week> {
        written.map_or_else(|| Ok(self.current_week()), |written| self.week(written))
    }

    /// The week that was named, or else all of them.
    pub fn week_or_all(&self, written: Option<&str>) -> Result<&[Week]> {
        Ok(match written {
            Some(written) => std::slice::from_ref(self.week(written)?),
            None => &self.weeks,
        })
    }

    /// The started week that was edited last, or else the first.
    pub fn current_week(&self) -> &Week {
        let last_edit = |week: &Week| {
            let folder = self.folder(week, Origin::Exercises);
            let edited = week.exercises.iter().filter_map(|exercise| {
                let path = folder.join(exercise.file());
                let text = AnswerFile::read(&path);
                (text.text()? != week.stub(exercise)).then_some(path)
            });
            edited
                .filter_map(|path| path.metadata().ok()?.modified().ok())
                .max()
        };
        let started = self.weeks.iter().rev();
        let started = started.filter_map(|week| Some((last_edit(week)?, week)));
        let latest = started.max_by_key(|&(edited, _)| edited);
        latest.map_or(&self.weeks[0], |(_, week)| week)
    }

    /// Where a week's crate is.
    pub fn folder(&self, week: &Week, origin: Origin) -> PathBuf {
        self.root.join(origin.folder_name()).join(&week.name)
    }

    pub fn answers(&self, week: &Week, origin: Origin) -> Result<Answers> {
        let folder = self.folder(week, origin);
        if origin == Origin::Solutions && !folder.is_dir() {
            bail!(
                "this copy of the course has no solutions/{}. Solutions come only with the \
                 teacher's copy.",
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

fn week_folders(root: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(root.join("checks")).into_iter().flatten();
    let mut folders = Vec::from_iter(entries.flatten().map(|entry| entry.path()));
    folders.retain(|folder| folder.join(manifest::FILE_NAME).is_file());
    folders.sort();
    folders
}
