//! `grader reset`, `swap` and `undo`: which files go in, and what to say about it.

use crate::Lab;
use crate::arguments::{self, exercise_in, week_in};
use anyhow::{Context, Result, ensure};
use backups::{Backups, Change, Replaced};
use clap::{ArgMatches, Command};
use course::{Exercise, Origin, Starter, Week};
use grading::Verdict;
use std::path::PathBuf;
use terminal::{Outcome, slashed};

/// The most changed files that are listed one by one.
const MAX_LISTED: usize = 6;

const RESET_EXAMPLES: &str = "\
Examples:
  grader reset 5 todo02       one exercise
  grader reset 5              the whole week, but not its data files, scratch.rs or the lesson
  grader reset 5 Cargo.toml   any other file of the week";

const SWAP_EXAMPLES: &str = "\
Examples:
  grader swap 5 todo02   one exercise
  grader swap            every week that has solutions

This needs solutions/, which a student's copy has only once the teacher releases them.";

pub fn reset_command() -> Command {
    let exercise =
        "An exercise's id or name, or a file such as README.md [default: the whole week]";
    Command::new("reset")
        .about("Put the stub back; what it replaces is saved")
        .arg(arguments::required_week())
        .arg(arguments::exercise(exercise))
        .after_help(RESET_EXAMPLES)
}

pub fn swap_command() -> Command {
    Command::new("swap")
        .about("Put the solution in; what it replaces is saved")
        .arg(arguments::week("every week"))
        .arg(arguments::exercise(
            "An exercise's id or name [default: the whole week]",
        ))
        .after_help(SWAP_EXAMPLES)
}

pub fn reset(lab: &Lab, args: &ArgMatches) -> Result<Outcome> {
    let week = lab.course.week(week_in(args).unwrap_or_default())?;
    let only = exercise_in(args)
        .map(|written| file_named(week, written))
        .transpose()?;
    let folder = lab.course.folder(week, Origin::Exercises);
    let (mut changes, mut kept) = (Vec::new(), Vec::new());
    let (answers, mut further_files) = (lab.course.answers(week, Origin::Exercises)?, Vec::new());
    let is_reset = |exercise: &Exercise| only.as_ref().is_none_or(|only| *only == exercise.file());
    let (mut own_modules, mut still_loaded) = (Vec::new(), Vec::new());
    for (exercise, answer) in week.exercises.iter().zip(&answers.files) {
        let modules = answer.modules().map(|(path, _)| path);
        if is_reset(exercise) {
            own_modules.extend(modules.filter(|path| week.starter.file(path).is_none()));
            further_files.extend(&week.given(exercise).answer_files);
        } else {
            still_loaded.extend(modules);
        }
    }
    own_modules.retain(|path| !still_loaded.contains(path));
    own_modules.sort_unstable();
    own_modules.dedup();
    changes.extend((own_modules.iter()).map(|path| Change::remove(folder.join(path))));
    for (file, pristine) in week.starter.files() {
        let path = folder.join(file);
        let is_wanted = match &only {
            Some(only) => only == file || further_files.iter().any(|further| *further == file),
            None => !is_personal(file) || !path.exists(),
        };
        if is_wanted {
            changes.push(Change::write(path, pristine));
        } else if only.is_none() && course::read_text(&path).ok().as_deref() != Some(pristine) {
            kept.push(file);
        }
    }
    let stem = only
        .as_deref()
        .map(|file| file_name(file).trim_end_matches(".rs"));
    let label = format!("reset {} {}", week.name, stem.unwrap_or_default());
    let mut text = replace(lab, label.trim_end(), &changes)?;
    if let Some(first) = kept.first() {
        let (grader, all) = (lab.invocation(), kept.join(", "));
        text += &format!(
            "Kept your {all}. To reset one: {grader} reset {} {first}\n",
            week.name
        );
    }
    say(&text)
}

/// Whether a week's file is there to be changed at will: a map, the lesson, the scratch program.
fn is_personal(file: &str) -> bool {
    file == Starter::SCRATCH || !(file == "Cargo.toml" || file.starts_with("src/"))
}

/// The path in the week of the exercise, or other file, that the user named.
fn file_named(week: &Week, written: &str) -> Result<String> {
    week.exercise(written).map(Exercise::file).or_else(|error| {
        let wanted = file_name(written).trim_end_matches(".rs");
        let mut files = week.starter.files().map(|(file, _)| file);
        let is_wanted = |file: &&str| {
            file_name(file)
                .trim_end_matches(".rs")
                .eq_ignore_ascii_case(wanted)
        };
        let found = week
            .starter
            .file(written)
            .map(|_| written)
            .or_else(|| files.find(is_wanted));
        found.map(str::to_string).ok_or(error)
    })
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

pub fn swap(lab: &Lab, args: &ArgMatches) -> Result<Outcome> {
    let weeks = lab.course.week_or_all(week_in(args))?;
    let mut label = "swap".to_string();
    if week_in(args).is_some() {
        label += &format!(" {}", weeks[0].name);
    }
    // A handout may have the solutions of some weeks only.
    let is_released = |week: &Week| lab.course.folder(week, Origin::Solutions).is_dir();
    let has_any = weeks.iter().any(is_released);
    let mut changes = Vec::new();
    for week in weeks.iter().filter(|it| !has_any || is_released(it)) {
        let mut exercises = &week.exercises[..];
        if let Some(written) = exercise_in(args) {
            exercises = std::slice::from_ref(week.exercise(written)?);
            label += &format!(" {}", exercises[0].module());
        }
        let solutions = lab.course.answers(week, Origin::Solutions);
        let solutions = solutions.context("there is nothing to swap in")?;
        for exercise in exercises {
            let path = |origin| lab.course.folder(week, origin).join(exercise.file());
            let solution = backups::read(&path(Origin::Solutions))?.with_context(|| {
                format!(
                    "{} is missing, so nothing was swapped",
                    solutions.path(week, exercise)
                )
            })?;
            let code = swapped_in(week.stub(exercise), &course::normalise(&solution));
            changes.push(Change::write(path(Origin::Exercises), code));
            let folder = lab.course.folder(week, Origin::Exercises);
            for (path, text) in solutions.files[week.index_of(&exercise.id)?].modules() {
                changes.push(Change::write(
                    folder.join(path),
                    course::without_markers(text),
                ));
            }
        }
    }
    say(&replace(lab, &label, &changes)?)
}

/// The solution as a student might have written it, and a line by which reports know it.
fn swapped_in(stub: &str, solution: &str) -> String {
    let lines = stub.split_inclusive('\n');
    let mut contract: String = lines.take_while(|it| it.starts_with("//!")).collect();
    // A solution with a written-out stub leaves the contract to that.
    if contract.is_empty() || contract.lines().next() == solution.lines().next() {
        contract.clear();
    } else {
        contract.push('\n');
    }
    let code = course::without_markers(solution);
    let mark = Verdict::SWAPPED_IN_LINE;
    format!("{contract}{}\n\n{mark}\n", code.trim_end())
}

pub fn undo(lab: &Lab) -> Result<Outcome> {
    let Some(undone) = backups_of(lab)?.undo()? else {
        say("There is no reset or swap to take back.\n")?;
        return Ok(Outcome::NotYet);
    };
    let mut text = format!(
        "Took back `{}`: {}",
        undone.label,
        listed(&undone.replaced.changed)
    );
    if let Some(folder) = undone
        .replaced
        .saved_in
        .filter(|_| !undone.edited.is_empty())
    {
        text += "Your edits since then are saved in:\n";
        for path in &undone.edited {
            text += &format!("  {}\n", slashed(&folder.join(path)));
        }
    }
    say(&text)
}

/// Makes the changes, and returns what to say about them.
fn replace(lab: &Lab, label: &str, changes: &[Change]) -> Result<String> {
    let Replaced { changed, saved_in } = backups_of(lab)?.replace(label, changes)?;
    if changed.is_empty() {
        return Ok(format!("`{label}` has nothing to change.\n"));
    }
    let mut text = format!("Did `{label}`: {}", listed(&changed));
    if let Some(folder) = saved_in {
        text += &format!("What was there is saved in {}\n", slashed(&folder));
    }
    Ok(text + &format!("To take this back: {} undo\n", lab.invocation()))
}

fn backups_of(lab: &Lab) -> Result<Backups> {
    ensure!(
        lab.origin == Origin::Exercises,
        "--solutions changes no file, and this command does. Leave --solutions out."
    );
    Backups::open(lab.course.root())
}

fn listed(paths: &[PathBuf]) -> String {
    let noun = if paths.len() == 1 { "file" } else { "files" };
    let mut text = format!("{} {noun} changed.\n", paths.len());
    if paths.len() <= MAX_LISTED {
        text.extend(paths.iter().map(|path| format!("  {}\n", slashed(path))));
    }
    text
}

fn say(text: &str) -> Result<Outcome> {
    terminal::write_out(&terminal::visible(text))?;
    Ok(Outcome::Done)
}
