//! Tells which exercises' files can bear on a call, so that an edit to any other need not repeat it.
//!
//! Code reaches another file by a name, so this follows names. It errs towards too many files: a
//! variable that is called like a function counts as a use of it, and with a macro that we do not
//! know, every file bears on every call.

use crate::Purpose;
use crate::glue::{self, Crates};
use anyhow::Result;
use course::{Answers, Exercise, Starter, Week, lex};
use std::collections::{BTreeSet, HashMap};

/// For a week whose exercises are one crate. Exercises are given by their indexes.
pub struct Reach {
    /// For each exercise, those that its file or its stub names.
    named_by_file: Vec<Vec<usize>>,
    /// The Rust that makes each exercise's calls, and the exercises that it names.
    checks: Vec<(String, Vec<usize>)>,
    /// Those that bear on every call.
    shared: Vec<usize>,
}

impl Reach {
    pub fn of(week: &Week, answers: &Answers) -> Result<Reach> {
        let (names, root) = Names::of(week);
        let mut shared = names.exercises_in(&root);
        // A crate of the week's may have a macro that makes up names.
        let mut is_in_doubt = !week.dependencies.is_empty()
            || given_code(week)?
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
        let (checks, provided) = split_other_code(week)?;
        shared.extend(names.exercises_in(&provided));
        let with_named = |code: String| {
            let named = names.exercises_in(&code);
            (code, named)
        };
        Ok(Reach {
            named_by_file,
            checks: checks.into_iter().map(with_named).collect(),
            shared,
        })
    }

    /// The exercises that can bear on the checks of the one at `index`, which made calls to the
    /// functions in `called`. A judge may call another exercise's.
    pub fn of_calls(&self, index: usize, called: &[String]) -> BTreeSet<usize> {
        let mut pending = self.shared.clone();
        let quoted: Vec<_> = called.iter().map(|name| format!("{name:?}")).collect();
        let own = &self.checks[index].0;
        let foreign: Vec<_> = quoted.iter().filter(|it| !own.contains(*it)).collect();
        for (at, (code, named)) in self.checks.iter().enumerate() {
            if at == index || foreign.iter().any(|name| code.contains(*name)) {
                pending.push(at);
                pending.extend(named);
            }
        }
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
pub(crate) fn given_code(week: &Week) -> Result<Vec<String>> {
    let mut others: Vec<_> = week.exercises.iter().map(Exercise::file).collect();
    others.push(Starter::SCRATCH.to_string());
    let is_given = |path: &str| path.ends_with(".rs") && !others.iter().any(|other| other == path);
    let files = week.starter.files().filter(|(path, _)| is_given(path));
    let mut code: Vec<String> = files.map(|(_, text)| text.to_string()).collect();
    for exercise in &week.exercises {
        let hidden = week.hidden.of(exercise).map(|checkpoint| &checkpoint.call);
        let public = exercise.checkpoints.iter().chain(&exercise.panics);
        code.extend(public.chain(hidden).chain(&exercise.reduce).cloned());
    }
    code.extend(week.bridge("bridge.rs")?);
    Ok(code)
}

/// The code that is in no exercise's file: the checks of each exercise, and all the rest.
fn split_other_code(week: &Week) -> Result<(Vec<String>, String)> {
    let exercises = &week.exercises;
    let crates = Crates::new(week, &vec![Some(""); exercises.len()], Purpose::Grading)?;
    let mut files = crates.files;
    // These hold no code of their own that a call can run.
    let ours = |name: &str| format!("src/{}/{name}", glue::FOLDER);
    let given_tests = exercises.iter().map(|it| ours(&format!("{}.rs", it.id)));
    let roots = [glue::ROOT, Starter::SCRATCH].map(String::from);
    for path in given_tests.chain(roots).chain(crates.driver) {
        files.remove(&path);
    }
    files.remove(&ours(glue::SIGNATURES_FILE));
    let mut rest = String::new();
    let tests = exercises.iter().map(|it| files.remove(&it.tests_file()));
    let mut checks: Vec<_> = tests.map(Option::unwrap_or_default).collect();
    let conditions: Vec<_> = exercises.iter().map(|it| glue::left_out(&it.id)).collect();
    for (_, code) in files.iter().filter(|(path, _)| path.ends_with(".rs")) {
        let mut owners = Vec::new();
        for line in code.split_inclusive('\n') {
            if line.trim_start().starts_with("#[cfg(not(") {
                let is_named = |&at: &usize| line.contains(&conditions[at]);
                owners = (0..exercises.len()).filter(is_named).collect();
            } else if line.starts_with('}') {
                owners.clear();
            }
            if owners.is_empty() {
                rest += line;
            }
            owners.iter().for_each(|&at| checks[at] += line);
        }
    }
    Ok((checks, rest))
}
