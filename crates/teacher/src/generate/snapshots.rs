//! Runs the solutions to learn what each checkpoint gives and each warm-up prints.

use anyhow::{Result, anyhow, bail};
use course::{Answers, Exercise, Kind, Week, snapshot};
use grading::Failure;
use runner::{Breakage, Call, Limits, Program, Purpose, Reply, Runner, Wire};
use std::path::PathBuf;

#[derive(PartialEq)]
pub struct Recorded {
    output: Option<String>,
    checkpoints: Option<String>,
}

pub fn record<'a>(
    runner: &Runner,
    week: &'a Week,
    solutions: &Answers,
) -> Result<Vec<(&'a Exercise, Recorded)>> {
    let program = runner.build(week, solutions, Purpose::Grading)?;
    for (index, exercise) in week.exercises.iter().enumerate() {
        let path = solutions.path(week, exercise);
        match program.breakage(index) {
            Some(Breakage::CompileError(error)) => bail!("{path} does not compile:\n{error}"),
            Some(Breakage::SignatureChanged) => bail!("{path} does not fit its stub's signatures"),
            None => {}
        }
    }
    let recordings = week.exercises.iter().map(|exercise| {
        let recorded = Recorded::of(&program, exercise);
        let path = solutions.path(week, exercise);
        Ok((exercise, recorded.map_err(|it| anyhow!("{path}: {it}"))?))
    });
    recordings.collect()
}

impl Recorded {
    fn of(program: &Program, exercise: &Exercise) -> Result<Recorded> {
        let session = &mut program.session(Limits::default());
        let mut values = Vec::new();
        for (index, source) in exercise.checkpoints.iter().enumerate() {
            let call = runner::checkpoint_call(exercise, index);
            let value: String = run(session, &call)?.0;
            // Each HashMap that a process makes has an order of its own.
            for _ in 0..8 {
                if run::<String>(session, &call)?.0 != value {
                    bail!(
                        "the checkpoint `{source}` gives another value each time. If it shows a \
                         HashMap or a HashSet, sort it first."
                    );
                }
            }
            if value.contains('\n') || value.is_empty() {
                bail!("the value of the checkpoint `{source}` must be one line");
            }
            values.push(value);
        }
        let mut output = None;
        if exercise.kind.is_warm_up() {
            let printed = run::<()>(session, &runner::main_call(exercise))?.1;
            output = Some(printed.trim_end().to_string());
        }
        Ok(Recorded {
            output,
            checkpoints: (!values.is_empty())
                .then(|| snapshot::list_checkpoints(exercise, &values)),
        })
    }

    /// Markdown for the stub. A prediction's output is its answer, and so is left out.
    pub fn for_contract(&self, exercise: &Exercise) -> String {
        let fenced = |text: &String| format!("```text\n{text}\n```\n");
        let output = self.output.iter().filter(|_| exercise.kind == Kind::Write);
        let output = output.map(|it| format!("`main` must print:\n\n{}", fenced(it)));
        Vec::from_iter(output.chain(self.checkpoints.iter().map(fenced))).join("\n")
    }

    pub fn files(
        &self,
        week: &Week,
        exercise: &Exercise,
    ) -> impl Iterator<Item = (PathBuf, String)> {
        let files = [
            (snapshot::output_path(week, exercise), &self.output),
            (
                snapshot::checkpoints_path(week, exercise),
                &self.checkpoints,
            ),
        ];
        let rendered = files
            .map(|(path, text)| Some((path, snapshot::render(week, exercise, text.as_ref()?))));
        rendered.into_iter().flatten()
    }
}

/// The call's value and its standard output.
fn run<T: Wire>(session: &mut runner::Session, call: &Call) -> Result<(T, String)> {
    let reply: Reply<T> = session.call(call)?;
    match reply.outcome {
        Ok(value) => Ok((value, reply.output)),
        Err(accident) => bail!(Failure::from_accident(&accident, None).rule),
    }
}
