//! The judge of `word_ladder`.

use fastrand::Rng;
use grading::{Call, Panel, Spelled, Tone};

use super::best_route::BestRoute;
use super::puzzle::{Puzzle, RouteSymptom, Rules, moves_panel};
use super::route_symptoms::{first_illegal, first_route, never_moves};
use crate::kit::{Symptom, shorter, without_one};

pub const JUDGE: BestRoute<Ladder> = BestRoute {
    inputs,
    misreadings: MISREADINGS,
    symptoms: SYMPTOMS,
};

#[derive(Clone)]
pub struct Ladder {
    pub words: Vec<String>,
    pub from: String,
    pub to: String,
}

/// `from`, `to`, and then the list.
const WRITTEN: &[&str] = &[
    "cat dot: cat cot dot",
    "cat cot: cat cot",
    "cat bat: bat cat",
    "cat car: cat car",
    "cot cat: cot cat",
    "boo zoo: boo zoo",
    "a i: a i",
    "cat cat: cat",
    "cat cat: cot cat",
    "at at: at it in an",
    "cat dog: cat dog",
    "cat cup: cat cup",
    "cat act: cat act",
    "cat dog: cat cot cut dog",
    "cat cots: cat cots",
    "cats cat: cats cat",
    "cat cats: cat cats",
    "cat dot: dot cot cat",
    "cat dog: cot dog dot cat",
    "cat dot: cat cot cot dot cat",
    "cat cog: cat cots cog cot",
    "cat dot: cat bat cot dot",
    "cat dot: cat cot bat dot",
    "cat hat: cat bat hat",
    "cat hat: hat bat cat",
    "cat dog: cat bat bag bog dog cot dot",
    "cat dog: cot dot dog cat bat bag bog",
    // The only way leads away from the goal first.
    "cat cod: cat bat bet bed bod cod",
    "cat dot: cat cot cut bat bit dot cit",
    "stone shore: stone store shore shone phone",
    "lightning fightping: lightning lightping fightping",
    // The only way leads far from the last word first.
    "aaaa aabb: aaaa caaa ccaa ccba ccbb cabb aabb",
];

/// A row of diamonds, through every letter of the alphabet: 76 words with 2^25 shortest chains.
fn diamonds() -> Ladder {
    let letter = |number: u8| char::from(b'a' + number);
    let half = |x: u8| format!("{}{}", letter(x / 2), letter(x.div_ceil(2)));
    let word = |x: u8, y: u8| half(x) + &half(y + 25);
    let mut words = vec![word(25, 25)];
    for x in 0..25 {
        words.extend([word(x, x), word(x + 1, x), word(x, x + 1)]);
    }
    let (from, to) = (word(0, 0), word(25, 25));
    Ladder { words, from, to }
}

/// A word from so few letters that many such words are alike.
fn random_word(rng: &mut Rng, letters: &[char], length: usize) -> String {
    (0..length)
        .map(|_| letters[rng.usize(..letters.len())])
        .collect()
}

fn inputs(rng: &mut Rng) -> Vec<Ladder> {
    let mut all = Vec::new();
    for text in WRITTEN {
        let mut words: Vec<String> = text.replace(':', "").split(' ').map(String::from).collect();
        let (from, to) = (words.remove(0), words.remove(0));
        all.push(Ladder { words, from, to });
    }
    for round in 0..24 {
        let letters = &['a', 'n', 'o', 't'][..3 + round % 2];
        let length = 3 - round % 2;
        let mut words: Vec<String> = (0..6 + round / 2)
            .map(|_| random_word(rng, letters, length))
            .collect();
        let (from, to) = (words[0].clone(), words[1].clone());
        if round % 3 == 0 {
            words.extend([length - 1, length + 1].map(|it| random_word(rng, letters, it)));
        }
        rng.shuffle(&mut words);
        all.push(Ladder { words, from, to });
    }
    all.push(diamonds());
    all
}

/// In how many positions two words differ, if they are equally long.
fn differences(first: &str, second: &str) -> Option<usize> {
    let (first, second) = (first.as_bytes(), second.as_bytes());
    let differing = (0..first.len()).filter(|&at| first[at] != second[at]);
    (first.len() == second.len()).then(|| differing.count())
}

impl Puzzle for Ladder {
    type Place = String;
    type Output = Option<Vec<String>>;
    const RULES: Rules = Rules {
        begins: "A chain begins with `from`.",
        ends: "A chain ends with `to`.",
        legal: "Each word of a chain is in the list, and one letter from the word before it.",
        best: "The chain must have the fewest changes.",
        step: "change",
    };

    fn numbered(number: u32) -> Option<Ladder> {
        let rng = &mut Rng::with_seed(number.into());
        let (count, letters) = (4 + number / 400, &['a', 'n', 'o', 't'][..rng.usize(3..=4)]);
        if count > 24 {
            return None;
        }
        let mut words: Vec<_> = (0..count).map(|_| random_word(rng, letters, 3)).collect();
        words.sort();
        words.dedup();
        rng.shuffle(&mut words);
        let (from, to) = (rng.choice(&words)?.clone(), rng.choice(&words)?.clone());
        Some(Ladder { words, from, to })
    }

    fn call(&self) -> Call {
        let call = Spelled::new("word_ladder").literal(format!("&{:?}", self.words));
        call.arg(&self.from).arg(&self.to).call()
    }

    fn shrink(&self) -> Vec<Ladder> {
        let mut lists = [shorter(&self.words, 1), without_one(&self.words)].concat();
        lists.retain(|words| words.contains(&self.from) && words.contains(&self.to));
        let ladder = |words| Ladder {
            words,
            ..self.clone()
        };
        lists.into_iter().map(ladder).collect()
    }

    fn places(&self) -> Vec<String> {
        let mut words = self.words.clone();
        words.sort();
        words.dedup();
        words
    }

    fn start(&self) -> String {
        self.from.clone()
    }

    fn is_goal(&self, word: &String) -> bool {
        *word == self.to
    }

    fn moves(&self, word: &String) -> Vec<(String, u32)> {
        let near = self
            .words
            .iter()
            .filter(|it| differences(word, it) == Some(1));
        near.map(|next| (next.clone(), 1)).collect()
    }

    fn draw(&self, title: &str, chain: &[String], tone: Tone) -> Panel {
        moves_panel(title, chain, |before, word| {
            let note = match before.map(|before| differences(before, word)) {
                _ if !self.words.contains(word) => "not in the list".to_owned(),
                None | Some(Some(1)) => return (word.clone(), tone),
                Some(Some(count)) => format!("{count} letters change"),
                Some(None) => "another length".to_owned(),
            };
            (format!("{}  <- {note}", word.escape_debug()), Tone::Focus)
        })
    }
}

const MISREADINGS: &[RouteSymptom<Ladder>] = &[
    Symptom {
        id: "position-never-changed",
        says: "There is a position in the word, the first or the last, that none of your chains changed.",
        hint: "Is every position compared? Check where a loop over the letters starts and stops.",
        fits: |seen| {
            never_moves(seen, &|_, it| it[0].bytes().next() != it[1].bytes().next())
                || never_moves(seen, &|_, it| it[0].bytes().last() != it[1].bytes().last())
        },
    },
    Symptom {
        id: "letter-never-tried",
        says: "There is a letter at one end of the alphabet that none of your chains changed to.",
        hint: "A range written with .. leaves out its last value. Which letters do you try?",
        fits: |seen| {
            let brings = |letter, it: &[String]| {
                it[1].matches(letter).count() > it[0].matches(letter).count()
            };
            ['a', 'z']
                .iter()
                .any(|&letter| never_moves(seen, &|_, it| brings(letter, it)))
        },
    },
    Symptom {
        id: "ignores-length",
        says: "Every call that went wrong had words of different lengths in its list.",
        hint: "Words of different lengths are never one letter apart. Do you compare lengths?",
        fits: |seen| {
            let mixed = |it: &Ladder| it.words.iter().any(|word| word.len() != it.from.len());
            seen.only_when(&|input| mixed(&input.puzzle))
        },
    },
];

const SYMPTOMS: &[RouteSymptom<Ladder>] = &[
    Symptom {
        id: "word-not-in-list",
        says: "Your chain uses a word that is not in the list.",
        hint: "Where do your new words come from, and what checks that they are in `words`?",
        fits: |seen| {
            first_route(seen, &|it, chain| {
                !chain.iter().all(|word| it.puzzle.words.contains(word))
            })
        },
    },
    Symptom {
        id: "ignores-length",
        says: "Your chain joins two words of different lengths.",
        hint: "Words of different lengths are never one letter apart. Do you compare lengths?",
        fits: |seen| first_illegal(seen, &|_, it| it[0].len() != it[1].len()),
    },
    Symptom {
        id: "several-letters",
        says: "Your chain changes more than one letter at a time.",
        hint: "Which two words does your test compare? If it is right, check which word you record as the parent.",
        fits: |seen| first_illegal(seen, &|_, it| differences(&it[0], &it[1]) > Some(1)),
    },
];
