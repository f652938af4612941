//! How a student is told their mark.

use crate::intake::Problem;
use crate::register::{Mark, Student};
use crate::{Graded, Work};
use anyhow::Result;
use grading::{Status, Tone, Verdict, WeekVerdict};
use report::Layout;
use serde_json::{Value, json};

pub struct StudentReport<'a> {
    pub(crate) mark: Mark,
    /// The teacher's, or empty.
    pub(crate) comment: String,
    pub(crate) authors: &'a [String],
    pub(crate) problems: &'a [Problem],
    /// That of an untouched week, if there was nothing to grade.
    pub(crate) verdict: &'a WeekVerdict,
    pub(crate) is_graded: bool,
}

impl<'a> StudentReport<'a> {
    /// With the checks' score as the mark.
    pub fn of(graded: &'a Graded) -> StudentReport<'a> {
        StudentReport {
            mark: Mark::Checked(graded.verdict.score()),
            comment: String::new(),
            authors: &graded.authors,
            problems: &graded.problems,
            verdict: &graded.verdict,
            is_graded: graded.work != Work::None,
        }
    }

    pub(crate) fn to(student: &'a Student, verdict: &'a WeekVerdict, comment: String) -> Self {
        StudentReport {
            mark: student.mark,
            comment,
            authors: student.work.map_or(&[], |work| &work.submission.authors),
            problems: student.work.map_or(&[], |work| &work.score.problems),
            verdict,
            is_graded: student.work.is_some() && !student.is_unusable(),
        }
    }

    /// Such as "15 of 16".
    pub(crate) fn score(&self) -> String {
        let (score, most) = (self.verdict.score(), self.verdict.max_score());
        let checks = if self.is_graded {
            format!(" (the checks gave {score})")
        } else {
            String::new()
        };
        match self.mark {
            Mark::Checked(points) => format!("{points} of {most}"),
            Mark::Adjusted(mark) => format!("{mark} of {most}, set by your teacher{checks}"),
            Mark::Kept(Some(mark)) => format!("{mark} of {most}, as in the gradebook{checks}"),
            Mark::Kept(None) => format!("none{checks}"),
        }
    }

    /// The score, any problems with the submission, and a mark for each exercise.
    pub fn overview(&self) -> String {
        let layout = Layout::plain();
        let mut text = format!("Score: {}\n", self.score());
        if !self.authors.is_empty() {
            text += &terminal::visible(&format!("Authors: {}\n", self.authors.join(", ")));
        }
        if !self.comment.is_empty() {
            text += "\nFrom your teacher:\n";
            text += &layout.prose(&self.comment, Tone::Plain);
        }
        if !self.problems.is_empty() {
            text += "\nAbout your submission:\n";
        }
        for problem in self.problems {
            text += &layout.prose(&format!("- {problem}"), Tone::Plain);
        }
        if self.is_graded {
            text += &format!("\n{}", report::progress(self.verdict, &layout));
        }
        text
    }

    /// Unlike `grader check`, which shows one failure at a time, this shows them all.
    pub(crate) fn text(&self, student: &str) -> String {
        let mut text = format!("{student}\n{}", self.overview());
        if !self.is_graded {
            return text;
        }
        let layout = Layout::plain();
        let points = |verdict: &Verdict| (verdict.points - verdict.score()).in_words();
        let mut not_started = Vec::new();
        for verdict in &self.verdict.exercises {
            match verdict.status {
                Status::Passed => {}
                Status::NotStarted { .. } if verdict.is_optional() => {}
                Status::NotStarted { .. } => {
                    not_started.push(format!("{} ({})", verdict.label(), points(verdict)));
                }
                _ => {
                    let cost = format!("This cost {}.", points(verdict));
                    text += &format!("\n{}\n", report::exercise(self.verdict, verdict, &layout));
                    text += &layout.prose(&cost, Tone::Plain);
                }
            }
        }
        if !not_started.is_empty() {
            let line = format!("Not started: {}.", not_started.join(", "));
            text += &format!("\n{}", layout.prose(&line, Tone::Plain));
        }
        text
    }

    /// The report of `grader check --format json`, with a few more fields.
    pub(crate) fn json(&self, student: &str) -> Result<String> {
        let mut report: Value =
            serde_json::from_str(&report::json(std::slice::from_ref(self.verdict)))?;
        report["student"] = json!(student);
        report["mark"] = json!(self.mark.value());
        report["authors"] = json!(self.authors);
        report["reasons"] = self.problems.iter().map(Problem::to_string).collect();
        let adjusted = match self.mark {
            Mark::Adjusted(mark) => Some(mark),
            _ => None,
        };
        if adjusted.is_some() || !self.comment.is_empty() {
            report["adjustment"] = json!({"mark": adjusted, "comment": self.comment});
        }
        Ok(format!("{report:#}\n"))
    }
}
