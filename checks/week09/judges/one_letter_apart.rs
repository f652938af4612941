//! The judge of `one_letter_apart`.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Tone, Trial};

use super::{counted, list_panel};
use crate::kit::{Evidence, Symptom, shown, symptoms};

const SAME_LENGTH: &str = "Words of different lengths are never one letter apart.";
const EXACTLY_ONE: &str = "Equally long words are one letter apart if just one position differs.";

/// In how many positions two words differ, if they are equally long.
pub fn differences(first: &str, second: &str) -> Option<usize> {
    let (first, second) = (first.as_bytes(), second.as_bytes());
    let differing = || {
        (0..first.len())
            .filter(|&at| first[at] != second[at])
            .count()
    };
    (first.len() == second.len()).then(differing)
}

/// A word from so few letters that many such words are alike.
pub fn random_word(rng: &mut Rng, letters: &[char], length: usize) -> String {
    String::from_iter((0..length).map(|_| letters[rng.usize(..letters.len())]))
}

pub struct OneLetterApart;

type Input = (String, String);

fn apart((first, second): &Input) -> Option<usize> {
    differences(first, second)
}

impl Property for OneLetterApart {
    type Input = Input;
    type Output = bool;

    fn inputs(&self, rng: &mut Rng) -> Vec<Input> {
        let pairs = "cat-cot cat-bat cat-car a-i cat-cat a-a cat-dog cat-cup cat-act at-to \
            cat-cats cats-cat cat-cots cots-cat at-cat a-it see-set too-to noon-moon zoo-woo \
            lightning-lightping abcdefgh-abcdefgz abcdefgh-abcdefzz abcdefgh-zbcdefgz";
        let pairs = pairs.split_whitespace().filter_map(|it| it.split_once('-'));
        let mut all = Vec::from_iter(pairs.map(|(a, b)| (a.to_owned(), b.to_owned())));
        for round in 0..24 {
            let length = 2 + round / 8;
            let mut word = |length| random_word(rng, &['a', 'z'], length);
            all.push((word(length), word(length + usize::from(round % 4 == 0))));
        }
        all
    }

    fn call(&self, (first, second): &Input) -> Call {
        Call::new("one_letter_apart").arg(first).arg(second)
    }

    fn source(&self, (first, second): &Input) -> String {
        format!("one_letter_apart({first:?}, {second:?})")
    }

    fn verify(&self, words: &Input, &answer: &bool) -> Result<(), Broken> {
        match apart(words) {
            count if answer == (count == Some(1)) => Ok(()),
            None => Err(Broken::new(
                SAME_LENGTH,
                "You say that these are.".to_owned(),
            )),
            Some(count) => {
                let count = counted(count as u64, "position");
                let detail = format!("These differ in {count}, but you say {answer}.");
                Err(Broken::new(EXACTLY_ONE, detail))
            }
        }
    }

    fn show(&self, words: &Input, answer: Option<&bool>) -> Shown {
        let (first, second) = (words.0.as_bytes(), words.1.as_bytes());
        let mark = |at| {
            if first.get(at) == second.get(at) {
                ' '
            } else {
                '^'
            }
        };
        let lines = vec![
            (words.0.clone(), Tone::Plain),
            (words.1.clone(), Tone::Plain),
            (
                String::from_iter((0..first.len().max(second.len())).map(mark)),
                Tone::Focus,
            ),
        ];
        let picture = vec![list_panel("differences", lines)];
        shown(&(apart(words) == Some(1)), answer, picture)
    }

    /// Short real words come first, and read better than anything cut from them.
    fn shrink(&self, _: &Input) -> Vec<Input> {
        Vec::new()
    }

    fn diagnose(&self, trials: &[Trial<Input, bool>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(SYMPTOMS)
            .or_else(|| symptoms::accident(&seen))
    }
}

const SYMPTOMS: &[Symptom<Input, bool>] = &[
    Symptom {
        id: "ignores-length",
        says: "Your code goes wrong only when one word is longer than the other.",
        hint: "Such words are never one letter apart. Do you compare their lengths first?",
        fits: |seen| seen.only_when(&|words| apart(words).is_none()),
    },
    Symptom {
        id: "same-word",
        says: "You count a word as one letter apart from itself.",
        hint: "It differs from itself in no position. Does your test let 0 through?",
        fits: |seen| seen.first_wrong(&|words, _| apart(words) == Some(0)),
    },
    Symptom {
        id: "too-many-differences",
        says: "You say true for words that differ in more than one position.",
        hint: "Do you compare every position, each with the same position in the other word?",
        fits: |seen| seen.first_wrong(&|words, _| apart(words) > Some(1)),
    },
    Symptom {
        id: "misses-difference",
        says: "You say false for words that differ in exactly one position.",
        hint: "Print your count for the call below. Is it of letters that differ, first to last?",
        fits: |seen| seen.first_wrong(&|words, _| apart(words) == Some(1)),
    },
];
