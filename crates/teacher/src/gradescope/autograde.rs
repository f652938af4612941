//! Runs inside Gradescope: grades one submission, and writes its results.json.

use super::PRIVATE_PREFIX;
use crate::{proof, seed};
use ::class::{Graded, Grader, Marker, PrivateRounds, StudentReport, Wanted, Work};
use anyhow::{Context, Result};
use authoring::private;
use course::{Course, Week};
use grading::Status;
use report::Layout;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::time::Instant;
use terminal::Outcome;

#[derive(clap::Args)]
pub struct Args {
    week: String,
    submission: PathBuf,
    #[arg(long)]
    out: PathBuf,
}

#[derive(clap::Args)]
pub struct PrepareArgs {
    week: String,
}

/// Grades the stubs once, which leaves in the cache all that a submission needs built.
pub fn prepare(course: &Course, args: &PrepareArgs) -> Result<Outcome> {
    let work = tempfile::tempdir()?;
    let work = std::path::absolute(work.path())?;
    let week = course.week(&args.week)?;
    private_checks(course, week)?;
    Marker::new(week, proof::grader(course, None)?, None, &work)?.try_out(week)?;
    Ok(Outcome::Done)
}

pub fn run(course: &Course, args: &Args) -> Result<Outcome> {
    let started = Instant::now();
    let week = course.week(&args.week)?;
    let work = tempfile::tempdir()?;
    let private = private_checks(course, week)?;
    // Students see each report at once and can submit again, so it shows nothing that is private.
    let rounds = private.as_ref().map(|(week, seed)| PrivateRounds {
        week,
        seed: *seed,
        shows_cases: false,
    });
    let marker = safest_marker(course, week, rounds, &std::path::absolute(work.path())?)?;
    let contents = Wanted::new(course, week).read_folder(&args.submission);
    let graded = Graded::of(week, contents, &marker)?;
    let results = json!({
        "score": graded.verdict.score(),
        "execution_time": started.elapsed().as_secs(),
        "output": StudentReport::of(&graded).overview(),
        "output_format": "text",
        "visibility": "visible",
        "tests": tests(&graded),
    });
    std::fs::write(&args.out, format!("{results:#}\n"))
        .with_context(|| format!("cannot write {}", args.out.display()))?;
    Ok(Outcome::Done)
}

/// The week with its private checks, and their seed, if the bundle has them. No argument or variable
/// names their folder, since a student's code may be able to read those.
fn private_checks(course: &Course, week: &Week) -> Result<Option<(Week, u64)>> {
    for entry in std::fs::read_dir(course.root())? {
        let entry = entry?;
        if entry
            .file_name()
            .to_string_lossy()
            .starts_with(PRIVATE_PREFIX)
        {
            let week = private::read_copy(week, &entry.path().join(&week.name))?;
            return Ok(Some((
                week,
                seed::read(&entry.path().join(seed::FILE_NAME))?,
            )));
        }
    }
    Ok(None)
}

/// Each submission has a container to itself, so where no sandbox works it is still graded.
/// Standard error, which only the teacher sees, says which was used.
fn safest_marker<'a>(
    course: &Course,
    week: &'a Week,
    rounds: Option<PrivateRounds<'a>>,
    work: &Path,
) -> Result<Marker<'a>> {
    let marker_in = |sandbox| Marker::new(week, proof::grader(course, sandbox)?, rounds, work);
    let choices = [
        ("full", sandbox::full(work, &[course.root()])),
        ("without Landlock", sandbox::without_landlock(work)),
    ];
    for (name, sandbox) in choices {
        let marker = sandbox.and_then(|sandbox| marker_in(Some(sandbox)));
        match marker.and_then(|marker| marker.try_out(week).map(|()| marker)) {
            Ok(marker) => {
                terminal::write_err(&format!("sandbox: {name}\n"));
                return Ok(marker);
            }
            Err(error) => {
                terminal::write_err(&format!("cannot use the sandbox ({name}): {error:#}\n"))
            }
        }
    }
    terminal::write_err("sandbox: none\n");
    marker_in(None)
}

/// An upgrade is listed once it is started.
fn tests(graded: &Graded) -> Vec<Value> {
    let week = &graded.verdict;
    let listed = week
        .exercises
        .iter()
        .filter(|it| !it.is_optional() || !matches!(it.status, Status::NotStarted { .. }));
    let tests = listed.zip(1..).map(|(verdict, number): (_, u32)| {
        let output = match verdict.status {
            _ if graded.work == Work::None => {
                "Not graded: see the note about your submission.".to_owned()
            }
            Status::Failed(_) | Status::Unfinished(_) => {
                report::exercise(week, verdict, &Layout::plain())
            }
            _ => report::message(week, verdict),
        };
        json!({
            "name": format!("{} {}", verdict.label(), verdict.name),
            "number": number.to_string(),
            "score": verdict.score(),
            "max_score": verdict.points,
            "status": if verdict.is_passed() { "passed" } else { "failed" },
            "output": output,
            "output_format": "text",
        })
    });
    tests.collect()
}
