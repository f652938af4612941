//! Writes verdicts for people, as text, and for programs, as JSON and JUnit XML.
//!
//! Whatever came from a student is passed through [`visible`], so it stays text in all three.

mod console;
mod difference;
mod failure;
mod json;
mod junit;
mod layout;
mod picture;
mod text;

pub use console::{Outcome, exit_code, write_err, write_out};
pub use failure::{failure, message};
pub use json::json;
pub use junit::{escape, junit};
pub use layout::{Layout, shorten, visible, wrap};
pub use text::{command, exercise, overview, progress, text};
