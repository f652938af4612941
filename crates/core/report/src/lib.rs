//! Writes verdicts for people, as text, and for programs, as JSON and JUnit XML.
//!
//! Whatever came from a student is passed through [`terminal::visible`], so it stays text in all three.

mod difference;
mod excerpt;
mod failure;
mod json;
mod junit;
mod layout;
mod picture;
mod plot;
mod snippet;
mod story;
mod text;

pub use failure::{failure, message};
pub use json::json;
pub use junit::junit;
pub use layout::Layout;
pub use picture::picture_row;
pub use plot::plot;
pub use snippet::compiler_message;
pub use text::{command, exercise, overview, progress, text};
