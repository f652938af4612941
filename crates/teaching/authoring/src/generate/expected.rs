//! Everything that a week's solutions are run to find out: snapshots, hidden values and records.

use super::ExerciseFault;
use super::snapshots::Samples;
use crate::cases::{Findings, Order, PUBLIC_SEED, Plan, Records, Solved};
use crate::corpus::Corpus;
use crate::hidden;
use anyhow::{Result, anyhow, bail};
use course::{Answers, Course, Hidden, HiddenCheckpoint, Layout, Origin, Week};
use runner::{Breakage, BrokenChecks, Part, Program, Purpose, Runner};

pub struct Expected {
    /// For each exercise, in order.
    pub samples: Vec<Samples>,
    pub hidden: Vec<HiddenCheckpoint>,
    pub records: Records,
}

impl Expected {
    /// `week` has its starter and its stubs' errors, and is given the calls of its cases.
    pub fn of(
        course: &Course,
        week: &mut Week,
        (plan, runner): (&Plan, &Runner),
        order: Order,
    ) -> Result<Expected> {
        let solutions = course.answers(week, Origin::Solutions)?;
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
        let built = runner::cores::on_all_cores(crates, |index| {
            build(runner, &recording, &solutions, index)
        })?;
        let programs: Vec<&Program> = built.iter().cycle().take(count).collect();

        let samples =
            week.exercises
                .iter()
                .zip(&programs)
                .enumerate()
                .map(|(index, (exercise, program))| {
                    let path = solutions.path(week, exercise);
                    Samples::of(
                        program,
                        &recording,
                        exercise,
                        &path,
                        plan.allows_chance(index),
                    )
                    .map_err(|error| {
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
        if !week.case_calls.is_empty() {
            let corpus = Corpus::read(course, week, &solutions)?;
            let shown: Vec<&[String]> = samples.iter().map(|it| &it.checkpoints[..]).collect();
            let mut graded = week.clone();
            if order.seed != PUBLIC_SEED {
                graded.hidden = Hidden::new(hidden.clone(), false);
            }
            let solved = Solved {
                runner,
                week: &graded,
                earlier: &Findings::read(&Findings::path(course, week)),
                corpus: &corpus,
                programs: &programs,
                shown: &shown,
            };
            records = plan.record(&solved, order)?;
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
        Ok(broken) => anyhow!(explain(week, broken.exercise, broken.part, &broken.error)),
        Err(error) => error,
    })?;
    for (index, exercise) in week.exercises.iter().enumerate() {
        let path = solutions.path(week, exercise);
        let words = match program.breakage(index) {
            Some(Breakage::CompileError(error)) => format!("{path} does not compile:\n{error}"),
            Some(Breakage::SignatureChanged) => {
                format!(
                    "{path} does not fit its stub's signatures. Give the stub the solution's \
                     signature. If students are to add the bounds of a type parameter, say \
                     \"trait bounds\" in the contract."
                )
            }
            Some(Breakage::ChecksDoNotFit(part, error)) => {
                explain(week, Some(index), Some(*part), error)
            }
            None => continue,
        };
        bail!(ExerciseFault::new(exercise, words));
    }
    Ok(program)
}

/// For an error that is not in a solution. A path in generated code would only mislead.
fn explain(week: &Week, exercise: Option<usize>, part: Option<Part>, error: &str) -> String {
    let advice = match part {
        Some(Part::Main) => "That exercise needs a `pub fn main()`",
        Some(Part::Checkpoints) => "Correct that checkpoint, in week.toml or teacher/hidden.toml",
        Some(Part::Tests) => {
            "The tests that students get must fit the solution. If one is theirs to write, name it in the exercise's `own_tests`"
        }
        Some(Part::Generator) => {
            "A generator must be `pub fn NAME(inputs: &mut harness::Inputs, rng: &mut harness::Rng)`"
        }
        Some(Part::Cases) => {
            "Correct the exercise's `reduce` or `choices`, derive Debug for what it returns, or give it `cases = false`"
        }
        Some(Part::Signatures) | None => "Correct the file that rustc names",
    };
    let error = error.replace("src/../", "");
    let said: Vec<_> = error
        .lines()
        .filter(|line| !line.contains("__grader"))
        .collect();
    let place = exercise.map(|index| &week.exercises[index]);
    let place = place.map_or(String::new(), |exercise| {
        format!(
            " The error is in the checks of {} {}.",
            exercise.id, exercise.name
        )
    });
    format!(
        "{} does not build.{place} {advice}. rustc said:\n{}",
        week.name,
        said.join("\n")
    )
}
