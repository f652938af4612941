//! The words of an exercise's contract: what its sentences seem to mean, and phrases to look for.

mod closures;
mod freedoms;

use super::words::Words;
use crate::answer_regions::Regions;
use wording::Meaning;

const TIES: [&str; 5] = ["tie*", "equal*", "the same", "as long", "several"];

pub struct Contract {
    sentences: Vec<Words>,
    /// Each sentence as it is written.
    written: Vec<String>,
    meanings: Vec<Vec<Meaning>>,
    prose: String,
    /// All of the solution's file that students see.
    pub given: String,
}

impl Contract {
    pub fn of(solution: &str) -> Contract {
        let lines = solution.lines().map(str::trim_start);
        let lines = lines.filter_map(|line| line.strip_prefix("//!").or(line.strip_prefix("///")));
        let lines: Vec<&str> = lines.collect();
        let text = lines.iter().map(|line| match line.trim() {
            "" => ". ".to_string(),
            heading if heading.starts_with('#') => ". ".to_string(),
            item if item.starts_with("- ") || item.starts_with("* ") => format!(". {item} "),
            prose => format!("{prose} "),
        });
        let text = String::from_iter(text).replace("; ", ". ");
        let written = text.split(". ").map(str::trim);
        let written = Vec::from_iter(written.filter(|sentence| !sentence.is_empty()));
        let prose = Vec::from_iter(lines.iter().map(|line| line.trim())).join(" ");
        let sentences = Vec::from_iter(written.iter().map(|sentence| Words::of(sentence)));
        let weighed = sentences.iter().zip(wording::meanings(&written));
        let meanings = weighed
            .map(|(sentence, found)| meanings_of(sentence, &found))
            .collect();
        Contract {
            sentences,
            meanings,
            written: written.into_iter().map(str::to_string).collect(),
            given: prose.clone() + &Regions::of(solution).outside(solution),
            prose,
        }
    }

    pub fn sentences(&self) -> &[Words] {
        &self.sentences
    }

    /// The sentence at this index, as the teacher wrote it.
    pub fn written(&self, index: usize) -> &str {
        &self.written[index]
    }

    pub fn mentions(&self, phrases: &[&str]) -> bool {
        self.sentences.iter().any(|sentence| sentence.has(phrases))
    }

    /// The texts that it quotes and that could be inputs, such as `1,5-7` or "a b".
    pub fn examples(&self) -> impl Iterator<Item = &str> {
        const MAX_EXAMPLES: usize = 6;
        let quoted = |mark| self.prose.split(mark).skip(1).step_by(2);
        let is_no_code = |text: &&str| {
            text.contains(|letter: char| letter.is_ascii_digit())
                && !text.contains(['"', '(', '['])
                && !text.contains("..")
        };
        let examples = quoted('"').chain(quoted('`').filter(is_no_code));
        examples
            .filter(|text| (3..=60).contains(&text.len()))
            .take(MAX_EXAMPLES)
    }

    pub fn numbers(&self) -> impl Iterator<Item = i128> {
        let words = self.sentences.iter().flat_map(Words::list);
        words.filter_map(|word| word.parse().ok())
    }

    pub fn means(&self, index: usize, meaning: Meaning) -> bool {
        self.meanings[index].contains(&meaning)
    }

    pub fn asks_for_exact_size(&self) -> bool {
        let mut sentences = self.sentences.iter();
        sentences.any(|sentence| sentence.has(&["size_hint"]) && sentence.has(&["exact*"]))
    }

    /// Whether all of the work must be under way at once.
    pub fn asks_for_overlap(&self) -> bool {
        self.mentions(&["same time", "all at once", "concurrent*", "in parallel"])
            && !self.mentions(&["at most", "no more than", "at a time", "limit*", "up to"])
    }

    pub fn asks_for_laziness(&self) -> bool {
        self.mentions(&["lazy", "lazily", "endless", "infinite*"])
    }

    pub fn speaks_of_bits(&self) -> bool {
        self.mentions(&["bit", "bits"])
    }

    /// Whether the largest numbers of a type are part of the task.
    pub fn speaks_of_overflow(&self) -> bool {
        const TYPES: [&str; 8] = ["i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64"];
        const DENIALS: [&str; 15] = [
            "always fit*",
            "will fit",
            "guarantee*",
            "everything fits",
            "result fits",
            "nothing overflows",
            "no overflow",
            "never overflow*",
            "will not overflow",
            "t overflow",
            "cannot overflow",
            "does not overflow",
            "assum*",
            "ignore",
            "worry",
        ];
        let of_types = TYPES.map(|name| {
            [
                format!("any {name}"),
                format!("{name} max"),
                format!("{name} min"),
            ]
        });
        let fitting = TYPES.map(|name| {
            ["fit in", "fits in", "fit in a", "fit in an"].map(|words| format!("{words} {name}"))
        });
        let of_types = Vec::from_iter(
            (of_types.iter().flatten().chain(fitting.iter().flatten())).map(String::as_str),
        );
        let words = [
            "overflow*",
            "not fit",
            "t fit",
            "saturat*",
            "huge",
            "very large",
            "too large for",
            "too big for",
        ];
        (self.sentences.iter()).any(|sentence| {
            let reads_any = sentence.has(&["parse"]) && sentence.has(&TYPES);
            (sentence.has(&words) || sentence.has(&of_types) || reads_any)
                && !sentence.has(&DENIALS)
        })
    }
}

/// What the weights have `found` in the sentence, set right by plain phrases.
fn meanings_of(sentence: &Words, found: &[Meaning]) -> Vec<Meaning> {
    // How the work is done shows in no result.
    let is_of_work = sentence.has(&["algorithm*", "any method", "approach", "technique"])
        || (sentence.opening(1).has(&["which"])
            && sentence.has(&["you ask", "you call", "you make", "you test", "you try"]));
    let is_found = |meaning: Meaning| match meaning {
        Meaning::Choice if is_of_work && !sentence.has(&TIES) => false,
        Meaning::Choice if found.is_empty() => frees_a_result(sentence),
        _ => found.contains(&meaning),
    };
    let all = Meaning::ALL.into_iter();
    all.filter(|&meaning| sentence.has(plain_phrases(meaning)) || is_found(meaning))
        .collect()
}

/// As in "the shape of the result is up to you", or "that may be any member".
fn frees_a_result(sentence: &Words) -> bool {
    let is_free = sentence.has(&["up to you", "your choice", "unspecified", "not matter"]);
    let may_be_any = sentence.after("may be any").is_some_and(|rest| {
        !rest.opening(2).has(&[
            "type", "text", "string", "number", "integer", "length", "size", "value",
        ])
    });
    may_be_any || (is_free && sentence.has(&["result*", "returned", "shape", "arrangement"]))
}

/// These always have the meaning, so that a teacher has words to rely on.
fn plain_phrases(meaning: Meaning) -> &'static [&'static str] {
    match meaning {
        Meaning::Promise => &["you may assume"],
        Meaning::Choice => &["any of them will do", "both fine", "both right"],
        Meaning::Order => &["order you like"],
        Meaning::ErrorText => &["worded as you like"],
    }
}
