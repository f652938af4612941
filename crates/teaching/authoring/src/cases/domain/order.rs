//! Finds what a contract says of the order of a list, or of the arguments of a run of calls.

use super::reading::has_condition;
use crate::cases::contract::Contract;
use crate::cases::words::Words;
use wording::Meaning;

const NEVER_DOWN: [&str; 13] = [
    "earlier call*",
    "previous call*",
    "last call",
    "call before",
    "backwards",
    "never decreas*",
    "not decreas*",
    "non decreasing",
    "increasing",
    "monoton*",
    "only go up",
    "only goes up",
    "only moves forward",
];

/// Whether it promises that some argument never goes down from one call to the next.
pub fn has_advancing(contract: &Contract) -> bool {
    let mut sentences = contract.sentences().iter().enumerate();
    sentences.any(|(index, sentence)| {
        contract.means(index, Meaning::Promise) && sentence.has(&NEVER_DOWN)
    })
}

/// Whether a method's argument, such as a time, never goes down from one call to the next.
pub fn is_advancing(contract: &Contract, name: &str) -> bool {
    let is_time = ["now", "time", "timestamp", "tick"].contains(&name)
        && !contract.mentions(&["out of order", "earlier than"]);
    let is_promised = |sentence: &Words| {
        sentence.after_name(name).is_some() && sentence.has(&NEVER_DOWN) && !has_condition(sentence)
    };
    is_time || contract.sentences().iter().any(is_promised)
}

/// Whether it must then also be past all that came before.
pub fn advances_strictly(contract: &Contract) -> bool {
    contract.mentions(&["strictly", "later than", "greater than the"])
        && !contract.mentions(&["never later", "no later", "not later", "or equal"])
}

/// What the contract says of the order of a list that a function takes.
#[derive(PartialEq)]
pub enum Sorting {
    Unmentioned,
    /// It may be speaking of the result.
    Mentioned,
    Promised,
}

pub fn sorting(contract: &Contract, name: &str) -> Sorting {
    const SORTED: [&str; 7] = [
        "sorted",
        "rising",
        "ascending",
        "increasing",
        "decreasing",
        "descending",
        "falling",
    ];
    const LISTS: [&str; 7] = [
        "slice*",
        "list*",
        "input*",
        "array*",
        "vec*",
        "sequence*",
        "numbers",
    ];
    let is_promise = |clause: Words, is_subject: bool| {
        let words = clause.list();
        let window = |start: usize, end: usize| {
            Words::from_list(words[start..end.min(words.len())].iter().copied())
        };
        (0..words.len())
            .filter(|&at| window(at, at + 1).has(&SORTED))
            .any(|at| {
                let (before, near, after) = (
                    window(0, at),
                    window(at.saturating_sub(5), at),
                    window(at + 1, at + 3),
                );
                let is_stated = near.has(&["is", "are", "be", "already", "assum*"])
                    && !before.has(&[
                        "result*",
                        "output",
                        "return*",
                        "if",
                        "whether",
                        "afterwards",
                        "so that",
                        "until",
                    ]);
                let is_of_argument = near.has(&[
                    "in the", "in a", "of the", "of a", "from a", "from the", "given", "takes",
                    "two", "both",
                ]) && (after.has(&LISTS) || after.after_name(name).is_some());
                let is_aside = near.has(&["in"]) && after.has(&["order"]) && words.len() <= 4;
                is_stated || is_of_argument || (is_aside && is_subject)
            })
    };
    if contract.mentions(&["unsorted", "not sorted", "not be sorted", "not necessarily"])
        || !contract.mentions(&SORTED)
    {
        Sorting::Unmentioned
    } else if contract.sentences().iter().any(|sentence| {
        let is_subject = sentence.opening(2).after_name(name).is_some();
        sentence
            .clauses()
            .any(|clause| is_promise(clause, is_subject))
    }) {
        Sorting::Promised
    } else {
        Sorting::Mentioned
    }
}
