//! A student's folder, with its backup and hints, and their submission.

use super::{contents, fixture};
use flate2::read::GzDecoder;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::Path;
use tempfile::{TempDir, tempdir};
use testkit::{Run, TempCourse, cargo};

const STUDENTS_OWN: [&str; 4] = [
    "exercises/week07/map.txt",
    "exercises/week07/src/todo01_step_cost.rs",
    "exercises/week07/src/todo03_take_cheapest.rs",
    "notes.txt",
];

fn unpacked(name: &str) -> TempDir {
    let folder = tempdir().unwrap();
    let archive = GzDecoder::new(File::open(fixture(name)).unwrap());
    tar::Archive::new(archive).unpack(folder.path()).unwrap();
    folder
}

fn grader(folder: &Path, args: &[&str]) -> Run {
    Run::of(testkit::command("grader").current_dir(folder).args(args))
}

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

    let report = grader(folder, &["check", "7", "--format", "json"]).expect_code(1);
    for exercise in ["step_cost", "neighbors"] {
        assert_eq!(report.exercise(exercise)["status"], "passed");
    }
}

#[test]
fn the_old_submission_gets_its_old_mark() {
    let course = TempCourse::fresh(&["week07"]);
    course.write("in/Ann.tgz", fs::read(fixture("submission.tgz")).unwrap());
    course
        .teacher(&["class", "7", "in", "--out", "out", "--no-sandbox"])
        .expect_code(0);
    let grades = course.read("out/grades.csv");
    assert!(grades.contains("\nAnn,2,18,,,Ann Example,"), "{grades}");
}

#[test]
fn the_old_checks_are_graded_as_they_are_unless_an_exercise_was_changed() {
    let (course, old) = (TempCourse::solved(&["week07"]), unpacked("student.tgz"));
    fs::remove_dir_all(course.path("checks/week07/cases")).unwrap();
    testkit::copy_folder(
        &old.path().join("checks/week07"),
        &course.path("checks/week07"),
    );
    let before = contents(&course.path("checks"));
    course.check("7").expect_code(0);
    course.grader(&["view", "7", "2"]).expect_code(0);

    course.edit(&course.file("week07", "path_cost"), ".skip(1)", "");
    let report = course.check("7").expect_code(1);
    assert_eq!(report.exercise("path_cost")["diagnosis"], "charges-start");
    assert_eq!(contents(&course.path("checks")), before);

    let manifest = "checks/week07/week.toml";
    course.edit(manifest, "kind = \"todo\"", "kind = \"todo\"\npoints = 5");
    assert_eq!(course.check("7").json()["weeks"][0]["max_score"], 22);
    course.edit(manifest, "(4, 1))", "(4, 2))");
    course
        .check("7")
        .expect_code(2)
        .expect_text("`grader init`");
}

#[test]
fn a_teachers_adapted_copy_of_an_old_week_upgrades_as_the_guide_says() {
    let (course, old) = (TempCourse::fresh(&["week07"]), unpacked("student.tgz"));
    let manifest = course::read_text(&old.path().join("checks/week07/week.toml")).unwrap();
    let is_retired = |line: &&str| {
        let judge = line.strip_prefix("judge = ");
        judge.is_some()
    };
    let lines: Vec<&str> = manifest.lines().filter(|line| !is_retired(line)).collect();
    let manifest = lines
        .join("\n")
        .replace("format_version = 1", "format_version = 2");
    course.write(
        "checks/week07/week.toml",
        manifest.replace("(4, 1))", "(4, 2))"),
    );
    course.teacher(&["generate"]).expect_code(0);
    course.grader(&["check", "7", "--solutions"]).expect_code(0);
}

#[test]
fn init_leaves_alone_an_old_handout_that_a_teacher_had_adapted() {
    let folder = unpacked("student.tgz");
    let receipt = folder.path().join(".search-lab-files");
    let adapted = fs::read_to_string(&receipt)
        .unwrap()
        .replace(" checks/week07/week.toml", "0 checks/week07/week.toml");
    fs::write(receipt, adapted).unwrap();
    let before = contents(folder.path());
    grader(folder.path(), &["init", "."])
        .expect_code(2)
        .expect_text("its own checks/week07/week.toml");
    assert_eq!(contents(folder.path()), before);
}

#[test]
fn the_old_tools_count_as_unchanged() {
    let (course, old) = (TempCourse::fresh(&["week07"]), unpacked("student.tgz"));
    for folder in [
        "crates",
        "checks/src",
        "checks/week05",
        "checks/week07/judges",
    ] {
        testkit::copy_folder(&old.path().join(folder), &course.path(folder));
    }
    course.check("7").expect_code(1);
    course.write("checks/src/lib.rs", "// A teacher's own.");
    course
        .check("7")
        .expect_code(2)
        .expect_text("checks/src/lib.rs");
}

#[test]
fn a_folder_with_the_rules_of_the_second_release_is_graded() {
    let course = TempCourse::solved(&["week07"]);
    let rule = "crates/runner/src/stub_library.rs";
    course.write(rule, fs::read(fixture("stub_library.txt")).unwrap());
    course.check("7").expect_code(0);
    course.write(rule, "// A teacher's own.");
    course.check("7").expect_code(2).expect_text("wrong rules");
}
