//! Records what a week's solutions do on many inputs. Students get the record, never the code.

mod calls;
mod checkers;
mod generator;
mod inputs;
mod mistakes;
mod owner;
mod parameter;
mod picks;
mod rare;
mod results;
mod shape;
mod signature;
mod site;
mod spelling;
pub mod types;

use crate::answer_regions::Regions;
use crate::corpus::Corpus;
use anyhow::{Context, Result, bail, ensure};
use course::{Answers, CaseCalls, Course, Exercise, Layout, Origin, Week};
use generator::Generators;
use grading::diagnosis::Symptoms;
use grading::record::Record;
use inputs::Maker;
use mistakes::Fingerprinter;
use picks::Rare;
use rare::Search;
use results::Recorder;
use runner::{Program, Runner};
use shape::Form;
use signature::{Interface, Setting};
use site::Site;
use std::collections::BTreeMap;
use std::path::PathBuf;
use types::{Scope, Types, parse};

/// The seed of the inputs that students get.
pub const PUBLIC_SEED: u64 = 0;

/// How a week's recorded exercises are called, and where their inputs come from.
pub struct Plan {
    /// One for each exercise.
    interfaces: Vec<Interface>,
    generators: Generators,
    /// The names of the functions whose results a checker decides.
    checked: Vec<String>,
}

/// A week's solutions, ready to be recorded.
pub struct Solved<'a> {
    pub runner: &'a Runner,
    pub week: &'a Week,
    pub corpus: &'a Corpus,
    /// For each exercise, the solutions, built from `Plan::for_recording`.
    pub programs: &'a [&'a Program],
    /// For each exercise, its checkpoints' values.
    pub shown: &'a [&'a [String]],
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
        seed: PUBLIC_SEED,
        names_mistakes: true,
    };
}

#[derive(Default)]
pub struct Records {
    pub files: BTreeMap<PathBuf, String>,
    /// What a teacher should know, though it stops nothing.
    pub notices: Vec<String>,
}

impl Plan {
    pub fn new(course: &Course, week: &Week, solutions: &Answers, runner: &Runner) -> Result<Plan> {
        let mut types = Types::default();
        for library in runner.libraries_of(week) {
            for (path, code) in &library.files {
                let file = parse(&format!("{}: {path}", library.name), code)?;
                types.add(&file, Some(&library.name));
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
        let generators = Generators::read(&course.folder(week, Origin::Solutions), week)?;
        let mut interfaces = Vec::new();
        for (index, exercise) in week.exercises.iter().enumerate() {
            let Some(file) = &files[index] else {
                interfaces.push(Interface::default());
                continue;
            };
            let mut own_types = Types::default();
            own_types.add(file, None);
            let types = if is_one_crate { &types } else { &own_types };
            let setting = Setting {
                types,
                chosen: chosen_types(exercise, types)?,
                choices: &exercise.choices,
                has_generator: generators.has(exercise),
            };
            let regions = Regions::of(solutions.files[index].text().unwrap_or_default());
            let interface = Interface::of(file, &regions, &setting);
            ensure_choices_are_used(exercise, &interface)?;
            interfaces.push(interface);
        }
        let plan = Plan {
            interfaces,
            generators,
            checked: week.checked_functions()?,
        };
        if files.iter().all(Option::is_some) {
            checkers::ensure_all_are_used(week, &plan.interfaces, &plan.checked)?;
        }
        Ok(plan)
    }

    /// The Rust that makes each exercise's cases into calls, as students get it.
    pub fn calls(&self, week: &Week) -> BTreeMap<String, CaseCalls> {
        let files = calls::code(week, &self.interfaces).into_iter();
        files
            .map(|(id, code)| {
                (
                    id,
                    CaseCalls {
                        code,
                        generator: None,
                    },
                )
            })
            .collect()
    }

    /// The week as it is built for recording: with its generators.
    pub fn for_recording(&self, week: &Week) -> Result<Week> {
        let mut recording = week.clone();
        recording.starter = self.generators.added_to(&week.starter)?;
        for exercise in &week.exercises {
            if let Some(calls) = recording.case_calls.get_mut(&exercise.id) {
                calls.generator = self.generators.path_of(exercise);
            }
        }
        Ok(recording)
    }

    pub fn record(&self, solved: &Solved, order: Order) -> Result<Records> {
        let &Solved {
            runner,
            week,
            corpus,
            ..
        } = solved;
        let (checker, symptoms) = (runner.checker(week)?, Symptoms::read(week)?);
        let (earlier, mut rare) = (Rare::read(week).unwrap_or_default(), Rare::default());
        let mut records = Records::default();
        for (index, exercise) in week.exercises.iter().enumerate() {
            let site = Site {
                runner,
                week,
                corpus,
                checker: checker.as_ref(),
                checked: &self.checked,
                index,
                exercise,
                interface: &self.interfaces[index],
                program: solved.programs[index],
            };
            let mut notices = self.pick_rare_inputs(site, &earlier, &mut rare)?;
            let Some(calls) = week.case_calls.get(&exercise.id) else {
                continue;
            };
            let mut recorder = Recorder::new(site);
            let entries = if self.generators.has(exercise) {
                generator::run(
                    site.program,
                    exercise,
                    site.interface,
                    order.seed,
                    rare.numbers(exercise),
                )
                .and_then(|candidates| recorder.record_given(candidates))
            } else {
                let maker =
                    &mut Maker::new(exercise, corpus.solution(index), site.interface, order.seed);
                recorder.record_made(maker, solved.shown[index], order.seed != PUBLIC_SEED)
            };
            let entries = entries.with_context(|| {
                format!("cannot record solutions/{}/{}", week.name, exercise.file())
            })?;
            let mut record = Record {
                tolerance: results::tolerance(exercise, site.interface, &entries),
                mistakes: Vec::new(),
                entries,
            };
            notices.extend(recorder.notices);
            notices.extend(shortfalls(week, exercise, site.interface, &record)?);
            if order.names_mistakes {
                let fingerprinter = Fingerprinter {
                    site,
                    symptoms: &symptoms,
                    record: &record,
                };
                let (mistakes, unrun) = fingerprinter.mistakes()?;
                record.mistakes = mistakes;
                notices.extend(unrun);
            }
            let named = |notice| format!("{} {}: {notice}.", exercise.id, exercise.name);
            records.notices.extend(notices.into_iter().map(named));
            records
                .files
                .insert(week.case_calls_path(exercise), calls.code.clone());
            records
                .files
                .insert(Record::path(week, exercise), record.to_string());
        }
        if !rare.0.is_empty() {
            records.files.insert(Rare::path(week), rare.to_string());
        }
        Ok(records)
    }

    /// Adds to `rare` the inputs that show the exercise's `rare` mistakes. Returns any notices.
    fn pick_rare_inputs(&self, site: Site, earlier: &Rare, rare: &mut Rare) -> Result<Vec<String>> {
        let entries = site.corpus.entries.iter();
        let entries: Vec<_> = entries
            .filter(|entry| entry.rare && entry.index == site.index)
            .collect();
        if entries.is_empty() {
            return Ok(Vec::new());
        }
        let Exercise { id, name, .. } = site.exercise;
        ensure!(
            self.generators.has(site.exercise),
            "{id} {name} has a `rare` mistake, which needs a generator in teacher/inputs.rs"
        );
        let (picks, notices) = (Search(site).picks(&entries, earlier.0.get(id)))
            .with_context(|| format!("cannot find the rare inputs of {id} {name}"))?;
        rare.0.insert(id.clone(), picks);
        Ok(notices)
    }
}

fn chosen_types(exercise: &Exercise, types: &Types) -> Result<Scope> {
    let mut chosen = BTreeMap::new();
    for (parameter, written) in &exercise.types {
        let parsed = syn::parse_str(written).ok();
        let shape = parsed.and_then(|parsed| types.shape(&parsed, &Scope::default()));
        let shape = shape.with_context(|| {
            format!(
                "in week.toml, the `types` of {} make {parameter} `{written}`, which a case cannot \
                 hold. docs/recorded.md lists the types that it can.",
                exercise.id
            )
        })?;
        chosen.insert(parameter.clone(), shape);
    }
    Ok(Scope::choosing(chosen))
}

fn ensure_choices_are_used(exercise: &Exercise, interface: &Interface) -> Result<()> {
    let parameters = interface
        .functions
        .iter()
        .flat_map(|function| &function.parameters);
    let chosen = parameters.filter(|parameter| matches!(parameter.shape.form, Form::Choice(_)));
    let chosen: Vec<&String> = chosen.map(|parameter| &parameter.name).collect();
    if let Some(name) = exercise.choices.keys().find(|name| !chosen.contains(name)) {
        let why = interface
            .unserved
            .first()
            .map_or(String::new(), |why| format!(", since {why}"));
        bail!(
            "in week.toml, {} has `choices` for `{name}`, but no function with cases has such a \
             parameter{why}. Correct its name, or remove it.",
            exercise.id
        );
    }
    Ok(())
}

/// Why an exercise has no cases, or none for one of its functions.
fn shortfalls(
    week: &Week,
    exercise: &Exercise,
    interface: &Interface,
    record: &Record,
) -> Result<Vec<String>> {
    const OTHERWISE: &str = "Give it tests, `choices` or, for a path, a generator. If checkpoints are enough, write `cases = false`";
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
    if record.entries.is_empty() && reasons.is_empty() {
        reasons.push(if interface.functions.is_empty() {
            format!("no cases, because it has no public function to call. {OTHERWISE}")
        } else {
            "no cases, because the solution takes none of the inputs that were made. Write a \
             generator in teacher/inputs.rs"
                .to_string()
        });
    }
    ensure!(
        week.has_checks_besides_cases(exercise) || !record.entries.is_empty(),
        "nothing checks {}: it has no checkpoints, and {}.",
        exercise.id,
        reasons[0]
    );
    Ok(reasons)
}
