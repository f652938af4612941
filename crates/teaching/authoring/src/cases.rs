//! Records what a week's solutions do on many inputs. Students get the record, never the code.

mod bridge;
mod generator;
mod inputs;
mod mistakes;
mod owner;
mod rare;
mod results;
mod shape;
mod signature;
mod spelling;
pub mod types;

use crate::answer_regions::Regions;
use crate::corpus::Corpus;
use anyhow::{Context, Result, anyhow, bail, ensure};
use course::{Answers, Course, Exercise, Layout, Origin, Week};
use generator::Generators;
use grading::Subject;
use grading::rare::Rare;
use grading::recorded::Record;
use inputs::Maker;
use mistakes::Fingerprinter;
use rare::{Pool, Search};
use results::Recorder;
use runner::{Program, Runner};
use signature::Interface;
use std::collections::BTreeMap;
use std::path::PathBuf;
use types::Types;

/// How a week's recorded exercises are called, and where their inputs come from.
pub struct Plan {
    /// One for each exercise.
    interfaces: Vec<Interface>,
    generators: Generators,
}

/// Which cases to record, and with what.
#[derive(Clone, Copy)]
pub struct Order {
    pub seed: u64,
    /// Whether the named mistakes are run on them, which takes a build each.
    pub names_mistakes: bool,
}

impl Order {
    pub const PUBLIC: Order = Order {
        seed: grading::DEFAULT_SEED,
        names_mistakes: true,
    };
}

#[derive(Default)]
pub struct Records {
    pub files: BTreeMap<PathBuf, String>,
    /// What a teacher should know, though it stops nothing.
    pub notices: Vec<String>,
}

/// An error names the file and the line.
pub fn parse(path: &str, code: &str) -> Result<syn::File> {
    syn::parse_file(code).map_err(|error| anyhow!("{path}:{}: {error}", error.span().start().line))
}

impl Plan {
    pub fn new(course: &Course, week: &Week, solutions: &Answers, runner: &Runner) -> Result<Plan> {
        let mut types = Types::default();
        for library in runner.libraries_of(week, false) {
            for (path, code) in library.files {
                types.add(&parse(path, code)?, Some(library.name));
            }
        }
        // What does not parse is left for rustc, which explains it better.
        let read = |code: Option<&str>| syn::parse_file(code?).ok();
        let provided = read(week.starter.file(course::Starter::PROVIDED));
        let files: Vec<_> = solutions.files.iter().map(|it| read(it.text())).collect();
        let is_one_crate = week.layout == Layout::Modules;
        for file in provided
            .iter()
            .chain(files.iter().flatten())
            .filter(|_| is_one_crate)
        {
            types.add(file, None);
        }
        let interfaces = (0..files.len()).map(|index| {
            let mut own_types = Types::default();
            files[index]
                .iter()
                .for_each(|file| own_types.add(file, None));
            let types = if is_one_crate { &types } else { &own_types };
            let regions = Regions::of(solutions.files[index].text().unwrap_or_default());
            let interface = files[index]
                .as_ref()
                .map(|it| Interface::of(it, &regions, types));
            interface.unwrap_or_default()
        });
        Ok(Plan {
            interfaces: interfaces.collect(),
            generators: Generators::read(&course.folder(week, Origin::Solutions), week)?,
        })
    }

    /// The bridge that students get, if the week needs one.
    pub fn calls(&self, week: &Week) -> Option<String> {
        self.calls_with(week, "")
    }

    fn calls_with(&self, week: &Week, more_arms: &str) -> Option<String> {
        week.has_generated_calls()
            .then(|| bridge::code(week, &self.interfaces, more_arms))
    }

    /// The week as it is built for recording: with its generators.
    pub fn for_recording(&self, week: &Week) -> Result<Week> {
        let mut recording = week.clone();
        recording.starter = self.generators.added_to(&week.starter)?;
        recording.case_calls = self.calls_with(week, &self.generators.arms());
        Ok(recording)
    }

    /// For each exercise, `programs` has the solutions, built from `for_recording`, and `shown` has
    /// its checkpoints' values.
    pub fn record(
        &self,
        (runner, subject): (&Runner, &Subject),
        programs: &[&Program],
        (week, corpus): (&Week, &Corpus),
        shown: &[&[String]],
        order: Order,
    ) -> Result<Records> {
        let seed = order.seed;
        let mut records = Records::default();
        records
            .files
            .extend(self.calls(week).map(|code| (week.case_calls_path(), code)));
        let rare = self.rare_inputs((runner, subject), programs, (week, corpus), &mut records)?;
        for (index, interface) in self.interfaces.iter().enumerate() {
            let exercise = &week.exercises[index];
            if !exercise.is_recorded {
                continue;
            }
            let (solution, program) = (corpus.solution(index), programs[index]);
            let mut recorder = Recorder::new(program, exercise, interface);
            let cases = if self.generators.has(exercise) {
                generator::run(program, exercise, interface, seed, rare.numbers(exercise))
                    .and_then(|it| recorder.record_given(it, subject))
            } else {
                recorder.record_made(
                    &mut Maker::new(exercise, solution, interface, seed),
                    shown[index],
                    seed != grading::DEFAULT_SEED,
                )
            };
            let cases = cases.with_context(|| {
                format!("cannot record solutions/{}/{}", week.name, exercise.file())
            })?;
            let mut record = Record {
                tolerance: results::tolerance(exercise, interface, &cases),
                mistakes: Vec::new(),
                cases,
            };
            let fingerprinter = Fingerprinter {
                runner,
                subject,
                week,
                corpus,
                record: &record,
            };
            let (mistakes, unrun) = if order.names_mistakes {
                fingerprinter.mistakes(index)?
            } else {
                Default::default()
            };
            record.mistakes = mistakes;
            let notices = [
                recorder.notices,
                shortfalls(week, exercise, interface, &record)?,
                unrun,
            ];
            let notices = notices.into_iter().flatten();
            records
                .notices
                .extend(notices.map(|it| format!("{} {}: {it}.", exercise.id, exercise.name)));
            records
                .files
                .insert(Record::path(week, exercise), record.to_string());
        }
        Ok(records)
    }

    /// Finds the inputs that show the corpus's `rare` mistakes, and adds their file to `records`.
    fn rare_inputs(
        &self,
        (runner, subject): (&Runner, &Subject),
        programs: &[&Program],
        (week, corpus): (&Week, &Corpus),
        records: &mut Records,
    ) -> Result<Rare> {
        let (earlier, mut rare) = (Rare::read(week).unwrap_or_default(), Rare::default());
        for (index, exercise) in week.exercises.iter().enumerate() {
            let entries = corpus.entries.iter();
            let entries: Vec<_> = entries.filter(|it| it.rare && it.index == index).collect();
            if entries.is_empty() {
                continue;
            }
            let name = format!("{} {}", exercise.id, exercise.name);
            let pool = match exercise.judge.as_deref().map(subject.judge) {
                Some(Some(judge)) => Pool::Judged(judge),
                Some(None) => {
                    let notice =
                        "generate again for its rare inputs, once its new judge is built in";
                    records.notices.push(format!("{name}: {notice}."));
                    continue;
                }
                None if self.generators.has(exercise) => {
                    Pool::Recorded(programs[index], &self.interfaces[index])
                }
                None => bail!(
                    "{name} has a `rare` mistake, which needs a judge, or a generator in teacher/inputs.rs"
                ),
            };
            let search = Search {
                runner,
                week,
                corpus,
                exercise,
                pool,
            };
            let (picks, notices) = (search.picks(&entries, earlier.0.get(&exercise.id)))
                .with_context(|| format!("cannot find the rare inputs of {name}"))?;
            records
                .notices
                .extend(notices.iter().map(|it| format!("{name}: {it}.")));
            rare.0.insert(exercise.id.clone(), picks);
        }
        if !rare.0.is_empty() {
            records.files.insert(Rare::path(week), rare.to_string());
        }
        Ok(rare)
    }
}

/// Why an exercise has no cases, or none for one of its functions.
fn shortfalls(
    week: &Week,
    exercise: &Exercise,
    interface: &Interface,
    record: &Record,
) -> Result<Vec<String>> {
    const OTHERWISE: &str =
        "Give it tests or a judge, or `cases = false` if checkpoints are enough";
    let mut reasons: Vec<String> = interface
        .unserved
        .iter()
        .map(|it| format!("no cases, because {it}. {OTHERWISE}"))
        .collect();
    // Such an exercise often has no function that a case could call.
    let is_checked_as_a_whole = week.has_tests(exercise)
        || week.has_broken_stub(exercise)
        || week.layout == Layout::Programs
        || exercise.lints
        || !exercise.stdin.is_empty();
    if is_checked_as_a_whole {
        return Ok(Vec::new());
    }
    if record.cases.is_empty() && reasons.is_empty() {
        reasons.push(if interface.functions.is_empty() {
            format!("no cases, because it has no public function to call. {OTHERWISE}")
        } else {
            "no cases, because the solution takes none of the inputs that were made. Write a \
             generator in teacher/inputs.rs"
                .to_string()
        });
    }
    ensure!(
        week.has_checks_besides_cases(exercise) || !record.cases.is_empty(),
        "nothing checks {}: it has no checkpoints, and {}.",
        exercise.id,
        reasons[0]
    );
    Ok(reasons)
}
