//! Tells which exercises' files can bear on a call, so that an edit to any other need not repeat it.
//!
//! Code reaches another file by a name, so this follows names. It errs towards too many files: a
//! variable that is called like a function counts as a use of it, and with a macro that we do not
//! know, every file bears on every call.

use crate::glue::{self, ChecksFile};
use course::{Answers, Exercise, Reduce, Starter, Week, lex};
use std::collections::{BTreeSet, HashMap};

/// For a week whose exercises are one crate. Exercises are given by their indexes.
pub struct Reach {
    /// For each exercise, those that its file or its stub names.
    named_by_file: Vec<Vec<usize>>,
    /// For each exercise, those that its checks name.
    named_by_checks: Vec<Vec<usize>>,
    named_by_cases: Vec<Vec<usize>>,
    /// Those that bear on every call.
    shared: Vec<usize>,
}

impl Reach {
    pub fn of(week: &Week, answers: &Answers) -> Reach {
        let (names, root) = Names::of(week);
        let mut shared = names.exercises_in(&root);
        // A crate of the week's may have a macro that makes up names.
        let mut is_in_doubt = !week.dependencies.is_empty()
            || given_code(week)
                .iter()
                .any(|code| lex::may_reach_unnamed(code));
        let mut named_by_file = Vec::new();
        for (index, (exercise, file)) in week.exercises.iter().zip(&answers.files).enumerate() {
            let texts = [file.text().unwrap_or_default(), week.stub(exercise)];
            let words = texts.map(lex::possible_names).concat();
            is_in_doubt |=
                (texts.iter()).any(|text| lex::may_reach_unnamed(text) || lex::loads_module(text));
            if texts.into_iter().any(lex::has_impl_block) {
                // Methods are called without naming their file.
                shared.push(index);
            }
            named_by_file.push(names.exercises_among(&words));
        }
        if is_in_doubt {
            shared.extend(0..week.exercises.len());
        }
        for (path, code) in given_files(week) {
            let is_of_one = |exercise: &Exercise| exercise.tests_file() == path;
            if path != glue::ROOT && !week.exercises.iter().any(is_of_one) {
                shared.extend(names.exercises_in(code));
            }
        }
        let named_by_checks = week.exercises.iter().map(|exercise| {
            let tests = week
                .starter
                .file(&exercise.tests_file())
                .unwrap_or_default();
            names.exercises_in(
                &(ChecksFile::of(week, exercise, crate::Purpose::Grading).code + tests),
            )
        });
        let named_by_cases = week.exercises.iter().map(|exercise| {
            let counted = week
                .case_calls
                .get(&exercise.id)
                .filter(|_| exercise.growth.is_some());
            names.exercises_in(counted.map_or("", |calls| &calls.code))
        });
        Reach {
            named_by_cases: named_by_cases.collect(),
            named_by_file,
            named_by_checks: named_by_checks.collect(),
            shared,
        }
    }

    /// The exercises that can bear on the calls of the one at `index`.
    pub fn of_calls(&self, index: usize) -> BTreeSet<usize> {
        self.closure(index, &self.named_by_checks[index])
    }

    /// The same for the calls whose steps are counted.
    pub fn of_cases(&self, index: usize) -> BTreeSet<usize> {
        self.closure(index, &self.named_by_cases[index])
    }

    fn closure(&self, index: usize, named: &[usize]) -> BTreeSet<usize> {
        let mut pending = [&self.shared[..], &[index], named].concat();
        let mut reached = BTreeSet::new();
        while let Some(at) = pending.pop() {
            if reached.insert(at) {
                pending.extend(&self.named_by_file[at]);
            }
        }
        reached
    }
}

/// The exercises that each word may lead to: a module's name, and what the crate's root exports of it.
struct Names(HashMap<String, Vec<usize>>);

impl Names {
    /// Also returns the root's items that do more than list an exercise's module or names.
    fn of(week: &Week) -> (Names, String) {
        let modules = week.exercises.iter().map(Exercise::module);
        let modules: HashMap<_, _> = modules.zip(0..).collect();
        let mut names: HashMap<_, _> = (modules.iter())
            .map(|(module, &index)| (module.clone(), vec![index]))
            .collect();
        let mut other_items = String::new();
        for item in lex::top_items(week.starter.file(glue::ROOT).unwrap_or_default()) {
            match lex::possible_names(item)[..] {
                ["pub", "mod", _] | ["mod", _] => {}
                ["pub", "use", module, ref exported @ ..]
                    if modules.contains_key(module) && !item.contains('*') =>
                {
                    for name in exported {
                        let exporters = names.entry(name.to_string()).or_default();
                        exporters.push(modules[module]);
                    }
                }
                _ => other_items += item,
            }
        }
        (Names(names), other_items)
    }

    fn exercises_among(&self, words: &[&str]) -> Vec<usize> {
        let found = words.iter().filter_map(|&word| self.0.get(word));
        found.flatten().copied().collect()
    }

    fn exercises_in(&self, code: &str) -> Vec<usize> {
        self.exercises_among(&lex::possible_names(code))
    }
}

/// The Rust that the teacher wrote for a week's program, outside the exercises' files.
pub(crate) fn given_code(week: &Week) -> Vec<String> {
    let mut code: Vec<String> = given_files(week)
        .map(|(_, text)| text.to_string())
        .collect();
    for exercise in &week.exercises {
        let hidden = week.hidden.of(exercise).map(|checkpoint| &checkpoint.call);
        let public = exercise.checkpoints.iter().chain(&exercise.panics);
        let reductions = exercise.reduce.iter().flat_map(Reduce::codes);
        let of_cases = exercise.choices.values().flatten().chain(reductions);
        code.extend(public.chain(hidden).chain(of_cases).cloned());
    }
    code
}

fn given_files(week: &Week) -> impl Iterator<Item = (&str, &str)> {
    let mut others: Vec<_> = week.exercises.iter().map(Exercise::file).collect();
    others.push(Starter::SCRATCH.to_string());
    let files = week.starter.files();
    files
        .filter(move |(path, _)| path.ends_with(".rs") && !others.iter().any(|other| other == path))
}
