//! The jugs are a riddle: only their last hint may say how they are solved.

use std::path::Path;

use grading::diagnosis::Symptoms;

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
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("week09");
    let week = course::Week::read(&folder).unwrap();
    let symptoms = Symptoms::read(&week).unwrap();
    let lists = symptoms
        .lists_of(week.exercise("measure").unwrap())
        .unwrap();
    assert!(lists.own.len() > 20);
    let words = lists
        .own
        .iter()
        .flat_map(|symptom| [&*symptom.says, &symptom.hint]);
    for text in words.chain([include_str!("../../week09/check/jugs.rs")]) {
        assert!(!gives_away(text), "{text}");
    }
}
