//! Remembers verdicts under keys made from the contents of all that decided them.

use crate::{Checker, Needs, Status, WeekVerdict};
use anyhow::Result;
use course::{Answers, Week};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

impl Checker {
    /// Equal keys mean equal verdicts.
    pub fn key(&self, week: &Week, answers: &Answers) -> u64 {
        self.key_of(week, answers)
    }

    fn key_of(&self, week: &Week, work: impl Hash) -> u64 {
        // The judges are compiled into this program, so its build is part of the key.
        let build = std::env::current_exe().and_then(fs::metadata).ok();
        let build = build.map(|build| (build.len(), build.modified().ok()));
        let mut hasher = DefaultHasher::new();
        (build, self.runner.compiler_version(), self.seed).hash(&mut hasher);
        self.runner.libraries().hash(&mut hasher);
        (&week.name, week.fingerprint(), work).hash(&mut hasher);
        hasher.finish()
    }

    /// Like `grade`, but at once if nothing has changed since the last time.
    pub fn grade_cached(
        &self,
        week: &Week,
        answers: &Answers,
        cache: &Path,
    ) -> Result<WeekVerdict> {
        let name = format!("{}-{}.json", answers.origin.folder_name(), week.name);
        kept(
            &cache.join(name),
            self.key(week, answers),
            WeekVerdict::lasts,
            || self.grade_with(week, answers, Some(cache)),
        )
    }

    /// The status of an exercise that is a crate of its own.
    pub(crate) fn remembered(
        &self,
        cache: Option<&Path>,
        (week, answers, index): (&Week, &Answers, usize),
        needs: &Needs,
        examine: impl FnOnce() -> Result<Status>,
    ) -> Result<Status> {
        let is_free = needs.iter().all(|(_, status)| **status == Status::Passed);
        let Some(cache) = cache.filter(|_| is_free) else {
            return examine();
        };
        let (origin, id) = (answers.origin.folder_name(), &week.exercises[index].id);
        let path = cache.join(format!("{origin}-{}-{id}.json", week.name));
        kept(
            &path,
            self.key_of(week, &answers.files[index]),
            Status::lasts,
            examine,
        )
    }
}

/// A cache that is missing, torn or cannot be written costs only time.
fn kept<T: Serialize + DeserializeOwned>(
    path: &Path,
    key: u64,
    is_lasting: impl Fn(&T) -> bool,
    make: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let key = format!("{key:016x}\n");
    let text = fs::read_to_string(path).unwrap_or_default();
    if let Some(Ok(value)) = text.strip_prefix(&key).map(serde_json::from_str) {
        return Ok(value);
    }
    let value = make()?;
    if is_lasting(&value) {
        let _ = fs::remove_file(path);
        let _ = fs::write(path, key + &serde_json::to_string(&value)?);
    }
    Ok(value)
}
