//! The bundle, unpacked into a temporary root and run as Gradescope would run it.

use super::sandbox::without_landlock;
use serde_json::Value;
use std::fs;
use std::process::Command;
use testkit::school::*;
use testkit::{Run, TempCourse};

/// Does what setup.sh does, but with the binary that is already built.
fn unpack_bundle(course: &TempCourse) {
    course
        .teacher(&["gradescope", "7", "--out", "bundle.zip", "--seed", "8191"])
        .expect_code(0)
        .expect_text("worth 18 points");
    let mut bundle =
        zip::ZipArchive::new(fs::File::open(course.path("bundle.zip")).unwrap()).unwrap();
    bundle.extract(course.path("root/source")).unwrap();
    std::os::unix::fs::symlink(
        testkit::binary("teacher"),
        course.path("root/source/teacher"),
    )
    .unwrap();
    fs::hard_link(
        course.path("root/source/run_autograder"),
        course.path("root/run_autograder"),
    )
    .unwrap();
}

fn autograder(course: &TempCourse) -> Command {
    let mut command = Command::new("bash");
    command
        .arg(course.path("root/run_autograder"))
        .env_remove("CARGO_TARGET_DIR");
    command
}

fn results(course: &TempCourse) -> Value {
    serde_json::from_str(&course.read("root/results/results.json")).unwrap()
}

#[test]
#[ignore = "slow"]
fn the_bundle_grades_a_right_a_broken_and_an_empty_submission() {
    let School { course, right, .. } = &School::real();
    unpack_bundle(course);
    testkit::warm_cache::fill(&course.path("root/source/course"), &[WEEK]);
    let grade = || {
        Run::of(&mut autograder(course))
            .expect_code(0)
            .expect_text("sandbox: full");
        results(course)
    };

    fs::create_dir(course.path("root/submission")).unwrap();
    let empty = grade();
    assert_eq!(empty["score"], 0);
    assert!(
        empty["output"]
            .as_str()
            .unwrap()
            .contains("it holds no files")
    );

    course.write(
        "root/submission/week07.tgz",
        tgz(&entries("exercises/week07/src/", right)),
    );
    let full = grade();
    assert_eq!(
        (&full["score"], &full["output_format"]),
        (&FULL.into(), &"text".into())
    );
    assert!(
        full["tests"]
            .as_array()
            .unwrap()
            .iter()
            .all(|test| test["status"] == "passed" && test["number"].is_string())
    );

    fs::remove_file(course.path("root/submission/week07.tgz")).unwrap();
    course.write_all(
        "root/submission",
        &testkit::with_code(right, "todo10", "let = ;"),
    );
    let broken = grade();
    let test = &broken["tests"][17];
    assert_eq!(broken["score"], FULL - 1);
    assert_eq!(
        (&test["name"], &test["status"]),
        (&"TODO 10 search_with_heap".into(), &"failed".into())
    );
    assert!(test["output"].as_str().unwrap().contains("let = ;"));

    let run = Run::of(without_landlock(&mut autograder(course)))
        .expect_code(0)
        .expect_text("cannot use the sandbox (full)");
    // Only root can become another user, and its Rust is then most often under /root.
    let is_root = Run::of(Command::new("id").arg("-u")).stdout.trim() == "0";
    run.expect_text(if is_root {
        "sandbox: without Landlock"
    } else {
        "sandbox: none"
    });
    assert_eq!(results(course)["tests"], broken["tests"]);

    fs::remove_file(course.path("root/source/teacher")).unwrap();
    Run::of(&mut autograder(course));
    assert!(
        results(course)["output"]
            .as_str()
            .unwrap()
            .contains("stopped before it had a result")
    );
}

#[test]
#[ignore = "slow"]
fn the_bundle_has_runnable_scripts_and_no_answers() {
    use std::os::unix::fs::PermissionsExt;
    let course = TempCourse::solved(&[WEEK]);
    unpack_bundle(&course);
    for script in ["setup.sh", "run_autograder"] {
        let mode = fs::metadata(course.path("root/source").join(script))
            .unwrap()
            .permissions()
            .mode();
        assert_ne!(mode & 0o100, 0, "{script}");
    }
    // A student's code may be able to read a file whose name it knows.
    assert!(!course.read("root/source/settings.sh").contains("8191"));
    assert!(
        course
            .path("root/source/course/crates/teacher/src/main.rs")
            .is_file()
    );
    assert!(
        course
            .read("root/source/course/exercises/week07/src/todo04_search.rs")
            .contains("    todo!(")
    );
    assert!(!course.path("root/source/course/solutions").exists());
    assert!(
        !course
            .path("root/source/course/crates/teacher/tests")
            .exists()
    );
}
