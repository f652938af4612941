//! `teacher import`: adds another tool's exercises to the course, as weeks.
//!
//! A reader for each format gives candidates. Each is proved in a temporary course, by the real
//! grader, and only then are its files written to the teacher's.

mod candidate;
mod crates;
mod credit;
mod exercism;
mod libraries;
mod manifest;
mod markdown;
mod proof;
mod record;
mod rust;
mod rustlings;
mod source;
mod spelling;
mod task;

use anyhow::{Context, Result, bail, ensure};
use authoring::week_lists;
use backups::{Backups, Change};
use candidate::{Candidate, Found, Refusal};
use course::{Course, Outline, read_text};
use proof::{Proof, Prover};
use source::Source;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::{Mutex, mpsc};
use terminal::{Outcome, counted, visible, write_out};

/// Each may run rustc, or a program at its memory limit.
const MAX_WORKERS: usize = 4;

/// As the systems say it. From rustc and the linker, only their words reach us.
const FULL_DISK: [&str; 3] = [
    "No space left on device",
    "quota exceeded",
    "not enough space on the disk",
];

/// With `solutions`, the folder holds plain crates. No week gets one of the `reserved` names.
pub fn run(
    course: &Course,
    folder: &Path,
    solutions: Option<&Path>,
    reserved: &[String],
) -> Result<Outcome> {
    let course = &authoring::generate::settled(course)?;
    let source = Source::open(folder, course.root())?;
    let found = match solutions {
        Some(solutions) => crates::read(&source, &Source::open(solutions, course.root())?),
        None => read(&source),
    };
    let Found {
        mut candidates,
        mut refusals,
    } = found.with_context(|| format!("cannot import {}", folder.display()))?;
    let known = leave_out_known(course, &mut candidates)?;
    give_names(course, &mut candidates, reserved);
    let count: usize = candidates.iter().map(|it| it.exercises.len()).sum();
    if count > 0 {
        say(&format!("Proving {}.", counted(count, "exercise")))?;
    }

    let (mut exercises, mut weeks, mut done) = (0, 0, 0);
    let total = candidates.len();
    prove_in_order(course, candidates, |proof| {
        ensure_disk_had_room(&proof)?;
        done += 1;
        let mut text = format!("[{done}/{total}] {}: ", proof.week.name);
        if proof.week.exercises.is_empty() {
            text += "not taken";
        } else {
            add_to_course(course, &proof)?;
            (exercises, weeks) = (exercises + proof.week.exercises.len(), weeks + 1);
            text += &counted(proof.week.exercises.len(), "exercise");
            for exercise in &proof.week.exercises {
                let notices = exercise.notices.iter();
                text.extend(notices.map(|it| format!("\n  ! {}: {it}", exercise.source_name)));
            }
        }
        refusals.extend(proof.refusals);
        say(&text)
    })?;

    if !refusals.is_empty() {
        say(&format!(
            "\nNot taken: {}.",
            counted(refusals.len(), "exercise")
        ))?;
    }
    for Refusal { name, reason } in &refusals {
        say(&format!("  {name}: {}", reason.replace('\n', "\n      ")))?;
    }
    let (taken, into) = (counted(exercises, "exercise"), counted(weeks, "week"));
    let mut text = format!("\nImported {taken}, as {into}.");
    if known > 0 {
        text += &format!(" The course already had {known}.");
    }
    if exercises > 0 && source.licences.is_empty() {
        text += "\n! The source has no licence file. Ask its authors before you hand it out.";
    }
    say(&text)?;
    Ok(Outcome::done_if(exercises + known > 0))
}

fn read(source: &Source) -> Result<Found> {
    if let Some(found) = rustlings::read(source)? {
        return Ok(found);
    }
    match exercism::read(source)? {
        Some(found) => Ok(found),
        None => bail!(
            "it has no info.toml, as a rustlings course has, and no exercise of Exercism's: a \
             folder with Cargo.toml and .meta/. Name the folder that has one of those. For \
             plain cargo crates, add --solutions with the folder of their finished copies."
        ),
    }
}

/// Removes the exercises that the course has, and returns how many they were.
fn leave_out_known(course: &Course, candidates: &mut Vec<Candidate>) -> Result<usize> {
    let known = record::Known::read(course)?;
    let mut count = 0;
    for candidate in candidates.iter_mut() {
        let exercises = candidate.exercises.extract_if(.., |task| known.has(task));
        count += exercises.count();
    }
    candidates.retain(|candidate| !candidate.exercises.is_empty());
    Ok(count)
}

/// A week is a crate, so it cannot share its name with another in the workspace.
fn give_names(course: &Course, candidates: &mut [Candidate], reserved: &[String]) {
    let mut taken: BTreeSet<String> = manifest::locked_crates(course.root()).collect();
    taken.extend(reserved.iter().cloned());
    let exercises = candidates.iter().flat_map(|it| &it.exercises);
    taken.extend(exercises.flat_map(|it| it.dependencies.keys().map(|it| it.replace('-', "_"))));
    for candidate in candidates {
        let wanted = spelling::identifier(&candidate.name, "week");
        let numbered = (2..).map(|number| format!("{wanted}_week{number}"));
        let mut names = [wanted.clone(), format!("{wanted}_week")]
            .into_iter()
            .chain(numbered);
        let is_free =
            |it: &String| !taken.contains(it) && !authoring::new_week::is_taken(course, it);
        let name = names.find(is_free).unwrap_or_default();
        taken.insert(name.clone());
        candidate.rename(name);
    }
}

/// Proves on several cores, and hands on each result as soon as all before it have been.
fn prove_in_order(
    course: &Course,
    candidates: Vec<Candidate>,
    mut take: impl FnMut(Proof) -> Result<()>,
) -> Result<()> {
    let cores = runner::cores::count();
    let workers = 0..cores.min(MAX_WORKERS).min(candidates.len());
    let provers = workers.map(|_| Prover::new(course));
    let provers = provers.collect::<Result<Vec<_>>>()?;
    let waiting = Mutex::new(candidates.into_iter().enumerate());
    let next = || waiting.lock().expect("no panic holds it").next();
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for prover in provers {
            let sender = sender.clone();
            scope.spawn(move || {
                while let Some((index, candidate)) = next()
                    && sender.send((index, prover.prove(candidate))).is_ok()
                {}
            });
        }
        drop(sender);
        let (mut early, mut wanted) = (BTreeMap::new(), 0);
        for (index, proof) in results {
            early.insert(index, proof);
            while let Some(proof) = early.remove(&wanted) {
                take(proof)?;
                wanted += 1;
            }
        }
        Ok(())
    })
}

/// A full disk must not count against an exercise, or its week would be taken without it.
fn ensure_disk_had_room(proof: &Proof) -> Result<()> {
    for Refusal { name, reason } in &proof.refusals {
        ensure!(
            !FULL_DISK.iter().any(|words| reason.contains(words)),
            "the disk is full, so {name} could not be proved. Make room, and run this again: it \
             goes on where it stopped."
        );
    }
    Ok(())
}

fn add_to_course(course: &Course, proof: &Proof) -> Result<()> {
    let (root, name) = (course.root(), &proof.week.name);
    let backups = Backups::open(root)?;
    let mut changes = Vec::new();
    for (path, text) in &proof.files {
        changes.push(Change::write(path, text.as_str()));
    }
    // Until week.toml is there, no command takes the other files for a week.
    changes.sort_by_key(|change| change.path().ends_with("week.toml"));
    if root.join("Cargo.toml").is_file() {
        let manifest = read_text(&root.join("Cargo.toml"))?;
        let manifest = week_lists::with_member(&manifest, name, |_| true)?;
        changes.push(Change::write("Cargo.toml", manifest));
    }
    // Unlisted weeks sort by name, so the list is needed to keep the source's order.
    changes.push(Change::write(
        Outline::PATH,
        week_lists::outline_with(course, name)?,
    ));
    backups.overwrite(&format!("import {name}"), &changes)?;
    Ok(())
}

fn say(text: &str) -> Result<()> {
    write_out(&visible(&format!("{text}\n")))
}
