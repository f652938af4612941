//! Nobody is marked by checks that are stale, or that the solutions themselves would fail.

use testkit::{Run, TempCourse};

const DOUBLE: &str = "solutions/w/src/todo01_double.rs";

/// A new course with the week that `new-week` writes, and a submission that triples.
fn course() -> TempCourse {
    let course = TempCourse::new_course("Mine");
    course.teacher(&["new-week", "w"]).expect_code(0);
    let answer = course::without_markers(&course.read(DOUBLE)).replace("* 2", "* 3");
    course.write("in/ann/todo01_double.rs", answer);
    course
}

fn class(course: &TempCourse, options: &[&str]) -> Run {
    let mut arguments = [&["class", "w", "in", "--out", "out"], options].concat();
    if !cfg!(target_os = "linux") {
        arguments.push("--no-sandbox");
    }
    course.teacher(&arguments)
}

#[track_caller]
fn expect_refusal(course: &TempCourse, why: &str) {
    let bundle = course.teacher(&["gradescope", "w", "--out", "bundle.zip"]);
    for run in [class(course, &[]), class(course, &["--public"]), bundle] {
        run.expect_code(2).expect_text(why);
    }
    assert!(!course.path("bundle.zip").exists());
}

#[test]
#[ignore = "slow"]
fn a_change_that_was_not_generated_stops_the_marking() {
    let course = course();
    class(&course, &[]).expect_code(0);
    let before = course.read("out/grades.csv");
    assert!(before.contains("\nann,0,"), "{before}");

    course.edit(DOUBLE, "* 2", "* 3");
    expect_refusal(&course, "generate w");
    assert_eq!(course.read("out/grades.csv"), before);
    course.teacher(&["generate"]).expect_code(0);
    class(&course, &[]).expect_text("ann: was 0, is 1");

    let (kind, reduced) = (
        "kind = \"todo\"",
        "kind = \"todo\"\nreduce = \"result > 0\"",
    );
    course.edit("checks/w/week.toml", kind, reduced);
    expect_refusal(&course, "generate w");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn a_test_that_the_sandbox_refuses_marks_nobody() {
    let course = course();
    let test = "#[test]\nfn listens() {\n    std::net::TcpListener::bind(\"127.0.0.1:0\").unwrap();\n    \
                assert_eq!(w::double(1), 2);\n}\n";
    course.write("solutions/w/tests/todo01_double.rs", test);
    course.teacher(&["generate"]).expect_code(0);
    expect_refusal(&course, "your own solution of todo01 fails");
    class(&course, &[]).expect_text("does not allow opening a network socket");
    assert!(!course.path("out/grades.csv").exists());
}

#[test]
fn an_exercise_with_nothing_private_is_named() {
    let course = course();
    let run = class(&course, &[]).expect_code(0);
    assert!(!run.stdout.contains("No private input"), "{run}");
    course.edit(
        "checks/w/week.toml",
        "kind = \"todo\"",
        "kind = \"todo\"\ncases = false",
    );
    course.teacher(&["generate"]).expect_code(0);
    class(&course, &[]).expect_text("No private input can be made for todo01 double");
}
