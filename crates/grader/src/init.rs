//! `grader init`: a student's course, from the copy that build.rs packed into this binary.

use crate::packed;
use anyhow::Result;
use std::path::PathBuf;
use terminal::Outcome;

const EXAMPLES: &str = "\
Example:
  grader init my-course

If DIR holds an older copy, it is brought up to date. Files that you edited are not touched.
A copy that a teacher handed out gets new weeks only from the grader in their newer one. If it is
of an earlier release, this gives it today's tools, and keeps the teacher's checks.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A new or empty folder, or your copy of the course
    dir: PathBuf,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let report = upgrade::student::init(&args.dir, &packed::COURSE)?;
    let next = "Next, in that folder: `grader watch`, or `cargo run -p grader -- watch`.";
    terminal::write_out(&terminal::visible(&format!("{report}{next}\n")))?;
    Ok(Outcome::Done)
}
