//! Finds the range that a contract gives for a parameter, as in "`month` is 1 to 12".

use super::reading::CONDITIONS;
use super::rule::Rule;
use crate::cases::contract::Contract;
use crate::cases::function::Function;
use crate::cases::shape::Form;
use crate::cases::words::Words;

/// What may stand between the name and the range.
const LINKS: &str = ", is are a an the whole number numbers integer value in within range from \
                     between must will be always runs goes lies of each all";
/// With one of these, the contract says what to do beyond the range.
const BEYOND: [&str; 9] = [
    "any other",
    "anything else",
    "otherwise",
    "outside",
    "invalid",
    "of range",
    "clamp*",
    "beyond",
    "not valid",
];

pub fn rule(contract: &Contract, function: &Function, index: usize) -> Option<Rule> {
    let parameter = &function.parameters[index];
    let mut parts = parameter.shape.descendants().into_iter();
    parts.find(|part| matches!(part.form, Form::Int { .. }))?;
    let is_handled = |sentence: &Words| {
        sentence.has(&BEYOND)
            && sentence.has(&["none", "err*", "false", "clamp*", "give*", "return*"])
    };
    if contract.sentences().iter().any(is_handled) {
        return None;
    }
    let name = parameter.name.trim_start_matches('_');
    // As in "entries are between -9 and 9", of a parameter that holds them.
    let of_parts = |sentence: &Words| {
        let subject = sentence
            .list()
            .into_iter()
            .find(|word| !["the", "all"].contains(word))?;
        let is_of_parts = parameter.shape.descendants().len() > 1
            && subject.ends_with('s')
            && !["results", "returns"].contains(&subject)
            && function
                .parameters
                .iter()
                .all(|other| other.name != subject);
        range(sentence, subject).filter(|_| is_of_parts)
    };
    let mut sentences = contract.sentences().iter();
    let (least, most) =
        sentences.find_map(|sentence| range(sentence, name).or(of_parts(sentence)))?;
    Some(Rule::Between(least, most))
}

fn range(sentence: &Words, name: &str) -> Option<(i128, i128)> {
    let words = sentence.list();
    let mut places = (0..words.len()).filter(|&at| words[at].trim_start_matches('`') == name);
    places.find_map(|at| {
        let clause = words[..at].rsplit(|word| *word == ",").next()?;
        if Words::from_list(clause.iter().copied()).has(&CONDITIONS) {
            return None;
        }
        let number = |word: &str| word.parse::<i64>().ok().map(i128::from);
        let is_link = |word: &&str| LINKS.split_whitespace().any(|link| link == *word);
        let rest = Vec::from_iter(words[at + 1..].iter().copied().skip_while(is_link));
        let (least, most, after) = match (clause, &rest[..]) {
            ([.., least, "<="], ["<=", most, after @ ..]) => (least, most, after),
            (
                _,
                [
                    least,
                    "to" | "and" | "through" | "=" | "until",
                    most,
                    after @ ..,
                ],
            )
            | (_, [least, "up", "to", most, after @ ..])
            | (_, [least, most, after @ ..]) => (least, most, after),
            _ => return None,
        };
        let is_length = Words::from_list(after.iter().copied().take(2)).has(&[
            "items", "elements", "long", "digits", "bytes", "numbers", "values",
        ]);
        let most = number(most)? - i128::from(rest.get(1) == Some(&"until"));
        Some((number(least)?, most)).filter(|(least, most)| least < most && !is_length)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(words: &str, name: &str) -> Option<(i128, i128)> {
        range(&Contract::of(&format!("//! {words}")).sentences()[0], name)
    }

    #[test]
    fn a_range_is_read_however_it_is_written() {
        for words in [
            "`month` is 1 to 12 and `day` is 1 to 31",
            "The given month: `month` is between 1 and 12",
            "`month` (1-12) and a year",
            "`month` is in `1..=12`",
            "`month` is in `1..13`",
            "It takes a `month` from 1 to 12",
            "Assume `1 <= month <= 12`",
        ] {
            assert_eq!(found(words, "month"), Some((1, 12)), "{words}");
        }
        assert_eq!(found("`tilt` runs from -90 to 90", "tilt"), Some((-90, 90)));
    }

    #[test]
    fn a_condition_and_a_length_are_no_ranges() {
        assert_eq!(found("If `age` is 13 to 19, it is true", "age"), None);
        assert_eq!(found("`list` is 1 to 9 items long", "list"), None);
    }
}
