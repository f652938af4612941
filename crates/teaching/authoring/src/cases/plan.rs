//! How a week's recorded exercises are called, and where their inputs come from.

use super::contract::Contract;
use super::function::{Function, Setting};
use super::generator::Generators;
use super::literals::Shown;
use super::scope::Scope;
use super::shape::Form;
use super::signature::Interface;
use super::types::{Types, parse};
use super::{calls, checkers, freedom};
use crate::answer_regions::Regions;
use anyhow::{Context, Result, bail};
use course::{Answers, CaseCalls, Course, Exercise, Layout, Origin, Reduce, Week};
use runner::{Breakage, BrokenChecks, Part, Purpose, Runner};
use std::collections::{BTreeMap, HashMap};

pub struct Plan {
    /// One for each exercise.
    pub(super) exercises: Vec<Planned>,
    pub(super) generators: Generators,
    /// The names of the functions whose results a checker decides.
    pub(super) checked: Vec<String>,
}

pub(super) struct Planned {
    pub interface: Interface,
    pub contract: Contract,
    pub shown: Vec<Shown>,
    /// Whether it has cases, and no generator, reduction or checker.
    pub is_plain: bool,
    uses_hashing: bool,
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
        let files: Vec<_> = solutions
            .files
            .iter()
            .map(|file| read(file.text()))
            .collect();
        let is_one_crate = week.layout == Layout::Modules;
        for file in provided
            .iter()
            .chain(files.iter().flatten())
            .filter(|_| is_one_crate)
        {
            types.add(file, None);
        }
        let mut plan = Plan {
            exercises: Vec::new(),
            generators: Generators::read(&course.folder(week, Origin::Solutions), week)?,
            checked: week.checked_functions()?,
        };
        for (index, exercise) in week.exercises.iter().enumerate() {
            let solution = solutions.files[index].text().unwrap_or_default();
            let is_checked = |name: &String| {
                course::lex::public_items(solution)
                    .iter()
                    .any(|item| item.name == name)
            };
            let has_generator = plan.generators.has(exercise);
            let is_reduced = matches!(exercise.reduce, Some(Reduce::Every(_)))
                || plan.checked.iter().any(is_checked);
            let mut planned = Planned {
                interface: Interface::default(),
                contract: Contract::of(solution),
                shown: Shown::all_in(&exercise.checkpoints),
                is_plain: exercise.is_recorded && !has_generator && !is_reduced,
                uses_hashing: freedom::uses_hashing(solution),
            };
            if let Some(file) = &files[index] {
                let mut own_types = Types::default();
                own_types.add(file, None);
                let types = if is_one_crate { &types } else { &own_types };
                let setting = Setting {
                    types,
                    chosen: chosen_types(exercise, types)?,
                    choices: &exercise.choices,
                    contract: &planned.contract,
                    shown: &planned.shown,
                    asserted: asserted_words(solution),
                    has_generator,
                    has_tokio: week.dependencies.has_tokio(),
                    is_plain: planned.is_plain,
                };
                planned.interface = Interface::of(file, &Regions::of(solution), &setting);
                ensure_choices_are_used(exercise, &planned.interface)?;
                ensure_reductions_are_used(exercise, &planned.interface)?;
            }
            // A fault in what the teacher wrote for the calls is theirs to see.
            if planned.is_plain
                && exercise.reduce.is_none()
                && exercise.choices.is_empty()
                && exercise.types.is_empty()
            {
                drop_what_does_not_compile(
                    &mut planned.interface,
                    (week, index),
                    solutions,
                    runner,
                )?;
            }
            plan.exercises.push(planned);
        }
        if files.iter().all(Option::is_some) {
            checkers::ensure_all_are_used(week, &plan.interfaces(), &plan.checked)?;
        }
        Ok(plan)
    }

    fn interfaces(&self) -> Vec<&Interface> {
        self.exercises
            .iter()
            .map(|planned| &planned.interface)
            .collect()
    }

    /// Whether a checkpoint of that exercise may show the order of a `HashMap`, since its record
    /// will leave that free.
    pub fn allows_chance(&self, index: usize) -> bool {
        let planned = &self.exercises[index];
        planned.is_plain && planned.uses_hashing && !planned.interface.functions.is_empty()
    }

    /// The Rust that makes each exercise's cases into calls, as students get it.
    pub fn calls(&self, week: &Week) -> HashMap<String, CaseCalls> {
        let files = calls::code(week, &self.interfaces()).into_iter();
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
        recording.starter = self.generators.added_to(week)?;
        for exercise in &week.exercises {
            if let Some(calls) = recording.case_calls.get_mut(&exercise.id) {
                calls.generator = self.generators.path_of(exercise);
            }
        }
        Ok(recording)
    }
}

/// A signature says little of its bounds, and a type may print in no way. Only rustc can tell
/// whether the call that was planned for it compiles.
fn drop_what_does_not_compile(
    interface: &mut Interface,
    (week, index): (&Week, usize),
    solutions: &Answers,
    runner: &Runner,
) -> Result<()> {
    if interface.functions.iter().all(Function::is_surely_callable) {
        return Ok(());
    }
    let compiles = |interface: &Interface| -> Result<bool> {
        let (mut trial, none) = (week.clone(), Interface::default());
        let only =
            (0..week.exercises.len()).map(|other| if other == index { interface } else { &none });
        let (id, mut code) = (
            &week.exercises[index].id,
            calls::code(week, &Vec::from_iter(only)),
        );
        let calls = code.remove_entry(id).map(|(id, code)| {
            (
                id,
                CaseCalls {
                    code,
                    generator: None,
                },
            )
        });
        trial.case_calls = calls.into_iter().collect();
        // Where that fails for another reason, a later build explains it.
        Ok(
            match runner.build_for(&trial, solutions, index, Purpose::Grading) {
                Ok(program) => !matches!(
                    program.breakage(index),
                    Some(Breakage::ChecksDoNotFit(Part::Cases, _))
                ),
                Err(error) => error.downcast::<BrokenChecks>()?.part != Some(Part::Cases),
            },
        )
    };
    if compiles(interface)? {
        return Ok(());
    }
    // Methods come after the constructors without which they are not called.
    let mut functions = std::mem::take(&mut interface.functions);
    functions.sort_by_key(|function| function.effect().is_some());
    for function in functions {
        let is_sure = function.is_surely_callable();
        interface.functions.push(function);
        if !is_sure && !compiles(interface)? {
            let dropped = interface
                .functions
                .pop()
                .filter(|function| !function.is_twin());
            let why = |function: Function| {
                format!(
                    "`{}` has bounds or a result that no case fits",
                    function.name()
                )
            };
            interface.unserved.extend(dropped.map(why));
        }
    }
    interface.drop_unreachable_methods();
    Ok(())
}

fn ensure_reductions_are_used(exercise: &Exercise, interface: &Interface) -> Result<()> {
    let functions = interface
        .functions
        .iter()
        .filter(|function| function.has_results());
    let names: Vec<&str> = functions.map(Function::name).collect();
    if let Some(Reduce::Each(codes)) = &exercise.reduce
        && let Some(name) = codes.keys().find(|name| !names.contains(&name.as_str()))
    {
        bail!(
            "in week.toml, {} has a `reduce` for `{name}`, which is none of its functions with a \
             result.{} Correct that name, or remove it.",
            exercise.id,
            course::suggest(name, &names)
        );
    }
    Ok(())
}

fn chosen_types(exercise: &Exercise, types: &Types) -> Result<Scope> {
    let mut chosen = BTreeMap::new();
    for (parameter, written) in &exercise.types {
        let parsed = syn::parse_str(written).ok();
        let shape = parsed.and_then(|parsed| types.shape(&parsed, &Scope::default()));
        let shape = shape.with_context(|| {
            format!(
                "in week.toml, the `types` of {} make {parameter} `{written}`, which a case cannot \
                 hold. docs/author/recorded.md lists the types that it can.",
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

fn asserted_words(solution: &str) -> Vec<String> {
    let assertions = course::lex::preconditions(solution).into_iter();
    let words = assertions.flat_map(|bytes| course::lex::words(&solution[bytes]));
    words.map(str::to_string).collect()
}
