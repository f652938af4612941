//! The one model of results, which every report is written from.

use crate::{Failure, Share};
use course::{ANSWER_BEGIN, Answers, Kind, Layout, Origin, Points, Week};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeekVerdict {
    /// Such as `week07`.
    pub week: String,
    /// Such as "Week 7".
    pub label: String,
    pub title: String,
    pub has_views: bool,
    /// Whether that is the teacher's view.rs, and not the visualizer.
    pub has_own_view: bool,
    /// Whether it has a scratch program, into which a call can be pasted.
    pub has_scratch: bool,
    /// In the week's order.
    pub exercises: Vec<Verdict>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub id: String,
    pub name: String,
    pub kind: Kind,
    /// From the root of the course, with `/` between folders.
    pub file: String,
    pub contract: String,
    /// What it is worth if it passes.
    pub points: Points,
    /// Whether the student's file came from solutions/.
    pub swapped_in: bool,
    /// The ids of the exercises that must pass first.
    pub needs: Vec<String>,
    /// Exercises with lower numbers come earlier in the lesson.
    pub turn: usize,
    pub status: Status,
    /// Whether it asks for a class of growth, and this compiler could not count its steps.
    #[serde(default)]
    pub is_uncounted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Status {
    Passed,
    Failed(Box<Failure>),
    NotStarted {
        /// For a repair, what is wrong with the given code.
        fault: Option<Box<Failure>>,
    },
    /// Begun, but a call reached a `todo!()` in its file.
    Unfinished(Box<Failure>),
    Blocked {
        /// The id of the exercise to blame, which is not itself blocked.
        by: String,
    },
}

impl WeekVerdict {
    pub(crate) fn new(week: &Week, answers: &Answers, statuses: Vec<Status>) -> WeekVerdict {
        let exercises = week.exercises.iter().zip(&answers.files).zip(statuses);
        let turns = turns_in_lesson(week);
        let verdicts = exercises
            .zip(turns)
            .map(|(((exercise, file), status), turn)| Verdict {
                needs: exercise.needs.clone(),
                turn,
                id: exercise.id.clone(),
                name: exercise.name.clone(),
                kind: exercise.kind,
                file: answers.path(week, exercise),
                contract: week.contract(exercise),
                points: exercise.points,
                swapped_in: answers.origin == Origin::Exercises
                    && file.text().is_some_and(|text| {
                        text.contains(ANSWER_BEGIN) || text.contains(Verdict::SWAPPED_IN_LINE)
                    }),
                status,
                is_uncounted: false,
            });
        WeekVerdict {
            week: week.name.clone(),
            label: week.label(),
            title: week.title.clone(),
            has_views: week.has_views(),
            has_own_view: week.own_view().is_some(),
            has_scratch: week.layout != Layout::Programs,
            exercises: verdicts.collect(),
        }
    }

    /// The verdict of an untouched week, without the faults of its repairs, which take a build.
    pub fn not_started(week: &Week, answers: &Answers) -> WeekVerdict {
        let statuses = vec![Status::NotStarted { fault: None }; week.exercises.len()];
        WeekVerdict::new(week, answers, statuses)
    }

    /// The warm-ups and TODOs.
    pub fn required(&self) -> impl Iterator<Item = &Verdict> {
        self.exercises.iter().filter(|it| !it.is_optional())
    }

    pub fn is_unlocked(&self) -> bool {
        self.required().all(Verdict::is_passed)
    }

    pub fn score(&self) -> Points {
        self.exercises.iter().map(Verdict::score).sum()
    }

    pub fn max_score(&self) -> Points {
        self.exercises.iter().map(|verdict| verdict.points).sum()
    }

    /// Whether grading the same files again is sure to give this verdict.
    pub fn lasts(&self) -> bool {
        self.exercises.iter().all(|it| it.status.lasts())
    }

    /// The exercise to work on: the first failure; else whatever blocks started work; else what is
    /// half done; else the lesson's next. An upgrade counts only when all else passes.
    pub fn next(&self) -> Option<&Verdict> {
        let has_failed = |verdict: &&Verdict| matches!(verdict.status, Status::Failed(_));
        let blocker = || {
            self.required().find_map(|verdict| match &verdict.status {
                Status::Blocked { by } => self.exercise(by),
                _ => None,
            })
        };
        let is_ready = |verdict: &Verdict| {
            let mut needs = verdict.needs.iter().filter_map(|id| self.exercise(id));
            needs.all(Verdict::is_passed)
        };
        let is_half_done =
            |it: &&Verdict| matches!(it.status, Status::Unfinished(_)) && is_ready(it);
        let left = self.required().filter(|verdict| !verdict.is_passed());
        (self.required().find(has_failed))
            .or_else(blocker)
            .or_else(|| self.required().find(is_half_done))
            .or_else(|| left.min_by_key(|it| (!is_ready(it), it.turn)))
            .or_else(|| self.exercises.iter().find(has_failed))
            .or_else(|| self.exercises.iter().find(is_half_done))
    }

    pub fn exercise(&self, id: &str) -> Option<&Verdict> {
        self.exercises.iter().find(|verdict| verdict.id == id)
    }
}

/// Where the lesson first names each exercise's file. If it leaves one out, the week's order holds.
fn turns_in_lesson(week: &Week) -> Vec<usize> {
    let lesson = week.starter.file("README.md").unwrap_or_default();
    let turns = week.exercises.iter().map(|it| lesson.find(&it.module()));
    let turns: Option<_> = turns.collect();
    turns.unwrap_or_else(|| (0..week.exercises.len()).collect())
}

impl Verdict {
    /// Ends a file that `grader swap` put in.
    pub const SWAPPED_IN_LINE: &str = "// This is the model answer, put here by `grader swap`.";

    /// Such as "TODO 4".
    pub fn label(&self) -> String {
        self.kind.label(&self.id)
    }

    pub fn is_passed(&self) -> bool {
        matches!(self.status, Status::Passed)
    }

    pub fn is_optional(&self) -> bool {
        self.kind == Kind::Upgrade
    }

    pub fn score(&self) -> Points {
        match self.share() {
            Some(share) => self.points.share(share.passed, share.total),
            None if self.is_passed() => self.points,
            None => Points::ZERO,
        }
    }

    /// For an exercise with partial credit that is begun, and does not pass.
    pub fn share(&self) -> Option<Share> {
        match &self.status {
            Status::Failed(failure) | Status::Unfinished(failure) => failure.share,
            _ => None,
        }
    }

    pub fn has_failing_call(&self) -> bool {
        let call = self.status.fault().and_then(Failure::call);
        call.is_some_and(|call| call.made.is_some())
    }

    /// `None` unless the status is `Failed`.
    pub fn failure(&self) -> Option<&Failure> {
        match &self.status {
            Status::Failed(failure) => Some(failure),
            _ => None,
        }
    }
}

impl Status {
    /// What went wrong when the exercise was built or called, even if it is not finished.
    pub fn fault(&self) -> Option<&Failure> {
        match self {
            Status::Failed(it) | Status::Unfinished(it) => Some(it),
            Status::NotStarted { fault } => fault.as_deref(),
            Status::Passed | Status::Blocked { .. } => None,
        }
    }

    pub fn rests_on_clock(&self) -> bool {
        matches!(self, Status::Failed(failure) if failure.rests_on_clock())
    }

    pub(crate) fn lasts(&self) -> bool {
        match self {
            Status::Failed(failure)
            | Status::NotStarted {
                fault: Some(failure),
            } => failure.lasts(),
            _ => true,
        }
    }

    /// As JSON reports spell it.
    pub fn name(&self) -> &'static str {
        match self {
            Status::Passed => "passed",
            Status::Failed(_) => "failed",
            Status::NotStarted { .. } | Status::Unfinished(_) => "not_started",
            Status::Blocked { .. } => "blocked",
        }
    }
}
