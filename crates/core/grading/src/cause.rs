//! Why an exercise fails, in the one word that reports give.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    WrongAnswer,
    TooMuchWork,
    CompileError,
    SignatureChanged,
    MissingFile,
    Panicked,
    TimedOut,
    OutOfMemory,
    StackOverflow,
    TooMuchOutput,
    Exited,
}

impl Cause {
    /// Whether the file is not in the week's program at all.
    pub fn is_of_build(self) -> bool {
        matches!(
            self,
            Cause::CompileError | Cause::SignatureChanged | Cause::MissingFile
        )
    }

    /// As JSON reports spell it.
    pub fn name(self) -> String {
        let spelled = serde_json::to_value(self).unwrap_or_default();
        spelled.as_str().unwrap_or_default().to_string()
    }
}
