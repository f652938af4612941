//! The error of one exercise, for callers that can go on without it.

use course::Exercise;
use std::fmt;

/// Context for an error from `Generated::of`.
#[derive(Debug)]
pub struct ExerciseFault {
    pub id: String,
    /// The test that its solution does not pass, as `cargo test` names it.
    pub test: Option<String>,
    /// Whether that test ran out of time or memory.
    pub is_over_limit: bool,
    /// What is wrong, from the path of the file to mend.
    pub words: String,
}

impl ExerciseFault {
    pub fn new(exercise: &Exercise, words: String) -> ExerciseFault {
        ExerciseFault {
            id: exercise.id.clone(),
            test: None,
            is_over_limit: false,
            words,
        }
    }
}

impl std::error::Error for ExerciseFault {}

impl fmt::Display for ExerciseFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words)
    }
}
