//! What must hold before anyone is marked: the checks are current, and the solutions get full marks
//! in the very way that students' answers will be graded.

use ::class::{Grader as _, Marker, PrivateRounds, digest};
use anyhow::{Result, bail, ensure};
use authoring::Order;
use authoring::private::PrivateChecks;
use course::{Answers, Course, Origin, Week};
use grading::Grader;
use report::Layout;
use sandbox::Sandbox;
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

/// For the students' own checks.
pub fn grader(course: &Course, sandbox: Option<Sandbox>) -> Result<Grader> {
    let mut grader = grading::Grader::of(course)?;
    if let Some(sandbox) = sandbox {
        grader.runner = grader.runner.confined(sandbox);
    }
    Ok(grader)
}

pub fn has_solutions(course: &Course, week: &Week) -> bool {
    course.folder(week, Origin::Solutions).is_dir()
}

/// Gives the private checks for `seed`, or none without one. `work` is the grader's work folder.
///
/// A teacher grades again after every adjustment, so a proof is kept until one of its files changes.
pub fn prove(
    course: &Course,
    week: &Week,
    grader: &Grader,
    seed: Option<u64>,
    work: &Path,
) -> Result<PrivateChecks> {
    let path = course
        .cache_folder()
        .join(format!("proof-{}.json", week.name));
    let key = key(course, week, grader, seed)?;
    let kept = fs::read(&path).unwrap_or_default();
    if let Ok((kept_key, checks)) = serde_json::from_slice::<(String, PrivateChecks)>(&kept)
        && kept_key == key
    {
        return Ok(checks);
    }

    terminal::write_err(&format!("Trying the solutions of {} first.\n", week.name));
    authoring::ensure_ready(course, week)?;
    let checks = match seed {
        Some(seed) => {
            // Whoever meets these has passed the public cases, which every named mistake fails.
            let order = Order {
                seed,
                names_mistakes: false,
            };
            PrivateChecks::of(course, week, order)?
        }
        None => PrivateChecks::default(),
    };
    let mut private = checks.applied_to(week)?;
    private.week.hidden.is_secret = false;
    let rounds = seed.map(|seed| PrivateRounds {
        week: &private.week,
        seed,
        shows_cases: true,
    });
    ensure_solutions_pass(
        course,
        week,
        &Marker::new(week, grader.clone(), rounds, work)?,
    )?;
    // If it cannot be kept, that costs only time.
    let _ = fs::write(path, serde_json::to_vec(&(key, &checks))?);
    Ok(checks)
}

fn ensure_solutions_pass(course: &Course, week: &Week, marker: &Marker) -> Result<()> {
    let mut answers = course.answers(week, Origin::Solutions)?;
    answers.origin = Origin::Exercises;
    for file in &mut answers.files {
        *file = file.without_markers();
    }
    let verdict = marker.grade(&answers)?;
    let mut exercises = verdict.exercises.iter();
    if let Some(failed) =
        exercises.find(|exercise| !exercise.is_passed() && exercise.status.fault().is_some())
    {
        bail!(
            "nobody was marked, since your own solution of {} fails when it is graded as a \
             student's will be. Mend the solution or its checks, run `teacher generate {}`, and \
             then this again.\n\n{}",
            failed.id,
            week.name,
            report::message(&verdict, failed)
        );
    }
    ensure!(
        verdict
            .exercises
            .iter()
            .all(|exercise| exercise.is_passed()),
        "nobody was marked, since your own solutions do not get full marks:\n{}",
        report::progress(&verdict, &Layout::plain())
    );
    Ok(())
}

/// Stands for all that a proof rests on. A week may take code from any other week's solutions.
fn key(course: &Course, week: &Week, grader: &Grader, seed: Option<u64>) -> Result<String> {
    let tools = grader.key(week, &Answers::stubs(week));
    let mut key = format!("{tools} {seed:?} {}", grader.runner.is_confined());
    let roots = [
        course.root().join(Origin::Solutions.folder_name()),
        course.root().join("checks"),
        course.folder(week, Origin::Exercises),
    ];
    for root in roots {
        let entries = WalkDir::new(root)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter();
        for entry in entries
            .filter_entry(|entry| entry.file_name() != "target")
            .flatten()
        {
            if entry.file_type().is_file() {
                let path = entry.path().as_os_str().as_encoded_bytes();
                key = digest(&[key.as_bytes(), path, &fs::read(entry.path())?]);
            }
        }
    }
    Ok(key)
}
