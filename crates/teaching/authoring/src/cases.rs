//! Records what a week's solutions do on many inputs. Students get the record, never the code.

mod awaiting;
mod calls;
mod candidate;
mod checkers;
mod closures;
mod contract;
mod corners;
mod domain;
mod ending;
mod findings;
mod freedom;
mod function;
mod generator;
mod generics;
mod growth;
mod inputs;
mod literals;
mod made;
mod mistakes;
mod owner;
mod parameter;
mod picks;
mod plan;
mod questions;
mod rare;
mod recording;
mod results;
mod scope;
mod shape;
mod signature;
mod site;
mod spelling;
mod types;
mod words;

pub use findings::Findings;
pub use plan::Plan;

use crate::corpus::Corpus;
use anyhow::{Context, Result, ensure};
use course::{Exercise, Layout, Week};
use grading::diagnosis::Symptoms;
use grading::growth::Ladder;
use grading::record::Record;
use inputs::Clues;
use mistakes::Fingerprinter;
use picks::Rare;
use rare::Search;
use recording::{Made, Recording};
use runner::{Checker, Program, Runner};
use signature::Interface;
use site::Site;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// The seed of the inputs that students get.
pub const PUBLIC_SEED: u64 = 0;

/// A week's solutions, ready to be recorded.
pub struct Solved<'a> {
    pub runner: &'a Runner,
    /// For private cases, with its hidden checkpoints.
    pub week: &'a Week,
    pub corpus: &'a Corpus,
    /// For each exercise, the solutions, built from `Plan::for_recording`.
    pub programs: &'a [&'a Program],
    /// For each exercise, its checkpoints' values.
    pub shown: &'a [&'a [String]],
    pub earlier: &'a Findings,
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
    pub findings: Findings,
    /// What a teacher should know, though it stops nothing.
    pub notices: Vec<String>,
    /// What a teacher must answer before the week goes out.
    pub questions: Vec<String>,
    /// A line for each exercise with cases.
    pub summaries: Vec<String>,
}

/// What all the exercises of a week are recorded with.
struct Shared {
    checker: Option<Checker>,
    symptoms: Symptoms,
    earlier: Rare,
}

impl Plan {
    pub fn record(&self, solved: &Solved, order: Order) -> Result<Records> {
        let &Solved { runner, week, .. } = solved;
        let shared = Shared {
            checker: runner.checker(week)?,
            symptoms: Symptoms::read(week)?,
            earlier: Rare::read(week).unwrap_or_default(),
        };
        let needs_turns = solved.programs.iter().any(|program| program.needs_turns());
        let workers = if needs_turns { 1 } else { crate::WORKERS };
        let record_one = |index| self.record_one(solved, &shared, index, order);
        let (mut records, mut rare) = (Records::default(), Rare::default());
        for (own, own_rare) in runner::cores::on_cores(workers, week.exercises.len(), record_one)? {
            records.files.extend(own.files);
            records.findings.0.extend(own.findings.0);
            records.notices.extend(own.notices);
            records.questions.extend(own.questions);
            records.summaries.extend(own.summaries);
            rare.0.extend(own_rare.0);
        }
        if !rare.0.is_empty() {
            records.files.insert(Rare::path(week), rare.to_string());
        }
        Ok(records)
    }

    fn record_one(
        &self,
        solved: &Solved,
        shared: &Shared,
        index: usize,
        order: Order,
    ) -> Result<(Records, Rare)> {
        let &Solved {
            runner,
            week,
            corpus,
            ..
        } = solved;
        let Shared {
            checker,
            symptoms,
            earlier,
        } = shared;
        let (exercise, planned) = (&week.exercises[index], &self.exercises[index]);
        let (mut records, mut rare) = (Records::default(), Rare::default());
        let (number, count) = (index + 1, week.exercises.len());
        let _shown = terminal::Activity::show(&format!(
            "{}: cases for {}, {number} of {count}",
            week.name, exercise.name
        ));
        let site = Site {
            runner,
            week,
            corpus,
            checker: checker.as_ref(),
            checked: &self.checked,
            index,
            exercise,
            interface: &planned.interface,
            is_plain: planned.is_plain,
            program: solved.programs[index],
        };
        let mut notices = self.pick_rare_inputs(site, earlier, &mut rare)?;
        let Some(calls) = week.case_calls.get(&exercise.id) else {
            return Ok((records, rare));
        };
        let public = exercise.checkpoints.iter().zip(solved.shown[index]);
        let hidden = week
            .hidden
            .of(exercise)
            .map(|hidden| (&hidden.call, &hidden.value));
        let recording = Recording {
            site,
            clues: Clues {
                exercise,
                solution: corpus.solution(index),
                contract: &planned.contract,
                shown: &planned.shown,
                is_plain: planned.is_plain,
            },
            checkpoints: &Vec::from_iter(
                public
                    .chain(hidden)
                    .map(|(call, value)| (call.as_str(), value.as_str())),
            ),
            seed: order.seed,
            generated: self
                .generators
                .has(exercise)
                .then(|| rare.numbers(exercise)),
        };
        let fault = || format!("cannot record solutions/{}/{}", week.name, exercise.file());
        let mut made = recording
            .run(solved.earlier.0.get(&exercise.id))
            .with_context(fault)?;
        let mut summary = summary(&made);
        if let Some(class) = exercise.growth.filter(|_| order.seed == PUBLIC_SEED) {
            let has_generator = self.generators.has(exercise);
            let ladders = growth::ladders(site, &recording.clues, has_generator, class)
                .with_context(fault)?;
            let each = if ladders.iter().any(|ladder| ladder.is_per_call) {
                " for each call"
            } else {
                ""
            };
            summary += &format!(
                ". O({class}){each} on {} of input",
                terminal::counted(ladders.len(), "kind")
            );
            records
                .files
                .insert(week.growth_path(exercise), Ladder::to_text(&ladders));
        }
        notices.append(&mut made.notices);
        notices.extend(shortfalls(week, exercise, site.interface, &made.record)?);
        if order.names_mistakes {
            let fingerprinter = Fingerprinter {
                site,
                symptoms,
                record: &made.record,
            };
            let (mistakes, unrun) = fingerprinter.mistakes()?;
            made.record.mistakes = mistakes;
            notices.extend(unrun);
        }
        let named = |words| format!("{} {}: {words}.", exercise.id, exercise.name);
        records.notices.extend(notices.into_iter().map(named));
        records.summaries.push(named(summary));
        (records.questions).extend(
            made.questions
                .iter()
                .map(|question| question.words(week, exercise)),
        );
        (records.findings.0).extend(made.finding.map(|finding| (exercise.id.clone(), finding)));
        records
            .files
            .insert(week.case_calls_path(exercise), calls.code.clone());
        records
            .files
            .insert(Record::path(week, exercise), made.record.to_string());
        Ok((records, rare))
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

fn summary(made: &Made) -> String {
    let mut parts = vec![terminal::counted(made.record.entries.len(), "case")];
    parts.extend(made.finding.as_ref().map(|finding| match finding.mutants {
        0 => "too little code for a mutant".to_string(),
        all => format!(
            "{} of {} caught",
            finding.caught,
            terminal::counted(all, "mutant")
        ),
    }));
    parts.extend(
        made.questions
            .iter()
            .map(|question| format!("a question about {}", question.topic())),
    );
    let assumed = Vec::from_iter(made.assumed.iter().map(String::as_str)).join(", ");
    let assumed = (!assumed.is_empty()).then(|| format!(". In every case {assumed}"));
    parts.join(", ") + &assumed.unwrap_or_default()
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
