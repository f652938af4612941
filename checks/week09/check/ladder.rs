//! The puzzle of `word_ladder`.

use super::puzzle::{Puzzle, Route, Rules, Solved, as_lists};
use checker::{Example, Panel, Tone};

pub struct Ladder {
    pub words: Vec<String>,
    pub from: String,
    pub to: String,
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
        begins: "A chain must begin with `from`.",
        ends: "A chain must end with `to`.",
        legal: "Each word of a chain must be in the list, and one letter from the word before it.",
        best: "The chain must have the fewest changes.",
        step: "change",
    };

    fn of(call: &Example) -> Option<Self> {
        Some(Ladder {
            words: call.argument(0)?,
            from: call.argument(1)?,
            to: call.argument(2)?,
        })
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
            .filter(|other| differences(word, other) == Some(1));
        near.map(|next| (next.clone(), 1)).collect()
    }

    fn picture(&self, _: &Example, chains: &[Route<String>]) -> Vec<Panel> {
        as_lists(chains, |before, word, tone| {
            let note = match before.map(|before| differences(before, word)) {
                _ if !self.words.contains(word) => "not in the list".to_owned(),
                None | Some(Some(1)) => return (word.clone(), tone),
                Some(Some(count)) => format!("{count} letters change"),
                Some(None) => "another length".to_owned(),
            };
            (format!("{}  <- {note}", word.escape_debug()), Tone::Focus)
        })
    }

    fn fact(name: &str, solved: &Solved<Ladder>, _: Option<&Self::Output>) -> Option<bool> {
        let Ladder { words, from, .. } = &solved.puzzle;
        (name == "mixed-lengths").then(|| words.iter().any(|word| word.len() != from.len()))
    }

    fn is_move_of_kind(&self, kind: &str, pair: &[String]) -> Option<bool> {
        let (before, after) = (&pair[0], &pair[1]);
        let brings = |letter| after.matches(letter).count() > before.matches(letter).count();
        Some(match kind {
            "changes the first letter" => before.bytes().next() != after.bytes().next(),
            "changes the last letter" => before.bytes().last() != after.bytes().last(),
            "changes the length" => before.len() != after.len(),
            "changes several letters" => differences(before, after) > Some(1),
            "brings an a" => brings('a'),
            "brings a z" => brings('z'),
            _ => return None,
        })
    }
}
