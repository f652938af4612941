//! What a contract promises of its inputs, and what it leaves to the student.

use super::week::{Lab, MANIFEST};

#[test]
#[ignore = "slow"]
fn an_answer_may_rely_on_each_kind_of_promise() {
    let promised = [
        (
            "`path` always begins with `/`.",
            "depth(path: &str) -> usize",
            "path.matches('/').count()",
            r#"depth("/a/b")"#,
            "path.starts_with('/')",
        ),
        (
            "`size` is a power of two.",
            "low(size: u8) -> u8",
            "size / 2",
            "low(8)",
            "size.is_power_of_two()",
        ),
        (
            "`digit` is in `0..10`.",
            "twice(digit: u8) -> u8",
            "digit * 2",
            "twice(3)",
            "digit < 10",
        ),
        (
            "The rows always have the same length.",
            "area(map: &[Vec<u8>]) -> usize",
            "map.concat().len()",
            "area(&[vec![1]])",
            "map.iter().all(|row| row.len() == map[0].len())",
        ),
        (
            "You may assume that `marks` is not empty, and that it has no duplicates.",
            "kinds(marks: &[u8]) -> usize",
            "marks.len()",
            "kinds(&[2, 1])",
            "BTreeSet::from_iter(marks).len() == marks.len()",
        ),
        (
            "No word is empty.",
            "letters(words: &[&str]) -> usize",
            "words.concat().len()",
            r#"letters(&["a"])"#,
            r#"!words.contains(&"")"#,
        ),
        (
            "Every train leaves later than it arrives.",
            "count(trains: &[(u8, u8)]) -> usize",
            "trains.len()",
            "count(&[(1, 2)])",
            "trains.iter().all(|train| train.0 < train.1)",
        ),
    ];
    let lab = promised
        .iter()
        .fold(Lab::new(), |lab, (contract, header, answer, call, _)| {
            lab.with_contract(
                contract,
                header,
                answer,
                &format!("checkpoints = ['{call}']"),
            )
        });
    let run = lab.generate().expect_code(0);
    assert!(!run.stdout.contains("  ? "), "{run}");
    let answers = promised.map(|(_, header, answer, _, promise)| {
        (
            header.split('(').next().unwrap(),
            format!("assert!({promise}); {answer}"),
        )
    });
    lab.expect_passes(
        answers
            .each_ref()
            .map(|(name, body)| (*name, body.as_str())),
    );
}

#[test]
#[ignore = "slow"]
fn a_promise_that_cannot_be_read_is_asked_about_and_refuses_nobody_meanwhile() {
    let lab = Lab::new().with_contract(
        "Coordinates run from 0 to 7, and you will not be given a piece off the board.",
        "square(x: u8, y: u8) -> u32",
        "u32::from(x) * 8 + u32::from(y)",
        "checkpoints = ['square(3, 3)']",
    );
    lab.generate()
        .expect_code(0)
        .expect_text("not be given a piece")
        .expect_text("any_input = true");
    let relying = "assert!(x < 8 && y < 8); (x * 8 + y).into()";
    lab.expect_passes([("square", relying)]);
    lab.course
        .teacher(&["handout", "out"])
        .expect_code(2)
        .expect_text("has a question");

    lab.course
        .edit(MANIFEST, "checkpoints", "any_input = true\ncheckpoints");
    let run = lab.generate().expect_code(0);
    assert!(!run.stdout.contains("  ? "), "{run}");
    lab.expect_fails([("square", relying, "assertion failed")]);
}

#[test]
#[ignore = "slow"]
fn a_free_choice_among_ties_keeps_its_length() {
    let sorted = "let mut all = list.to_vec(); all.sort_by_key(|item| item / 2);";
    let lab = Lab::new()
        .with_contract(
            "Ties may be broken either way.",
            "least(list: &[u8], count: usize) -> Vec<u8>",
            &format!("{sorted} all.truncate(count); all"),
            "free = ['ties']",
        )
        .generated();
    let dropping = format!("{sorted} all.dedup_by_key(|item| *item / 2); all.truncate(count); all");
    lab.expect_fails([("least", &dropping, "least(")]);
}

#[test]
#[ignore = "slow"]
fn a_returned_closure_may_take_a_slice_or_a_pair_and_huge_results_stop_nothing() {
    let lab = Lab::new()
        .with(
            "adder(more: i32) -> Box<dyn Fn(&[i32]) -> i32>",
            "Box::new(move |list| list.iter().sum::<i32>() + more)",
            "",
        )
        .with(
            "scaler(by: i32) -> Box<dyn Fn(i32, i32) -> i32>",
            "Box::new(move |a, b| a * by + b)",
            "",
        )
        .with(
            "rows(from: u8) -> Box<dyn Iterator<Item = Vec<u8>>>",
            "Box::new((1..).map(move |length| vec![from; length]))",
            "",
        )
        .generated();
    lab.expect_fails([
        (
            "adder",
            "Box::new(move |list| list.iter().take(2).sum::<i32>() + more)",
            "f(&item)",
        ),
        ("scaler", "Box::new(move |a, b| b * by + a)", "f(a, b)"),
        (
            "rows",
            "Box::new((0..).map(move |length| vec![from; length]))",
            "rows(",
        ),
    ]);
}
