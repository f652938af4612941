//! `grader init`: a student's course, from the copy that build.rs packed into this binary.

use crate::arguments;
use crate::packed;
use anyhow::Result;
use clap::{ArgMatches, Command};
use terminal::Outcome;

const EXAMPLES: &str = "\
Example:
  grader init my-course

If DIR holds an older copy, it is brought up to date. Files that you edited are not touched.
A copy that a teacher handed out gets new weeks only from the grader in their newer one. If it is
of an earlier release, this gives it today's tools, and keeps the teacher's checks.";

pub fn command() -> Command {
    let folder = arguments::path("dir", "DIR").required(true);
    Command::new("init")
        .about("Make a new copy of the course, or update one")
        .arg(folder.help("A new or empty folder, or your copy of the course"))
        .after_help(EXAMPLES)
}

pub fn run(args: &ArgMatches) -> Result<Outcome> {
    let folder = arguments::path_in(args, "dir").expect("it is required");
    let report = upgrade::student::init(folder, &packed::COURSE)?;
    let next = "Next, in that folder: `grader watch`, or `cargo run -p grader -- watch`.";
    terminal::write_out(&terminal::visible(&format!("{report}{next}\n")))?;
    Ok(Outcome::Done)
}
