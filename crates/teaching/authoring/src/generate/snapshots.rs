//! Runs the solutions to learn what each checkpoint gives and each warm-up prints, and which tests
//! there are.

use super::ExerciseFault;
use anyhow::{Context, Result, bail, ensure};
use course::{Exercise, Kind, Run, Week, lex, snapshot};
use grading::{Cause, Failure, Returned, Tests, Tried};
use runner::{Accident, Call, Limits, MAX_RUN_BYTES, Program, Ran, Reply, Session};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// A contract shows its checkpoints, so a longer value would be of no use to a student.
const MAX_VALUE_BYTES: usize = 32 << 10;
/// Each HashMap that a process makes has an order of its own.
const REPEATS: usize = 8;
const SLOW: Duration = Duration::from_millis(50);

/// What one solution gives.
pub struct Samples {
    /// What `main` prints, for each of its inputs.
    outputs: Vec<String>,
    runs: Vec<Ran>,
    tests: Option<String>,
    pub checkpoints: Vec<String>,
    pub hidden: Vec<String>,
}

impl Samples {
    /// `program` holds the exercise's solution, whose path is `file`. With `allows_chance`, a
    /// checkpoint's value may vary.
    pub fn of(
        program: &Program,
        week: &Week,
        exercise: &Exercise,
        file: &str,
        allows_chance: bool,
    ) -> Result<Samples> {
        ensure_tests_are_known(week, exercise)?;
        let _turn = program.take_turn()?;
        let session = &mut program.session(Limits {
            call_cpu: grading::limits(exercise).call_cpu,
            ..Limits::default()
        });
        let hidden = week.hidden.of(exercise).map(|it| &it.call);
        let mut values = Vec::new();
        for (index, source) in exercise.checkpoints.iter().chain(hidden).enumerate() {
            let call = runner::checkpoint_call(exercise, index);
            let mut value_now = |call: &Call| match run(session, call) {
                Ok((value, _)) => Ok(grading::spell(&value)),
                Err(error) => Err(error.context(format!("the checkpoint `{source}` fails"))),
            };
            let started = Instant::now();
            let value = value_now(&call.clone().on_usual_stack())?;
            // A slow one is mostly a test of size, whose value tells nothing of any order.
            let repeats = if started.elapsed() > SLOW { 1 } else { REPEATS };
            for _ in 0..if allows_chance { 0 } else { repeats } {
                if value_now(&call)? != value {
                    bail!(
                        "the checkpoint `{source}` gives another value each time. If it shows the \
                         order of a HashMap or a HashSet, sort it first."
                    );
                }
            }
            if value.contains('\n') || value.is_empty() {
                bail!("the value of the checkpoint `{source}` must be one line");
            }
            if value.len() > MAX_VALUE_BYTES {
                let limit = MAX_VALUE_BYTES >> 10;
                bail!(
                    "the value of the checkpoint `{source}` is over the limit of {limit} KiB. Show a part of it, or its length."
                );
            }
            values.push(value);
        }
        for (index, source) in exercise.panics.iter().enumerate() {
            let reply: Reply<Returned> = session.call(&runner::panic_call(exercise, index))?;
            ensure!(
                matches!(reply.outcome, Err(Accident::Panicked { .. })),
                "`{source}` is listed in `panics`, but the solution does not panic on it"
            );
        }
        let mut outputs = Vec::new();
        for input in exercise
            .inputs()
            .iter()
            .filter(|_| exercise.kind.is_warm_up())
        {
            let ran = run(session, &runner::main_call(exercise).arg(input));
            let ran = ran.with_context(|| format!("`main` fails on the input {input:?}"));
            outputs.push(ran?.1.trim_end().to_string());
        }
        let runs = exercise.runs.iter().map(|run| {
            let spelled = || format!("its run as `{}{}`", exercise.name, run.spelled_arguments());
            run_program(session, exercise, run).with_context(spelled)
        });
        let runs = runs.collect::<Result<_>>()?;
        let hidden = values.split_off(exercise.checkpoints.len());
        let has_tests = week.has_tests(exercise);
        Ok(Samples {
            outputs,
            runs,
            checkpoints: values,
            hidden,
            tests: has_tests
                .then(|| tests(program, week, exercise, file))
                .transpose()?,
        })
    }

    fn listed_checkpoints(&self, exercise: &Exercise) -> Option<String> {
        (!self.checkpoints.is_empty())
            .then(|| snapshot::list_checkpoints(exercise, &self.checkpoints))
    }

    /// Markdown for the stub. A prediction's output is its answer, and so is left out.
    pub fn for_contract(&self, week: &Week, exercise: &Exercise) -> String {
        let fenced = |text: &str| format!("```text\n{}\n```\n", text.trim_end());
        let runs = exercise.inputs().into_iter().zip(&self.outputs);
        let runs = runs
            .filter(|_| exercise.kind == Kind::Write)
            .map(|(input, output)| {
                let lead = match (input, exercise.stdin.is_empty()) {
                    (_, true) => String::new(),
                    ("", false) => "With no input, ".to_string(),
                    _ => format!("With this input:\n\n{}\n", fenced(input)),
                };
                format!("{lead}`main` must print:\n\n{}", fenced(output))
            });
        let mut parts: Vec<String> = runs.collect();
        let programs = exercise.runs.iter().zip(&self.runs);
        parts.extend(programs.map(|(run, ran)| fenced(&transcript(&exercise.name, run, ran))));
        parts.extend(self.listed_checkpoints(exercise).as_deref().map(fenced));
        if !exercise.panics.is_empty() {
            let calls = fenced(&exercise.panics.join("\n"));
            parts.push(format!("Each of these must panic:\n\n{calls}"));
        }
        if week.starter.file(&exercise.tests_file()).is_some() {
            parts.push(format!(
                "The tests in `{}` must pass.\n",
                exercise.tests_file()
            ));
        }
        if !week.given(exercise).wrong_versions.is_empty() {
            parts.push(
                "Your tests must pass on the given code, and fail on wrong versions of it.\n"
                    .into(),
            );
        }
        if let files @ [_, ..] = &week.given(exercise).answer_files[..] {
            parts.push(format!(
                "Your answer goes on in `{}`.\n",
                files.join("`, `")
            ));
        }
        if exercise.lints {
            parts.push("Clippy must have nothing to say about this file.\n".to_string());
        }
        parts.join("\n")
    }

    /// Each snapshot's path, and its text without a header.
    pub fn snapshots(
        &self,
        week: &Week,
        exercise: &Exercise,
    ) -> impl Iterator<Item = (PathBuf, String)> + use<> {
        let outputs = self.outputs.iter().enumerate();
        let outputs =
            outputs.map(|(run, it)| (week.snapshots().output_path(exercise, run), it.clone()));
        let mut snapshots: Vec<_> = outputs.collect();
        let runs = self.runs.iter().enumerate();
        snapshots.extend(
            runs.map(|(index, ran)| (week.snapshots().run_path(exercise, index), ran.to_text())),
        );
        let checkpoints = self.listed_checkpoints(exercise);
        snapshots
            .extend(checkpoints.map(|text| (week.snapshots().checkpoints_path(exercise), text)));
        snapshots.extend(
            self.tests
                .clone()
                .map(|text| (week.snapshots().tests_path(exercise), text)),
        );
        snapshots.into_iter()
    }
}

fn run_program(session: &mut Session, exercise: &Exercise, run: &Run) -> Result<Ran> {
    let mut once = || {
        session.prepare_run(exercise, run)?;
        let reply: Reply<Returned> = session.call(&runner::run_call(exercise).arg(&run.stdin))?;
        let accident = reply
            .outcome
            .err()
            .unwrap_or(Accident::Exited { code: None });
        reply
            .ran
            .with_context(|| Failure::from_accident(&accident, None).rule)
    };
    let ran = once()?;
    let longest = ran
        .files
        .values()
        .chain([&ran.output])
        .map(String::len)
        .max();
    ensure!(
        longest <= Some(MAX_RUN_BYTES),
        "its output or one of its files is over the limit of {} KiB. Give it a smaller input.",
        MAX_RUN_BYTES >> 10
    );
    ensure!(
        ran == once()?,
        "it gives another result each time. Have it print and write nothing that depends on chance, \
         the clock or the order of a HashMap."
    );
    Ok(ran)
}

/// A run as a contract shows it.
fn transcript(name: &str, run: &Run, ran: &Ran) -> String {
    let mut lines = Vec::from_iter(
        run.files
            .iter()
            .map(|(path, text)| format!("(with {path}: {text:?})")),
    );
    lines.extend((!run.stdin.is_empty()).then(|| format!("(with the input {:?})", run.stdin)));
    lines.push(format!("$ {name}{}", run.spelled_arguments()));
    lines.extend(ran.output.lines().map(String::from));
    lines.extend(
        ran.has_errors
            .then(|| "(a message on standard error)".to_string()),
    );
    let changed = ran
        .files
        .iter()
        .filter(|(path, text)| run.files.get(*path) != Some(text));
    lines.extend(changed.map(|(path, text)| format!("(leaves {path}: {text:?})")));
    let removed = run
        .files
        .keys()
        .filter(|path| !ran.files.contains_key(*path));
    lines.extend(removed.map(|path| format!("(removes {path})")));
    lines.extend((ran.status != 0).then(|| format!("(exit status {})", ran.status)));
    lines.join("\n")
}

/// Any other test would be left out without a word, and an answer that fails it would pass.
fn ensure_tests_are_known(week: &Week, exercise: &Exercise) -> Result<()> {
    let of_tests = week.starter.file(&exercise.tests_file());
    let stubs = week.stubs(exercise).into_iter().map(|(_, stub)| stub);
    let mut files = of_tests.into_iter().chain(stubs);
    if let Some(attribute) = files.find_map(lex::unknown_test_attribute) {
        bail!(
            "the grader cannot run a test that is made by `{attribute}`. Write it with `#[test]` \
             or `#[tokio::test]`, or add `#[ignore]` to leave it out of the mark"
        );
    }
    Ok(())
}

/// The name of each test, a line each. They run under a student's limits.
fn tests(program: &Program, week: &Week, exercise: &Exercise, file: &str) -> Result<String> {
    let stubs = week.stub_listing(exercise);
    let stubs_tests = lex::test_functions(&stubs);
    let names: Vec<&str> = stubs_tests.iter().map(|it| it.name).collect();
    if let Some(name) = exercise
        .own_tests
        .iter()
        .find(|it| !names.contains(&it.as_str()))
    {
        let guess = course::suggest(name, &names);
        bail!("`own_tests` names {name:?}, but the stub has no such #[test].{guess}");
    }
    let tried = Tests {
        week,
        exercise,
        file,
    }
    .run(&mut program.session(grading::limits(exercise)))?;
    ensure!(
        !tried.is_empty(),
        "it has no test that runs. Each needs `#[test]`, and no `#[ignore]`"
    );
    for Tried { name, failure } in &tried {
        let Some(failure) = failure else { continue };
        let advice = if names.contains(&name.rsplit("::").next().unwrap_or_default()) {
            "\nThe stub's copy of that test is run. If it is the student's to write, name it in `own_tests`."
        } else {
            ""
        };
        let (rule, code) = (&failure.rule, failure.quoted().unwrap_or_default());
        let words = format!("{file} does not pass the test `{name}`. {rule}\n{code}{advice}");
        bail!(ExerciseFault {
            test: Some(name.clone()),
            is_over_limit: matches!(failure.cause(), Cause::TimedOut | Cause::OutOfMemory),
            ..ExerciseFault::new(exercise, words)
        });
    }
    let names: Vec<_> = tried.into_iter().map(|it| it.name).collect();
    Ok(names.join("\n"))
}

/// The call's value and its standard output.
fn run(session: &mut Session, call: &Call) -> Result<(String, String)> {
    let reply: Reply<Returned> = session.call(call)?;
    match reply.outcome {
        Ok(returned) => Ok((returned.result, reply.output)),
        Err(accident) => bail!(Failure::from_accident(&accident, None).rule),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use course::{Course, Origin};
    use runner::{Purpose, Runner};

    /// Through insta's own macro, so that `cargo insta test` and `cargo insta review` work on the
    /// files that students are graded by.
    #[test]
    fn the_solutions_match_their_snapshots() -> Result<()> {
        let course = Course::find(Some(testkit::repository()))?;
        let scratch = testkit::TempCourse::whole();
        let runner = Runner::of(&scratch.open())?;
        for week in course.weeks() {
            let solutions = course.answers(week, Origin::Solutions)?;
            let mut settings = insta::Settings::clone_current();
            settings.set_snapshot_path(week.snapshots().folder);
            settings.set_prepend_module_to_snapshot(false);
            settings.set_omit_expression(true);
            settings.set_description(snapshot::DESCRIPTION);
            let _bound = settings.bind_to_scope();
            let mut program = runner.build(week, &solutions, Purpose::Grading)?;
            for (index, exercise) in week.exercises.iter().enumerate() {
                if program.source(index).is_none() {
                    program = runner.build_for(week, &solutions, index, Purpose::Grading)?;
                }
                let file = solutions.path(week, exercise);
                for (path, text) in
                    Samples::of(&program, week, exercise, &file, false)?.snapshots(week, exercise)
                {
                    let name = path.file_stem().unwrap_or_default().to_string_lossy();
                    insta::assert_snapshot!(name.into_owned(), text);
                }
            }
        }
        Ok(())
    }
}
