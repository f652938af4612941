//! A student's folder, with its backup and hints, as the first release wrote it.

use super::{contents, grader, unpacked};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use tempfile::{TempDir, tempdir};
use testkit::{Run, TempCourse, cargo};

const STUDENTS_OWN: [&str; 4] = [
    "exercises/week07/map.txt",
    "exercises/week07/src/todo01_step_cost.rs",
    "exercises/week07/src/todo03_take_cheapest.rs",
    "notes.txt",
];

/// The old folder, after `deliver` has written the course over it. It must then equal a new copy,
/// but for the student's own files and state, which must be as they were.
fn upgraded(keeps_backups: bool, deliver: impl Fn(&str) -> Run) -> TempDir {
    let (folder, new_copy) = (unpacked("student.tgz"), tempdir().unwrap());
    let before = contents(folder.path());
    for target in [&folder, &new_copy] {
        deliver(target.path().to_str().unwrap()).expect_code(0);
    }
    let (mut expected, mut found) = (contents(new_copy.path()), contents(folder.path()));
    assert!(!expected.contains_key("crates/submission/Cargo.toml"));
    let is_own = |path: &str| STUDENTS_OWN.contains(&path) || path.starts_with(".search-lab/");
    for (path, text) in before {
        let saved = found.remove(&format!(".search-lab/backups/0002-update/{path}"));
        if is_own(&path) {
            expected.insert(path, text);
        } else if found.get(&path) != Some(&text) {
            assert_eq!(saved, keeps_backups.then_some(text), "the backup of {path}");
        }
    }
    for files in [&mut expected, &mut found] {
        files.remove(".search-lab/lock");
    }
    let paths: BTreeSet<&String> = expected.keys().chain(found.keys()).collect();
    for path in paths {
        assert_eq!(found.get(path), expected.get(path), "{path}");
    }
    // An emptied crate's folder, if it were left, would stop cargo.
    cargo(folder.path(), &["tree", "--workspace", "--offline"]).expect_code(0);
    folder
}

#[test]
#[ignore = "slow"]
fn a_handout_over_the_old_folder_keeps_the_answers_and_removes_what_is_obsolete() {
    let course = TempCourse::checkout();
    let used = unpacked("student.tgz");
    course
        .teacher(&["handout", used.path().to_str().unwrap()])
        .expect_code(2)
        .expect_text("todo01_step_cost.rs has the answer");
    upgraded(false, |folder| {
        course.teacher(&["handout", folder, "--weeks", "7", "--solutions", "7"])
    });
}

#[test]
#[ignore = "slow"]
fn after_init_the_old_hints_backup_and_answers_all_count() {
    let folder = upgraded(true, |folder| grader(Path::new(folder), &["init", folder]));
    let folder = folder.path();
    grader(folder, &["hint", "7", "neighbors"])
        .expect_code(0)
        .expect_text("Hint 2 of");

    grader(folder, &["undo"])
        .expect_code(0)
        .expect_text("Took back `reset week07 todo02_neighbors`");
    let answer = "exercises/week07/src/todo02_neighbors.rs";
    let submitted = fs::read(unpacked("submission.tgz").path().join(answer)).unwrap();
    assert_eq!(fs::read(folder.join(answer)).unwrap(), submitted);

    testkit::warm_cache::fill(folder, &["week07"]);
    let report = grader(folder, &["check", "7", "--format", "json"]).expect_code(1);
    for exercise in ["step_cost", "neighbors"] {
        assert_eq!(report.exercise(exercise)["status"], "passed");
    }
}
