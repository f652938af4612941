//! The jugs are a riddle: only their last hint may say how they are solved.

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
    let manifest = include_str!("../../week09/week.toml");
    let mut exercises = manifest.split("[[exercise]]");
    let jugs = exercises
        .find(|it| it.contains(r#"name = "measure""#))
        .unwrap();
    let hints = jugs.split_once("hints = [").unwrap().1.lines();
    let hints = hints.filter(|line| line.trim_start().starts_with('"'));
    assert_eq!(Vec::from_iter(hints.map(gives_away)), [false, false, true]);

    let solution = include_str!("../../../solutions/week09/src/todo07_measure.rs");
    let for_students = |line: &&str| line.starts_with("//!") || line.contains("STUB");
    assert_eq!(
        solution
            .lines()
            .filter(for_students)
            .find(|it| gives_away(it)),
        None
    );

    for judge in [
        include_str!("../../week09/judges/measure.rs"),
        include_str!("../../week09/judges/route_symptoms.rs"),
    ] {
        let mut messages = judge.lines().filter(|line| line.contains('"'));
        assert_eq!(messages.find(|it| gives_away(it)), None);
    }
}
