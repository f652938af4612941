//! The judge of the warm-up `by_frequency`.

use std::cmp::Reverse;

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};

use crate::kit::{Evidence, Symptom, shorter, symptoms};

const EACH_ONCE: &str = "Each letter of the word is listed once, and nothing else is.";
const COMMONEST_FIRST: &str = "No letter comes before a commoner one.";

pub struct ByFrequency;

impl Property for ByFrequency {
    type Input = String;
    type Output = Vec<char>;

    fn inputs(&self, rng: &mut Rng) -> Vec<String> {
        let drawn = [
            "abb",
            "baa",
            "aab",
            "bba",
            "a",
            "",
            "ab",
            "abab",
            "zyzxzy",
            "aabcbcbcc",
        ];
        let mut inputs = Vec::from_iter(drawn.map(String::from));
        for length in 4..28 {
            let mut letter = |_| rng.char('a'..='h').min(rng.char('a'..='h'));
            inputs.push(String::from_iter((0..length).map(&mut letter)));
        }
        inputs.push("a".repeat(100) + &"b".repeat(300));
        inputs
    }

    fn call(&self, word: &String) -> Call {
        Call::new("by_frequency").arg(word)
    }

    fn source(&self, word: &String) -> String {
        format!("by_frequency({word:?})")
    }

    fn verify(&self, word: &String, letters: &Vec<char>) -> Result<(), Broken> {
        let mut listed = letters.clone();
        listed.sort_unstable();
        if listed != alphabet(word) {
            let detail = format!("The letters are {:?}.", alphabet(word));
            return Err(Broken::new(EACH_ONCE, detail));
        }
        match letters
            .windows(2)
            .find(|it| count(word, it[0]) < count(word, it[1]))
        {
            None => Ok(()),
            Some(pair) => {
                let detail = format!("You put {:?} before {:?}.", pair[0], pair[1]);
                Err(Broken::new(COMMONEST_FIRST, detail))
            }
        }
    }

    fn show(&self, word: &String, letters: Option<&Vec<char>>) -> Shown {
        let mut right = alphabet(word);
        right.sort_by_key(|&letter| Reverse(count(word, letter)));
        Shown {
            expected: Some(format!("{right:?}")),
            actual: letters.map(|letters| format!("{letters:?}")),
            picture: Vec::new(),
        }
    }

    fn shrink(&self, word: &String) -> Vec<String> {
        let letters = Vec::from_iter(word.chars());
        Vec::from_iter(shorter(&letters, 0).into_iter().map(String::from_iter))
    }

    fn diagnose(&self, trials: &[Trial<String, Vec<char>>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        let diagnosis = seen.diagnose(SYMPTOMS);
        diagnosis.or_else(|| symptoms::accident(&seen))
    }
}

fn alphabet(word: &str) -> Vec<char> {
    Vec::from_iter(('a'..='z').filter(|&letter| word.contains(letter)))
}

fn count(word: &str, letter: char) -> usize {
    word.matches(letter).count()
}

const SYMPTOMS: &[Symptom<String, Vec<char>>] = &[
    Symptom {
        id: "listed-twice",
        says: "You list a letter more than once.",
        hint: "Finish counting first. Then push each letter of the map once, not each letter of the word.",
        fits: |seen| seen.first_wrong(&|word, letters| letters.len() > alphabet(word).len()),
    },
    Symptom {
        id: "letters-lost",
        says: "Some of the word's letters are missing from your list.",
        hint: "Is every letter counted and pushed, and do you pop until the queue is empty?",
        fits: |seen| seen.first_wrong(&|word, letters| letters.len() < alphabet(word).len()),
    },
    Symptom {
        id: "rarest-first",
        says: "Your list runs from the rarest letter to the commonest.",
        hint: "The queue hands out the lowest priority first. How can a high count be made a low priority?",
        fits: |seen| {
            seen.first_breaks(COMMONEST_FIRST)
                && seen.always(&|word, letters| letters.is_sorted_by_key(|&it| count(word, it)))
        },
    },
    Symptom {
        id: "not-by-count",
        says: "You list the right letters, but not in the order of their counts.",
        hint: "Print your counts. Does each go up by one for every time its letter appears, and is it the priority?",
        fits: |seen| seen.first_breaks(COMMONEST_FIRST),
    },
];
