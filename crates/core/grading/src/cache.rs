//! Remembers verdicts under keys made from the contents of all that decided them.

use crate::growth::Finding;
use crate::{Failure, Status, WeekVerdict};
use anyhow::Result;
use course::{AnswerFile, Answers, Week, lex};
use runner::{Program, Reach, Runner};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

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
    /// Of each exercise's answer.
    digests: Vec<u64>,
    /// For each exercise of a shared crate, what last came of its calls. It is held while they are
    /// made, so that they are made only once.
    known: Vec<Mutex<Option<Known>>>,
}

#[derive(Deserialize, Serialize)]
struct Known {
    /// The exercises that could bear on the calls.
    reached: BTreeSet<usize>,
    /// Stands for their files.
    key: u64,
    conditions: u64,
    failure: Option<Failure>,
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
            digests: answers.files.iter().map(AnswerFile::digest).collect(),
            known: answers.files.iter().map(|_| Mutex::default()).collect(),
        }
    }

    /// The verdict on the whole week.
    pub fn verdict(&self, grade: impl FnOnce() -> Result<WeekVerdict>) -> Result<WeekVerdict> {
        let all = 0..self.answers.files.len();
        let is_lasting = |verdict: &WeekVerdict| verdict.lasts() && self.keys_hold_all(all.clone());
        self.kept("week", hash(&self.digests), is_lasting, grade)
    }

    /// This reads every file of the checks, so after an edit it is left until rustc has started.
    /// Ask before any call is made: a verdict must not be kept for checks that came after it.
    pub fn conditions(&self) -> u64 {
        *(self.conditions).get_or_init(|| conditions(self.runner, self.week))
    }

    /// The status of an exercise that is a crate of its own, so that no other file bears on it.
    pub fn status(&self, index: usize, examine: impl FnOnce() -> Result<Status>) -> Result<Status> {
        self.conditions();
        let id = &self.week.exercises[index].id;
        let is_lasting = |status: &Status| status.lasts() && self.keys_hold_all([index]);
        self.kept(id, self.digests[index], is_lasting, examine)
    }

    /// Reads what is known of a shared crate, and returns the exercises that will need no call, as far
    /// as can be told before a build. [`Cache::has_calls`] is the proof.
    pub fn settled(&self) -> Vec<usize> {
        let is_settled = |&index: &usize| {
            let exercise = &self.week.exercises[index];
            // As text, like the rest: a reader of bytes would be compiled a second time.
            let text = fs::read_to_string(self.path(&exercise.id)).unwrap_or_default();
            let mut known = self.known(index);
            *known = serde_json::from_str(&text).ok();
            // Partial credit makes calls that are not kept.
            let is_unchanged = |known: &Known| known.key == self.key_of(&known.reached, |_| true);
            !exercise.is_partial && known.as_ref().is_some_and(is_unchanged)
        };
        (0..self.known.len()).filter(is_settled).collect()
    }

    pub fn has_calls(&self, index: usize, program: &Program, reach: &Reach) -> bool {
        let keys = (
            self.key_in(program, &reach.of_calls(index)),
            self.conditions(),
        );
        (self.known(index).as_ref()).is_some_and(|known| (known.key, known.conditions) == keys)
    }

    /// What came of the calls of an exercise that shares its crate.
    pub fn calls(
        &self,
        index: usize,
        program: &Program,
        reach: &Reach,
        call: impl FnOnce() -> Result<Option<Failure>>,
    ) -> Result<Option<Failure>> {
        let (mut known, reached) = (self.known(index), reach.of_calls(index));
        let (key, conditions) = (self.key_in(program, &reached), self.conditions());
        if let Some(known) = &*known
            && (known.key, known.conditions) == (key, conditions)
        {
            return Ok(known.failure.clone());
        }
        let failure = call()?;
        if failure.as_ref().is_none_or(Failure::lasts) && self.keys_hold_all(reached.clone()) {
            let known = known.insert(Known {
                reached,
                key,
                conditions,
                failure: failure.clone(),
            });
            self.write(
                &self.week.exercises[index].id,
                &serde_json::to_string(known)?,
            );
        }
        Ok(failure)
    }

    /// What came of counting an exercise's steps, on which only the files of `reached` bear.
    pub fn growth(
        &self,
        index: usize,
        program: &Program,
        reached: &BTreeSet<usize>,
        count: impl FnOnce() -> Result<Finding>,
    ) -> Result<Finding> {
        let name = format!("{}-growth", self.week.exercises[index].id);
        let is_lasting = |_: &Finding| self.keys_hold_all(reached.iter().copied());
        self.kept(&name, self.key_in(program, reached), is_lasting, count)
    }

    fn known(&self, index: usize) -> MutexGuard<'_, Option<Known>> {
        self.known[index]
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// A file that does not compile is not the one in the program.
    fn key_in(&self, program: &Program, reached: &BTreeSet<usize>) -> u64 {
        let is_own = |at: usize| program.source(at) == Some(&self.answers.files[at]);
        let is_left_out = |at: &&usize| program.source(**at).is_none();
        let left_out = reached.iter().filter(is_left_out).map(hash);
        left_out.fold(self.key_of(reached, is_own), u64::wrapping_add)
    }

    fn key_of(&self, reached: &BTreeSet<usize>, is_own: impl Fn(usize) -> bool) -> u64 {
        let files = reached
            .iter()
            .map(|&at| (at, self.digests.get(at), is_own(at)));
        hash(Vec::from_iter(files))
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
        let key = format!("{key:016x} ");
        let conditions = || format!("{:016x}\n", self.conditions());
        let text = fs::read_to_string(self.path(name)).unwrap_or_default();
        if let Some(rest) = text.strip_prefix(&key)
            && let Some(json) = rest.strip_prefix(&conditions())
            && let Ok(value) = serde_json::from_str(json)
        {
            return Ok(value);
        }
        let value = make()?;
        if is_lasting(&value) {
            let text = key + &conditions() + &serde_json::to_string(&value)?;
            self.write(name, &text);
        }
        Ok(value)
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        let _ = fs::remove_file(&path);
        let _ = fs::write(path, text);
    }

    fn path(&self, name: &str) -> PathBuf {
        let (origin, week) = (self.answers.origin.folder_name(), &self.week.name);
        self.folder.join(format!("{origin}-{week}-{name}.json"))
    }
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
