//! The little that is kept of each mark until the whole class is graded, and grades.csv.

use super::adjustments::Adjustment;
use super::copies::{self, Print};
use super::independent;
use super::intake::{Problem, ProblemKind, Submission, one_line};
use super::mark::{Mark, Work};
use super::output::REPORTS;
use anyhow::Result;
use course::{Exercise, Kind, Week};
use grading::{Cause, Failure, Verdict};

#[derive(Clone)]
pub struct Row<'a> {
    pub submission: &'a Submission,
    /// The submission's own name and number, or those of another member of its team.
    pub student: String,
    pub id: Option<u64>,
    /// The name of its files in the output folder.
    pub name: String,
    /// What the checks gave.
    pub score: u32,
    pub adjustment: Option<Adjustment>,
    pub is_held_back: bool,
    /// One for each exercise, or none.
    pub prints: Vec<Print>,
    pub work: Work,
    pub authors: Vec<String>,
    pub problems: Vec<Problem>,
    /// One for each exercise that is not optional.
    pub cells: Vec<Cell>,
}

#[derive(Clone)]
pub struct Cell {
    /// As JSON reports spell it.
    pub status: &'static str,
    pub score: u32,
    pub mistake: Option<Mistake>,
}

#[derive(Clone)]
pub struct Mistake {
    /// The same for everyone who made this mistake.
    pub id: String,
    /// In the words of the student's report.
    pub says: String,
}

impl<'a> Row<'a> {
    pub fn new(week: &Week, submission: &'a Submission, name: &str, mark: Mark) -> Row<'a> {
        let cell = |verdict: &Verdict| Cell {
            status: verdict.status.name(),
            score: verdict.score(),
            mistake: verdict.failure().and_then(Mistake::of),
        };
        Row {
            submission,
            student: submission.student.clone(),
            id: submission.account.map(|it| it.id),
            name: name.to_string(),
            score: mark.verdict.score(),
            adjustment: mark.adjustment,
            is_held_back: independent::could_help(&mark.verdict),
            prints: mark
                .answers
                .map_or(Vec::new(), |it| copies::prints(week, &it)),
            cells: mark.verdict.required().map(cell).collect(),
            work: mark.work,
            authors: mark.authors,
            problems: mark.problems,
        }
    }

    /// The teacher's, or else the score.
    pub fn mark(&self) -> f64 {
        let adjusted = self.adjustment.as_ref().and_then(|it| it.mark);
        adjusted.unwrap_or(self.score.into())
    }

    pub fn is_adjusted(&self) -> bool {
        self.adjustment.as_ref().is_some_and(|it| it.mark.is_some())
    }

    pub fn has(&self, kind: ProblemKind) -> bool {
        self.problems.iter().any(|it| it.kind == kind)
    }

    pub fn reason(&self) -> String {
        let adjusted = ProblemKind::Adjusted.because(format!("the checks gave {}", self.score));
        let all = self
            .problems
            .iter()
            .chain(Some(&adjusted).filter(|_| self.is_adjusted()));
        all.map(Problem::to_string).collect::<Vec<_>>().join("; ")
    }

    /// Each failure in a sentence, such as "TODO 4 search: You take the dearest entry."
    pub fn failures(&self, week: &Week) -> Vec<String> {
        let failures = columns(week)
            .zip(&self.cells)
            .filter_map(|(exercise, cell)| {
                Some(format!(
                    "{} {}: {}",
                    exercise.label(),
                    exercise.name,
                    cell.mistake.as_ref()?.says
                ))
            });
        failures.collect()
    }
}

impl Mistake {
    /// A missing file is no mistake to teach against.
    fn of(failure: &Failure) -> Option<Mistake> {
        let says = one_line(failure.summary().lines().next().unwrap_or_default(), 200);
        let id = match (&failure.diagnosis, failure.cause) {
            (Some(diagnosis), _) => diagnosis.id.clone(),
            (None, Cause::MissingFile) => return None,
            // Its summary has a line and a message that are this student's alone.
            (None, Cause::Panicked) => {
                return Some(Mistake {
                    id: failure.cause.name(),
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

pub fn max_score(week: &Week) -> u32 {
    columns(week).map(|exercise| exercise.points).sum()
}

/// The rows that have a reason, the unusable first.
pub fn needing_a_look<'r, 'a>(rows: &'r [Row<'a>]) -> Vec<&'r Row<'a>> {
    let mut rows: Vec<&Row> = rows.iter().filter(|row| !row.problems.is_empty()).collect();
    rows.sort_by_key(|row| row.work != Work::None);
    rows
}

pub fn csv(week: &Week, rows: &[Row]) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let header = [
        "student",
        "score",
        "max_score",
        "reason",
        "late",
        "authors",
        "id",
        "source",
        "report",
    ];
    writer.write_record(
        header
            .into_iter()
            .chain(columns(week).map(|exercise| exercise.id.as_str())),
    )?;
    for row in rows {
        let submission = row.submission;
        let fields = [
            as_text(&row.student),
            row.mark().to_string(),
            max_score(week).to_string(),
            as_text(&row.reason()),
            if submission.late { "late" } else { "" }.to_owned(),
            as_text(&terminal::visible(&row.authors.join("; "))),
            row.id.map_or(String::new(), |id| id.to_string()),
            as_text(&submission.source),
            format!("{REPORTS}/{}.txt", row.name),
        ];
        writer.write_record(
            fields
                .into_iter()
                .chain(row.cells.iter().map(|cell| cell.score.to_string())),
        )?;
    }
    Ok(writer.into_inner()?)
}

/// Keeps a spreadsheet from running the text as a formula, even one that splits cells at semicolons.
fn as_text(text: &str) -> String {
    let quoted = text.split(';').map(|part| {
        let start = part.trim_start_matches([' ', '"']);
        if start.starts_with(['=', '+', '-', '@']) {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    });
    quoted.collect::<Vec<_>>().join(";")
}
