//! A person's name, in the forms in which people and platforms write it.

use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug, Default)]
pub struct Name {
    /// In lower case, with the given name first.
    exact: Vec<String>,
    /// The same without accents.
    words: Vec<String>,
}

impl Name {
    pub fn new(text: &str) -> Name {
        let (family, given) = text.split_once(',').unwrap_or(("", text));
        let text = format!("{given} {family}")
            .to_lowercase()
            .replace(['\'', '’'], "");
        let words = |text: String| {
            let words = text.split(|it: char| !it.is_alphanumeric());
            words
                .filter(|it| !it.is_empty())
                .map(str::to_string)
                .collect()
        };
        Name {
            exact: words(text.nfc().collect()),
            words: words(without_accents(&text)),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// The same for the same words in any order.
    pub fn exact_key(&self) -> String {
        sorted(&self.exact)
    }

    pub fn plain_key(&self) -> String {
        sorted(&self.words)
    }

    /// The words run together from each of them on, as in Canvas's `ashann`.
    pub fn run_together(&self) -> impl Iterator<Item = String> {
        let words = &self.words;
        (0..words.len()).map(|at| words[at..].concat() + &words[..at].concat())
    }

    /// Whether this could be a way to write `full`: some of its words, or all of them and more.
    pub fn agrees_with(&self, full: &Name) -> bool {
        let holds = |one: &Name, other: &Name| other.words.iter().all(|it| one.words.contains(it));
        let is_made_of_its_words = self.words.iter().all(|word| is_made_of(word, &full.words));
        !self.is_empty() && !full.is_empty() && (is_made_of_its_words || holds(self, full))
    }

    /// Whether any part of `full` stands in it, as in `birch-lab5` or `bbirch`.
    pub fn mentions(&self, full: &Name) -> bool {
        let is_inside = |part: &String| {
            let length = part.chars().count();
            let is_at_an_end = |word: &String| word.starts_with(part) || word.ends_with(part);
            (self.words.iter())
                .any(|it| (length > 1 && it == part) || (length > 2 && is_at_an_end(it)))
        };
        full.words.iter().any(is_inside)
    }
}

/// Puts Émile beside Emma, and not after Zoe.
pub fn without_accents(text: &str) -> String {
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    text.to_lowercase()
        .nfkd()
        .filter(|it| !is_accent(it))
        .collect()
}

fn sorted(words: &[String]) -> String {
    let mut words = words.to_vec();
    words.sort();
    words.join(" ")
}

fn is_made_of(word: &str, parts: &[String]) -> bool {
    let mut is_reached = vec![false; word.len() + 1];
    is_reached[0] = true;
    for (at, _) in word.char_indices() {
        for part in parts.iter().filter(|it| word[at..].starts_with(*it)) {
            is_reached[at + part.len()] |= is_reached[at];
        }
    }
    is_reached[word.len()]
}
