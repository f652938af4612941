//! How an answer's cost grows, and slow code beside endless code.

use super::week::{Lab, MANIFEST, marked};

const DISTINCT: &str = "distinct(list: &[i32]) -> usize";
const HASHING: &str = "HashSet::<&i32>::from_iter(list).len()";
const SCANNING: &str = "let mut seen = Vec::new();\nfor item in list {\n\
                        if !seen.contains(item) { seen.push(*item) }\n}\nseen.len()";

fn distinct() -> Lab {
    Lab::new()
        .with(DISTINCT, HASHING, "growth = 'n log n'")
        .generated()
}

#[test]
fn a_hidden_quadratic_fails_with_its_line_and_a_plot_and_a_tree_passes() {
    let lab = distinct();
    let [verdict] = lab.verdicts([("distinct", SCANNING)]);
    assert_eq!(verdict["cause"], "too_much_work");
    let message = verdict["message"].as_str().unwrap();
    for part in [
        "twice the input took 4.0 times the steps",
        "2,048",
        "O(n log n)",
    ] {
        assert!(message.contains(part), "{message}");
    }
    if cfg!(target_os = "linux") {
        assert!(message.contains("if !seen.contains(item)"), "{message}");
    }
    lab.expect_passes([("distinct", "BTreeSet::from_iter(list).len()")]);
    let review = lab.course.grader(&["review"]).expect_code(0);
    review
        .expect_text("Twice the input took 2.")
        .expect_text("2,048");
}

#[test]
#[ignore = "slow"]
fn work_inside_std_is_counted_and_a_precondition_is_not() {
    let lab = Lab::new()
        .with(DISTINCT, HASHING, "growth = 'n'")
        .with(
            "letters(text: &str) -> usize",
            "text.matches('a').count()",
            "growth = 'n'",
        )
        .with(
            "holds(list: &[i32], item: i32) -> bool",
            "assert!(list.is_sorted());\nlist.binary_search(&item).is_ok()",
            "growth = 'log n'",
        )
        .generated();
    lab.expect_passes([
        ("distinct", "let mut all = list.to_vec(); all.sort(); all.dedup(); all.len()"),
        ("letters", "text.chars().filter(|&letter| letter == 'a').count()"),
        ("holds", "assert!(list.is_sorted()); list.get(list.partition_point(|&other| other < item)) == Some(&item)"),
    ]);
    let slow = "Your code is too slow";
    lab.expect_fails([
        ("distinct", "let (mut left, mut seen) = (list.to_vec(), HashSet::new()); while !left.is_empty() { seen.insert(left.remove(0)); } seen.len()", slow),
        ("letters", "(0..text.len()).filter(|&at| text.chars().nth(at) == Some('a')).count()", slow),
        ("holds", "list.contains(&item)", slow),
    ]);
    lab.expect_fails([
        ("distinct", "let mut all = Vec::new(); for item in list { all.push(item); all.sort(); all.dedup(); } all.len()", slow),
        ("letters", "text.chars().enumerate().filter(|&(at, letter)| at < text.chars().count() && letter == 'a').count()", slow),
    ]);
}

#[test]
#[ignore = "slow"]
fn the_class_of_a_type_may_be_that_of_one_call() {
    let queue = format!(
        "pub struct Queue(VecDeque<i32>);\nimpl Queue {{\npub fn new() -> Queue {{ Queue(VecDeque::new()) }}\n\
         pub fn push(&mut self, item: i32) {{ self.0.push_back(item) }}\npub fn pop(&mut self) -> Option<i32> {{\n{}}}\n}}\n",
        marked("self.0.pop_front()")
    );
    let lab = Lab::new().with_file("queue", &queue, "growth = '1'");
    lab.generate()
        .expect_code(0)
        .expect_text("O(1) for each call");
    lab.expect_passes([("queue", "self.0.remove(0)")]);
    let copying = "let first = *self.0.front()?; self.0 = self.0.iter().skip(1).copied().collect(); Some(first)";
    lab.expect_fails([("queue", copying, "n calls of `push`, and then n of `pop`")]);
}

#[test]
#[ignore = "slow"]
fn a_solution_is_held_to_its_class_on_the_inputs_of_its_generator() {
    let generator = "pub fn distinct(inputs: &mut harness::Inputs, _: &mut harness::Rng) {\n\
                     inputs.add([1, 1, 2]);\n\
                     inputs.add_growing(\"the items are even\", |inputs, size| { inputs.add(Vec::from_iter((0..size).map(|at| 2 * at))); });\n}";
    let lab = Lab::new()
        .with(DISTINCT, SCANNING, "growth = 'n'")
        .with_teachers("inputs.rs", generator);
    let refused = lab
        .generate()
        .expect_code(2)
        .expect_text("misses its own `growth`");
    refused.expect_text("Here the items are even.");
    lab.course.edit(MANIFEST, "'n'", "'2^n'");
    lab.generate()
        .expect_code(2)
        .expect_text("no class of growth");
    lab.course.edit(MANIFEST, "'2^n'", "'O(n²)'");
    lab.generate()
        .expect_code(0)
        .expect_text("O(n^2) on 1 kind");
}

#[test]
#[ignore = "slow"]
fn a_class_gets_the_verdict_of_the_students_own_check() {
    let lab = distinct();
    let file = lab.course.file("lab", "distinct");
    for (name, body) in [("Ada", HASHING), ("Bo", SCANNING)] {
        lab.verdicts([("distinct", body)]);
        lab.course
            .write(&format!("in/{name}/{file}"), lab.course.read(&file));
    }
    let arguments = ["class", "lab", "in", "--out", "out", "--no-sandbox"];
    if lab
        .course
        .teacher(&arguments[..5])
        .stderr
        .contains("--no-sandbox")
    {
        lab.course.teacher(&arguments).expect_code(0);
    }
    let grades = lab.course.read("out/grades.csv");
    assert!(
        grades.contains("\nAda,1,") && grades.contains("\nBo,0,"),
        "{grades}"
    );
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn a_compiler_that_cannot_count_fails_nobody_and_says_so() {
    use std::os::unix::fs::PermissionsExt;
    let lab = distinct();
    lab.verdicts([("distinct", SCANNING)]);
    let script = "#!/bin/sh\ncase \"$*\" in *sancov*) echo 'unknown pass' >&2; exit 1;; esac\nexec rustc \"$@\"\n";
    lab.course.write("no-counting", script);
    let rustc = lab.course.path("no-counting");
    std::fs::set_permissions(&rustc, PermissionsExt::from_mode(0o755)).unwrap();
    lab.course.edit(
        &lab.course.file("lab", "distinct"),
        "seen.len()",
        "seen.len() + 0",
    );
    let run = testkit::Run::of(
        lab.course
            .command("grader")
            .env("RUSTC", rustc)
            .arg("check"),
    );
    run.expect_code(0).expect_text("could not be checked");
}

#[test]
#[ignore = "slow"]
fn slow_code_passes_unless_a_limit_is_set_and_is_never_called_endless() {
    let keys = "cases = false\ncheckpoints = ['total(400_000_000)']";
    let lab = Lab::new()
        .with("total(end: u64) -> u64", "end * (end - 1) / 2", keys)
        .generated();
    let slow = "let mut sum = 0u64; for number in 0..end { sum = sum.wrapping_add(number) } sum";
    lab.expect_passes([("total", slow)]);
    let endless =
        "let mut number = 0; while number < end { number = std::hint::black_box(0) } number";
    lab.expect_fails([(
        "total",
        endless,
        "did not finish with optimisation and more time",
    )]);

    lab.course
        .write(MANIFEST, lab.course.read(MANIFEST) + "time_limit = 0.2\n");
    lab.expect_fails([(
        "total",
        slow,
        "It does end, with the right results. But one call may take 0.2 s",
    )]);
    lab.course.edit(MANIFEST, "= 0.2", "= 600");
    lab.generate().expect_code(2).expect_text("from 0.1 to 30");
}
