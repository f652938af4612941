//! What one submission earned, and how its student is told.

use super::intake::{Problem, Submission};
use anyhow::Result;
use grading::{Tone, WeekVerdict};
use report::Layout;
use serde_json::{Value, json};

pub struct Mark {
    /// For an unusable submission, that of an untouched week.
    pub verdict: WeekVerdict,
    pub work: Work,
    pub authors: Vec<String>,
    pub problems: Vec<Problem>,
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
    /// The score, any problems with the submission, and a mark for each exercise.
    pub fn overview(&self) -> String {
        let (verdict, layout) = (&self.verdict, Layout::plain());
        let mut text = format!("Score: {} of {}\n", verdict.score(), verdict.max_score());
        if !self.authors.is_empty() {
            text += &terminal::visible(&format!("Authors: {}\n", self.authors.join(", ")));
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

    /// The report of `grader check --format json`, with three more fields.
    pub fn json(&self, submission: &Submission) -> Result<String> {
        let mut report: Value =
            serde_json::from_str(&report::json(std::slice::from_ref(&self.verdict)))?;
        report["student"] = json!(submission.student);
        report["authors"] = json!(self.authors);
        report["reasons"] = self.problems.iter().map(Problem::to_string).collect();
        Ok(format!("{report:#}\n"))
    }
}
