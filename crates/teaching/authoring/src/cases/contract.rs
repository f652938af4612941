//! The words of an exercise's contract: what its sentences seem to mean, and phrases to look for.

use super::words::Words;
use crate::answer_regions::Regions;
use wording::Meaning;

const TIES: [&str; 5] = ["tie*", "equal*", "the same", "as long", "several"];
const LIMITED_ORDERS: [&str; 4] = [
    "any order that",
    "any order which",
    "any order in which",
    "any order such",
];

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
        Contract {
            sentences: written.iter().map(|sentence| Words::of(sentence)).collect(),
            meanings: wording::meanings(&written),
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
        let sentence = &self.sentences[index];
        // How the work is done shows in no result.
        let is_of_work = sentence.has(&["algorithm*", "any method", "approach", "technique"])
            || (sentence.opening(1).has(&["which"])
                && sentence.has(&["you ask", "you call", "you make", "you test", "you try"]));
        let is_vetoed = meaning == Meaning::Choice && is_of_work && !sentence.has(&TIES);
        sentence.has(plain_phrases(meaning))
            || (self.meanings[index].contains(&meaning) && !is_vetoed)
    }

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
            && !sentence.has(&["which*", "any of", "any such", "one of"]);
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

    /// Whether it allows some orders, and not all.
    pub fn limits_order(&self) -> bool {
        self.mentions(&LIMITED_ORDERS)
    }

    /// How many lists deep it leaves the order of a result free.
    pub fn frees_order(&self) -> Option<usize> {
        let is_free = |(index, sentence): &(usize, &Words)| {
            (self.means(*index, Meaning::Order) || sentence.has(&LIMITED_ORDERS))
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

    /// Whether it says how often a closure is called.
    pub fn counts_calls(&self) -> bool {
        let limits = [
            "once",
            "never",
            "not",
            "no more",
            "no further",
            "again",
            "only when",
            "only if",
        ];
        let other_verbs = [
            "try",
            "tries",
            "tried",
            "runs",
            "applie*",
            "evaluate*",
            "invoke*",
            "asked",
        ];
        let plain_limits = ["once", "no later", "no further", "never", "again"];
        self.sentences.iter().any(|sentence| {
            (sentence.has(&["call", "calls", "called", "calling"]) && sentence.has(&limits))
                || (sentence.has(&other_verbs) && sentence.has(&plain_limits))
        })
    }

    /// As in "call `test` at most 40 times".
    pub fn most_calls(&self) -> Option<i128> {
        let budgets = self.sentences.iter().filter_map(|sentence| {
            let most = sentence.number_after(&["at most", "more than", "up to", "fewer than"]);
            let is_of_calls = sentence.has(&["call*", "ask*", "evaluat*", "invok*", "quer*"]);
            most.filter(|most| {
                is_of_calls && sentence.number_before(&["times", "calls"]) == Some(*most)
            })
        });
        budgets.filter(|&most| most > 2).max()
    }

    /// Whether no right answer tries a closure on each number of a range.
    pub fn forbids_counting(&self) -> bool {
        self.most_calls().is_some()
            || self.mentions(&["binary search", "bisect*", "halve the", "billions"])
    }

    /// Whether a closure must not meet the same arguments twice.
    pub fn allows_one_call_each(&self) -> bool {
        self.sentences.iter().any(|sentence| {
            sentence.has(&["call*", "evaluat*", "invok*", "comput*"])
                && sentence.has(&["once for", "once per", "once on", "once with", "twice"])
        })
    }

    pub fn speaks_of_bits(&self) -> bool {
        self.mentions(&["bit", "bits"])
    }

    /// Whether not just any closure may be passed as this parameter.
    pub fn restricts_closure(&self, name: &str) -> bool {
        (0..self.sentences.len()).any(|index| self.is_promise_of_closure(index, name))
    }

    pub fn is_promise_of_closure(&self, index: usize, name: &str) -> bool {
        const PROPERTIES: [&str; 14] = [
            "monoton*",
            "associat*",
            "commutat*",
            "transitive",
            "equivalence",
            "strict order*",
            "strict weak",
            "stays true",
            "stays false",
            "then true",
            "then false",
            "from then on",
            "from some",
            "up to some",
        ];
        const OF_PURITY: [&str; 5] = [
            "side effect*",
            "pure",
            "same result",
            "same answer",
            "deterministic",
        ];
        const OF_A_THRESHOLD: [&str; 9] = [
            "once", "whenever", "after", "before", "later", "earlier", "larger", "greater",
            "smaller",
        ];
        let sentence = &self.sentences[index];
        let is_promise =
            self.means(index, Meaning::Promise) || sentence.has(&["assume", "rely", "guarantee*"]);
        let is_of_it = sentence.after_name(name).is_some()
            || (sentence.has(&OF_A_THRESHOLD) && !self.written[index].contains('`'));
        sentence.has(&PROPERTIES) || (is_promise && is_of_it && !sentence.has(&OF_PURITY))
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

/// These always have the meaning, so that a teacher has words to rely on.
fn plain_phrases(meaning: Meaning) -> &'static [&'static str] {
    match meaning {
        Meaning::Promise => &["you may assume"],
        Meaning::Choice => &["any of them will do", "both fine", "both right"],
        Meaning::Order => &["order you like"],
        Meaning::ErrorText => &["worded as you like"],
    }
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
