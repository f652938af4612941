//! Finds the stubs that do not compile, and checks that the others fail as they should.

use anyhow::Result;
use course::{AnswerFile, Answers, Exercise, Layout, Origin, Week, snapshot};
use grading::{Grader, Status};
use runner::Runner;
use std::collections::BTreeMap;

/// By exercise id. Each stub is tried among the other exercises' solutions, so an error is its own.
pub fn find(week: &Week, solutions: &Answers, runner: &Runner) -> Result<BTreeMap<String, String>> {
    let stubs = Answers::stubs(week);
    let is_one_crate = week.layout == Layout::Modules;
    if is_one_crate && runner.try_as_it_is(week, &stubs, 0)?.is_ok() {
        return Ok(BTreeMap::new());
    }
    let errors = runner::cores::on_all_cores(week.exercises.len(), |index| {
        let exercise = &week.exercises[index];
        let mut answers = Answers {
            origin: Origin::Exercises,
            ..solutions.clone()
        };
        answers.files[index] = stubs.files[index].clone();
        let error = runner.try_as_it_is(week, &answers, index)?.err().flatten();
        Ok(error.map(|error| {
            (
                exercise.id.clone(),
                without_solutions(week, exercise, &error),
            )
        }))
    })?;
    Ok(errors.into_iter().flatten().collect())
}

/// The error, up to where it quotes another exercise's file.
fn without_solutions(week: &Week, exercise: &Exercise, error: &str) -> String {
    let others = week.exercises.iter().filter(|it| it.id != exercise.id);
    let others: Vec<_> = others.map(|it| format!("{}.rs:", it.module())).collect();
    let lines = error.lines();
    let mut lines: Vec<_> = lines
        .take_while(|line| !others.iter().any(|it| line.contains(it)))
        .collect();
    lines.pop_if(|last| last.starts_with("note:") && last.ends_with("here"));
    let lines = lines.iter().map(|line| {
        if line.contains("--> ") {
            line.replace('\\', "/")
        } else {
            line.trim_end().to_string()
        }
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// The text for the error's snapshot. Compilers differ in their words, so the stored ones stay while
/// it is the same error in the same place.
pub fn to_store(week: &Week, exercise: &Exercise, error: &str) -> String {
    fn identity(error: &str) -> (Option<&str>, Option<&str>) {
        let place = error.lines().find(|line| line.contains("--> "));
        (error.split(':').next(), place.map(str::trim))
    }
    let stored = snapshot::read(&week.snapshots().error_path(exercise)).ok();
    let kept = stored.filter(|stored| identity(stored) == identity(error));
    kept.unwrap_or_else(|| error.to_string())
}

/// What speaks against "the stubs fail". An untouched stub never passes, so each gets a comment
/// added to make it face its checks.
pub fn faults(week: &Week, solutions: &Answers, grader: &Grader) -> Result<Vec<String>> {
    let touched = Answers::from_files(week, |it| {
        let read = |path: &str| {
            week.starter
                .file(path)
                .map_or(AnswerFile::Missing, |stub| AnswerFile::new(stub.into()))
        };
        AnswerFile::new(format!("{}//\n", week.stub(it))).with_modules(week, it, &read)
    });
    let mut unblocked = week.clone();
    for exercise in &mut unblocked.exercises {
        exercise.needs.clear();
    }
    let verdicts = grader.grade(&unblocked, &touched)?;
    let mut faults = Vec::new();
    for (index, (exercise, verdict)) in week.exercises.iter().zip(&verdicts.exercises).enumerate() {
        let id = &exercise.id;
        let mut status = verdict.status.clone();
        if week.is_to_mend(exercise) && week.layout == Layout::Modules {
            let mut answers = solutions.clone();
            answers.files[index] = touched.files[index].clone();
            status = grader.grade_one(week, &answers, index)?;
        }
        let may_fail_anyhow = week.has_tests(exercise)
            || week.layout != Layout::Modules
            || !week.stub_errors.is_empty();
        match status {
            Status::Failed(_) if may_fail_anyhow || week.is_to_mend(exercise) => {}
            _ if week.is_to_mend(exercise) => {
                faults.push(format!("the checks find no fault in the stub of {id}"));
            }
            Status::Passed | Status::Failed(_) => {
                let said = report::message(&verdicts, verdict);
                faults.push(format!("the stub of {id} does not reach a todo!()\n{said}"));
            }
            Status::NotStarted { .. } | Status::Unfinished(_) | Status::Blocked { .. } => {}
        }
    }
    faults.extend(undeclared_needs(week, solutions, grader)?);
    Ok(faults)
}

/// While a stub does not compile, a right answer to another exercise may wait, but must not fail.
fn undeclared_needs(week: &Week, solutions: &Answers, grader: &Grader) -> Result<Vec<String>> {
    let mut faults = Vec::new();
    for (index, broken) in week.exercises.iter().enumerate() {
        if week.layout != Layout::Modules || !week.has_broken_stub(broken) {
            continue;
        }
        let mut answers = solutions.clone();
        answers.files[index] = Answers::stubs(week).files[index].clone();
        let verdicts = grader.grade(week, &answers)?.exercises;
        let failed = verdicts
            .iter()
            .filter(|it| matches!(it.status, Status::Failed(_)));
        faults.extend(failed.map(|it| {
            format!(
                "the solution of {0} fails until {1} compiles. List {0} after {1} in week.toml, \
                 with needs = [\"{1}\"]",
                it.id, broken.id
            )
        }));
    }
    Ok(faults)
}
