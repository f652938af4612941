//! `reset`, `swap` and `undo`, through the binary.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Stdio;
use testkit::{TempCourse, files_below};

const WEEK: &str = "exercises/week07";
const SEARCH: &str = "exercises/week07/src/todo04_search.rs";

fn contents(course: &TempCourse, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = files_below(&course.path(folder)).into_iter();
    files
        .map(|path| (path.clone(), fs::read(path).unwrap()))
        .collect()
}

#[test]
fn backups_stack_and_each_undo_takes_back_one_more() {
    let course = TempCourse::fresh(&["week07"]);
    let stub = course.read(SEARCH);
    let attempts: [&[u8]; 2] = [b"first\r\n\xff", b"second"];
    for attempt in attempts {
        course.write(SEARCH, attempt);
        course
            .grader(&["reset", "7", "search"])
            .expect_code(0)
            .expect_text(".search-lab");
        assert_eq!(course.read(SEARCH), stub);
    }
    course
        .grader(&["reset", "07", "todo04"])
        .expect_code(0)
        .expect_text("nothing to change");
    for attempt in attempts.into_iter().rev() {
        course
            .grader(&["undo"])
            .expect_code(0)
            .expect_text("reset week07 todo04_search");
        assert_eq!(fs::read(course.path(SEARCH)).unwrap(), attempt);
    }
    course
        .grader(&["undo"])
        .expect_code(1)
        .expect_text("no reset or swap");
}

#[test]
fn undo_saves_later_edits_where_it_says() {
    let course = TempCourse::fresh(&["week07"]);
    course.write(SEARCH, "before");
    course.grader(&["swap", "7", "search"]).expect_code(0);
    course.write(SEARCH, "after");
    let run = course.grader(&["undo"]).expect_code(0);
    assert_eq!(
        course.read(run.stdout.lines().last().unwrap().trim()),
        "after"
    );
    assert_eq!(course.read(SEARCH), "before");
}

#[test]
fn reset_restores_a_deleted_week_without_solutions() {
    let course = TempCourse::fresh(&["week07"]);
    let pristine = contents(&course, WEEK);
    for folder in ["solutions", "exercises"] {
        fs::remove_dir_all(course.path(folder)).unwrap();
    }
    course.grader(&["reset", "week07"]).expect_code(0);
    assert_eq!(contents(&course, WEEK), pristine);
    course
        .grader(&["swap"])
        .expect_code(2)
        .expect_text("has no solutions/week07");
}

#[test]
fn resetting_a_week_keeps_personal_files_until_they_are_named() {
    let course = TempCourse::fresh(&["week07"]);
    let pristine = contents(&course, WEEK);
    let personal = ["map.txt", "src/scratch.rs", "README.md"];
    for file in personal
        .iter()
        .chain(&["Cargo.toml", "src/lib.rs", "src/provided.rs"])
    {
        course.write(&format!("{WEEK}/{file}"), "mine");
    }
    course
        .grader(&["reset", "7"])
        .expect_code(0)
        .expect_text("Kept your README.md, map.txt");
    for file in personal {
        assert_eq!(course.read(&format!("{WEEK}/{file}")), "mine");
        course.grader(&["reset", "7", file]).expect_code(0);
    }
    assert_eq!(contents(&course, WEEK), pristine);
}

#[test]
fn a_broken_manifest_is_reset_without_touching_answers() {
    let course = TempCourse::fresh(&["week07"]);
    course.write(SEARCH, "mine");
    let before = contents(&course, WEEK);
    course.write("exercises/week07/Cargo.toml", "[[");
    course.grader(&["reset", "7", "Cargo.toml"]).expect_code(0);
    assert_eq!(contents(&course, WEEK), before);
}

#[test]
fn swapping_the_course_puts_in_clean_code_that_reports_still_mark() {
    let course = TempCourse::fresh(&["week07", "week08"]);
    let before = contents(&course, "exercises");
    course.grader(&["swap"]).expect_code(0);
    for file in [SEARCH.to_string(), course.file("week08", "a_star")] {
        let code = course.read(&file);
        assert!(
            !code.contains(" ANSWER") && !code.contains("STUB"),
            "{code}"
        );
        assert_eq!(code.matches("//! # ").count(), 1, "{code}");
    }
    course
        .grader(&["check", "7"])
        .expect_code(0)
        .expect_text("Swapped in");
    course.grader(&["undo"]).expect_code(0);
    assert_eq!(contents(&course, "exercises"), before);
}

#[test]
fn a_solution_without_a_contract_gets_its_stubs() {
    let course = TempCourse::fresh(&["week07"]);
    let stub = course.read(SEARCH);
    course.write(&SEARCH.replace("exercises/", "solutions/"), "fn f() {}\r\n");
    course.grader(&["swap", "7", "search"]).expect_code(0);
    let code = course.read(SEARCH);
    let (contract, rest) = code.split_once("\nfn f() {}\n").unwrap();
    assert!(contract.starts_with("//! # ") && stub.starts_with(contract));
    assert_eq!(rest.trim().lines().count(), 1);
}

#[test]
fn swapping_the_course_passes_over_weeks_without_solutions() {
    let course = TempCourse::fresh(&["week07", "week08"]);
    fs::remove_dir_all(course.path("solutions/week07")).unwrap();
    let before = contents(&course, WEEK);
    course.grader(&["swap"]).expect_code(0);
    assert_eq!(contents(&course, WEEK), before);
    assert!(
        !course
            .read(&course.file("week08", "a_star"))
            .contains("todo!")
    );
}

#[test]
fn what_is_refused_changes_nothing() {
    let course = TempCourse::solved(&["week07"]);
    course.write(SEARCH, "mine");
    fs::remove_file(course.path("solutions/week07/src/todo06_path_cost.rs")).unwrap();
    let before = contents(&course, WEEK);
    let refusals: [(&[&str], &str); 5] = [
        (&["reset", "7", "serch"], "Did you mean search?"),
        (&["reset", "7", ""], "has no exercise"),
        (&["reset"], "<WEEK>"),
        (&["reset", "7", "--solutions"], "Leave --solutions out"),
        (&["swap", "7"], "todo06_path_cost.rs is missing"),
    ];
    for (args, reason) in refusals {
        course.grader(args).expect_code(2).expect_text(reason);
        assert_eq!(contents(&course, WEEK), before);
    }
}

#[test]
fn copies_running_at_once_lose_nothing() {
    let course = TempCourse::fresh(&["week07"]);
    course.write(SEARCH, "mine");
    let before = contents(&course, WEEK);
    let start = |verb| {
        course
            .command("grader")
            .args([verb, "7"])
            .stdout(Stdio::null())
            .spawn()
    };
    for copy in ["reset", "swap", "reset", "swap", "reset", "swap"].map(start) {
        assert!(copy.unwrap().wait().unwrap().success());
    }
    while course.grader(&["undo"]).code == Some(0) {}
    assert_eq!(contents(&course, WEEK), before);
}

/// A limit on the size of files stands in for a full disk. Unless its signal is ignored, it also
/// kills the grader in the middle of a write.
#[cfg(unix)]
#[test]
fn a_full_disk_or_a_kill_loses_nothing() {
    let course = TempCourse::solved(&["week07"]);
    course.write(SEARCH, "// mine\n".repeat(10_000));
    let before = contents(&course, WEEK);
    let reset_after = |setup: String| {
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(course.root()).arg("-c");
        shell.arg(format!("ulimit -c 0; {setup}; exec \"$0\" reset 7"));
        testkit::Run::of(shell.arg(testkit::binary("grader")))
    };
    // The first limit stops the stubs, and the second the backup.
    for blocks in [1, 40] {
        let killed = reset_after(format!("ulimit -f {blocks}"));
        assert_eq!(killed.code, None, "{killed}");
        let now = contents(&course, WEEK);
        assert!(before.iter().all(|(path, bytes)| now[path] == *bytes));

        let refused = reset_after(format!("trap '' XFSZ; ulimit -f {blocks}"));
        refused.expect_code(2).expect_text("no file was changed");
        assert_eq!(contents(&course, WEEK), before);
    }
    course.grader(&["undo"]).expect_code(1);
    course.grader(&["reset", "7"]).expect_code(0);
    course.grader(&["undo"]).expect_code(0);
    assert_eq!(contents(&course, WEEK), before);
}

#[test]
fn a_kill_among_the_renames_is_taken_back_by_undo() {
    let course = TempCourse::solved(&["week07"]);
    let before = contents(&course, WEEK);
    course.grader(&["reset", "7"]).expect_code(0);
    // The backup is whole before the first rename, so such a kill leaves some old files in place.
    for (path, bytes) in before.iter().skip(before.len() / 2) {
        fs::write(path, bytes).unwrap();
    }
    let run = course.grader(&["undo"]).expect_code(0);
    assert!(!run.stdout.contains("Your edits"), "{run}");
    assert_eq!(contents(&course, WEEK), before);
}
