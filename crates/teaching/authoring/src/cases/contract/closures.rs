//! What a contract says of a closure: what it may be, and how often it is called.

use super::Contract;
use wording::Meaning;

impl Contract {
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
            "attempt*",
        ];
        let plain_limits = ["once", "twice", "no later", "no further", "never", "again"];
        self.sentences.iter().any(|sentence| {
            (sentence.has(&["call", "calls", "called", "calling"]) && sentence.has(&limits))
                || (sentence.has(&other_verbs) && sentence.has(&plain_limits))
                || sentence.has(&[
                    "it stops",
                    "stop at",
                    "stops at",
                    "stop after",
                    "stops after",
                    "stop as soon",
                    "stops as soon",
                ])
        }) || self.fixes_calls()
    }

    /// Whether it says just which calls are made, as that of a cache does.
    pub fn fixes_calls(&self) -> bool {
        self.sentences.iter().any(|sentence| {
            sentence.has(&["call", "calls", "called"])
                && sentence.has(&["exactly when", "and only when", "if and only if"])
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
        sentence.has(&PROPERTIES)
            || (is_promise
                && is_of_it
                && !sentence.has(&OF_PURITY)
                && !sentence.has(&["called", "call"]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_of_calls_is_a_limit_only_where_calls_are_counted() {
        for (words, most) in [
            ("Call `test` at most 40 times.", Some(40)),
            ("Make no more than 12 calls of `test`.", Some(12)),
            ("Call `test` on at most 40 items.", None),
            ("A word comes at most 40 times.", None),
        ] {
            let contract = Contract::of(&format!("//! {words}"));
            assert_eq!(contract.most_calls(), most, "{words}");
        }
    }

    #[test]
    fn a_promise_restricts_a_closure_unless_every_closure_keeps_it() {
        for (words, restricts) in [
            (
                "You may assume that every version after a bad one is bad too.",
                true,
            ),
            ("You may assume that `test` is true for some number.", true),
            ("You may assume that `test` has no side effects.", false),
            ("You may assume that `list` is not empty.", false),
        ] {
            let contract = Contract::of(&format!("//! {words}"));
            assert_eq!(contract.restricts_closure("test"), restricts, "{words}");
        }
    }
}
