//! Temporary courses, and running the real binaries on them, for tests and benchmarks.
//!
//! A course is made from checks/ and solutions/ alone, so nothing that a student has done to
//! exercises/ can change a test.

mod archives;
mod deep_week;
mod own_answers;
mod programs;
pub mod pty;
mod run;
pub mod school;
mod seat;
mod temp_course;
pub mod warm_cache;

pub use own_answers::{Files, with_code};
pub use programs::{binary, command};
pub use run::{Run, cargo, kill_when};
pub use temp_course::{TempCourse, copy_folder, files_below};

use std::path::Path;

/// The root of this repository.
pub fn repository() -> &'static Path {
    let mut folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    folders.nth(3).expect("testkit is in crates/testing/")
}
