//! Remembers a week's last verdict under a key made from the contents of all that decided it.

use crate::{Cause, Grader, WeekVerdict};
use anyhow::Result;
use course::{Answers, Week};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

impl Grader {
    /// Equal keys mean equal verdicts.
    pub fn key(&self, week: &Week, answers: &Answers) -> u64 {
        // The judges are compiled into this program, so its build is part of the key.
        let build = std::env::current_exe().and_then(fs::metadata).ok();
        let build = build.map(|build| (build.len(), build.modified().ok()));
        let mut hasher = DefaultHasher::new();
        (build, self.runner.compiler_version(), self.seed).hash(&mut hasher);
        (&week.name, week.fingerprint(), answers).hash(&mut hasher);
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
        let path = cache.join(name);
        let key = format!("{:016x}\n", self.key(week, answers));
        // A cache that is missing, torn or cannot be written costs only time.
        let kept = fs::read_to_string(&path).unwrap_or_default();
        if let Some(Ok(verdict)) = kept.strip_prefix(&key).map(serde_json::from_str) {
            return Ok(verdict);
        }
        let verdict = self.grade(week, answers)?;
        // A program that something else killed looks as if it had exited, so that is not kept.
        let mut failures = verdict.exercises.iter().filter_map(|it| it.failure());
        if !failures.any(|failure| failure.cause == Cause::Exited) {
            let _ = fs::remove_file(&path);
            let _ = fs::write(&path, key + &serde_json::to_string(&verdict)?);
        }
        Ok(verdict)
    }
}
