//! Attacks a week's checks with an answer that only knows the checkpoints.
//!
//! A checkpoint is any Rust, so the table is found by running it: first the solution notes the
//! arguments that reach it, and then it is made to give a default value for all others.

use crate::answer_regions::Regions;
use crate::corpus::Corpus;
use crate::syntax::source;
use anyhow::Result;
use course::without_markers;
use course::{Exercise, Week};
use grading::record::Record;
use grading::{Grader, Returned, Status};
use runner::{Limits, Purpose, Reply};
use std::collections::BTreeSet;
use syn::{FnArg, Item, ItemFn, Pat, Visibility};

/// What a table may do with a call that it does not know. The first that compiles is used.
const OTHERWISE: [&str; 2] = ["return Default::default()", "panic!()"];

/// Whether it is checked by calls whose results a table could hold. Tests have no results.
pub fn has_answers_to_learn(exercise: &Exercise) -> bool {
    !exercise.checkpoints.is_empty() || exercise.kind.is_warm_up() || exercise.is_recorded
}

/// `indexes` are the exercises to attack. Returns the faults.
pub fn attack(
    week: &Week,
    corpus: &Corpus,
    indexes: &[usize],
    grader: &Grader,
) -> Result<Vec<String>> {
    let attack_one = |number: usize| {
        let (index, exercise) = (indexes[number], &week.exercises[indexes[number]]);
        let is_allowed = corpus
            .entries
            .iter()
            .any(|it| it.index == index && it.table);
        let is_fault = !is_allowed && passes(week, corpus, index, grader)?;
        Ok(is_fault.then(|| format!(
                "{0} passes with a table of its checkpoints' answers and sample outputs. Give it cases, which \
                 need a public function, or else tests. If it has a checker, that accepts too much. If those are \
                 all that you want tried, paste this into {1}:\n[[right]]\nexercise = \"{0}\"\ntable = true",
                exercise.name,
                corpus.path.display()
            )))
    };
    let faults = runner::cores::on_cores(crate::WORKERS, indexes.len(), attack_one)?;
    Ok(faults.into_iter().flatten().collect())
}

fn passes(week: &Week, corpus: &Corpus, index: usize, grader: &Grader) -> Result<bool> {
    let (exercise, solution) = (&week.exercises[index], corpus.solution(index));
    if let Some(known) = known_calls(week, corpus, index, grader)? {
        for otherwise in OTHERWISE {
            let guard =
                |call: &str| format!("if !{known:?}.contains(&{call}.as_str()) {{ {otherwise}; }}");
            let answers =
                corpus.answers_with(index, with_opening(solution, &guard).unwrap_or_default());
            match grader.grade_one(week, &answers, index)? {
                Status::Failed(it) if it.cause() == grading::Cause::CompileError => {}
                status => return Ok(status == Status::Passed),
            }
        }
    }
    // No table can be built, so all that matters is whether anything else is tried.
    let has_cases = exercise.is_recorded && !Record::read(week, exercise)?.entries.is_empty();
    Ok(!has_cases
        && !week.has_tests(exercise)
        && (takes_input(solution) || !exercise.stdin.is_empty()))
}

/// Every call that the checkpoints and the sample program make. `None` if they cannot be noted.
fn known_calls(
    week: &Week,
    corpus: &Corpus,
    index: usize,
    grader: &Grader,
) -> Result<Option<Vec<String>>> {
    let (exercise, log) = (&week.exercises[index], tempfile::NamedTempFile::new()?);
    let note = |call: &str| {
        format!(
            "std::io::Write::write_all(&mut std::fs::File::options().append(true).open({:?}).unwrap(), \
             ({call} + \"\\0\").as_bytes()).unwrap();",
            log.path()
        )
    };
    let Some(noting) = with_opening(corpus.solution(index), &note) else {
        return Ok(None);
    };
    let program = grader.runner.build_one(
        week,
        &corpus.answers_with(index, noting),
        index,
        Purpose::Grading,
    )?;
    if program.breakage(index).is_some() {
        return Ok(None);
    }
    run_visible_checks(
        &mut program.session(Limits {
            call_cpu: grading::limits(exercise).call_cpu,
            ..Limits::default()
        }),
        exercise,
    )?;
    let noted = std::fs::read_to_string(log.path())?;
    let calls: BTreeSet<&str> = noted.split('\0').collect();
    Ok(Some(calls.into_iter().map(str::to_string).collect()))
}

fn run_visible_checks(session: &mut runner::Session, exercise: &Exercise) -> Result<()> {
    for number in 0..exercise.checkpoints.len() {
        let _: Reply<Returned> = session.call(&runner::checkpoint_call(exercise, number))?;
    }
    if exercise.kind.is_warm_up() {
        let _: Reply<Returned> = session.call(&runner::main_call(exercise))?;
    }
    Ok(())
}

/// The solution with a statement put first in each function that a student writes. `statement` is
/// given an expression that spells the call as a `String`.
fn with_opening(solution: &str, statement: &dyn Fn(&str) -> String) -> Option<String> {
    let (file, regions) = (syn::parse_file(solution).ok()?, Regions::of(solution));
    let mut text = solution.to_string();
    for item in file.items.iter().rev() {
        match item {
            Item::Fn(function) if is_callable(function) && regions.overlap(function) => {
                let names = function.sig.inputs.iter().map(|input| match input {
                    FnArg::Typed(typed) => name_in(&typed.pat),
                    FnArg::Receiver(_) => None,
                });
                let names: Vec<String> = names.collect::<Option<_>>()?;
                let call = format!(
                    "harness::value::Value::parse(&format!(\"{}{{:?}}\", (&{},))).to_string()",
                    function.sig.ident,
                    names.join(", &")
                );
                let body = function.block.brace_token.span.open().byte_range().end;
                text.insert_str(body, &statement(&call));
            }
            _ => {}
        }
    }
    (text != solution).then(|| without_markers(&text))
}

fn is_callable(function: &ItemFn) -> bool {
    matches!(function.vis, Visibility::Public(_)) && !function.sig.inputs.is_empty()
}

fn name_in(pattern: &Pat) -> Option<String> {
    match pattern {
        Pat::Ident(it) => Some(source(&it.ident)),
        _ => None,
    }
}

/// A program that is given nothing has only one result, and printing that is a right answer.
fn takes_input(solution: &str) -> bool {
    let regions = Regions::of(solution);
    let mut items = syn::parse_file(solution)
        .into_iter()
        .flat_map(|it| it.items);
    items.any(|item| match &item {
        Item::Fn(function) => is_callable(function) && regions.overlap(function),
        other => regions.overlap(other),
    })
}
