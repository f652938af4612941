//! Where cargo builds an answer, the grader does too, or says why not. A machine's faults are its own.

use testkit::TempCourse;

const WEEK: &str = "week05";
const SOURCES: &str = "exercises/week05/src";

fn with_first_line(course: &TempCourse, exercise: &str, line: &str) {
    let file = course.file(WEEK, exercise);
    course.write(
        &file,
        format!("{line}\n{}", course.read(&file).replace("//!", "//")),
    );
}

#[test]
fn code_outside_the_exercise_files_is_named_with_its_file() {
    let course = TempCourse::solved(&[WEEK]);
    let add = |path: &str, text: &str| course.write(path, course.read(path) + text);
    course.write(
        &format!("{SOURCES}/helpers.rs"),
        "pub fn one() -> i32 { 1 }",
    );
    add(&format!("{SOURCES}/lib.rs"), "mod helpers;\n");
    add(
        &format!("{SOURCES}/provided.rs"),
        "pub fn two() -> i32 { 2 }\n",
    );
    course.edit(
        "exercises/week05/Cargo.toml",
        "[dependencies]\n",
        "[dependencies]\nfast-dice = \"1\"\n",
    );
    course.prepend(WEEK, "in_bounds", "crate::helpers::one();");
    course.prepend(WEEK, "take_next", "two();");
    course.prepend(WEEK, "reverse", "fast_dice::roll();");
    with_first_line(&course, "walk_back", "mod tools;");
    course.prepend(WEEK, "are_linked", "three();");

    let run = course.check(WEEK);
    for (exercise, part) in [
        ("in_bounds", "`helpers` in your src/helpers.rs"),
        ("take_next", "`two` in your src/provided.rs"),
        ("reverse", "the crate `fast_dice`"),
    ] {
        let exercise = run.exercise(exercise);
        let message = exercise["message"].as_str().unwrap();
        assert!(
            message.starts_with("Only exercise files are graded") && message.contains(part),
            "{message}"
        );
    }
    assert_eq!(
        run.exercise("walk_back")["diagnosis"],
        "module-file-missing"
    );
    assert!(run.exercise("are_linked")["diagnosis"].is_null());
}

#[test]
fn lints_are_denied_and_allowed_as_by_cargo() {
    let course = TempCourse::solved(&[WEEK]);
    for (exercise, line, code) in [
        ("in_bounds", "#![deny(warnings)]", "let unused = 1;"),
        ("reverse", "#![deny(unused_variables)]", "let unused = 1;"),
        ("walk_back", "#![deny(warnings)]", "let BadName = 1;"),
    ] {
        course.prepend(WEEK, exercise, code);
        with_first_line(&course, exercise, line);
    }
    let run = course.check(WEEK);
    assert_eq!(run.exercise("in_bounds")["status"], "passed");
    for exercise in ["reverse", "walk_back"] {
        assert_eq!(run.exercise(exercise)["cause"], "compile_error");
    }
}

#[test]
fn all_of_std_may_be_imported() {
    let course = TempCourse::solved(&[WEEK]);
    course.prepend(
        WEEK,
        "in_bounds",
        "println!(\"here\"); dbg!(cmp::max(1, 2));",
    );
    with_first_line(&course, "in_bounds", "use std::*;");
    course.prepend(
        WEEK,
        "take_next",
        "use std::{collections::*, *}; eprintln!(\"here\");",
    );
    with_first_line(&course, "reverse", "use std::*;");
    course.check(WEEK).expect_code(0);
}

#[test]
fn submit_promises_no_score_for_what_the_sandbox_refuses() {
    let course = TempCourse::solved(&[WEEK]);
    course.prepend(
        WEEK,
        "reverse",
        "std::fs::write(\"log.txt\", text).unwrap();",
    );
    course.prepend(
        WEEK,
        "walk_back",
        "let _ = std::process::Command::new(\"clear\");",
    );
    let run = course.grader(&["submit", "5", "--author", "A", "--out", "a.tgz"]);
    let run = run.expect_code(0).expect_text("your mark can differ");
    run.expect_text("reverse.rs uses files")
        .expect_text("walk_back.rs uses another program");
}

/// The command, with a compiler that is this shell script.
#[cfg(unix)]
fn check_with_compiler(course: &TempCourse, script: &str) -> testkit::Run {
    use std::os::unix::fs::PermissionsExt;
    if !course.path("compiler").exists() {
        course.write("compiler", format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(course.path("compiler"), PermissionsExt::from_mode(0o755))
            .unwrap();
    }
    let mut grader = course.command("grader");
    testkit::Run::of(
        grader
            .args(["check", "5"])
            .env("RUSTC", course.path("compiler")),
    )
}

#[cfg(unix)]
#[test]
fn a_linker_that_fails_is_a_fault_of_the_machine() {
    let course = TempCourse::solved(&[WEEK]);
    let run = check_with_compiler(&course, "exec rustc \"$@\" -Clinker=false").expect_code(2);
    assert!(
        run.stderr.contains("a fault of this machine") && !run.stderr.contains("generate"),
        "{run}"
    );
}

#[cfg(unix)]
#[test]
fn a_new_toolchain_file_is_noticed() {
    let course = TempCourse::solved(&[WEEK]);
    let script =
        "if [ -e rust-toolchain.toml ]; then echo 'rustc 1.50.0'; else exec rustc \"$@\"; fi";
    check_with_compiler(&course, script).expect_code(0);
    course.write("rust-toolchain.toml", "[toolchain]\nchannel = \"1.50\"\n");
    let run = check_with_compiler(&course, script).expect_code(2);
    assert!(run.stderr.contains("it is version 1.50.0"), "{run}");
}
