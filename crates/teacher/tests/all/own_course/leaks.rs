//! Every command stops at a leak, and an update takes one back.

use super::{course_of, hand_out};
use std::fs;
use tempfile::tempdir;
use testkit::{Run, files_below};

const DOUBLE: &str = "solutions/w/src/todo01_double.rs";

#[test]
#[ignore = "slow"]
fn a_stray_copy_or_a_marker_in_another_spelling_is_never_generated() {
    let course = course_of("Mine", &["w"]);
    let (solution, starter) = (course.read(DOUBLE), course.read("checks/w/starter.txt"));
    let marked =
        |begin: &str, end: &str| format!("pub fn helper() -> i32 {{\n{begin}\n1\n{end}\n}}\n");
    let second = |begin, end| solution.clone() + &marked(begin, end);
    for (path, text) in [
        ("solutions/w/double.txt", solution.clone()),
        (
            "solutions/w/src/provided.rs",
            marked("// BEGIN ANSWER", "// END ANSWER"),
        ),
        (DOUBLE, second("// BEGIN SOLUTION", "// END SOLUTION")),
        (DOUBLE, second("/* BEGIN ANSWER */", "/* END ANSWER */")),
        (DOUBLE, second("// BEGIN ANWSER", "// END ANWSER")),
    ] {
        course.write(path, text);
        let found = format!("{path} has an answer marker");
        course
            .teacher(&["generate"])
            .expect_code(2)
            .expect_text(&found);
        course
            .teacher(&["verify", "--no-corpus"])
            .expect_code(1)
            .expect_text(&found);
        assert_eq!(course.read("checks/w/starter.txt"), starter);
        fs::remove_file(course.path(path)).unwrap();
        course.write(DOUBLE, &solution);
    }
}

#[test]
#[ignore = "slow"]
fn marks_and_bundles_among_the_checks_stop_a_handout_but_not_the_marking() {
    let (course, home) = (course_of("Mine", &["w"]), tempdir().unwrap());
    let out = home.path().join("out");
    course.write("in/Ann/todo01_double.rs", course.read(DOUBLE));
    let class = [
        "class",
        "w",
        "in",
        "--out",
        "checks/w/marks",
        "--no-sandbox",
    ];
    course
        .teacher(&["gradescope", "w", "--out", "checks/w/a.zip"])
        .expect_code(0);
    course.teacher(&class).expect_code(0);
    let names_both = |run: Run| {
        run.expect_text("checks/w/marks/ has students' marks")
            .expect_text("checks/w/a.zip has a Gradescope bundle")
    };
    names_both(hand_out(&course, &out, &[]).expect_code(2));
    names_both(
        course
            .teacher(&["verify", "--only", "double"])
            .expect_code(1),
    );
    assert!(!out.exists());
}

#[test]
#[ignore = "slow"]
fn an_update_keeps_its_weeks_and_nothing_that_was_taken_back() {
    let (course, out) = (course_of("Mine", &["a", "b"]), tempdir().unwrap());
    let out = out.path();
    course.write("solutions/seed.toml", "format_version = 1\nseed = \"7\"\n");
    course.write("solutions/a/exam.txt", "On the exam");
    course.write("checks/a/plans.txt", "On the exam");
    course
        .teacher(&["generate", "a"])
        .expect_code(0)
        .expect_text("students get exam.txt");
    hand_out(&course, out, &["--solutions", "a", "--weeks", "a"])
        .expect_code(0)
        .expect_text("names them: checks/a/plans.txt");
    assert!(out.join("exercises/a/exam.txt").exists());

    fs::remove_file(course.path("solutions/a/exam.txt")).unwrap();
    course.teacher(&["generate", "a"]).expect_code(0);
    hand_out(&course, out, &[])
        .expect_code(0)
        .expect_text("which has a.")
        .expect_text("--weeks b");
    assert!(!out.join("checks/b").exists() && !out.join("solutions/seed.toml").exists());
    for file in files_below(out) {
        let text = course::normalise(&fs::read(&file).unwrap());
        assert!(!text.contains("On the exam"), "{file:?}");
    }
}

#[test]
fn hidden_checkpoints_cannot_land_on_another_exercise() {
    let course = course_of("Mine", &["w"]);
    let triple = course.read(DOUBLE).replace("double", "triple");
    course.write("solutions/w/src/todo02_triple.rs", triple);
    let entry = "[[exercise]]\nid = 'todo02'\nname = 'triple'\nkind = 'todo'\n";
    course.write(
        "checks/w/week.toml",
        course.read("checks/w/week.toml") + entry,
    );
    let hidden = "solutions/w/teacher/hidden.toml";
    course.write(
        hidden,
        "[[exercise]]\nid = 'todo01'\ncheckpoints = ['triple(3)']\n",
    );
    let refused = course.teacher(&["generate"]).expect_code(2);
    refused.expect_text("call triple, and never double");
    course.edit(hidden, "todo01", "triple");
    course.teacher(&["generate"]).expect_code(0);
}

#[test]
fn an_answer_with_a_stub_and_no_markers_is_never_generated() {
    let course = course_of("Mine", &["w"]);
    let unmarked = "pub fn is_even(n: i32) -> bool {\n    n % 2 == 0\n    // STUB: todo!()\n}\n";
    course.write(DOUBLE, course.read(DOUBLE) + unmarked);
    let refusal = course.teacher(&["generate"]).expect_code(2);
    refusal.expect_text("todo01_double.rs:15: this `todo!` follows code that is not marked");
}

#[test]
fn lesson_pages_are_searched_too() {
    let course = course_of("Mine", &["w"]);
    let lesson = "exercises/w/README.md";
    course.write(
        lesson,
        course.read(lesson) + "\n```rust\n" + &course.read(DOUBLE) + "```\n",
    );
    let refusal = course.grader(&["lesson", "--html", "pages"]).expect_code(2);
    refusal.expect_text("exercises/w/README.md has an answer marker");
    assert!(!course.path("pages").exists());
}
