//! The words of an exercise's contract. They cannot be understood, but a few can be looked for.

use super::words::Words;
use crate::answer_regions::Regions;

/// Those by which a contract leaves something to the student.
const INDIFFERENCE: [&str; 19] = [
    "you please",
    "suits you",
    "up to you",
    "unspecified",
    "not specified",
    "your choice",
    "not matter",
    "t matter",
    "arbitrar*",
    "you like",
    "you want",
    "you wish",
    "irrelevant",
    "not important",
    "t care",
    "not care",
    "is free",
    "are free",
    "yours",
];
const CHOICE: [&str; 11] = [
    "any of",
    "any one",
    "any such",
    "any will",
    "either will",
    "either one",
    "either of",
    "either is",
    "either may",
    "return either",
    "whichever",
];
const TIES: [&str; 8] = [
    "tie*",
    "equal*",
    "several",
    "more than one",
    "same",
    "many",
    "multiple",
    "such",
];
const ANY_ORDER: [&str; 5] = [
    "any order",
    "no particular order",
    "unordered",
    "whatever order",
    "whichever order",
];

pub struct Contract {
    sentences: Vec<Words>,
    /// Each sentence as it is written.
    written: Vec<String>,
    prose: String,
    /// All of the solution's file that students see.
    pub given: String,
}

impl Words {
    /// Whether it says, of results, that more than one is right.
    fn is_offer(&self) -> bool {
        const SEVERAL: [&str; 5] = ["several", "more than one", "multiple", "tie*", "any such"];
        const ALIKE: [&str; 5] = ["equal*", "many", "as good", "as long", "any valid"];
        let is_plain =
            self.has(&[
                "both fine",
                "both accepted",
                "both correct",
                "both right",
                "whichever you",
                "whichever one you",
                "whichever suits",
                "return whichever",
                "does not matter which",
                "which one is up to you",
                "any free",
                "any available",
                "any valid",
                "any one of",
                "any one will",
                "any one is",
            ]) && !self.has(&["order", "whichever is", "whichever comes", "whichever has"]);
        let is_of_words = self.has(&["order*", "message*", "wording", "field*"]);
        is_plain
            || (self.has(&["whichever"]) && self.is_indifferent() && !is_of_words)
            || self.offers_any_best()
            || (self.has(&SEVERAL) && (self.is_free() || self.has(&["any"])))
            || (self.has(&["which"])
                && self.is_indifferent()
                && !is_of_words
                && !self.has(&[
                    "how",
                    "call*",
                    "method",
                    "algorithm",
                    "error*",
                    "you make",
                    "you try",
                    "you use",
                    "you visit",
                    "you test",
                ]))
            || (self.has(&ALIKE) && self.is_free() && !is_of_words)
    }

    fn is_indifferent(&self) -> bool {
        self.has(&INDIFFERENCE) || (self.has(&["neither"]) && self.has(&["matter*"]))
    }

    fn is_free(&self) -> bool {
        self.is_indifferent() || self.has(&CHOICE) || self.list().last() == Some(&"either")
    }

    fn offers_any_best(&self) -> bool {
        const BEST: [&str; 11] = [
            "largest", "smallest", "longest", "shortest", "cheapest", "best", "optimal", "maximal",
            "minimal", "maximum", "minimum",
        ];
        BEST.iter().any(|best| self.has(&[&format!("any {best}")]))
    }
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
        let written = Vec::from_iter(text.split(". ").map(str::to_string));
        let prose = Vec::from_iter(lines.iter().map(|line| line.trim())).join(" ");
        Contract {
            sentences: written.iter().map(|sentence| Words::of(sentence)).collect(),
            written,
            given: prose.clone() + &Regions::of(solution).outside(solution),
            prose,
        }
    }

    pub fn sentences(&self) -> &[Words] {
        &self.sentences
    }

    /// The sentence at this index, as the teacher wrote it.
    pub fn written(&self, index: usize) -> &str {
        self.written[index].trim()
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

    pub fn frees_ties(&self) -> bool {
        self.offers_a_choice()
            || self.sentences.iter().any(|sentence| {
                let is_free = sentence.is_free() || sentence.has(&ANY_ORDER);
                (is_free && sentence.has(&TIES))
                    || sentence.has(&["any of them", "any one of", "any will do"])
            })
    }

    /// Whether it says in so many words that there may be several right results.
    pub fn offers_a_choice(&self) -> bool {
        self.offers().next().is_some()
    }

    /// The sentences that say so.
    pub fn offers(&self) -> impl Iterator<Item = &Words> {
        self.sentences.iter().filter(|sentence| sentence.is_offer())
    }

    /// Whether an offer names this method, or follows a sentence that opens with it.
    pub fn offers_a_choice_in(&self, method: &str) -> bool {
        let mut pairs = self.sentences.windows(2);
        self.offers().any(|offer| offer.has(&[method]))
            || pairs.any(|pair| pair[1].is_offer() && pair[0].opening(1).has(&[method]))
    }

    /// Whether any best result will do, which another method may find in quite another place.
    pub fn offers_any_best(&self) -> bool {
        self.sentences.iter().any(Words::offers_any_best)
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
            || (self.mentions(&["longest", "shortest"]) && !self.mentions(&by_more))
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
        self.mentions(&[
            "any order that",
            "any order which",
            "any order in which",
            "any order such",
        ])
    }

    /// How many lists deep it leaves the order of a result free.
    pub fn frees_order(&self) -> Option<usize> {
        let is_free = |sentence: &&Words| {
            let is_of_order = sentence.has(&ANY_ORDER)
                || (sentence.has(&["order*"]) && sentence.is_indifferent());
            let is_of_input = sentence.has(&[
                "call*",
                "given in",
                "arrive*",
                "input",
                "come in",
                "comes in",
                "joined",
                "separated",
                "written",
            ]) && !sentence.has(&["return*", "result*", "may come", "groups"]);
            is_of_order
                && !sentence.has(&["tie*"])
                && (!sentence.has(&["equal*"])
                    || sentence
                        .after("order")
                        .is_some_and(|rest| rest.has(&["equal*"])))
                && !sentence.has(&["same score", "same count"])
                && !is_of_input
        };
        let sentence = self.sentences.iter().find(is_free)?;
        let is_deep = sentence.has(&["within", "inside", "in each", "so may", "so is", "nor"])
            && !sentence.has(&["but", "keep*", "while"]);
        Some(1 + usize::from(is_deep))
    }

    pub fn frees_error_text(&self) -> bool {
        self.sentences.iter().any(|sentence| {
            let is_free = sentence.is_indifferent() || sentence.has(&["any message", "your own"]);
            is_free && sentence.has(&["message*", "wording", "word the", "text"])
        })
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

    /// Whether not just any closure may be passed.
    pub fn restricts_closures(&self) -> bool {
        let is_promise = |sentence: &Words| {
            sentence.has(&["assume", "rely", "guarantee*"])
                && sentence.has(&["once", "whenever", "every larger", "all larger"])
        };
        self.sentences.iter().any(is_promise)
            || self.mentions(&[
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
            ])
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
                true,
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
