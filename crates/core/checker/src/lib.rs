//! What a teacher's `check.rs` is written with.
//!
//! The runner compiles that file into a program of its own, which links no student's code. The
//! grader sends it each call with its result, and asks which rule that breaks, which facts are true
//! of it and how to draw it.
//!
//! The runner compiles this crate too, with plain rustc. So it may need only `harness`, and a new
//! file must be listed in runner/src/support/recipe.rs.

mod example;
mod extras;
mod picture;
#[doc(hidden)]
pub mod protocol;
mod rule;
#[doc(hidden)]
pub mod serve;

pub use example::{Difference, Example};
pub use extras::{Diagnosis, Explanation, Extras, Overwork, Reading, Samples, Watched};
pub use harness::protocol::Accident;
pub use harness::value::{FromValue, Value};
pub use picture::{Panel, Shown, Tone};
pub use rule::{Broken, Checked, require};

/// Imported by a glob at the end of each `check.rs`, so that the file's own items win.
#[doc(hidden)]
pub mod defaults {
    pub const EXTRAS: crate::Extras = crate::Extras::NONE;
}
