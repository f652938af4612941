//! `teacher verify`: proves that a course is sound. The project's own tests run this too.

mod corpus;

use crate::generate::Generated;
use anyhow::Result;
use course::{AnswerFile, Answers, Course, Kind, Origin, Week};
use grading::{Grader, Status};
use report::{Outcome, visible, write_out};
use runner::Runner;

const MIN_HINTS: usize = 2;

#[derive(clap::Args)]
pub struct Args {
    /// Such as week07, 07 or 7 [default: every week]
    week: Option<String>,

    /// Try only the corpus entries whose exercise or title contains this
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,

    /// Leave out the corpus, which takes most of the time
    #[arg(long, conflicts_with_all = ["only", "show"])]
    no_corpus: bool,

    /// Print the report that each mistake in the corpus gets
    #[arg(long)]
    show: bool,

    /// The seed of the judges' generated inputs
    #[arg(long, default_value_t = grading::DEFAULT_SEED)]
    seed: u64,
}

pub fn run(course: &Course, args: &Args) -> Result<Outcome> {
    let grader = Grader {
        runner: Runner::new(course.cache_folder())?,
        judges: checks::find,
        seed: args.seed,
    };
    let mut is_sound = true;
    for week in course.week_or_all(args.week.as_deref())? {
        write_out(&format!("{}\n", week.name))?;
        is_sound &= verify_week(course, week, &grader, args)?;
    }
    write_out(match is_sound {
        true => "The course is sound.\n",
        false => "The course is not sound: see each ✗ above.\n",
    })?;
    Ok(Outcome::done_if(is_sound))
}

fn verify_week(course: &Course, week: &Week, grader: &Grader, args: &Args) -> Result<bool> {
    let generated = Generated::of(course, week)?;
    let (week, mut is_sound) = (&generated.week, true);
    let solutions = course.answers(week, Origin::Solutions)?;
    let stale = Vec::from_iter(generated.stale().map(|(path, _)| path));
    if args.only.is_none() {
        let faults = stale.iter().map(|path| {
            let path = path.strip_prefix(course.root()).unwrap_or(path).display();
            format!("{path} is out of date. Run `cargo run -p teacher -- generate`.")
        });
        is_sound &= claim("generated files are current", faults.collect())?;
        if stale
            .iter()
            .any(|path| path.starts_with(course::snapshot::folder(week)))
        {
            return Ok(false);
        }
        is_sound &= claim(
            "every exercise has a contract and hints",
            lacking_words(week)?,
        )?;
        is_sound &= claim("stubs fail", passing_stubs(week, &solutions, grader)?)?;
        is_sound &= claim(
            "solutions pass",
            failing_solutions(week, &solutions, grader)?,
        )?;
    }
    let entries = corpus::read(course, week, &solutions, args.only.as_deref())?;
    if !entries.is_empty() && !args.no_corpus {
        let (summary, faults) = corpus::judge(&entries, week, grader, args)?;
        is_sound &= claim(&summary, faults)?;
    }
    Ok(is_sound)
}

/// Prints a claim, and whatever speaks against it.
fn claim(words: &str, faults: Vec<String>) -> Result<bool> {
    let mark = if faults.is_empty() { "✓" } else { "✗" };
    let indent = |fault: &String| format!("      {}\n", visible(fault).replace('\n', "\n        "));
    let listed = String::from_iter(faults.iter().map(indent));
    write_out(&format!("  {mark} {words}\n{listed}"))?;
    Ok(faults.is_empty())
}

fn lacking_words(week: &Week) -> Result<Vec<String>> {
    let mut faults = Vec::new();
    for exercise in &week.exercises {
        if week.contract(exercise).is_empty() {
            faults.push(format!(
                "{} must open with a `//!` contract",
                exercise.file()
            ));
        }
        let hints = week.hints(exercise)?;
        if hints.iter().filter(|it| !it.trim().is_empty()).count() < MIN_HINTS {
            faults.push(format!("{} needs at least {MIN_HINTS} hints", exercise.id));
        }
    }
    Ok(faults)
}

/// An untouched stub is never run, so each gets a comment added to make it face its checks.
fn passing_stubs(week: &Week, solutions: &Answers, grader: &Grader) -> Result<Vec<String>> {
    let touched = Answers::from_files(week, |it| {
        AnswerFile::Text(format!("{}//\n", week.stub(it)))
    });
    let mut unblocked = week.clone();
    for exercise in &mut unblocked.exercises {
        exercise.needs.clear();
    }
    let verdicts = grader.grade(&unblocked, &touched)?;
    let mut faults = Vec::new();
    for (index, verdict) in verdicts.exercises.iter().enumerate() {
        if verdict.kind == Kind::Repair {
            let mut answers = solutions.clone();
            answers.files[index] = touched.files[index].clone();
            if grader.grade(week, &answers)?.exercises[index]
                .failure()
                .is_none()
            {
                faults.push(format!(
                    "the checks find no fault in the stub of {}",
                    verdict.id
                ));
            }
        } else if matches!(verdict.status, Status::Passed | Status::Failed(_)) {
            let (id, said) = (&verdict.id, report::message(&verdicts, verdict));
            faults.push(format!("the stub of {id} does not reach a todo!()\n{said}"));
        }
    }
    Ok(faults)
}

fn failing_solutions(week: &Week, solutions: &Answers, grader: &Grader) -> Result<Vec<String>> {
    let verdicts = grader.grade(week, solutions)?;
    let failing = verdicts.exercises.iter().filter(|it| !it.is_passed());
    Ok(Vec::from_iter(failing.map(|it| {
        format!("{}: {}", it.file, report::message(&verdicts, it))
    })))
}
