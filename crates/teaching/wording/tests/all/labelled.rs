//! Reads the model-written, model-labelled sentences in `sentences/`.
//!
//! Each line is a label and a sentence, and an empty line ends a contract. A label is `-`, or has a
//! letter for each meaning: `P`, `C`, `O` and `E`. Files named `usual-…` are worded as came naturally,
//! and those named `varied-…` as unlike each other as could be.

use std::path::Path;
use wording::Meaning;

pub struct Contract {
    /// The name of its file.
    pub source: String,
    pub sentences: Vec<String>,
    pub meanings: Vec<Vec<Meaning>>,
}

impl Contract {
    pub fn texts(&self) -> Vec<&str> {
        self.sentences.iter().map(String::as_str).collect()
    }
}

pub fn contracts() -> Vec<Contract> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/sentences");
    let mut paths = Vec::from_iter(
        folder
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path()),
    );
    paths.sort();
    let mut contracts = Vec::new();
    for path in paths {
        let text = std::fs::read_to_string(&path).unwrap().replace('\r', "");
        for lines in text.split("\n\n") {
            let pairs = lines.lines().filter_map(|line| line.split_once(' '));
            let (meanings, sentences) = pairs
                .map(|(label, sentence)| (meanings_in(label), sentence.to_string()))
                .unzip();
            contracts.push(Contract {
                source: path.file_name().unwrap().to_string_lossy().into_owned(),
                sentences,
                meanings,
            });
        }
    }
    contracts
}

fn meanings_in(label: &str) -> Vec<Meaning> {
    let pairs = "PCOE".chars().zip(Meaning::ALL);
    pairs
        .filter_map(|(letter, meaning)| label.contains(letter).then_some(meaning))
        .collect()
}
