//! `requires`, `forbids` and `recursive`.

use super::week::Lab;

fn lab() -> Lab {
    Lab::new()
        .with(
            "largest(list: &[u8]) -> Option<u8>",
            "BinaryHeap::from(list.to_vec()).pop()",
            "requires = ['BinaryHeap | BTreeSet']\nforbids = ['max']",
        )
        .with(
            "total(list: &[u8]) -> u32",
            "match list { [] => 0, [first, rest @ ..] => u32::from(*first) + total(rest) }",
            "recursive = true",
        )
}

#[test]
fn the_stub_states_the_method_and_any_honest_use_of_it_passes() {
    let lab = lab().generated();
    let stub = lab.course.read(&lab.course.file("lab", "largest"));
    assert!(
        stub.contains("must use `BinaryHeap` or its like, and must not use `max`"),
        "{stub}"
    );
    lab.expect_passes([
        ("largest", "use std::collections::BinaryHeap as Heap; fn top(list: &[u8]) -> Option<u8> { Heap::from(list.to_vec()).pop() } top(list)"),
        ("total", "fn even(l: &[u8]) -> u32 { if l.is_empty() { 0 } else { l[0] as u32 + odd(&l[1..]) } } fn odd(l: &[u8]) -> u32 { even(l) } even(list)"),
    ]);
    lab.expect_passes([(
        "largest",
        "// not max\nBTreeSet::from_iter(list).last().map(|it| **it)",
    )]);
}

#[test]
fn right_results_by_another_method_fail() {
    let lab = lab().generated();
    let sorts = "let mut all = list.to_vec(); all.sort(); all.pop()";
    let adds = "list.iter().map(|&it| u32::from(it)).sum()";
    lab.expect_fails([
        (
            "largest",
            &format!("use std::collections::BinaryHeap; {sorts}"),
            "use `BinaryHeap`",
        ),
        ("total", adds, "asks for recursion"),
    ]);
    lab.expect_fails([
        (
            "largest",
            &format!("let unused = BinaryHeap::<u8>::new(); {sorts}"),
            "use `BinaryHeap`",
        ),
        (
            "total",
            &format!("fn never() {{ never() }} {adds}"),
            "asks for recursion",
        ),
    ]);
    lab.expect_fails([(
        "largest",
        "BinaryHeap::from(list.to_vec()).into_iter().max()",
        "uses `max`",
    )]);
}

#[test]
fn a_solution_must_keep_to_its_own_method() {
    let lab = Lab::new().with("double(n: i32) -> i32", "n * 2", "recursive = true");
    let run = lab.generate().expect_code(2);
    assert!(run.stderr.contains("does not keep to the method"), "{run}");
}

#[test]
#[ignore = "slow"]
fn a_forbidden_clone_is_never_advised_and_a_checkpoint_may_end_in_a_loan() {
    let code = "pub fn first(word: &mut String) -> &str {\n// BEGIN ANSWER\nword.push('!'); &word[..1]\n// END ANSWER\n\
                // STUB: let own = std::mem::take(word); *word = own; drop(own); &word[..1]\n}\n";
    let keys = "forbids = ['clone']\ncheckpoints = ['let mut word = \"ab\".to_string(); first(&mut word)']";
    let lab = Lab::new().with_file("first", code, keys).generated();
    let run = lab
        .course
        .grader(&["check", "lab"])
        .expect_text("after the move");
    assert!(!run.stdout.contains("cloning"), "{run}");
    lab.course.edit(
        super::week::MANIFEST,
        "first(&mut word)",
        "first(&mut ward)",
    );
    lab.generate()
        .expect_code(2)
        .expect_text("checks of todo01 first");
}
