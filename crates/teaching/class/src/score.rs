//! The little that is kept of each verdict until the whole class is graded.

use crate::copies::{self, Print};
use crate::independent;
use crate::intake::{Problem, ProblemKind};
use crate::{Graded, Work};
use course::{Exercise, Kind, Points, Week};
use gradebook::one_line;
use grading::{Cause, Failure, Verdict};

pub struct Score {
    pub points: Points,
    pub work: Work,
    pub problems: Vec<Problem>,
    /// One for each exercise that is not optional.
    pub cells: Vec<Cell>,
    /// Whether `--independent` could help.
    pub is_held_back: bool,
    /// One for each exercise, or none.
    pub prints: Vec<Print>,
    /// The name of the whole verdict in the output folder's cache.
    pub stored_as: Option<String>,
}

pub struct Cell {
    /// As JSON reports spell it.
    pub status: &'static str,
    pub points: Points,
    pub mistake: Option<Box<Mistake>>,
}

pub struct Mistake {
    /// The same for everyone who made this mistake.
    pub id: String,
    /// In the words of the student's report.
    pub says: String,
}

impl Score {
    pub fn of(week: &Week, graded: &Graded) -> Score {
        let cell = |verdict: &Verdict| Cell {
            status: verdict.status.name(),
            points: verdict.score(),
            mistake: verdict.failure().and_then(Mistake::of).map(Box::new),
        };
        let answers = graded.answers.as_ref();
        Score {
            points: graded.verdict.score(),
            work: graded.work,
            problems: graded.problems.clone(),
            cells: graded.verdict.required().map(cell).collect(),
            is_held_back: independent::could_help(&graded.verdict),
            prints: answers.map_or(Vec::new(), |answers| copies::prints(week, answers)),
            stored_as: graded.stored_as.clone(),
        }
    }

    pub fn has(&self, kind: ProblemKind) -> bool {
        self.problems.iter().any(|problem| problem.kind == kind)
    }

    /// Whether there was nothing to grade, or only untouched files.
    pub fn is_void(&self) -> bool {
        self.work == Work::None || (self.points == Points::ZERO && self.has(ProblemKind::Empty))
    }

    /// Each failure in a sentence, such as "TODO 4 search: You take the dearest entry."
    pub fn failures(&self, week: &Week) -> Vec<String> {
        let failures = columns(week)
            .zip(&self.cells)
            .filter_map(|(exercise, cell)| {
                let says = &cell.mistake.as_ref()?.says;
                Some(format!("{} {}: {says}", exercise.label(), exercise.name))
            });
        failures.collect()
    }
}

impl Mistake {
    /// A missing file is no mistake to teach against.
    fn of(failure: &Failure) -> Option<Mistake> {
        let says = one_line(failure.summary().lines().next().unwrap_or_default(), 200);
        let id = match (&failure.diagnosis, failure.cause()) {
            (Some(diagnosis), _) => diagnosis.id.clone(),
            (None, Cause::MissingFile) => return None,
            // Its summary has a line and a message that are this student's alone.
            (None, Cause::Panicked) => {
                return Some(Mistake {
                    id: failure.cause().name(),
                    says: "Your code panicked.".to_owned(),
                });
            }
            (None, Cause::WrongAnswer) => failure.rule.clone(),
            (None, cause) => cause.name(),
        };
        Some(Mistake { id, says })
    }
}

/// The exercises that have a column.
pub fn columns(week: &Week) -> impl Iterator<Item = &Exercise> {
    week.exercises
        .iter()
        .filter(|exercise| exercise.kind != Kind::Upgrade)
}

pub fn max_score(week: &Week) -> Points {
    columns(week).map(|exercise| exercise.points).sum()
}
