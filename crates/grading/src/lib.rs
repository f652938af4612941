//! Checks in, verdicts out. This crate runs a week's checkpoints and judges on a set of answers
//! and decides who is to blame. It knows nothing about mazes, and draws nothing.

mod blame;
mod cache;
mod checkpoints;
mod exercise;
mod failure;
mod judge;
mod property;
mod verdict;

pub use failure::{Cause, Comparison, Diagnosis, Failure, Panel, Tone};
pub use judge::{Judge, Judges};
pub use property::{Broken, Property, Shown, Trial};
pub use runner::{Accident, Call, Place, Wire};
pub use verdict::{Status, Verdict, WeekVerdict};

use anyhow::{Result, anyhow};
use course::{Answers, Exercise, Kind, Week};
use exercise::Examiner;
use runner::{Purpose, Runner};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};

/// The seed of the generated inputs, unless a teacher chooses another.
pub const DEFAULT_SEED: u64 = 0;

/// Each worker may run a program at its memory limit.
const MAX_WORKERS: usize = 4;

#[derive(Clone)]
pub struct Grader {
    pub runner: Runner,
    /// Finds a judge by the name that week.toml gives.
    pub judges: fn(&str) -> Option<&'static dyn Judge>,
    pub seed: u64,
}

impl Grader {
    /// An error is a fault of the tool or of the course. A student's mistakes are in the verdicts.
    pub fn grade(&self, week: &Week, answers: &Answers) -> Result<WeekVerdict> {
        let judges = week.exercises.iter().map(|it| self.judge_of(week, it));
        let judges = judges.collect::<Result<Vec<_>>>()?;
        let has_repair = week.exercises.iter().any(|it| it.kind == Kind::Repair);
        if !answers.is_started(week) && !has_repair {
            return Ok(WeekVerdict::not_started(week, answers));
        }
        let examiner = Examiner {
            week,
            answers,
            program: self.runner.build(week, answers, Purpose::Grading)?,
            judges,
            seed: self.seed,
        };
        let mut statuses = examine_all(&examiner)?;
        blame::block_callers_of_failures(week, answers, &mut statuses);
        Ok(WeekVerdict::new(week, answers, statuses))
    }

    fn judge_of(&self, week: &Week, exercise: &Exercise) -> Result<Option<&'static dyn Judge>> {
        let find = |name: &String| {
            (self.judges)(name).ok_or_else(|| {
                anyhow!(
                    "{} of {} names the judge {name:?}, which this grader does not have. Use the \
                     grader that came with the course: `cargo run -p grader`.",
                    exercise.id,
                    week.name
                )
            })
        };
        exercise.judge.as_ref().map(find).transpose()
    }
}

/// Workers take exercises in order, and an exercise needs only earlier ones, so no wait is endless.
fn examine_all(examiner: &Examiner) -> Result<Vec<Status>> {
    let exercises = &examiner.week.exercises;
    let statuses = Vec::from_iter(exercises.iter().map(|_| OnceLock::new()));
    let (next, fault) = (AtomicUsize::new(0), Mutex::new(None));
    let work = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(exercise) = exercises.get(index) else {
                return;
            };
            let needs = (0..index).filter(|&at| exercise.needs.contains(&exercises[at].id));
            let needs = Vec::from_iter(needs.map(|at| (&exercises[at], statuses[at].wait())));
            let examine = std::panic::AssertUnwindSafe(|| examiner.examine(index, &needs));
            let status = std::panic::catch_unwind(examine)
                .unwrap_or_else(|_| Err(anyhow!("the judge of {} has a bug", exercise.id)));
            statuses[index].get_or_init(|| {
                status.unwrap_or_else(|error| {
                    fault
                        .lock()
                        .expect("no panic holds it")
                        .get_or_insert(error);
                    Status::NotStarted { fault: None }
                })
            });
        }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        for _ in 0..cores.min(MAX_WORKERS - 1) {
            scope.spawn(work);
        }
        work();
    });
    match fault.into_inner().expect("no panic holds it") {
        Some(error) => Err(error),
        None => Ok(statuses
            .into_iter()
            .flat_map(OnceLock::into_inner)
            .collect()),
    }
}
