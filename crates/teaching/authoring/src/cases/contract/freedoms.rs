//! What a contract leaves to the student: a choice of results, an order, or the words of an error.

use super::{Contract, TIES};
use crate::cases::words::Words;
use wording::Meaning;

impl Contract {
    fn meaning(&self, meaning: Meaning) -> impl Iterator<Item = &Words> {
        let indexes = (0..self.sentences.len()).filter(move |&index| self.means(index, meaning));
        indexes.map(|index| &self.sentences[index])
    }

    pub fn frees_ties(&self) -> bool {
        self.meaning(Meaning::Choice).next().is_some() || self.frees_order_among_ties()
    }

    pub fn frees_order_among_ties(&self) -> bool {
        let mut free = self
            .meaning(Meaning::Order)
            .chain(self.meaning(Meaning::Choice));
        free.any(is_of_order_among_ties)
    }

    fn is_offer(&self, index: usize) -> bool {
        let sentence = &self.sentences[index];
        let is_only_of_order = self.means(index, Meaning::Order)
            && !sentence.has(&["which*", "any of", "any such", "one of", "several"]);
        self.means(index, Meaning::Choice) && !is_only_of_order && !is_of_order_among_ties(sentence)
    }

    /// Whether it says in so many words that there may be several right results.
    pub fn offers_a_choice(&self) -> bool {
        self.offers().next().is_some()
    }

    /// The sentences that say so.
    pub fn offers(&self) -> impl Iterator<Item = &Words> {
        let indexes = (0..self.sentences.len()).filter(|&index| self.is_offer(index));
        indexes.map(|index| &self.sentences[index])
    }

    pub fn offers_more_than_ties(&self) -> bool {
        let of_ties = [
            "tie*",
            "equal*",
            "several",
            "more than one",
            "as long",
            "as good",
            "among",
            "between",
            "which*",
        ];
        self.offers().any(|offer| !offer.has(&of_ties))
    }

    /// The first of them, as the teacher wrote it.
    pub fn written_offer(&self) -> Option<&str> {
        let index = (0..self.sentences.len()).find(|&index| self.is_offer(index))?;
        Some(self.written(index))
    }

    /// Whether an offer names this method, or follows a sentence that opens with it.
    pub fn offers_a_choice_in(&self, method: &str) -> bool {
        let follows_it = |index: usize| self.sentences[index - 1].opening(1).has(&[method]);
        self.offers().any(|offer| offer.has(&[method]))
            || (1..self.sentences.len()).any(|index| self.is_offer(index) && follows_it(index))
    }

    /// As in "180 and -180 are both fine".
    pub fn numbers_on_offer(&self) -> Vec<i128> {
        let listing = self.offers().filter(|offer| offer.has(&["both", "either"]));
        let words = listing.flat_map(Words::list);
        words.filter_map(|word| word.parse().ok()).collect()
    }

    /// Whether any best result will do, which another method may find in quite another place.
    pub fn offers_any_best(&self) -> bool {
        const BEST: [&str; 11] = [
            "largest", "smallest", "longest", "shortest", "cheapest", "best", "optimal", "maximal",
            "minimal", "maximum", "minimum",
        ];
        let is_offered = |best| {
            self.offers()
                .any(|offer| offer.has(&[&format!("any {best}")]))
        };
        BEST.into_iter().any(is_offered)
    }

    /// Whether a best result is one with the fewest or the most items.
    pub fn asks_for_a_length(&self) -> bool {
        let by_count = ["fewest", "as few", "minimum number", "smallest number of"];
        let by_more = [
            "weigh*",
            "cost*",
            "price*",
            "distance*",
            "total",
            "sum",
            "minutes",
            "km",
            "duration*",
            "lengths",
        ];
        let is_counted = |sentence: &Words| {
            let mut counted = by_count.iter().filter_map(|words| sentence.after(words));
            counted.any(|rest| !rest.has(&by_more))
        };
        self.sentences.iter().any(is_counted)
            || self
                .sentences
                .iter()
                .any(|sentence| asks_for_as_many(sentence) && !sentence.has(&by_more))
            || (self.mentions(&["longest", "shortest"]) && !self.mentions(&by_more))
    }

    /// Whether that is the most.
    pub fn asks_for_most(&self) -> bool {
        self.sentences.iter().any(asks_for_as_many) || self.mentions(&["longest"])
    }

    /// Whether it allows some orders, and not all.
    pub fn limits_order(&self) -> bool {
        self.sentences.iter().any(is_limited_order)
    }

    /// How many lists deep it leaves the order of a result free.
    pub fn frees_order(&self) -> Option<usize> {
        let is_free = |(index, sentence): &(usize, &Words)| {
            let is_beside_a_choice =
                self.means(*index, Meaning::Choice) && sentence.has(&["any order"]);
            (self.means(*index, Meaning::Order) || is_beside_a_choice || is_limited_order(sentence))
                && !is_of_order_among_ties(sentence)
        };
        let (_, sentence) = self.sentences.iter().enumerate().find(is_free)?;
        let is_deep = sentence.has(&["within", "inside", "in each", "so may", "so is", "nor"])
            && !sentence.has(&["but", "keep*", "while"]);
        Some(1 + usize::from(is_deep))
    }

    pub fn frees_error_text(&self) -> bool {
        self.meaning(Meaning::ErrorText).next().is_some()
    }

    pub fn asks_for_stability(&self) -> bool {
        let keeps_order = |sentence: &Words| {
            sentence.has(&["tie*", "equal*", "same"])
                && sentence.has(&["order", "first"])
                && sentence.has(&[
                    "keep*",
                    "stay*",
                    "original order",
                    "come first",
                    "comes first",
                ])
        };
        !self.frees_ties()
            && (self.mentions(&["stable", "stably"]) || self.sentences.iter().any(keeps_order))
    }
}

/// As in "any order of the tasks that keeps every rule".
fn is_limited_order(sentence: &Words) -> bool {
    let limits = [
        "that",
        "which",
        "such",
        "provided",
        "as long as",
        "so long as",
    ];
    let rest = sentence.after("any order");
    rest.and_then(|rest| rest.clauses().next())
        .is_some_and(|clause| clause.has(&limits))
        || sentence.has(&[
            "any such order",
            "any valid order",
            "any order , provided",
            "any order , as long as",
            "any order , so long as",
        ])
}

fn asks_for_as_many(sentence: &Words) -> bool {
    sentence.has(&["largest set", "largest number of", "greatest number of"])
        || (sentence.has(&["as many"]) && sentence.has(&["as possible", "as you can"]))
}

/// As in "equal scores may come in any order", and not "in any order: two equal socks give one".
fn is_of_order_among_ties(sentence: &Words) -> bool {
    let mut clauses = sentence.clauses();
    let is_aside = (sentence.after("any order")).is_some_and(|rest| {
        rest.has(&TIES) && !rest.opening(2).has(&["among", "between", "within"])
    });
    !is_aside && clauses.any(|clause| clause.has(&["order*"]) && clause.has(&TIES[..4]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contract(words: &str) -> Contract {
        Contract::of(&format!("//! {words}"))
    }

    #[test]
    fn an_offer_is_known_in_several_wordings() {
        for (words, is_offer) in [
            ("Where two do equally well, either is accepted.", true),
            (
                "There are many good ways, and you may give any of them.",
                true,
            ),
            ("Which member is your choice.", true),
            ("The shape of the tree is up to you.", true),
            ("That may be any member, but it is the same for all.", true),
            ("`name` may be any text.", false),
            ("Which trials you make is up to you.", false),
            ("`Close` shuts whichever door is open.", false),
            ("Which order they come in is up to you.", false),
            ("Return the most that sound during any one tick.", false),
            ("Equal items may come in any order you like.", false),
        ] {
            assert_eq!(contract(words).offers_a_choice(), is_offer, "{words}");
        }
    }

    #[test]
    fn ties_and_order_are_told_apart() {
        for (words, ties, order) in [
            ("If several tie, any of them will do.", true, None),
            (
                "They may be in any order, and if several are as short, any will do.",
                true,
                Some(1),
            ),
            ("On a tie, the first wins.", false, None),
            (
                "One for each pair, in any order: two equal socks give one.",
                false,
                Some(1),
            ),
            ("Lists the keys in any order.", false, Some(1)),
            ("Words with equal counts may be in any order.", true, None),
            (
                "The order of the groups, and within each, is up to you.",
                false,
                Some(2),
            ),
            ("The numbers are given in any order.", false, None),
            ("Call it in whatever order you want.", false, None),
            ("The size of either is a multiple of 8.", false, None),
            ("If both are equal, return either.", true, None),
        ] {
            let contract = contract(words);
            assert_eq!(
                (contract.frees_ties(), contract.frees_order()),
                (ties, order),
                "{words}"
            );
        }
    }
}
