//! Finds a promise from which no rule could be read. Until the teacher says what it rules out, the
//! inputs keep whatever the checkpoints have in common.

use super::order::{self, Sorting};
use super::ranges;
use super::reading;
use super::rule::Rule;
use crate::cases::contract::Contract;
use crate::cases::function::Function;
use crate::cases::parameter::Parameter;
use crate::cases::shape::Form;
use crate::cases::words::Words;
use wording::Meaning;

/// With one of these, a sentence is a promise whatever else it says.
const PROMISING: [&str; 4] = ["assume", "assuming", "assumed", "guaranteed"];
/// Inputs are modest anyway, and closures are pure.
const KEPT_ANYWAY: [&str; 13] = [
    "overflow*",
    "fit",
    "fits",
    "max",
    "memory",
    "stack",
    "finite",
    "nan",
    "closure*",
    "pure",
    "not assume",
    "t assume",
    "never assume",
];

/// A sentence that is much longer says more than was read.
const WORDS_FOR_A_RULE: usize = 12;

/// The first such sentence about this function, as it is written.
pub fn unread<'a>(
    contract: &'a Contract,
    function: &Function,
    all: &[Function],
) -> Option<&'a str> {
    let closures = function
        .parameters
        .iter()
        .filter(|parameter| matches!(parameter.shape.form, Form::Choice(_)));
    let is_of_closure = |index| {
        closures
            .clone()
            .any(|closure| contract.is_promise_of_closure(index, &closure.name))
    };
    let sentences = contract.sentences().iter().enumerate();
    // Where a text may be refused, a sentence about its form says when.
    let reads_text = |parameter: &Parameter| matches!(parameter.shape.form, Form::Text { .. });
    let is_strict =
        function.returns.starts_with("Result") && function.parameters.iter().any(reads_text);
    let promises = sentences.filter(|&(index, sentence)| {
        let is_implied = contract.means(index, Meaning::Promise)
            && !is_strict
            && !describes_a_function(sentence, all);
        (is_implied || sentence.has(&PROMISING))
            && !sentence.has(&KEPT_ANYWAY)
            && !is_of_closure(index)
            && is_about_data(sentence, function, all)
    });
    // "You need not check" speaks of the sentence before.
    let mut written = promises.map(|(index, sentence)| {
        let words = sentence.list();
        let is_aside = words.len() <= 7
            && words
                .last()
                .is_some_and(|last| ["check", "this", "that", "it", "so"].contains(last));
        contract.written(index - usize::from(is_aside && index > 0))
    });
    written.find(|sentence| {
        let alone = Contract::of(&format!("//! {sentence}"));
        let rules: usize = all
            .iter()
            .map(|function| count_rules(&alone, function))
            .sum();
        rules == 0 || alone.sentences()[0].list().len() > WORDS_FOR_A_RULE * (rules + 1)
    })
}

/// As in "`level` is all the water that is left".
fn describes_a_function(sentence: &Words, all: &[Function]) -> bool {
    let is_subject = |function: &Function| sentence.opening(1).has(&[function.name()]);
    all.iter().any(is_subject) && !sentence.has(&["called", "given", "passed", "never", "always"])
}

/// Whether it speaks of what this function takes, closures aside, or names no parameter at all.
fn is_about_data(sentence: &Words, function: &Function, all: &[Function]) -> bool {
    let takes_data = |name: &str| {
        let mut parameters = function.parameters.iter();
        parameters.any(|own| own.name == name && !matches!(own.shape.form, Form::Choice(_)))
    };
    let parameters = all.iter().flat_map(|function| &function.parameters);
    let named = Vec::from_iter(parameters.filter_map(|parameter| {
        Some((
            takes_data(&parameter.name),
            sentence.after_name(&parameter.name)?,
        ))
    }));
    match &named[..] {
        [] => (function.parameters.iter()).any(|parameter| takes_data(&parameter.name)),
        _ => named.iter().any(|(is_own, _)| *is_own),
    }
}

fn count_rules(contract: &Contract, function: &Function) -> usize {
    let counts = function
        .passed()
        .iter()
        .enumerate()
        .map(|(index, parameter)| {
            let name = &parameter.name;
            let is_found = [
                ranges::rule(contract, function, index).is_some(),
                order::sorting(contract, name) != Sorting::Unmentioned,
                order::is_advancing(contract, name),
                function.made().is_some() && reading::bounds_methods(contract, name),
            ];
            let mut rules = reading::rules(contract, function, index);
            // A bound with no name beside it may be of anything, as in "at least one party has a vote".
            let is_named = contract.sentences()[0].after_name(name).is_some();
            let is_of_items = contract.mentions(&[
                "all",
                "item*",
                "element*",
                "empty",
                "nonempty",
                "positive",
                "negative*",
            ]);
            rules.retain(|rule| {
                is_named
                    || is_of_items
                    || !matches!(
                        rule,
                        Rule::AtLeast(_) | Rule::AtMost(_) | Rule::MinLength(_)
                    )
            });
            rules.dedup();
            rules.len() + is_found.iter().filter(|is_found| **is_found).count()
        });
    counts.sum()
}

/// All that a promise might say of this parameter. The checkpoints strike out those that they break.
pub fn possible_rules(promise: &str, function: &Function, index: usize) -> Vec<Rule> {
    let parameters = function.passed();
    let is_number = |other: &usize| matches!(parameters[*other].shape.form, Form::Int { .. });
    let mut rules = vec![
        Rule::AtLeast(0),
        Rule::AtLeast(1),
        Rule::NoEmptyPart,
        Rule::OneOf(Vec::new()),
    ];
    match parameters[index].shape.form {
        Form::Int { .. } => rules.push(Rule::WithinList),
        Form::Collection(_) => rules.extend([
            Rule::Spans(1),
            Rule::Distinct,
            Rule::Rising,
            Rule::EvenLengths,
            Rule::MinLength(1),
        ]),
        _ => {}
    }
    let promise = Contract::of(&format!("//! {promise}"));
    if let (Some(least), Some(most)) = (promise.numbers().min(), promise.numbers().max()) {
        rules.push(if least < most {
            Rule::Between(least, most)
        } else {
            Rule::AtMost(most)
        });
    }
    let others = (0..parameters.len()).filter(|other| *other != index && is_number(other));
    rules.extend(others.map(|other| match is_number(&index) {
        true => Rule::Under { gap: 0, other },
        false => Rule::Below(other),
    }));
    rules
}
