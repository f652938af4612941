//! Runs inside Gradescope: grades one submission, and writes its results.json.

use crate::class::intake::Wanted;
use crate::class::mark::{Mark, Work};
use crate::class::marker::Marker;
use anyhow::{Context, Result};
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
    #[arg(long)]
    seed: Option<u64>,
}

#[derive(clap::Args)]
pub struct PrepareArgs {
    week: String,
}

/// Grades the stubs once, which leaves in the cache all that a submission needs built.
pub fn prepare(course: &Course, args: &PrepareArgs) -> Result<Outcome> {
    let work = tempfile::tempdir()?;
    let work = std::path::absolute(work.path())?;
    Marker::new(course, course.week(&args.week)?, None, &work, None)?.try_out()?;
    Ok(Outcome::Done)
}

pub fn run(course: &Course, args: &Args) -> Result<Outcome> {
    let started = Instant::now();
    let week = course.week(&args.week)?;
    let work = tempfile::tempdir()?;
    let marker = safest_marker(course, week, args.seed, &std::path::absolute(work.path())?)?;
    let mark = marker.mark(
        Wanted::new(course, week).read_folder(&args.submission),
        None,
    )?;
    let results = json!({
        "score": mark.verdict.score(),
        "execution_time": started.elapsed().as_secs(),
        "output": mark.overview(),
        "output_format": "text",
        "visibility": "visible",
        "tests": tests(&mark),
    });
    std::fs::write(&args.out, format!("{results:#}\n"))
        .with_context(|| format!("cannot write {}", args.out.display()))?;
    Ok(Outcome::Done)
}

/// Each submission has a container to itself, so where no sandbox works it is still graded.
/// Standard error, which only the teacher sees, says which was used.
fn safest_marker<'a>(
    course: &Course,
    week: &'a Week,
    seed: Option<u64>,
    work: &Path,
) -> Result<Marker<'a>> {
    let choices = [
        ("full", sandbox::full(work, &[course.root()])),
        ("without Landlock", sandbox::without_landlock(work)),
    ];
    for (name, sandbox) in choices {
        let marker =
            sandbox.and_then(|sandbox| Marker::new(course, week, seed, work, Some(sandbox)));
        match marker.and_then(|marker| marker.try_out().map(|()| marker)) {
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
    Marker::new(course, week, seed, work, None)
}

/// An upgrade is listed once it is started.
fn tests(mark: &Mark) -> Vec<Value> {
    let week = &mark.verdict;
    let listed = week
        .exercises
        .iter()
        .filter(|it| !it.is_optional() || !matches!(it.status, Status::NotStarted { .. }));
    let tests = listed.zip(1..).map(|(verdict, number): (_, u32)| {
        let output = match verdict.status {
            _ if mark.work == Work::None => {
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
