//! What only a teacher's grading has: hidden checkpoints, and cases from a private seed.

use crate::week::Lab;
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
    course.teacher(&[&command, more].concat()).expect_code(0)
}

#[test]
fn class_adds_hidden_checkpoints_and_records_again_from_a_seed() {
    let course = lab_with_a_narrow_submission().course;
    let score = || course.read("out/grades.csv").lines().nth(1).unwrap()[..5].to_string();
    class(&course, &[]);
    assert_eq!(score(), "ann,1");
    assert!(
        course
            .read("out/reports/ann.txt")
            .contains("double(654_321)")
    );
    class(&course, &["--seed", "7"]);
    assert_eq!(score(), "ann,0");
    course.check("lab").expect_code(0);

    fs::remove_dir_all(course.path("solutions")).unwrap();
    class(&course, &["--seed", "7"]).expect_text("cannot vary the cases of double, triple");
    assert_eq!(score(), "ann,2");
}

#[test]
fn a_gradescope_bundle_has_both_and_keeps_the_hidden_call_secret() {
    let course = lab_with_a_narrow_submission().course;
    testkit::copy_folder(&repository().join("crates"), &course.path("crates"));
    fs::copy(repository().join("Cargo.toml"), course.path("Cargo.toml")).unwrap();
    course
        .teacher(&["gradescope", "lab", "--out", "bundle.zip", "--seed", "7"])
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
        results.contains("hidden checkpoints") && !results.contains("654"),
        "{results}"
    );
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&results).unwrap()["score"],
        0
    );
}
