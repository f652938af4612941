//! `teacher handout`: a copy of the course for students.

use crate::generate::Generated;
use anyhow::{Result, bail, ensure};
use course::{Course, Week};
use handout::Handout;
use report::Outcome;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  teacher handout ../for-students
  teacher handout ../for-students --weeks 5,6

If DIR holds an earlier handout, it is brought up to date, and keeps the weeks that it has.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A new or empty folder, or an earlier handout
    dir: PathBuf,

    /// The weeks to hand out [default: all]
    #[arg(long, value_delimiter = ',', num_args = 1.., value_name = "WEEK")]
    weeks: Vec<String>,
}

pub fn run(course: &Course, args: &Args) -> Result<Outcome> {
    let folder = std::path::absolute(&args.dir)?;
    for own in ["checks", "crates", "exercises", "solutions"] {
        ensure!(
            !folder.starts_with(course.root().join(own)) || folder.iter().any(|part| part == ".."),
            "a handout inside {own}/ would become part of the course. Name a folder outside it."
        );
    }
    let weeks = match &args.weeks[..] {
        [] => course.weeks().iter().collect(),
        written => written
            .iter()
            .map(|it| course.week(it))
            .collect::<Result<Vec<_>>>()?,
    };
    let delivery = of_weeks(course, &weeks)?.write_to(&args.dir)?;
    let next = "In that folder, students run `cargo run -p grader`.";
    report::write_out(&report::visible(&format!("{delivery}{next}\n")))?;
    Ok(Outcome::Done)
}

/// Refuses if a week has changed since it was generated, because students would not get the change.
pub fn of_weeks(course: &Course, weeks: &[&Week]) -> Result<Handout> {
    for week in weeks {
        let generated = Generated::of(course, week)?;
        // A handout is made from checks/, so it does not matter what is in exercises/.
        let mut stale = generated.stale().map(|(path, _)| path);
        if let Some(path) = stale.find(|path| path.starts_with(&week.checks_folder)) {
            bail!(
                "{} is out of date: the week's lesson, solutions or week.toml changed after it was \
                 generated. Run `cargo run -p teacher -- generate {}`, then this again.",
                path.strip_prefix(course.root()).unwrap_or(path).display(),
                week.name
            );
        }
    }
    let mut handout = Handout::of_course(course.root())?;
    handout.keep_weeks(&Vec::from_iter(weeks.iter().map(|week| week.name.as_str())));
    Ok(handout)
}
