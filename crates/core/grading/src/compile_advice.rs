//! Puts a plain sentence above the compile errors that beginners meet most.

use crate::{Diagnosis, Failure};
use anyhow::{Result, ensure};
use course::Week;
use serde::Deserialize;
use std::path::Path;
use std::sync::LazyLock;

const FORMAT_VERSION: u32 = 1;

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

/// The failure of a file for which rustc gave this error.
pub fn explain(week: &Week, error: &str) -> Result<Failure> {
    let of_course = of_course(week)?;
    let Some(advice) = advice_on(error, &of_course) else {
        return Ok(Failure::from_compile_error(error));
    };
    let is_hidden = |line: &str| {
        line.trim_start().starts_with("= ") && advice.hides.iter().any(|it| line.contains(it))
    };
    let shown: Vec<_> = error.lines().filter(|line| !is_hidden(line)).collect();
    Ok(Failure {
        diagnosis: Some(Diagnosis::new(&advice.id, &advice.says, &advice.hint)),
        // Nothing is given away by this hint, so it is not kept back.
        detail: advice.hint.clone(),
        ..Failure::from_compile_error(shown.join("\n").trim_end_matches(['\n', ' ', '|']))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Write;
    use std::process::{Command, Stdio};

    fn first_error(code: &str) -> String {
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
