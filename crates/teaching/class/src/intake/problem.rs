//! What the teacher is told about a submission.

use gradebook::one_line;
use std::fmt;

/// What is wrong or doubtful about a submission.
#[derive(Clone, Debug)]
pub struct Problem {
    pub kind: ProblemKind,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProblemKind {
    Empty,
    Corrupt,
    Oversized,
    Misnamed,
    Doubled,
    Incomplete,
    Swapped,
    /// Grading broke off, which may not be the student's fault.
    Ungraded,
    /// Elapsed time decided a verdict, and a busy machine can stretch that.
    Timing,
    /// Code that the student's own check runs was refused by the sandbox.
    Sandbox,
    /// An exercise fails only a check that students do not have.
    Private,
    /// The student's copy of the course has other checks.
    Outdated,
    /// The teacher has given another mark.
    Adjusted,
    /// The gradebook's cell stays as it is.
    Kept,
    /// The teacher must decide the mark.
    Unsettled,
}

impl ProblemKind {
    pub fn because(self, detail: impl Into<String>) -> Problem {
        Problem {
            kind: self,
            detail: detail.into(),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = format!("{:?}", self.kind).to_lowercase();
        write!(f, "{kind}: {}", one_line(&self.detail, 600))
    }
}
