//! What only a teacher's grading has: hidden checkpoints, and cases from a private seed.

use super::week::Lab;
use std::fs::{self, File};
use testkit::{Run, TempCourse, repository};

const HIDDEN: &str = "[[exercise]]\nid = 'todo01'\ncheckpoints = ['double(654_321)']\n";
const GENERATOR: &str = "pub fn triple(inputs: &mut harness::Inputs, rng: &mut harness::Rng) {\n\
    for _ in 0..5 { inputs.add(rng.i32(0..100_000)); }\n}";

/// A week, and in `in/ann` answers that pass all that a student can see, and nothing more.
fn lab_with_a_narrow_submission() -> Lab {
    let lab = Lab::new()
        .with("double(n: i32) -> i32", "n * 2", "")
        .with("triple(n: i32) -> i32", "n * 3", "")
        .with_teachers("hidden.toml", HIDDEN)
        .with_teachers("inputs.rs", GENERATOR)
        .generated();
    let record = lab.course.read("checks/lab/cases/todo02.txt");
    let calls = record
        .lines()
        .filter_map(|it| it.strip_prefix("case\ttriple("));
    let seen: Vec<_> = calls.filter_map(|it| it.split(')').next()).collect();
    lab.expect_passes([
        ("double", "assert!(n < 500_000, \"{n}\"); n * 2"),
        (
            "triple",
            &format!(
                "if [{}].contains(&n) {{ n * 3 }} else {{ 0 }}",
                seen.join(", ")
            ),
        ),
    ]);
    testkit::copy_folder(
        &lab.course.path("exercises"),
        &lab.course.path("in/ann/exercises"),
    );
    lab
}

fn class(course: &TempCourse, more: &[&str]) -> Run {
    let command = ["class", "lab", "in", "--out", "out", "--no-sandbox"];
    course.teacher(&[&command, more].concat())
}

fn score(course: &TempCourse) -> String {
    course.read("out/grades.csv").lines().nth(1).unwrap()[..5].to_string()
}

#[test]
fn with_no_flag_a_table_of_the_public_answers_earns_nothing() {
    let course = lab_with_a_narrow_submission().course;
    class(&course, &[])
        .expect_text("todo01 passes the checks that students have, and fails a hidden checkpoint")
        .expect_text("todo02 passes the checks that students have, and fails a private case");
    assert_eq!(score(&course), "ann,0");
    course.check("lab").expect_code(0);
    for path in testkit::files_below(&course.path("out")) {
        let text = fs::read(&path).unwrap();
        assert!(
            !String::from_utf8_lossy(&text).contains("654_321"),
            "{path:?}"
        );
    }
    assert!(!course.read("out/reports/ann.txt").contains("654321"));

    class(&course, &["--show-hidden"]).expect_code(0);
    assert!(
        course
            .read("out/reports/ann.txt")
            .contains("double(654_321)")
    );
    class(&course, &["--public"]).expect_code(0);
    assert_eq!(score(&course), "ann,2");

    fs::remove_dir_all(course.path("solutions")).unwrap();
    class(&course, &[])
        .expect_code(2)
        .expect_text("give --public");
    class(&course, &["--public"]).expect_code(0);
    assert_eq!(score(&course), "ann,2");
}

#[test]
#[ignore = "slow"]
fn the_seed_is_made_once_and_a_folder_keeps_one_that_was_chosen() {
    let course = lab_with_a_narrow_submission().course;
    let report = |options: &[&str]| {
        let run = class(&course, options).expect_code(0);
        (
            course.read("out/reports/ann.txt"),
            run.stdout.contains("assistants need"),
        )
    };
    let (first, is_said) = report(&[]);
    assert!(is_said);
    let seed = course.read("solutions/seed.toml");
    fs::remove_dir_all(course.path("out")).unwrap();
    assert_eq!(report(&[]), (first.clone(), false));

    let chosen = report(&["--seed", "7"]);
    assert_ne!(chosen.0, first);
    assert_eq!(report(&[]), chosen);
    assert_eq!(course.read("solutions/seed.toml"), seed);

    class(&course, &["--seed", "0"])
        .expect_code(2)
        .expect_text("the inputs that students have");
    course.write("solutions/seed.toml", "format_version = 1\nseed = 'soon'\n");
    class(&course, &[])
        .expect_code(2)
        .expect_text("must be a whole number");
}

#[test]
#[ignore = "slow"]
fn a_gradescope_bundle_has_both_and_keeps_the_hidden_call_secret() {
    let course = lab_with_a_narrow_submission().course;
    testkit::copy_folder(&repository().join("crates"), &course.path("crates"));
    fs::copy(repository().join("Cargo.toml"), course.path("Cargo.toml")).unwrap();
    course
        .teacher(&["gradescope", "lab", "--out", "bundle.zip"])
        .expect_code(0);
    let mut bundle = zip::ZipArchive::new(File::open(course.path("bundle.zip")).unwrap()).unwrap();
    bundle.extract(course.path("bundle")).unwrap();
    assert!(!course.path("bundle/course/solutions").exists());

    let grade = [
        "autograde",
        "lab",
        "in/ann",
        "--out",
        "results.json",
        "--course",
        "bundle/course",
    ];
    course.teacher(&grade).expect_code(0);
    let results = course.read("results.json");
    assert!(
        results.contains("hidden checkpoints")
            && !results.contains("654")
            && !results.contains("triple("),
        "{results}"
    );
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&results).unwrap()["score"],
        0
    );
}

#[test]
fn private_cases_go_further_where_students_have_every_modest_one() {
    let power = "assert!(n < 60); 1 << n";
    let lab = Lab::new()
        .with("power(n: u32) -> u64", power, "")
        .generated();
    lab.expect_passes([("power", "if n < 20 { 1 << n } else { 0 }")]);
    let course = lab.course;
    testkit::copy_folder(&course.path("exercises"), &course.path("in/ann/exercises"));
    class(&course, &["--seed", "7"]).expect_text("fails a private case");
}
