//! What a week or a course can add to the grader's reports.

use crate::example::Example;
use crate::picture::{Panel, Shown};
use harness::value::Value;

/// The type of `pub const EXTRAS` in a `check.rs`. Where the week's gives `None`, the course's is asked.
pub struct Extras {
    /// Whether the fact of this name is true of a call. `None` for a name that it does not know.
    pub fact: fn(&str, &Example) -> Option<bool>,
    /// Draws the call that is reported.
    pub picture: fn(&Example) -> Option<Shown>,
    /// What is unusual about a call, given as Rust, and might be overlooked.
    pub caption: fn(&str) -> Option<String>,
    /// Words for a call that made too many reads. Only a course knows what its library counts.
    pub overwork: fn(&Overwork) -> Option<Explanation>,
    /// Draws one step of a trace, from the function's own variables and then its callers'.
    pub step: fn(&[Watched], &[Watched]) -> Option<Vec<Panel>>,
    /// Arguments for a function that takes a type of the course's, from its parameters' types and a
    /// seed. Each is Rust, or `None` where any value of that type will do.
    pub samples: fn(&[String], u64) -> Option<Samples>,
}

pub type Samples = Vec<Vec<Option<String>>>;

impl Extras {
    pub const NONE: Extras = Extras {
        fact: |_, _| None,
        picture: |_| None,
        caption: |_| None,
        overwork: |_| None,
        step: |_, _| None,
        samples: |_, _| None,
    };
}

/// A variable at one step of a trace.
pub struct Watched {
    pub name: String,
    pub value: Value,
    /// What it held one line earlier, if it was there.
    pub before: Option<Value>,
}

/// A call that was stopped for reading too much.
pub struct Overwork {
    pub reading: Option<Reading>,
    pub has_printed: bool,
    /// The id of the mistake that has been named, if any.
    pub diagnosis: Option<String>,
}

/// What a call read most, and which code read it.
pub struct Reading {
    /// The function that made the most reads.
    pub function: String,
    /// Whether that is in the file that is being checked.
    pub is_own: bool,
    /// The commonest reads with their counts, each as the library gave it to `count_read`.
    pub most_read: Vec<(Vec<u8>, u64)>,
}

/// Replaces the general words. What is `None` stays as it is.
pub struct Explanation {
    pub rule: String,
    pub detail: Option<String>,
    pub diagnosis: Option<Diagnosis>,
}

/// A mistake recognised by its behaviour.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Diagnosis {
    /// Short and stable, such as `path-reversed`.
    pub id: String,
    pub says: String,
    pub hint: String,
}

impl Diagnosis {
    pub fn new(id: &str, says: impl Into<String>, hint: impl Into<String>) -> Diagnosis {
        Diagnosis {
            id: id.to_string(),
            says: says.into(),
            hint: hint.into(),
        }
    }
}
