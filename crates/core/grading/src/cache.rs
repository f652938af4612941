//! Remembers verdicts under keys made from the contents of all that decided them.

use crate::{Failure, Status, WeekVerdict};
use anyhow::Result;
use course::{Answers, Week, lex};
use runner::{Program, Reach, Runner};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

/// Equal keys mean equal verdicts.
pub fn key(runner: &Runner, week: &Week, answers: &Answers) -> u64 {
    hash((conditions(runner, week), answers))
}

/// Stands for all that decides a verdict but the answers.
fn conditions(runner: &Runner, week: &Week) -> u64 {
    let tools = (runner.compiler_version(), runner.libraries_digest());
    hash((env!("RULES_DIGEST"), tools, &week.name, week.fingerprint()))
}

/// A cache that is missing, torn or cannot be written costs only time.
pub struct Cache<'a> {
    week: &'a Week,
    answers: &'a Answers,
    folder: &'a Path,
    runner: &'a Runner,
    conditions: OnceLock<u64>,
    /// For each exercise, once that is asked: whether its answer keeps away from files and the like.
    is_sealed: Vec<OnceLock<bool>>,
    /// For each exercise, held while its calls are made, so that they are made only once.
    calling: Vec<Mutex<()>>,
}

impl<'a> Cache<'a> {
    pub fn new(runner: &'a Runner, week: &'a Week, answers: &'a Answers, folder: &'a Path) -> Self {
        Cache {
            week,
            answers,
            folder,
            runner,
            conditions: OnceLock::new(),
            is_sealed: vec![OnceLock::new(); answers.files.len()],
            calling: answers.files.iter().map(|_| Mutex::default()).collect(),
        }
    }

    /// The verdict on the whole week.
    pub fn verdict(&self, grade: impl FnOnce() -> Result<WeekVerdict>) -> Result<WeekVerdict> {
        let all = 0..self.answers.files.len();
        let is_lasting = |verdict: &WeekVerdict| verdict.lasts() && self.keys_hold_all(all.clone());
        self.kept("week", hash(self.answers), is_lasting, grade)
    }

    /// This reads every file of the checks, so after an edit it is left until rustc has started.
    /// Ask before any call is made: a verdict must not be kept for checks that came after it.
    pub fn conditions(&self) -> u64 {
        *(self.conditions).get_or_init(|| conditions(self.runner, self.week))
    }

    /// The status of an exercise that is a crate of its own, so that no other file bears on it.
    pub fn status(&self, index: usize, examine: impl FnOnce() -> Result<Status>) -> Result<Status> {
        self.conditions();
        let (id, file) = (&self.week.exercises[index].id, &self.answers.files[index]);
        let is_lasting = |status: &Status| status.lasts() && self.keys_hold_all([index]);
        self.kept(id, hash(file), is_lasting, examine)
    }

    /// What came of the calls of an exercise that shares its crate.
    pub fn calls(
        &self,
        index: usize,
        program: &Program,
        reach: &Reach,
        call: impl FnOnce() -> Result<Option<Failure>>,
    ) -> Result<Option<Failure>> {
        let _calling = self.calling[index].lock();
        let reached = reach.of_calls(index);
        // A file that does not compile is not the one in the program.
        let files = reached
            .iter()
            .map(|&at| (at, &self.answers.files[at], program.source(at)));
        let key = hash(files.collect::<Vec<_>>());
        let is_lasting = |failure: &Option<Failure>| {
            failure.as_ref().is_none_or(Failure::lasts)
                && self.keys_hold_all(reached.iter().copied())
        };
        self.kept(&self.week.exercises[index].id, key, is_lasting, call)
    }

    /// Whether none of these exercises' answers can read something that no key stands for, such as
    /// a file elsewhere on the disk.
    pub fn keys_hold_all(&self, indexes: impl IntoIterator<Item = usize>) -> bool {
        indexes.into_iter().all(|index| {
            *self.is_sealed[index].get_or_init(|| {
                self.answers.is_untouched(self.week, index)
                    || !lex::may_use_system(&self.answers.files[index].listing())
            })
        })
    }

    /// The value that was last kept under `name`, if its key is still the same.
    fn kept<T: Serialize + DeserializeOwned>(
        &self,
        name: &str,
        key: u64,
        is_lasting: impl Fn(&T) -> bool,
        make: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let path = self.path(name);
        let key = format!("{key:016x} ");
        let conditions = || format!("{:016x}\n", self.conditions());
        let text = fs::read_to_string(&path).unwrap_or_default();
        if let Some(rest) = text.strip_prefix(&key)
            && let Some(json) = rest.strip_prefix(&conditions())
            && let Ok(value) = serde_json::from_str(json)
        {
            return Ok(value);
        }
        let value = make()?;
        if is_lasting(&value) {
            let text = key + &conditions() + &serde_json::to_string(&value)?;
            let _ = fs::remove_file(&path);
            let _ = fs::write(path, text);
        }
        Ok(value)
    }

    fn path(&self, name: &str) -> PathBuf {
        let (origin, week) = (self.answers.origin.folder_name(), &self.week.name);
        self.folder.join(format!("{origin}-{week}-{name}.json"))
    }
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
