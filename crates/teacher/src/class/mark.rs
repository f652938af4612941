//! What one submission earned, and how its student is told.

use super::adjustments::Adjustment;
use super::intake::{Problem, Submission};
use anyhow::Result;
use course::Answers;
use grading::{Tone, WeekVerdict};
use report::Layout;
use serde_json::{Value, json};

pub struct Mark {
    /// For an unusable submission, that of an untouched week.
    pub verdict: WeekVerdict,
    pub work: Work,
    pub authors: Vec<String>,
    pub problems: Vec<Problem>,
    /// `None` if none could be read.
    pub answers: Option<Answers>,
    pub adjustment: Option<Adjustment>,
}

/// Where a verdict came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    Graded,
    /// The very same answers had been graded before.
    Reused,
    /// The submission is unusable.
    None,
}

impl Mark {
    /// Such as "15 of 16".
    pub fn score(&self) -> String {
        let (score, most) = (self.verdict.score(), self.verdict.max_score());
        match self.adjustment.as_ref().and_then(|it| it.mark) {
            Some(mark) => {
                format!("{mark} of {most}, set by your teacher (the checks gave {score})")
            }
            None => format!("{score} of {most}"),
        }
    }

    /// The teacher's own, or empty.
    pub fn comment(&self) -> &str {
        self.adjustment.as_ref().map_or("", |it| &it.comment)
    }

    /// The score, any problems with the submission, and a mark for each exercise.
    pub fn overview(&self) -> String {
        let (verdict, layout) = (&self.verdict, Layout::plain());
        let mut text = format!("Score: {}\n", self.score());
        if !self.authors.is_empty() {
            text += &terminal::visible(&format!("Authors: {}\n", self.authors.join(", ")));
        }
        if !self.comment().is_empty() {
            text += &format!(
                "\nFrom your teacher:\n{}",
                layout.prose(self.comment(), Tone::Plain)
            );
        }
        if !self.problems.is_empty() {
            text += "\nAbout your submission:\n";
            text.extend(
                self.problems
                    .iter()
                    .map(|problem| layout.prose(&format!("- {problem}"), Tone::Plain)),
            );
        }
        if self.work != Work::None {
            text += &format!("\n{}", report::progress(verdict, &layout));
        }
        text
    }

    /// Unlike `grader check`, which shows one failure at a time, this shows them all.
    pub fn text(&self, student: &str) -> String {
        let mut text = format!("{student}\n{}", self.overview());
        for verdict in &self.verdict.exercises {
            if matches!(
                verdict.status,
                grading::Status::Failed(_)
                    | grading::Status::Unfinished(_)
                    | grading::Status::Blocked { .. }
            ) {
                text += &format!(
                    "\n{}",
                    report::exercise(&self.verdict, verdict, &Layout::plain())
                );
            }
        }
        text
    }

    /// The report of `grader check --format json`, with a few more fields.
    pub fn json(&self, submission: &Submission) -> Result<String> {
        let mut report: Value =
            serde_json::from_str(&report::json(std::slice::from_ref(&self.verdict)))?;
        report["student"] = json!(submission.student);
        report["authors"] = json!(self.authors);
        report["reasons"] = self.problems.iter().map(Problem::to_string).collect();
        if let Some(Adjustment { mark, comment }) = &self.adjustment {
            report["adjustment"] = json!({"mark": mark, "comment": comment});
        }
        Ok(format!("{report:#}\n"))
    }
}
