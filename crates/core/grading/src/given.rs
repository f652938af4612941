//! Holds an answer to the code that it was given: what the checks rely on stays as it is, and the
//! task is not deleted. Code may move, be formatted in another way, and gain other code.

use crate::failure::{Failure, Fault};
use checker::Diagnosis;
use course::{AnswerFile, Exercise, Week, lex};

/// An answer keeps at least one in so many of the names that its stub shares with the solution.
const NAMES_PER_KEPT: usize = 3;

pub fn check(week: &Week, exercise: &Exercise, answer: &AnswerFile) -> Option<Failure> {
    let given = week.given(exercise);
    let is_counted = exercise.growth.is_some();
    if given.definitions.is_empty()
        && given.words.is_empty()
        && !week.has_tests(exercise)
        && !is_counted
    {
        return None;
    }
    let (code, stub) = (&answer.listing(), &week.stub_listing(exercise));
    let (own, stubs) = (lex::definitions(code), lex::definitions(stub));
    let has = |code: &str, words: &[&str]| !lex::find_all(code, words).is_empty();
    let (own_aliases, stubs_aliases) = (lex::aliases(code), lex::aliases(stub));
    let is_alias = |name: &str| own_aliases.contains(&name) && !stubs_aliases.contains(&name);
    for text in &given.definitions {
        let original = lex::definitions(text).into_iter().next()?;
        let namesakes = own
            .iter()
            .filter(|own| (own.keyword, &own.name) == (original.keyword, &original.name));
        let (kept, changed): (Vec<_>, Vec<_>) =
            namesakes.partition::<Vec<&lex::Definition>, _>(|own| {
                lex::is_same_but_for_format(&code[own.range.clone()], text)
            });
        if kept.is_empty() || changed.iter().any(|own| own.is_top_level) || is_alias(&original.name)
        {
            let says = format!(
                "`{}` was given, and the checks rely on it, but it has changed.",
                original.name
            );
            return Some(failure(
                "given-code-changed",
                says,
                "Put it back as it was:",
                Some(text),
            ));
        }
    }
    let is_defined = |all: &[lex::Definition], keyword: &str, name: &str| {
        all.iter()
            .any(|definition| definition.keyword == keyword && definition.name == name)
    };
    if let Some(name) = given
        .derived
        .iter()
        .find(|name| is_defined(&own, "impl", name))
    {
        let says =
            format!("The tests rely on the derived `{name}`, and your code has one of its own.");
        return Some(failure(
            "given-code-changed",
            says,
            "Remove it, and put the `derive` back.",
            None,
        ));
    }
    let tests = String::from_iter(week.starter.file(&exercise.tests_file())) + stub;
    let is_replaced = |name: &&&str| {
        let is_new =
            is_defined(&own, "macro_rules", name) && !is_defined(&stubs, "macro_rules", name);
        (is_new || is_alias(name)) && has(&tests, &[name, "!"]) && week.has_tests(exercise)
    };
    if let Some(name) = lex::PLAIN_MACROS.iter().find(is_replaced) {
        let says = format!("The file defines its own `{name}!`, which the tests would then use.");
        return Some(failure(
            "given-code-changed",
            says,
            "Remove it, or rename it.",
            None,
        ));
    }
    if (is_counted || !given.wrong_versions.is_empty()) && has(code, &["harness", "::"]) {
        let says = "Your code uses `harness`, which is the grader's and not the course's.";
        return Some(failure(
            "given-code-changed",
            says.into(),
            "Do without it.",
            None,
        ));
    }
    let words = Vec::from_iter(lex::words(code));
    let kept = given
        .words
        .iter()
        .filter(|word| words.contains(&word.as_str()));
    (kept.count() < given.words.len().div_ceil(NAMES_PER_KEPT)).then(|| {
        let says = "Most of the code that you were to mend is gone.".to_string();
        let detail =
            "Deleting it removes the error, but that is not the task. `reset` brings it back.";
        failure("task-deleted", says, detail, None)
    })
}

fn failure(id: &str, says: String, detail: &str, quoted: Option<&String>) -> Failure {
    let fault = Fault::Code {
        quoted: quoted.cloned(),
    };
    Failure {
        diagnosis: Some(Diagnosis::new(id, says, detail)),
        ..Failure::new(fault, "Given code must stay given.", detail)
    }
}
