//! A week that is not ready stops no other.

use super::{course_of, grader, hand_out};
use std::fs;
use tempfile::tempdir;
use testkit::TempCourse;

const NEW_EXERCISE: &str = "\n[[exercise]]\nid = \"todo09\"\nname = \"more\"\nkind = \"todo\"\n";

#[test]
#[ignore = "slow"]
fn each_kind_of_draft_gives_its_error_only_when_it_is_asked_for() {
    let course = course_of("Drafts", &["draft", "ready"]);
    let (manifest, starter) = ("checks/draft/week.toml", "checks/draft/starter.txt");
    let (good_manifest, good_starter) = (course.read(manifest), course.read(starter));
    course.write("in/Ann/todo01_double.rs", "// Hers.");
    for (path, text, error) in [
        (manifest, format!("oops\n{good_manifest}"), "week.toml:1"),
        (
            manifest,
            good_manifest.clone() + NEW_EXERCISE,
            "todo09_more",
        ),
        (starter, String::new(), "starter.txt"),
    ] {
        course.write(manifest, &good_manifest);
        course.write(starter, &good_starter);
        course.write(path, text);
        course.solve("ready");
        for args in [&["check"][..], &[]] {
            let run = course.grader(args).expect_code(0);
            assert!(run.stderr.starts_with("Left out draft: "), "{run}");
            assert_eq!(run.stderr.lines().count(), 1, "{run}");
        }
        assert_eq!(course.check("ready").expect_code(0).stderr, "");
        course.check("draft").expect_code(2).expect_text(error);
        course.teacher(&["generate", "ready"]).expect_code(0);
        let class = ["class", "ready", "in", "--out", "marks", "--no-sandbox"];
        course.teacher(&class).expect_code(0);

        let out = tempdir().unwrap();
        hand_out(&course, out.path(), &[])
            .expect_code(0)
            .expect_text("with ready.")
            .expect_text("Left out draft");
        assert!(!out.path().join("checks/draft").exists());
        hand_out(&course, out.path(), &["--weeks", "draft"])
            .expect_code(2)
            .expect_text(error);
    }
    let bundle = ["gradescope", "ready", "--out", "bundle.zip"];
    course.teacher(&bundle).expect_code(0);

    course.write(manifest, "oops");
    course
        .teacher(&["generate"])
        .expect_code(2)
        .expect_text("ready: up to date")
        .expect_text("week.toml:1");
}

#[test]
#[ignore = "slow"]
fn a_handout_keeps_its_version_of_a_week_that_is_being_edited() {
    let (course, out) = (course_of("Drafts", &["one", "two"]), tempdir().unwrap());
    hand_out(&course, out.path(), &[]).expect_code(0);
    let lesson = "exercises/one/README.md";
    let given = course.read(lesson);
    course.write(lesson, format!("{given}\nUnfinished"));
    hand_out(&course, out.path(), &["--weeks", "two"])
        .expect_code(0)
        .expect_text("with one, two.")
        .expect_text("Left out one: checks/one/starter.txt is out of date");
    assert_eq!(fs::read_to_string(out.path().join(lesson)).unwrap(), given);
    grader(out.path(), &["check", "one"]).expect_code(1);
}

#[test]
fn a_week_that_cannot_be_graded_or_viewed_is_not_handed_out() {
    let (course, out) = (TempCourse::checkout(), tempdir().unwrap());
    course.teacher(&["new-week", "extra"]).expect_code(0);
    let manifest = course.read("checks/extra/week.toml");
    course.write(
        "checks/extra/week.toml",
        format!("views = \"week05\"\n{manifest}"),
    );
    course.teacher(&["generate", "extra"]).expect_code(0);
    course.write("checks/extra/view_bridge.rs", "not Rust");
    let run = hand_out(&course, out.path(), &["--weeks", "extra"]);
    run.expect_code(2).expect_text("/view_bridge.rs");
    fs::remove_file(course.path("checks/extra/view_bridge.rs")).unwrap();
    course.write("checks/extra/check.rs", "not Rust");
    let run = hand_out(&course, out.path(), &["--weeks", "extra"]);
    run.expect_code(2).expect_text("/check.rs");
    assert!(testkit::files_below(out.path()).is_empty());
}
