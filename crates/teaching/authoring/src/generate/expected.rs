//! Everything that a week's solutions are run to find out: snapshots, hidden values and records.

use super::ExerciseFault;
use super::snapshots::Samples;
use crate::cases::{Order, Plan, Records};
use crate::corpus::Corpus;
use crate::hidden;
use anyhow::{Result, anyhow, bail};
use course::{Answers, Course, Hidden, HiddenCheckpoint, Layout, Origin, Week};
use runner::{Breakage, BrokenChecks, Program, Purpose, Runner};

pub struct Expected {
    /// For each exercise, in order.
    pub samples: Vec<Samples>,
    pub hidden: Vec<HiddenCheckpoint>,
    pub records: Records,
}

impl Expected {
    /// `week` has its starter and its stubs' errors, and is given its bridge for cases.
    pub fn of(course: &Course, week: &mut Week, runner: &Runner, order: Order) -> Result<Expected> {
        let solutions = course.answers(week, Origin::Solutions)?;
        let plan = Plan::new(course, week, &solutions, runner)?;
        week.case_calls = plan.calls(week);
        let mut hidden = hidden::read(course, week)?;
        let mut recording = plan.for_recording(week)?;
        recording.hidden = Hidden::new(hidden.clone(), false);
        let count = week.exercises.len();
        let crates = if week.layout == Layout::Programs {
            count
        } else {
            1
        };
        let built = (0..crates).map(|index| build(runner, &recording, &solutions, index));
        let built = built.collect::<Result<Vec<_>>>()?;
        let programs: Vec<&Program> = built.iter().cycle().take(count).collect();

        let samples = week
            .exercises
            .iter()
            .zip(&programs)
            .map(|(exercise, program)| {
                let path = solutions.path(week, exercise);
                Samples::of(program, &recording, exercise, &path).map_err(|error| {
                    if error.is::<ExerciseFault>() {
                        error
                    } else {
                        error.context(ExerciseFault::new(exercise, path))
                    }
                })
            });
        let samples = samples.collect::<Result<Vec<_>>>()?;
        for (checkpoint, value) in hidden
            .iter_mut()
            .zip(samples.iter().flat_map(|it| &it.hidden))
        {
            checkpoint.value.clone_from(value);
        }
        let mut records = Records::default();
        if week.case_calls.is_some() {
            let corpus = Corpus::read(course, week, &solutions)?;
            let shown: Vec<&[String]> = samples.iter().map(|it| &it.checkpoints[..]).collect();
            let subject = checks::subject(course);
            records = plan.record((runner, subject), &programs, (week, &corpus), &shown, order)?;
        }
        Ok(Expected {
            samples,
            hidden,
            records,
        })
    }
}

/// The crate that holds the exercise at `index`.
fn build(runner: &Runner, week: &Week, solutions: &Answers, index: usize) -> Result<Program> {
    let built = runner.build_for(week, solutions, index, Purpose::Recording);
    let program = built.map_err(|error| match error.downcast::<BrokenChecks>() {
        Ok(broken) => anyhow!(explain(week, &broken.error)),
        Err(error) => error,
    })?;
    for (index, exercise) in week.exercises.iter().enumerate() {
        let path = solutions.path(week, exercise);
        let words = match program.breakage(index) {
            Some(Breakage::CompileError(error)) => format!("{path} does not compile:\n{error}"),
            Some(Breakage::SignatureChanged) => {
                format!("{path} does not fit its stub's signatures")
            }
            Some(Breakage::ChecksDoNotFit(error)) => explain(week, error),
            None => continue,
        };
        bail!(ExerciseFault::new(exercise, words));
    }
    Ok(program)
}

/// For an error that is not in a solution. A path in generated code would only mislead.
fn explain(week: &Week, error: &str) -> String {
    let mut error = error.replace("src/../", "");
    for bridge in ["bridge.rs", "view_bridge.rs"] {
        let name = &week.name;
        let copy = format!("solutions/{name}/src/__grader/{bridge}");
        error = error.replace(&copy, &format!("checks/{name}/{bridge}"));
    }
    let lines = error.lines().filter(|line| !line.contains("__grader"));
    let said = lines.collect::<Vec<_>>().join("\n");
    format!(
        "{} does not build. {}. rustc said:\n{said}",
        week.name,
        likely_cause(&error)
    )
}

/// Which of the teacher's files an error in generated code comes from.
fn likely_cause(error: &str) -> &'static str {
    let place = error
        .lines()
        .find(|line| line.contains("--> "))
        .unwrap_or_default();
    if place.contains("checkpoints.rs") && error.contains("::main()") {
        "That exercise needs a `pub fn main()`"
    } else if place.contains("checkpoints.rs") {
        "Correct that checkpoint, in week.toml or teacher/hidden.toml"
    } else if ["/tests/", "/src/todo", "/src/warmup", "/src/upgrade"]
        .iter()
        .any(|it| place.contains(it))
    {
        "The tests that students get must fit the solution. If one is theirs to write, name it in the exercise's `own_tests`"
    } else if !place.contains("cases.rs") {
        "Correct the file that rustc names"
    } else if error.contains("__inputs") {
        "A generator must be `pub fn NAME(inputs: &mut harness::Inputs, rng: &mut harness::Rng)`"
    } else {
        "Correct the exercise's `reduce`, derive Debug for what it returns, or give it `cases = false`"
    }
}
