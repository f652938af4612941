//! The general symptoms: words for wrong answers that no teacher foresaw.
//!
//! Each says what was seen, and puts any guess at the cause in its hint.

use super::condition::Fact;
use super::evidence::{Evidence, Telling};
use super::symptoms::{Symptom, Symptoms};
use crate::case::Trial;
use crate::record::Record;
use crate::size::{self, Size};
use anyhow::Result;
use checker::Diagnosis;
use runner::Accident;
use std::sync::LazyLock;

const TRACE_THAT_CASE: &str =
    "Trace the call below by hand. What does the contract ask for in that case?";

/// An input of more items than this is large.
const LARGE: usize = 60;
const LOOK_FOR_A_LIMIT: &str =
    "Is there a fixed limit in your code, or a type such as u8 that is too small?";

static BUILT_IN: LazyLock<Symptoms> = LazyLock::new(|| {
    let mut symptoms = Symptoms::default();
    let added = symptoms.add("general.toml".as_ref(), include_str!("general.toml"));
    added.expect("a test reads it");
    symptoms
});

pub fn habits() -> &'static [Symptom] {
    BUILT_IN.list("habits")
}

pub fn differences() -> &'static [Symptom] {
    BUILT_IN.list("differences")
}

/// Where the small inputs all pass, no guess at another bug is safe.
pub fn only_large(record: &Record, trials: &[Trial], shown: usize) -> Option<Diagnosis> {
    let size = Some(Size::of(&record.entries[shown].call)).filter(|size| size.count > LARGE)?;
    let tried = record.entries.iter().zip(trials);
    // One that was forgiven for meeting a limit is not known to be right.
    let tried = tried.filter(|(_, trial)| trial.outcome.is_ok() || !trial.passed);
    let sizes = Vec::from_iter(tried.map(|(entry, trial)| (Size::of(&entry.call), trial.passed)));
    let failing = sizes.iter().filter(|(_, passed)| !passed);
    let smallest_failing = failing.map(|(size, _)| size.count).min()?;
    let passing = sizes.iter().map(|(size, _)| *size);
    let smaller = Vec::from_iter(passing.filter(|size| size.count < smallest_failing));
    let others = match smaller.iter().max()? {
        largest if largest.has_unit_of(size) => format!("all that were tried with up to {largest}"),
        _ => "the small ones".to_string(),
    };
    let says = format!("Only large inputs go wrong. This one has {size}, and {others} are right.");
    (smallest_failing > LARGE).then(|| Diagnosis::new("large-input", says, LOOK_FOR_A_LIMIT))
}

/// For the first checkpoint that fails, where every recorded case has passed.
pub fn large_checkpoint(source: &str) -> Option<Diagnosis> {
    let length = size::length_in(source).filter(|&length| length > LARGE)?;
    let says = format!(
        "Only a large input goes wrong. This one has a length of {length}, and the smaller ones \
         that were tried are right."
    );
    Some(Diagnosis::new("large-input", says, LOOK_FOR_A_LIMIT))
}

/// Where only the time is wrong, and is too long, in each call that fails.
pub fn no_overlap(evidence: &Evidence, record: &Record) -> Option<Diagnosis> {
    let is_only_slow = |&failure: &usize| {
        let example = evidence.example(failure);
        let names = record.parts.get(&example.function);
        let is_timed =
            names.is_some_and(|names| names.last().is_some_and(|name| name == super::TIME_TAKEN));
        let difference = example.difference();
        is_timed
            && difference
                .is_some_and(|found| found.part == Some(1) && found.actual > found.expected)
    };
    evidence.failures.iter().all(is_only_slow).then(|| {
        Diagnosis::new(
            "no-overlap",
            "Your results are right, but they take too long: some of the work waits for other work.",
            "Each `.await` waits until that one is done. Start them all, and only then wait for them.",
        )
    })
}

/// One value for every input, or one amount by which every number is out.
pub fn constant(evidence: &Evidence) -> Option<Diagnosis> {
    let first = evidence.example(evidence.failures[0]);
    let mut examples: Vec<_> = evidence.examples().collect();
    examples.retain(|example| example.function == first.function);
    let actual = first.actual()?;
    let varies = examples
        .iter()
        .any(|example| example.expected != first.expected);
    if varies
        && examples
            .iter()
            .all(|example| example.actual() == Some(actual))
    {
        return Some(Diagnosis::new(
            "always-the-same",
            format!(
                "You return {:.60} for every input that was tried.",
                actual.to_string()
            ),
            "Does what you return depend on the parameters? Is it the variable that you changed?",
        ));
    }
    let &(right, yours) = first.numbers().first()?;
    let is_out_alike = |&index: &usize| {
        let numbers = evidence.example(index).numbers();
        let is_alike = |&(a, b): &(f64, f64)| ((b - a) - (yours - right)).abs() < 1e-9;
        !numbers.is_empty() && numbers.iter().all(is_alike)
    };
    let is_habit = evidence.failures.len() >= 3 && evidence.failures.iter().all(is_out_alike);
    is_habit.then(|| out_by(yours - right))
}

fn out_by(amount: f64) -> Diagnosis {
    let size = amount.abs() as f32;
    let way = if amount > 0.0 { "high" } else { "low" };
    let id = if size == 1.0 {
        "off-by-one"
    } else {
        "off-by-a-constant"
    };
    Diagnosis::new(
        id,
        format!("Every wrong number that you gave is {size} too {way}."),
        "Look at the value that you start from, and at the first and last time round a loop.",
    )
}

/// The one of the first failure's tags that best tells the failures from the rest.
pub fn tagged(evidence: &Evidence, tags: &[String]) -> Result<Option<Diagnosis>> {
    let best = most_telling(evidence, tags.iter().map(String::as_str), 0.0)?;
    Ok(best.map(|index| only_when(&slug(&tags[index]), &tags[index], TRACE_THAT_CASE)))
}

/// Nobody chose these kinds of input for this exercise, so a good share of them must fail.
pub fn circumstance(evidence: &Evidence) -> Result<Option<Diagnosis>> {
    const MIN_SHARE: f64 = 0.4;
    let facts = CIRCUMSTANCES.iter().map(|(fact, ..)| *fact);
    let best = most_telling(evidence, facts, MIN_SHARE)?.map(|index| CIRCUMSTANCES[index]);
    Ok(best.map(|(id, words, hint)| only_when(id, words, hint)))
}

/// The index of the fact that is least likely to be true of all the failures by chance.
fn most_telling<'a>(
    evidence: &Evidence,
    facts: impl Iterator<Item = &'a str>,
    min_share: f64,
) -> Result<Option<usize>> {
    let mut best: Option<(usize, f64)> = None;
    for (index, name) in facts.enumerate() {
        if let Some(Telling { chance, share }) = evidence.telling(&[Fact::named(name)], "")?
            && share >= min_share
            && best.is_none_or(|(_, lowest)| chance < lowest)
        {
            best = Some((index, chance));
        }
    }
    Ok(best.map(|(index, _)| index))
}

fn only_when(id: &str, words: &str, hint: &str) -> Diagnosis {
    Diagnosis::new(id, format!("In every call that goes wrong, {words}."), hint)
}

/// Kinds of input: the fact that is also the id, words to follow "in every call", and a hint.
pub const CIRCUMSTANCES: &[(&str, &str, &str)] = &[
    (
        "empty-input",
        "an input is empty",
        "It has no first item and no last. What does the contract ask for then?",
    ),
    (
        "single-item",
        "an input has just one item",
        "That item is both the first and the last. How often does your loop run?",
    ),
    ("zero-input", "the input has a 0 in it", TRACE_THAT_CASE),
    (
        "negative-input",
        "the input has a negative number in it",
        "Does a starting value, a comparison or a `%` assume that numbers are positive?",
    ),
    (
        "all-negative-input",
        "a list holds only negative numbers",
        "Does a starting value of 0 assume that some number is at least that?",
    ),
    (
        "repeated-input",
        "the input has the same item more than once",
        "What should happen on a tie, or the second time that you meet an item?",
    ),
    (
        "equal-arguments",
        "two of the arguments are equal",
        "Look at each `<` and `>`. Which way should a tie go?",
    ),
    (
        "capital-input",
        "the input has a capital letter in it",
        "'A' and 'a' are different characters. What does the contract say about case?",
    ),
    (
        "spaced-input",
        "the input has white space in it",
        TRACE_THAT_CASE,
    ),
    (
        "accented-input",
        "the input has a character such as é in it",
        "Such a character takes several bytes. `len()` and `[a..b]` count bytes; `chars()` does not.",
    ),
    ("large-input", "the input is large", LOOK_FOR_A_LIMIT),
];

/// Signs in the message of a panic that beginners meet often, with an id, words and a hint.
const PANICS: [(&[&str], &str, &str, &str); 6] = [
    (
        &["no entry found for key"],
        "missing-key",
        "Your code looks up a key that is not in the map at that moment.",
        "Square brackets panic on a missing key. Should it be there by now, or may it be absent?",
    ),
    (
        &["on a `None` value"],
        "unwraps-none",
        "Your code unwraps an Option that is None.",
        "Go to the line of the panic. What does None mean there, and what should happen then?",
    ),
    (
        &["subtract with overflow"],
        "below-zero",
        "A subtraction in your code gives a number that its type cannot hold.",
        "A usize or u32 cannot be negative. What if the list is empty, or the count is 0?",
    ),
    (
        &["with overflow"],
        "overflows",
        "A number in your code grows too large for its type.",
        "Go to the line of the panic. How large can the numbers there be, and should they be?",
    ),
    (
        &["index out of bounds", "should be < len", "out of range for"],
        "index-past-end",
        "Your code uses a position that is past the end of a list.",
        "Positions run from 0 to len() - 1, and an empty list has none.",
    ),
    (
        &["divide by zero", "divisor of zero"],
        "divides-by-zero",
        "Your code divides by 0.",
        "Go to the line of the panic. When is that number 0, and what should happen then?",
    ),
];

/// Names a panic that beginners meet often.
pub fn of_accident(accident: &Accident) -> Option<Diagnosis> {
    let Accident::Panicked { message, .. } = accident else {
        return None;
    };
    let has_sign = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
    let (_, id, says, hint) = PANICS.into_iter().find(|panic| has_sign(panic.0))?;
    Some(Diagnosis::new(id, says, hint))
}

/// An id made from words: `list-is-sorted` from "list is sorted".
pub fn slug(words: &str) -> String {
    let words = words.to_lowercase();
    let parts = words.split(|letter: char| !letter.is_alphanumeric());
    parts
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("-")
}
