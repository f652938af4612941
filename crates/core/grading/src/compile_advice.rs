//! Puts a plain sentence above the compile errors that beginners meet most.

use crate::{Diagnosis, Failure, Fault};
use anyhow::{Result, ensure};
use course::{AnswerFile, Exercise, Kind, Week};
use serde::Deserialize;
use std::path::Path;
use std::sync::LazyLock;

const FORMAT_VERSION: u32 = 1;
/// Opens a list of std's own types, which never helps a beginner.
const LIST_OF_IMPLS: &str = "other types implement";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Catalogue {
    format_version: Option<u32>,
    #[serde(default)]
    error: Vec<Advice>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Advice {
    pub id: String,
    signs: Vec<String>,
    says: String,
    hint: String,
    #[serde(default)]
    hides: Vec<String>,
    /// Rust that gets this advice.
    pub example: String,
    /// For a course's own entry, the week in whose code the example is tried.
    pub week: Option<String>,
}

static BUILT_IN: LazyLock<Vec<Advice>> = LazyLock::new(|| {
    let text = include_str!("compile_advice/errors.toml");
    parse(text).expect("a test reads it")
});

fn parse(text: &str) -> Result<Vec<Advice>> {
    let path = course::ERRORS_FILE;
    let catalogue: Catalogue = course::parse_toml(Path::new(path), text)?;
    ensure!(
        catalogue.format_version.unwrap_or(FORMAT_VERSION) == FORMAT_VERSION,
        "this grader reads format_version {FORMAT_VERSION} of {path}. Use the grader that came \
         with the course: `cargo run -p grader`."
    );
    for Advice { id, signs, .. } in &catalogue.error {
        ensure!(
            signs.iter().any(|sign| !sign.trim().is_empty()),
            "{id:?} in {path} has no `signs`, so it would fit every error. Give it some words of \
             rustc's message."
        );
    }
    Ok(catalogue.error)
}

/// The entries that the week's course adds.
pub fn of_course(week: &Week) -> Result<Vec<Advice>> {
    parse(&week.course_errors)
}

fn advice_on<'a>(error: &str, of_course: &'a [Advice]) -> Option<&'a Advice> {
    let fits = |advice: &&Advice| advice.signs.iter().all(|sign| error.contains(sign));
    of_course.iter().chain(&*BUILT_IN).find(fits)
}

/// The failure of an answer for which rustc gave this error.
pub(crate) fn for_answer(
    week: &Week,
    exercise: &Exercise,
    answer: &AnswerFile,
    error: &str,
) -> Result<Failure> {
    let mut failure = explain(week, &without_forbidden_help(error, exercise))?
        .with_story(&answer.files(exercise));
    if let Some(named) = &mut failure.diagnosis {
        let sentences = named.hint.split_inclusive(". ");
        named.hint =
            String::from_iter(sentences.filter(|sentence| !uses_forbidden(sentence, exercise)))
                .trim_end()
                .to_string();
        failure.detail.clone_from(&named.hint);
    }
    let mut lines = (1..).zip(answer.text().unwrap_or_default().lines());
    let opening = lines.find(|(_, line)| line.contains("fn prediction("));
    let is_in_prediction = exercise.kind == Kind::Predict
        && opening
            .zip(failure.line)
            .is_some_and(|((first, _), line)| line > first);
    let is_of_quotes = |named: &Diagnosis| {
        ["answer-inside-todo", "quote-inside-text", "stray-semicolon"].contains(&&*named.id)
    };
    // Whatever rustc makes of printed lines that stand there as code, its advice would mislead.
    if is_in_prediction
        && !failure.diagnosis.as_ref().is_some_and(is_of_quotes)
        && error
            .lines()
            .next()
            .is_some_and(|heading| !heading.contains("delimiter"))
    {
        let says = "Your prediction must be one text in quotes, and Rust is reading it as code.";
        let hint = "Put `r#\"` on a line before it and `\"#` on a line after it, with no `;`. Between them, write each line just as it is printed.";
        failure.diagnosis = Some(Diagnosis::new("prediction-without-quotes", says, hint));
        (failure.detail, failure.fault) = (hint.to_string(), Fault::DoesNotCompile { error: None });
    }
    Ok(failure)
}

/// The failure of a file for which rustc gave this error.
pub fn explain(week: &Week, error: &str) -> Result<Failure> {
    let of_course = of_course(week)?;
    let advice = advice_on(error, &of_course);
    let hidden = advice.into_iter().flat_map(|advice| &advice.hides);
    let hidden = Vec::from_iter(hidden.map(String::as_str).chain([LIST_OF_IMPLS]));
    let failure = Failure::from_compile_error(&without_notes(error, &hidden));
    let Some(advice) = advice else {
        return Ok(failure);
    };
    Ok(Failure {
        diagnosis: Some(Diagnosis::new(&advice.id, &advice.says, &advice.hint)),
        // Nothing is given away by this hint, so it is not kept back.
        detail: advice.hint.clone(),
        ..failure
    })
}

fn uses_forbidden(advice: &str, exercise: &Exercise) -> bool {
    let names = exercise.method.forbidden_names();
    names
        .iter()
        .any(|name| advice.contains(&format!(".{name}(")))
}

/// Without any `help` that would have the student write what the exercise forbids.
pub(crate) fn without_forbidden_help(error: &str, exercise: &Exercise) -> String {
    let is_allowed = |help: &&str| !uses_forbidden(help, exercise);
    let mut parts = error.split("\nhelp: ");
    let opening = parts.next().into_iter();
    Vec::from_iter(opening.chain(parts.filter(is_allowed))).join("\nhelp: ")
}

/// Without each `= note` or `= help` that has one of these signs, and the lines that continue it.
fn without_notes(error: &str, signs: &[&str]) -> String {
    let mut is_hidden = false;
    let shown = error.lines().filter(|line| {
        if line.trim_start().starts_with("= ") {
            is_hidden = signs.iter().any(|sign| line.contains(sign));
        } else {
            is_hidden &= line.starts_with("      ");
        }
        !is_hidden
    });
    let shown = Vec::from_iter(shown).join("\n");
    shown.trim_end_matches(['\n', ' ', '|']).to_string()
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use std::io::Write;
    use std::process::{Command, Stdio};

    pub fn first_error(code: &str) -> String {
        let mut rustc = Command::new("rustc")
            .args(["-", "--edition=2024", "--crate-type=lib", "-Awarnings"])
            .args(["--emit=mir=-", "--error-format=json"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let input = rustc.stdin.take();
        input.unwrap().write_all(code.as_bytes()).unwrap();
        let said = String::from_utf8(rustc.wait_with_output().unwrap().stderr).unwrap();
        let first: serde_json::Value =
            serde_json::from_str(said.lines().next().expect(code)).unwrap();
        first["rendered"].as_str().unwrap().to_string()
    }

    #[test]
    fn each_example_gets_its_own_advice_from_the_real_compiler() {
        let missed = BUILT_IN.iter().filter_map(|advice| {
            let error = first_error(&advice.example);
            let found = advice_on(&error, &[]).map(|it| &it.id);
            (found != Some(&advice.id)).then(|| format!("{} gets {found:?}\n{error}", advice.id))
        });
        let missed: String = missed.collect();
        assert!(missed.is_empty(), "{missed}");
    }
}
