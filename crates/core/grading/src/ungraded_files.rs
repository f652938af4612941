//! Says why the grader disagrees with cargo, when a student has changed a file that is not graded.

use crate::{Cause, Diagnosis, Failure, Status, WeekVerdict};
use course::{AnswerFile, Answers, Week, lex};
use std::path::Path;

const MANIFEST: &str = "Cargo.toml";
const MAX_FILES: usize = 100;

/// A file that is no exercise: its path in the week, the student's text and the course's.
type Changed<'a> = (String, String, &'a str);

/// `folder` is the student's crate. What is in these files changes words, and never a verdict.
pub fn explain_ungraded_files(
    verdict: &mut WeekVerdict,
    week: &Week,
    answers: &Answers,
    folder: &Path,
) {
    let mut changed = None;
    for exercise in &mut verdict.exercises {
        if let Status::Failed(failure) = &mut exercise.status {
            explain(
                failure,
                changed.get_or_insert_with(|| changed_files(week, answers, folder)),
            );
        }
    }
}

fn changed_files<'a>(week: &'a Week, answers: &Answers, folder: &Path) -> Vec<Changed<'a>> {
    let entries = folder.join("src").read_dir().into_iter().flatten();
    let names = entries.flatten().map(|it| it.file_name());
    let mut paths: Vec<_> = names.map(|it| format!("src/{}", it.display())).collect();
    let nested = week.starter.files().map(|(path, _)| path.to_string());
    paths.extend(nested.filter(|path| path.starts_with("src/") && path.matches('/').count() > 1));
    let is_graded =
        |path: &str| (week.exercises.iter()).any(|it| it.file().eq_ignore_ascii_case(path));
    paths.retain(|it| it.ends_with(".rs") && it != "src/scratch.rs" && !is_graded(it));
    let modules = Vec::from_iter(answers.files.iter().flat_map(AnswerFile::modules));
    paths.retain(|path| modules.iter().all(|(module, _)| module != path));
    paths.sort();
    paths.truncate(MAX_FILES);
    paths.push(MANIFEST.to_string());
    let changed = paths.into_iter().filter_map(|path| {
        let text = AnswerFile::read(&folder.join(&path)).text()?.to_string();
        let given = week.starter.file(&path).unwrap_or_default();
        (!lex::is_same_code(&text, given)).then_some((path, text, given))
    });
    changed.collect()
}

fn explain(failure: &mut Failure, changed: &[Changed]) {
    if failure.cause() != Cause::CompileError {
        let is_given_code =
            |it: &&Changed| !it.2.is_empty() && ![MANIFEST, "src/lib.rs"].contains(&&*it.0);
        if let Some((path, ..)) = changed.iter().find(is_given_code) {
            failure.detail += &format!(
                " Your {path} differs from the course's, which the grader uses: only exercise \
                 files are graded."
            );
        }
        return;
    }
    let Some((name, path)) = source_of_missing_name(failure.quoted().unwrap_or_default(), changed)
    else {
        return;
    };
    let (says, hint) = if path == MANIFEST {
        let says = format!(
            "Only exercise files are graded, so the crate `{name}` in your {path} is not seen."
        );
        (says, "Write your answer without it.")
    } else {
        let says =
            format!("Only exercise files are graded, so `{name}` in your {path} is not seen.");
        (
            says,
            "Move that code into this file, or into a module that this file declares with `mod`.",
        )
    };
    failure.diagnosis = Some(Diagnosis::new("only-exercise-files", says, hint));
    failure.detail = hint.to_string();
}

/// The name that rustc cannot find, and the file to which the student has added it.
fn source_of_missing_name<'a>(
    error: &'a str,
    changed: &'a [Changed],
) -> Option<(&'a str, &'a str)> {
    const SIGNS: [&str; 5] = [
        "cannot find",
        "unresolved",
        "failed to resolve",
        "no method",
        "no function",
    ];
    let headline = error.lines().next()?;
    SIGNS.iter().find(|sign| headline.contains(*sign))?;
    let names = headline.split('`').nth(1)?.split("::");
    let mut names = names.filter(|name| !["crate", "super", "self", "std"].contains(name));
    names.find_map(|name| {
        let found = changed.iter().find(|(path, text, given)| {
            *path == format!("src/{name}.rs") || (defines(text, name) && !defines(given, name))
        });
        Some((name, found?.0.as_str()))
    })
}

/// Whether Rust or a manifest brings the name into being.
fn defines(text: &str, name: &str) -> bool {
    const OPENERS: [&str; 9] = [
        "fn", "struct", "enum", "type", "const", "static", "trait", "mod", "!",
    ];
    let is_key = |line: &str| {
        line.split(['=', '.', ' '])
            .next()
            .is_some_and(|it| it.replace('-', "_") == name)
    };
    let is_item = |opener: &&str| !lex::find_all(text, &[opener, name]).is_empty();
    OPENERS.iter().any(is_item)
        || !lex::find_all(text, &["::", name, ";"]).is_empty()
        || text.lines().any(is_key)
}
