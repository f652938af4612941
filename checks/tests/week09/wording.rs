//! The jugs are a riddle: only their last hint may say how they are solved.

use std::path::Path;

use crate::judges::measure::{JUDGE, Jugs};
use crate::judges::puzzle::Puzzle;
use crate::judges::route_symptoms::{general, shapes, special_cases};

const GIVEAWAYS: [&str; 8] = [
    "search", "bfs", "dfs", "queue", "frontier", "graph", "neighbo", "rings",
];

fn gives_away(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| GIVEAWAYS.iter().any(|it| word.starts_with(it)))
}

#[test]
fn only_the_last_hint_says_that_the_jugs_are_a_search() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("week09");
    let week = course::Week::read(&folder).unwrap();
    let jugs = week.exercise("measure").unwrap();
    let hints = week.hints(jugs).unwrap();
    let telling: Vec<bool> = hints.iter().map(|it| gives_away(it)).collect();
    assert_eq!(telling, [false, false, true]);
    assert!(!gives_away(week.stub(jugs)));
}

#[test]
fn no_report_on_the_jugs_says_so() {
    let shared = [special_cases::<Jugs>(), shapes(), general()];
    let own = JUDGE.misreadings.iter().chain(JUDGE.symptoms);
    let symptoms = shared.iter().flatten().chain(own);
    let rules = Jugs::RULES;
    let rules = [rules.begins, rules.ends, rules.legal, rules.best];
    for text in symptoms.flat_map(|it| [it.says, it.hint]).chain(rules) {
        assert!(!gives_away(text), "{text}");
    }
}
