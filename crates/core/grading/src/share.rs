//! How many of an exercise's checks pass, where it gives partial credit.

use serde::{Deserialize, Serialize};

/// Each given test and each run is one check. The student's own tests together are one, and so are
/// the cases and the checkpoints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Share {
    pub passed: u32,
    pub total: u32,
    /// Whether the cases are among those that pass.
    pub has_cases: bool,
}

impl Share {
    pub(crate) fn count(&mut self, has_passed: bool) {
        self.passed += u32::from(has_passed);
        self.total += 1;
    }

    /// For an answer that then fails the teacher's private cases or hidden checkpoints.
    #[must_use]
    pub(crate) fn without_cases(self) -> Share {
        Share {
            passed: self.passed - u32::from(self.has_cases),
            has_cases: false,
            ..self
        }
    }
}
