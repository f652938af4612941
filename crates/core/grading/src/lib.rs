//! Checks in, verdicts out. This crate runs a week's cases on a set of answers, names the mistake
//! behind a failure, and decides who is to blame. It knows no subject, and draws nothing.

mod accident;
mod ahead;
mod blame;
mod builds;
mod cache;
mod case;
mod cause;
pub mod compile_advice;
mod consultant;
pub mod diagnosis;
mod difference;
mod exercise;
mod failure;
pub mod free;
mod given;
pub mod growth;
mod lints;
mod marks;
mod method;
mod programs;
pub mod record;
mod recorded;
mod returned;
mod rounds;
pub mod runs;
mod share;
mod size;
mod slowness;
mod snapshots;
mod story;
mod tests;
mod tracing;
mod ungraded_files;
mod verdict;

pub use case::agree;
pub use cause::Cause;
pub use checker::{Diagnosis, Panel, Tone, Watched};
pub use consultant::Consultant;
pub use exercise::limits;
pub use failure::{Comparison, FailedCall, Failure, Fault, Private, Rerun};
pub use given::check as check_given_code;
pub use method::check as check_method;
pub use recorded::Recorded;
pub use returned::Returned;
pub use rounds::Rounds;
pub use runner::Accident;
pub use share::Share;
pub use snapshots::spell;
pub use story::{Beat, StoryLine, marks_later_use};
pub use tests::{Tests, Tried};
pub use tracing::TracedCall;
pub use ungraded_files::explain_ungraded_files;
pub use verdict::{Status, Verdict, WeekVerdict};

use ahead::Ahead;
use anyhow::{Result, anyhow};
use builds::Builds;
use cache::Cache;
use course::{Answers, Course, Exercise, Layout, Week};
use exercise::untouched_status;
use growth::{Curve, Finding};
use runner::Runner;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};

/// Each worker may run a program at its memory limit.
const MAX_WORKERS: usize = 4;

/// The exercises that one needs, with their statuses.
type Needs<'a> = [(&'a Exercise, &'a Status)];

/// Hears each exercise's index and status as soon as that is known. A failure may yet be blamed on
/// another exercise, but whether it passes is final.
pub type OnStatus<'a> = &'a (dyn Fn(usize, &Status) + Sync);

/// Grades a week's answers.
#[derive(Clone)]
pub struct Grader {
    pub runner: Runner,
}

impl Grader {
    pub fn of(course: &Course) -> Result<Grader> {
        Ok(Grader {
            runner: Runner::of(course)?,
        })
    }

    /// An error is a fault of the tool or of the course. A student's mistakes are in the verdicts.
    pub fn grade(&self, week: &Week, answers: &Answers) -> Result<WeekVerdict> {
        self.grade_with(&Builds::new(&self.runner, week, answers), None, &|_, _| {})
    }

    /// Like `grade`, but repeats only the calls on which a change since the last time can bear.
    pub fn grade_cached(
        &self,
        week: &Week,
        answers: &Answers,
        folder: &Path,
        on_status: OnStatus,
    ) -> Result<WeekVerdict> {
        let cache = Cache::new(&self.runner, week, answers, folder);
        let builds = Builds::new(&self.runner, week, answers);
        cache.verdict(|| self.grade_with(&builds, Some(&cache), on_status))
    }

    /// Equal keys mean equal verdicts.
    pub fn key(&self, week: &Week, answers: &Answers) -> u64 {
        cache::key(&self.runner, week, answers)
    }

    fn grade_with(
        &self,
        builds: &Builds,
        cache: Option<&Cache>,
        on_status: OnStatus,
    ) -> Result<WeekVerdict> {
        let &Builds { week, answers, .. } = builds;
        let untouched = (0..answers.files.len()).map(|at| untouched_status(week, answers, at));
        let untouched: Vec<_> = untouched.collect();
        let statuses = if let Some(statuses) = untouched.iter().cloned().collect() {
            statuses
        } else if week.layout == Layout::Programs {
            examine_all(week, on_status, &|index, needs| {
                let examine = || builds.examiner(index)?.examine(index, needs);
                let is_free = needs.iter().all(|(_, status)| **status == Status::Passed);
                match (&untouched[index], cache) {
                    (Some(status), _) => Ok(status.clone()),
                    (None, Some(cache)) if is_free => cache.status(index, examine),
                    (None, _) => examine(),
                }
            })?
        } else {
            let examiner = match cache {
                Some(cache) if week.layout == Layout::Modules => builds.cached_examiner(cache)?,
                _ => std::thread::scope(|scope| {
                    scope.spawn(|| (cache.map(Cache::conditions), runner::cores::count()));
                    builds.examiner(0)
                })?,
            };
            let examine = |index, needs: &Needs| examiner.examine(index, needs);
            let ahead = Ahead::new(&examiner);
            let on_status = |index, status: &Status| {
                ahead.hear(index, status);
                on_status(index, status);
            };
            let mut statuses = std::thread::scope(|scope| {
                scope.spawn(|| ahead.run());
                examine_all(week, &on_status, &examine)
            })?;
            blame::block_callers_of_failures(week, answers, &mut statuses);
            statuses
        };
        let mut verdict = WeekVerdict::new(week, answers, statuses);
        for &index in builds.uncounted.lock().expect("no panic holds it").iter() {
            verdict.exercises[index].is_uncounted = true;
        }
        Ok(verdict)
    }

    /// How the steps of an answer that passes grow, if its exercise asks for a class.
    pub fn curve(&self, week: &Week, answers: &Answers, index: usize) -> Result<Option<Curve>> {
        if week.exercises[index].growth.is_none() {
            return Ok(None);
        }
        let examiner = Builds::new(&self.runner, week, answers).examiner(index)?;
        Ok(match examiner.growth(index)? {
            Some(Finding::Within(curve)) => Some(curve),
            _ => None,
        })
    }

    /// The status of the exercise at `index`, as if all that it needs had passed.
    pub fn grade_one(&self, week: &Week, answers: &Answers, index: usize) -> Result<Status> {
        self.grade_one_in_rounds(week, answers, index, None)
    }
}

/// Workers take exercises in order, and an exercise needs only earlier ones, so no wait is endless.
fn examine_all(
    week: &Week,
    on_status: OnStatus,
    examine: &(dyn Fn(usize, &Needs) -> Result<Status> + Sync),
) -> Result<Vec<Status>> {
    let exercises = &week.exercises;
    let statuses: Vec<_> = exercises.iter().map(|_| OnceLock::new()).collect();
    let (next, fault) = (AtomicUsize::new(0), Mutex::new(None));
    let work = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(exercise) = exercises.get(index) else {
                return;
            };
            let needs = (0..index).filter(|&at| exercise.needs.contains(&exercises[at].id));
            let needs: Vec<_> = needs
                .map(|at| (&exercises[at], statuses[at].wait()))
                .collect();
            let examine = std::panic::AssertUnwindSafe(|| examine(index, &needs));
            let status = std::panic::catch_unwind(examine).unwrap_or_else(|_| {
                Err(anyhow!("the grader has a bug, which {} met", exercise.id))
            });
            if let Ok(status) = &status {
                on_status(index, status);
            }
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
    let cores = runner::cores::count();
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
