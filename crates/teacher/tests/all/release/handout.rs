//! A student's folder that a teacher handed out with the second release.

use super::{contents, grader, teacher, unpacked};
use std::fs;
use std::path::Path;
use testkit::cargo;

const ANSWER: &str = "exercises/words/src/todo02_first.rs";

/// Makes it seem that the teacher had changed this file before handing it out.
fn pretend_changed(folder: &Path, file: &str) {
    let receipt = folder.join(".search-lab-files");
    let text = fs::read_to_string(&receipt).unwrap();
    assert!(text.contains(file), "{file}");
    let changed = text.replace(&format!(" {file}"), &format!("0 {file}"));
    fs::write(receipt, changed).unwrap();
}

fn expect_whole_workspace(folder: &Path) {
    let tree = cargo(folder, &["tree", "--workspace", "--offline", "--locked"]);
    let tree = tree.expect_code(0).expect_text("grader");
    assert!(!tree.stderr.contains("warning"), "{tree}");
}

#[test]
fn init_gives_an_own_courses_copy_the_new_tools_and_keeps_the_teachers_rules() {
    let folder = unpacked("own-handout.tgz");
    let folder = folder.path();
    let before = contents(folder);
    grader(folder, &["check"])
        .expect_code(2)
        .expect_text("`grader init DIR`");
    grader(folder, &["init", "."]).expect_code(0);

    let after = contents(folder);
    grader(folder, &["init", "."])
        .expect_code(0)
        .expect_text("up to date");
    assert_eq!(contents(folder), after);
    for kept in [ANSWER, "checks/words/week.toml", "checks/course.toml"] {
        assert_eq!(after[kept], before[kept]);
    }
    for (path, text) in before.iter().filter(|(path, _)| !path.starts_with('.')) {
        let saved = after.get(&format!(".search-lab/backups/0001-update/{path}"));
        assert!(
            after.get(path) == Some(text) || saved == Some(text),
            "{path}"
        );
    }
    assert!(
        !after
            .keys()
            .any(|path| path.contains("week07") || path.contains("maze"))
    );
    let report = grader(folder, &["check", "--format", "json"]).expect_code(1);
    let week = &report.json()["weeks"][0];
    assert_eq!((&week["score"], &week["max_score"]), (&2.into(), &7.into()));
    grader(folder, &["hint", "words", "last"]).expect_text("Hint 2 of");
    expect_whole_workspace(folder);

    // TODO 3 needs a conversion that is in the file of TODO 2.
    let last = before[ANSWER]
        .replace("first", "last")
        .replace(".next()", ".last()");
    fs::write(folder.join("exercises/words/src/todo03_last.rs"), last).unwrap();
    fs::write(folder.join(ANSWER), "broken").unwrap();
    let report = grader(folder, &["check", "--format", "json"]);
    assert_eq!(report.exercise("last")["status"], "passed");
}

#[test]
#[ignore = "builds the grader from nothing, which takes about a minute"]
fn after_init_the_copy_builds_its_own_grader() {
    let folder = unpacked("own-handout.tgz");
    grader(folder.path(), &["init", "."]).expect_code(0);
    let check = ["run", "--offline", "-p", "grader", "--", "check"];
    let run = cargo(folder.path(), &check).expect_text("1 of 4 passed");
    assert!(!run.stderr.contains("warning"), "{run}");
}

#[test]
fn the_upgraded_course_is_handed_out_over_its_old_handout() {
    let (course, out) = (unpacked("own-course.tgz"), unpacked("own-handout.tgz"));
    teacher(course.path(), &["upgrade"]).expect_code(0);
    teacher(course.path(), &["generate"]).expect_code(0);
    let folder = out.path().to_str().unwrap();
    teacher(course.path(), &["handout", folder, "--solutions", "words"]).expect_code(0);
    let report = grader(out.path(), &["check", "--format", "json"]).expect_code(1);
    assert_eq!(report.exercise("first")["status"], "passed");
    expect_whole_workspace(out.path());
}

#[test]
fn init_gives_an_untouched_search_week_todays_checks_and_adds_no_week() {
    let folder = unpacked("search-handout.tgz");
    let folder = folder.path();
    let answer = "week07/src/todo01_step_cost.rs";
    let solution = testkit::repository().join("solutions").join(answer);
    fs::copy(solution, folder.join("exercises").join(answer)).unwrap();
    grader(folder, &["init", "."])
        .expect_code(0)
        .expect_text("which has week07.");
    testkit::warm_cache::fill(folder, &["week07"]);
    let report = grader(folder, &["check", "--format", "json"]).expect_code(1);
    assert_eq!(report.exercise("step_cost")["status"], "passed");
    assert!(!folder.join("checks/week08").exists());
    assert!(!folder.join("checks/week07/judges").exists());
    expect_whole_workspace(folder);
}

#[test]
fn init_leaves_alone_a_copy_whose_teacher_changed_what_cannot_be_migrated() {
    for (name, file, named) in [
        (
            "own-handout.tgz",
            "crates/grading/src/lib.rs",
            "crates/grading",
        ),
        (
            "search-handout.tgz",
            "crates/maze/src/lib.rs",
            "crates/maze",
        ),
        (
            "search-handout.tgz",
            "checks/week07/judges/mod.rs",
            "checks/week07/judges",
        ),
        (
            "search-handout.tgz",
            "checks/week07/week.toml",
            "checks/week07/week.toml",
        ),
        (
            "student.tgz",
            "checks/week07/week.toml",
            "checks/week07/week.toml",
        ),
        ("student.tgz", "checks/src/lib.rs", "checks/src"),
    ] {
        let folder = unpacked(name);
        pretend_changed(folder.path(), file);
        let before = contents(folder.path());
        grader(folder.path(), &["init", "."])
            .expect_code(2)
            .expect_text(&format!("its own {named}"))
            .expect_text("`cargo run -p grader` still works");
        assert_eq!(contents(folder.path()), before);
    }
}
