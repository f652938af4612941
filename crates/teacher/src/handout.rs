//! `teacher handout`: a copy of the course for students.

use anyhow::{Result, ensure};
use authoring::ensure_ready;
use course::{Course, Origin};
use handout::{Handout, Programs};
use leaks::Secrets;
use std::collections::BTreeSet;
use std::path::PathBuf;
use terminal::Outcome;

const MAX_NAMED_FILES: usize = 5;

const EXAMPLES: &str = "\
Examples:
  teacher handout ../for-students
  teacher handout ../for-students --weeks 1,2
  teacher handout ../for-students --solutions 1

If DIR holds an earlier handout, it is brought up to date, and keeps its weeks and solutions.
Nothing is written if students would receive an answer or a private file.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A new or empty folder, or an earlier handout
    dir: PathBuf,

    /// The weeks to hand out [default: those that DIR has; for a new one, all]
    #[arg(long, value_delimiter = ',', num_args = 1.., value_name = "WEEK")]
    weeks: Vec<String>,

    /// Release these weeks' answers too. Without --weeks, an earlier handout gains no other week
    #[arg(long, value_delimiter = ',', num_args = 1.., value_name = "WEEK")]
    solutions: Vec<String>,
}

pub fn run(course: &Course, args: &Args) -> Result<Outcome> {
    let folder = std::path::absolute(&args.dir)?;
    for own in ["checks", "crates", "exercises", "solutions"] {
        ensure!(
            !folder.starts_with(course.root().join(own)) || folder.iter().any(|part| part == ".."),
            "a handout inside {own}/ would become part of the course. Name a folder outside it."
        );
    }
    course.week_or_all(None)?;
    let names = |written: &[String]| -> Result<Vec<&str>> {
        let weeks = written.iter().map(|name| course.week(name));
        weeks.map(|week| Ok(week?.name.as_str())).collect()
    };
    let (named, released) = (names(&args.weeks)?, names(&args.solutions)?);
    upgrade::student::renew_receipt(&folder)?;
    let had = handout::weeks_given(&folder, "exercises")?;
    // The weeks that the folder has are compiled with the new tools, so they are updated too.
    let is_implied = |name: &String| match &had {
        Some(had) => had.contains(name),
        None => named.is_empty(),
    };

    let (mut weeks, mut faults) = (Vec::new(), Vec::new());
    for week in course.weeks() {
        if named.contains(&&*week.name) || released.contains(&&*week.name) {
            ensure_ready(course, week)?;
            weeks.push(week);
        } else if is_implied(&week.name) {
            match ensure_ready(course, week) {
                Ok(()) => weeks.push(week),
                Err(error) => faults.push((&week.name, error)),
            }
        }
    }
    let drafts = course
        .drafts()
        .iter()
        .filter(|draft| is_implied(&draft.name));
    faults.extend(drafts.map(|draft| (&draft.name, draft.error())));
    if weeks.is_empty() && !faults.is_empty() {
        return Err(faults.remove(0).1);
    }

    let mut handout = Handout::of_weeks(course.root(), &weeks)?;
    handout.ensure_fits(&args.dir)?;
    ensure!(
        !weeks.is_empty(),
        "{} has none of this course's weeks. Name those to hand out with --weeks.",
        args.dir.display()
    );
    let mut faults: String = (faults.iter())
        .map(|(name, why)| course::left_out(name, why))
        .collect();
    for week in &weeks {
        for fault in lesson::Pictures::of(course, week)?.faults {
            faults += &format!("{fault}\n");
        }
    }

    handout.add_tools(&crate::tools::TOOLS, Programs::Grader)?;
    let had_solutions = handout::weeks_given(&folder, "solutions")?.unwrap_or_default();
    weeks.retain(|week| released.contains(&&*week.name) || had_solutions.contains(&week.name));
    for week in &weeks {
        handout.add_solutions(week, &course.folder(week, Origin::Solutions))?;
    }
    let leaks = Secrets::of(course).in_handout(&handout, &args.dir)?;
    ensure!(leaks.is_empty(), "{faults}{}", leaks::refusal(&leaks));

    let mut text = handout.write_to(&args.dir)?.to_string();
    if !weeks.is_empty() {
        let names: Vec<&str> = weeks.iter().map(|week| week.name.as_str()).collect();
        text += &format!("It has the solutions of {}.\n", names.join(", "));
    }
    text += &faults;
    if let Some(had) = &had
        && named.is_empty()
        && released.is_empty()
    {
        text += &still_to_release(course, had);
    }
    text += &kept_back(handout.left_out());
    text += "In that folder, students run `cargo run -p grader`.\n";
    terminal::write_out(&terminal::visible(&text))?;
    Ok(Outcome::Done)
}

fn still_to_release(course: &Course, had: &BTreeSet<String>) -> String {
    let mut others = course.weeks().iter().map(|week| &week.name);
    match others.find(|name| !had.contains(*name)) {
        Some(next) => format!("No week was added. To add the next, give `--weeks {next}`.\n"),
        None => String::new(),
    }
}

/// Names the files that stay behind, in case a check reads one.
fn kept_back(paths: &BTreeSet<String>) -> String {
    if paths.is_empty() {
        return String::new();
    }
    let shown: Vec<&str> = paths
        .iter()
        .map(String::as_str)
        .take(MAX_NAMED_FILES)
        .collect();
    let more = match paths.len() - shown.len() {
        0 => String::new(),
        count => format!(" and {count} more"),
    };
    format!(
        "Kept back, as no check names them: {}{more}.\n",
        shown.join(", ")
    )
}
