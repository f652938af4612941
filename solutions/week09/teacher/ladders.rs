//! Lists of words for `word_ladder`.

use harness::{Inputs, Rng};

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

pub fn add(inputs: &mut Inputs, rng: &mut Rng) {
    for text in WRITTEN {
        let words: Vec<&str> = text
            .split([':', ' '])
            .filter(|word| !word.is_empty())
            .collect();
        inputs.add((&words[2..], words[0], words[1])).show_first();
    }
    inputs.add_listed(include_str!("word_ladder.txt"));
    for round in 0..24 {
        let letters = &['a', 'n', 'o', 't'][..3 + round % 2];
        let length = 3 - round % 2;
        let mut words: Vec<String> = (0..6 + round / 2)
            .map(|_| random_word(rng, letters, length))
            .collect();
        let (from, to) = (words[0].clone(), words[1].clone());
        if round % 3 == 0 {
            words.extend([length - 1, length + 1].map(|length| random_word(rng, letters, length)));
        }
        rng.shuffle(&mut words);
        inputs.add((words, from, to)).show_first();
    }
    inputs.add(diamonds()).show_first();
    inputs.add(longest_chain()).show_first();
    inputs.add_rare(|inputs, number| {
        if let Some(ladder) = numbered(number) {
            inputs.add(ladder);
        }
    });
}

type Ladder = (Vec<String>, String, String);

/// From "aa" to "zz", each of the 51 is one letter from the one before it.
fn half(number: u8) -> String {
    let letters = [number / 2, number.div_ceil(2)];
    letters
        .map(|letter| char::from(b'a' + letter))
        .iter()
        .collect()
}

/// As many words as the contract allows, and the only chain takes them all.
fn longest_chain() -> Ladder {
    let word = |step: u8| half(step.min(50)) + &half(step.saturating_sub(50));
    ((0..100).map(word).collect(), word(0), word(99))
}

/// A row of diamonds, through every letter of the alphabet: 76 words with 2^25 shortest chains.
fn diamonds() -> Ladder {
    let word = |x: u8, y: u8| half(x) + &half(y + 25);
    let mut words = vec![word(25, 25)];
    for x in 0..25 {
        words.extend([word(x, x), word(x + 1, x), word(x, x + 1)]);
    }
    let (from, to) = (word(0, 0), word(25, 25));
    (words, from, to)
}

/// A word from so few letters that many such words are alike.
fn random_word(rng: &mut Rng, letters: &[char], length: usize) -> String {
    (0..length)
        .map(|_| letters[rng.usize(..letters.len())])
        .collect()
}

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
    Some((words, from, to))
}
