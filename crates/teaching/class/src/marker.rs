//! Grades answers with the compiler, each set in a folder of its own that is gone before its verdict is known.

use crate::independent::Independent;
use anyhow::{Context, Result};
use course::{Answers, Week};
use grading::{Grader, Rounds, WeekVerdict};
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

/// What an answer must pass besides the checks that students have.
#[derive(Clone, Copy)]
pub struct PrivateRounds<'a> {
    /// The week with the cases that were recorded from `seed`, and any hidden checkpoints.
    pub week: &'a Week,
    pub seed: u64,
    /// Whether a report may show the private case that fails.
    pub shows_cases: bool,
}

pub struct Marker<'a> {
    week: &'a Week,
    grader: Grader,
    private: Option<PrivateRounds<'a>>,
    work: PathBuf,
    conditions: u64,
    /// What stands in for the other files, if exercises are graded independently.
    solutions: Option<Answers>,
}

impl<'a> Marker<'a> {
    /// Takes over `work`, an absolute path, and removes it when dropped.
    pub fn new(
        week: &'a Week,
        grader: Grader,
        private: Option<PrivateRounds<'a>>,
        work: &Path,
    ) -> Result<Self> {
        let _ = fs::remove_dir_all(work);
        fs::create_dir_all(work).with_context(|| format!("cannot make {}", work.display()))?;
        let conditions = hash((
            grader.key(week, &Answers::stubs(week)),
            // Unconfined code could have cheated, so its verdicts are kept apart.
            grader.runner.is_confined(),
            private.map(|checks| {
                let shown = (checks.shows_cases, checks.week.hidden.is_secret);
                (checks.week.fingerprint(), checks.seed, shown)
            }),
        ));
        Ok(Marker {
            week,
            grader,
            private,
            work: work.to_owned(),
            conditions,
            solutions: None,
        })
    }

    /// Has each exercise graded among these files.
    pub fn make_independent(&mut self, solutions: Answers) {
        self.conditions = hash((self.conditions, &solutions));
        self.solutions = Some(solutions);
    }
}

impl crate::Grader for Marker<'_> {
    fn conditions(&self) -> u64 {
        self.conditions
    }

    fn grade(&self, answers: &Answers) -> Result<WeekVerdict> {
        let folder = tempfile::tempdir_in(&self.work)?;
        let runner_in = |name: &str| self.grader.runner.working_in(&folder.path().join(name));
        let grader = &Grader {
            runner: runner_in("public"),
        };
        let rounds = self.private.map(|checks| Rounds {
            week: checks.week,
            grader: Grader {
                runner: runner_in("private"),
            },
            shows_cases: checks.shows_cases,
        });
        let verdict = grader.grade_in_rounds(self.week, answers, rounds.as_ref())?;
        match &self.solutions {
            Some(solutions) => Independent {
                week: self.week,
                grader,
                rounds: rounds.as_ref(),
                solutions,
                answers,
            }
            .regrade(verdict),
            None => Ok(verdict),
        }
    }
}

impl Drop for Marker<'_> {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.work);
    }
}

fn hash(value: impl std::hash::Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
