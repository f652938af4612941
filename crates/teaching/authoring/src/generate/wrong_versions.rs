//! Finds the wrong versions of an exercise's given functions that the teacher's own tests catch.
//! The student's must catch them too.

use crate::variants::mutations::{Mutation, mutations_where};
use anyhow::Result;
use course::{Answers, Given, Week, WrongVersion, lex};
use grading::Tests;
use runner::{Accident, Limits, Purpose, Runner};
use std::time::Duration;

/// A version that never ends is of no use, since every check of an answer would wait for it.
const PATIENCE: Duration = Duration::from_millis(200);

/// The exercise's [`Given`] with those versions, and with the functions that they change.
pub fn added(week: &Week, index: usize, solutions: &Answers, runner: &Runner) -> Result<Given> {
    let exercise = &week.exercises[index];
    let (mut given, mut caught) = (week.given(exercise).clone(), Vec::new());
    if exercise.own_tests.is_empty() {
        return Ok(given);
    }
    let (mut trial, mut tried) = (week.clone(), given.clone());
    let mut candidates = Vec::new();
    for (path, code) in solutions.files[index].files(exercise) {
        candidates.extend(versions_in(
            code,
            week.starter.file(&path).unwrap_or_default(),
            &mut tried.definitions,
        ));
    }
    let mut batches = vec![candidates];
    while let Some(mut batch) = batches.pop().filter(|batch| !batch.is_empty()) {
        tried.wrong_versions.clone_from(&batch);
        trial.given.insert(exercise.id.clone(), tried.clone());
        let built = runner
            .build_for(&trial, solutions, index, Purpose::Recording)
            .ok();
        let Some(program) = built.filter(|program| program.breakage(index).is_none()) else {
            if batch.len() > 1 {
                let half = batch.split_off(batch.len() / 2);
                batches.extend([half, batch]);
            }
            continue;
        };
        let tests = Tests {
            week: &trial,
            exercise,
            file: "",
        };
        let session = &mut program.session(Limits {
            call_cpu: PATIENCE,
            ..Limits::default()
        });
        let catchers = tests.catchers(session)?;
        for (variant, version) in (1..).zip(batch) {
            let catcher = catchers.first_failure(session, variant)?;
            if catcher.is_some_and(|trial| !trial.outcome.as_ref().is_err_and(Accident::is_fatal)) {
                caught.push(version);
            }
        }
    }
    for mut version in caught {
        let function = &tried.definitions[version.function];
        if !given.definitions.contains(function) {
            given.definitions.push(function.clone());
        }
        version.function = given
            .definitions
            .iter()
            .take_while(|known| *known != function)
            .count();
        given.wrong_versions.push(version);
    }
    Ok(given)
}

/// Only a function that the stub has whole is changed, so no version holds any of an answer.
fn versions_in(solution: &str, stub: &str, definitions: &mut Vec<String>) -> Vec<WrongVersion> {
    let (tests, stubs) = (lex::test_items(solution), lex::definitions(stub));
    let mut versions = Vec::new();
    for function in lex::definitions(solution) {
        let text = &solution[function.range.clone()];
        let given = stubs
            .iter()
            .map(|given| &stub[given.range.clone()])
            .find(|given| lex::is_same_code(given, text));
        let is_tested = function.keyword == "fn"
            && function.name != "main"
            && !tests
                .iter()
                .any(|test| test.range.contains(&function.range.start));
        let (Some(given), Some(start), true) = (given, function.body_start, is_tested) else {
            continue;
        };
        let body = start..function.range.end;
        for mutation in mutations_where(solution, |bytes| body.contains(&bytes.start)) {
            let tokens = mutation
                .applied(solution, body.clone())
                .parse::<proc_macro2::TokenStream>();
            let on_one_line = tokens.ok().map(|tokens| tokens.to_string());
            if let Some(body) =
                on_one_line.filter(|body| mutation.site.is_some() && !body.contains('\n'))
            {
                let [old_line, new_line] = changed_lines(solution, &mutation);
                versions.push(WrongVersion {
                    function: definitions.len(),
                    body,
                    old_line,
                    new_line,
                });
            }
        }
        definitions.push(given.to_string());
    }
    versions
}

/// Without any comment, which may be the solution's alone.
fn changed_lines(solution: &str, mutation: &Mutation) -> [String; 2] {
    let start = solution[..mutation.bytes.start]
        .rfind('\n')
        .map_or(0, |end| end + 1);
    let rest = solution[mutation.bytes.end..].find('\n');
    let lines = start..rest.map_or(solution.len(), |length| mutation.bytes.end + length);
    [
        solution[lines.clone()].to_string(),
        mutation.applied(solution, lines),
    ]
    .map(|text| {
        let code = text
            .lines()
            .map(|line| line.split(" //").next().unwrap_or_default().trim());
        Vec::from_iter(code).join(" ")
    })
}
