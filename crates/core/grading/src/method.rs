//! Holds an answer whose results are right to the method that its contract asks for.

use crate::failure::Failure;
use checker::Diagnosis;
use course::lex::{self, Reached};
use course::{Answers, Layout, Week};

const RULE: &str = "The method is part of this exercise.";
const DETAIL: &str = "Your results matched in every call that was tried.";

pub fn check(week: &Week, answers: &Answers, index: usize) -> Option<Failure> {
    let exercise = &week.exercises[index];
    let (own, method) = (answers.files[index].text()?, &exercise.method);
    let contract = week.contract(exercise).replace('\n', " ");
    let must_overlap = ["same time", "in parallel", "concurrent"]
        .iter()
        .any(|words| contract.contains(words));
    if method.is_free() && !must_overlap {
        return None;
    }
    let source = &answers.files[index].listing();
    // In a module there is no line of the exercise's file to point to.
    let line_of = |offset: usize| {
        own.get(..offset)
            .map(|before| before.matches('\n').count() as u32 + 1)
    };
    let others =
        (0..answers.files.len()).filter(|&at| at != index && week.layout == Layout::Modules);
    let shared =
        others.filter_map(|at| Some((answers.files[at].text()?, week.stub(&week.exercises[at]))));
    let code = Reached::of(source, week.stub(exercise), &shared.collect::<Vec<_>>());
    let failure = |id, says: String, hint: String| Failure {
        diagnosis: Some(Diagnosis::new(id, says, hint)),
        ..Failure::of_code(RULE, DETAIL)
    };
    if let Some(offset) = lex::waits_at_once(source).filter(|_| must_overlap) {
        return Some(Failure {
            line: line_of(offset),
            ..failure(
                "waits-at-once",
                "Your loop waits for each thread or task before it starts the next, so no two run at the same time.".into(),
                "Start them all first, and keep their handles. When should you wait for them?".into(),
            )
        });
    }
    if method.is_recursive && !code.is_recursive() {
        return Some(failure(
            "not-recursive",
            "The contract asks for recursion, but no function that your answer runs calls itself.".into(),
            "Write a function that deals with one step, and calls itself for the rest. When must it stop?".into(),
        ));
    }
    let is_unmet = |names: &&Vec<String>| !names.iter().any(|name| code.uses(name));
    if let Some(names) = method.requires.iter().find(is_unmet) {
        let name = &names[0];
        return Some(failure(
            "must-use",
            format!(
                "The contract asks you to use `{name}`, but the code that your answer runs does not."
            ),
            format!(
                "Where does `{name}` come into the contract's method? An import, a comment or a value that is never used does not count."
            ),
        ));
    }
    let mut names = method.forbidden_names().into_iter();
    let (at, name) = names.find_map(|name| Some((code.first_outside_use(&name)?, name)))?;
    let place = line_of(at).map_or("One of your modules".to_string(), |line| {
        format!("Line {line}")
    });
    Some(Failure {
        line: line_of(at),
        ..failure(
            "must-not-use",
            format!("{place} uses `{name}`, which this exercise asks you to do without."),
            format!(
                "What does `{name}` do for you there, and what does the contract put in its place?"
            ),
        )
    })
}
