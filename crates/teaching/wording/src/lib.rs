//! Tells which sentences of a contract rule out inputs, or leave a result free.
//!
//! Teachers say these things in more ways than a list of phrases can hold. So each word, pair of
//! words and the like has a weight, and a sentence has a meaning if its weights add up to enough.
//! `examples/train.rs` learns the weights from the sentences in `tests/sentences/`.

mod features;

pub use features::features;

use std::collections::HashMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    /// An answer need not handle some inputs.
    Promise,
    /// More than one result is right.
    Choice,
    /// The items of a result may come in any order.
    Order,
    /// An error may be worded in any way.
    ErrorText,
}

impl Meaning {
    /// As the columns of the weights are.
    pub const ALL: [Meaning; 4] = [
        Meaning::Promise,
        Meaning::Choice,
        Meaning::Order,
        Meaning::ErrorText,
    ];

    /// What the weights must add up to, in hundredths. A freedom that is missed fails right answers,
    /// and one that is imagined costs a line to paste. An imagined promise costs more, and is likelier.
    pub fn threshold(self) -> i32 {
        match self {
            Meaning::Promise => 20,
            Meaning::Choice => -5,
            Meaning::Order | Meaning::ErrorText => -25,
        }
    }
}

static WEIGHTS: LazyLock<HashMap<&str, Vec<i32>>> = LazyLock::new(|| {
    let lines = include_str!("weights.txt").lines();
    let rows = lines.filter_map(|line| line.split_once('\t'));
    let numbers = |weights: &str| weights.split_whitespace().flat_map(str::parse).collect();
    rows.map(|(feature, weights)| (feature, numbers(weights)))
        .collect()
});

/// The meanings of each of a contract's sentences.
pub fn meanings(sentences: &[&str]) -> Vec<Vec<Meaning>> {
    let of_one = |features: Vec<String>| {
        let rows = Vec::from_iter(
            features
                .iter()
                .filter_map(|feature| WEIGHTS.get(&**feature)),
        );
        let total = |meaning: Meaning| rows.iter().map(|row| row[meaning as usize]).sum::<i32>();
        let all = Meaning::ALL.into_iter();
        Vec::from_iter(all.filter(|&meaning| total(meaning) > meaning.threshold()))
    };
    features(sentences).into_iter().map(of_one).collect()
}
