//! A teacher's own generators of inputs: the functions of `teacher/inputs.rs`.

use super::candidate::{Candidate, Scale};
use super::function::Role;
use super::signature::Interface;
use super::spelling::spell;
use anyhow::{Context, Result, anyhow, bail, ensure};
use course::{Exercise, Starter, TEACHERS_FOLDER, Week, read_text};
use grading::Failure;
use harness::Input;
use harness::cases::Step;
use harness::value::Value;
use runner::{Limits, Program, Reply};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::Duration;
use syn::{Item, Visibility};

const FILE_NAME: &str = "inputs.rs";

#[derive(Default)]
pub struct Generators {
    /// inputs.rs and the modules and texts beside it, by their paths in the week.
    files: BTreeMap<String, String>,
    /// The exercises that have one.
    names: Vec<String>,
}

impl Generators {
    /// `solutions` is the week's folder there.
    pub fn read(solutions: &Path, week: &Week) -> Result<Generators> {
        let folder = solutions.join(TEACHERS_FOLDER);
        let mut generators = Generators::default();
        let path = folder.join(FILE_NAME);
        if !path.exists() {
            return Ok(generators);
        }
        for entry in fs::read_dir(&folder)? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if name.ends_with(".rs") || name.ends_with(".txt") {
                generators.files.insert(
                    format!("{TEACHERS_FOLDER}/{name}"),
                    read_text(&folder.join(name))?,
                );
            }
        }
        for item in super::types::parse(&path.display().to_string(), &read_text(&path)?)?.items {
            match item {
                Item::Fn(it) if matches!(it.vis, Visibility::Public(_)) => {
                    generators.names.push(it.sig.ident.to_string())
                }
                _ => {}
            }
        }
        let recorded = week.exercises.iter().filter(|it| it.is_recorded);
        let recorded: Vec<&str> = recorded.map(|it| it.name.as_str()).collect();
        if let Some(name) = generators
            .names
            .iter()
            .find(|it| !recorded.contains(&it.as_str()))
        {
            bail!(
                "{}: `pub fn {name}` is not the name of an exercise with cases.{} Rename it, or \
                 remove its `pub`.",
                path.display(),
                course::suggest(name, &recorded)
            );
        }
        Ok(generators)
    }

    pub fn has(&self, exercise: &Exercise) -> bool {
        self.names.contains(&exercise.name)
    }

    /// The week's crate with the generators in it. They reach it by its name, as its tests do.
    pub fn added_to(&self, week: &Week) -> Result<Starter> {
        let (starter, name) = (&week.starter, &week.name);
        let mut files = self.files.clone();
        files.extend(
            starter
                .files()
                .map(|(path, text)| (path.to_string(), text.to_string())),
        );
        if !self.files.is_empty() {
            *files.entry("src/lib.rs".to_string()).or_default() += &format!(
                "extern crate self as {name};\n#[path = \"../{TEACHERS_FOLDER}/{FILE_NAME}\"] mod __inputs;\n"
            );
        }
        Starter::new(files)
    }

    /// The path of the exercise's generator in that crate, if it has one.
    pub fn path_of(&self, exercise: &Exercise) -> Option<String> {
        self.has(exercise)
            .then(|| format!("crate::__inputs::{}", exercise.name))
    }
}

/// The generator's own inputs, and those of its pool that have the `rare` numbers.
pub fn run(
    program: &Program,
    exercise: &Exercise,
    interface: &Interface,
    seed: u64,
    rare: &[u32],
) -> Result<Vec<Candidate>> {
    call(program, exercise, interface, (seed, rare, &[]), |_| true)
}

/// Only the inputs of its pool that have these numbers.
pub fn run_pool(
    program: &Program,
    exercise: &Exercise,
    interface: &Interface,
    numbers: &[u32],
) -> Result<Vec<Candidate>> {
    call(program, exercise, interface, (0, numbers, &[]), is_numbered)
}

/// Only its growing inputs, in each of these sizes.
pub fn run_growing(
    program: &Program,
    exercise: &Exercise,
    interface: &Interface,
    sizes: &[u32],
) -> Result<Vec<Candidate>> {
    call(program, exercise, interface, (0, &[], sizes), is_numbered)
}

fn is_numbered(input: &Input) -> bool {
    input.number.is_some()
}

fn call(
    program: &Program,
    exercise: &Exercise,
    interface: &Interface,
    (seed, rare, sizes): (u64, &[u32], &[u32]),
    is_wanted: fn(&Input) -> bool,
) -> Result<Vec<Candidate>> {
    ensure!(
        !interface.functions.is_empty(),
        "{TEACHERS_FOLDER}/{FILE_NAME} has a generator for it, but it has no function or method \
         that a case can call{}. Remove the generator, and write tests instead",
        (interface.unserved.first()).map_or(String::new(), |it| format!(", since {it}"))
    );
    let limits = Limits {
        call_cpu: Duration::from_secs(10),
        ..Limits::default()
    };
    let call = runner::inputs_call(exercise)
        .arg(&seed)
        .arg(&rare.to_vec())
        .arg(&sizes.to_vec());
    let reply: Reply<Vec<Input>> = program.session(limits).call(&call)?;
    let candidates = reply
        .outcome
        .map_err(|it| anyhow!(Failure::from_accident(&it, None).rule));
    let candidates = candidates.and_then(|inputs| {
        ensure!(!inputs.is_empty(), "it adds no inputs");
        inputs
            .into_iter()
            .filter(is_wanted)
            .map(|it| candidate(it, exercise, interface))
            .collect()
    });
    candidates
        .with_context(|| format!("its generator in {TEACHERS_FOLDER}/{FILE_NAME} cannot be used"))
}

fn candidate(input: Input, exercise: &Exercise, interface: &Interface) -> Result<Candidate> {
    let text = &input.text;
    let steps = if input.is_call {
        Step::all_of(text)
    } else {
        step_with(Value::parse(text), exercise, interface).map(|step| vec![step])
    };
    let Some(steps) = steps.filter(|steps| spell(interface, steps).is_some()) else {
        bail!(
            "{text:.200} does not fit the exercise. `add` takes the function's only argument, or \
             a tuple of them all. `add_call` takes a whole call, ending with one that has a result"
        );
    };
    if let Some(tag) = input
        .tags
        .iter()
        .find(|it| it.is_empty() || it.contains([';', '\t', '\n', '\r']))
    {
        bail!("the tag {tag:?} must be a few words on one line, without a semicolon");
    }
    ensure!(
        !input.written_as.contains(['\t', '\r']),
        "`written_as` must have spaces for tabs, and plain line ends"
    );
    Ok(Candidate {
        steps,
        input,
        scale: Scale::Given,
    })
}

/// A call of the function that has the exercise's name, or else of its first.
fn step_with(arguments: Value, exercise: &Exercise, interface: &Interface) -> Option<Step> {
    let functions = interface
        .functions
        .iter()
        .filter(|it| it.role == Role::Function);
    let function = functions.min_by_key(|it| it.path != exercise.name)?;
    let arguments = match arguments {
        Value::Tuple(items) if function.parameters.len() != 1 || items.len() == 1 => items,
        only => vec![only],
    };
    let path = function.path.clone();
    Some(Step { path, arguments })
}
