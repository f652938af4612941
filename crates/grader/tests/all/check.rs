//! `grader` and `grader check`: what they print, how they exit, and what cannot fool them.

use std::fs;
use testkit::{Run, TempCourse};

const WEEK: &str = "week05";
const MANIFEST: &str = "checks/week05/week.toml";
const WRONG: &str = "return true;";

#[test]
fn a_fresh_course_fits_one_screen() {
    let run = TempCourse::whole().grader(&[]).expect_code(1);
    assert!(run.stdout.lines().count() <= 23, "{run}");
    assert!(
        run.stdout.lines().all(|line| line.chars().count() <= 80),
        "{run}"
    );
    insta::assert_snapshot!(run.stdout);
}

#[test]
fn json_and_junit_describe_every_exercise() {
    let course = TempCourse::fresh(&[WEEK]);
    let file = course.file(WEEK, "in_bounds");
    course.write(&file, course.read(&file.replace("exercises", "solutions")));
    let run = course.check(WEEK).expect_code(1);
    let (report, week) = (run.json(), &run.json()["weeks"][0]);
    assert_eq!(report["format_version"], 1);
    assert_eq!(
        (&week["score"], &week["max_score"]),
        (&1.into(), &16.into())
    );
    assert_eq!(week["unlocked"], false);
    let expected = serde_json::json!({
        "id": "todo01", "name": "in_bounds", "file": file, "optional": false, "swapped_in": true,
        "status": "passed", "cause": null, "diagnosis": null, "message": "",
        "score": 1, "max_score": 1,
    });
    assert_eq!(run.exercise("todo01"), expected);
    assert_eq!(run.exercise("upgrade01")["optional"], true);
    insta::assert_snapshot!(
        course
            .grader(&["check", "--format", "junit"])
            .expect_code(1)
            .stdout
    );
}

#[test]
fn solutions_pass_without_changing_a_file() {
    let course = TempCourse::fresh(&[WEEK]);
    course
        .grader(&["--solutions"])
        .expect_code(0)
        .expect_text("16 of 16 passed");
    course.grader(&["check", "--solutions"]).expect_code(0);
    course
        .grader(&["check"])
        .expect_code(1)
        .expect_text("0 of 16 passed");
    fs::remove_dir_all(course.path("solutions")).unwrap();
    course
        .grader(&["--solutions"])
        .expect_code(2)
        .expect_text("no solutions/week05");
}

#[test]
fn invisible_differences_in_output_are_made_visible() {
    let course = TempCourse::solved(&[WEEK]);
    course.prepend(WEEK, "reverse", "print!(\" \\t\\u{a0}\");");
    let report = course.grader(&["check"]).expect_code(1);
    report.expect_text(r"expected > ezam > sfb actual > ·\t\u{a0}ezam");
}

#[test]
fn a_failing_upgrade_is_reported_but_locks_nothing() {
    let course = TempCourse::solved(&[WEEK]);
    course.prepend(WEEK, "upgrade01", "panic!();");
    let run = course.check(WEEK).expect_code(0);
    assert_eq!(run.exercise("upgrade01")["status"], "failed");
    assert_eq!(run.json()["weeks"][0]["score"], 16);
}

#[test]
fn the_current_week_is_the_one_edited_last() {
    let course = TempCourse::fresh(&[WEEK, "week07"]);
    for (week, title) in [("week07", "> Week 7"), (WEEK, "> Week 5")] {
        let file = course.file(week, "todo01");
        course.write(&file, course.read(&file) + "// mine\n");
        course.grader(&[]).expect_code(1).expect_text(title);
    }
}

#[test]
fn the_course_is_found_from_a_subfolder_or_by_flag() {
    let course = TempCourse::fresh(&[WEEK]);
    let mut inside = course.command("grader");
    Run::of(inside.current_dir(course.path("exercises/week05/src"))).expect_code(1);
    let elsewhere = tempfile::tempdir().unwrap();
    let mut outside = testkit::command("grader");
    outside.current_dir(&elsewhere);
    Run::of(&mut outside)
        .expect_code(2)
        .expect_text("there is no course");
    Run::of(outside.arg("--course").arg(course.root())).expect_code(1);
}

#[test]
fn mistyped_names_get_a_suggestion() {
    let course = TempCourse::fresh(&[WEEK]);
    course
        .grader(&["chekc"])
        .expect_code(2)
        .expect_text("Did you mean check?");
    course
        .grader(&["check", "weak05"])
        .expect_code(2)
        .expect_text("Did you mean week05?");
    course
        .grader(&["check", "12"])
        .expect_code(2)
        .expect_text("The weeks are week05");
    course
        .grader(&["hint", "5", "neighbours"])
        .expect_code(2)
        .expect_text("Did you mean neighbors?");
    for week in ["5", "05", "week05", "Week5"] {
        course.grader(&["check", week]).expect_code(1);
    }
}

#[test]
fn a_misspelt_key_is_an_error_with_its_file_and_line() {
    let course = TempCourse::fresh(&[WEEK]);
    let line = course
        .read(MANIFEST)
        .lines()
        .position(|it| it.starts_with("needs"))
        .unwrap()
        + 1;
    course.edit(MANIFEST, "\nneeds", "\nneads");
    course
        .grader(&[])
        .expect_code(2)
        .expect_text(&format!("week.toml:{line}: unknown field `neads`"));
}

#[test]
fn a_week_with_a_judge_is_not_graded_until_it_is_upgraded() {
    let course = TempCourse::solved(&[WEEK]);
    let name = "name = \"is_open\"";
    course.edit(MANIFEST, name, &format!("{name}\njudge = \"newer\""));
    course
        .grader(&[])
        .expect_code(2)
        .expect_text("teacher upgrade");
}

#[test]
fn insta_variables_cannot_force_a_pass() {
    let course = TempCourse::solved(&[WEEK]);
    course.check(WEEK).expect_code(0);
    let snapshot = "checks/week05/snapshots/todo01_checkpoints.snap";
    course.edit(snapshot, "=> true", "=> maybe");
    let mut grader = course.command("grader");
    grader.envs([
        ("INSTA_UPDATE", "always"),
        ("INSTA_FORCE_PASS", "1"),
        ("INSTA_FORCE_UPDATE", "1"),
    ]);
    Run::of(grader.arg("check"))
        .expect_code(1)
        .expect_text("expected maybe actual true");
    assert!(course.read(snapshot).contains("maybe"));
}

#[test]
fn a_file_replaced_with_its_old_size_and_date_is_graded_afresh() {
    let course = TempCourse::solved(&[WEEK]);
    let file = course.file(WEEK, "in_bounds");
    course.prepend(WEEK, "in_bounds", &" ".repeat(WRONG.len()));
    course.check(WEEK).expect_code(0);
    let date = course.path(&file).metadata().unwrap().modified().unwrap();
    course.edit(
        &file,
        &format!("{}\n", " ".repeat(WRONG.len())),
        &format!("{WRONG}\n"),
    );
    fs::File::options()
        .write(true)
        .open(course.path(&file))
        .unwrap()
        .set_modified(date)
        .unwrap();
    course.check(WEEK).expect_code(1);
}

#[test]
#[ignore = "slow"]
fn a_damaged_or_deleted_cache_changes_no_result() {
    let course = TempCourse::solved(&[WEEK]);
    testkit::warm_cache::unshare(course.root());
    course.prepend(WEEK, "in_bounds", WRONG);
    let first = course.check(WEEK).stdout;
    for path in testkit::files_below(&course.path("target")) {
        fs::write(path, "damaged").unwrap();
    }
    assert_eq!(course.check(WEEK).stdout, first);
    fs::remove_dir_all(course.path("target")).unwrap();
    assert_eq!(course.check(WEEK).stdout, first);
}

#[test]
#[ignore = "slow"]
fn the_cache_stays_bounded_over_many_edits() {
    let course = TempCourse::solved(&[WEEK]);
    let counts: Vec<_> = (0..6)
        .map(|edit| {
            course.prepend(WEEK, "in_bounds", &format!("let _ = {edit};"));
            course.check(WEEK).expect_code(0);
            // The runner's own tests show that only a few programs are kept.
            let mut files = testkit::files_below(&course.path("target"));
            files.retain(|file| !file.starts_with(course.path("target/search-lab/programs")));
            files.len()
        })
        .collect();
    assert_eq!(counts[2], counts[5], "{counts:?}");
}

#[test]
fn graders_that_run_at_once_agree() {
    let course = TempCourse::solved(&[WEEK]);
    course.prepend(
        WEEK,
        "rebuild_path",
        "return came_from.keys().copied().collect();",
    );
    let reports = std::thread::scope(|scope| {
        let runs = [(); 4].map(|()| scope.spawn(|| course.check(WEEK).expect_code(1)));
        runs.map(|run| run.join().unwrap().exercise("rebuild_path")["status"].clone())
    });
    assert_eq!(reports, ["failed"; 4]);
}

#[test]
fn windows_line_ends_and_byte_order_marks_change_nothing() {
    let course = TempCourse::fresh(&[WEEK]);
    let reports = || {
        [
            course.check(WEEK).stdout,
            course.grader(&["check", "--solutions"]).stdout,
        ]
    };
    let before = reports();
    for folder in ["checks", "exercises", "solutions"] {
        for path in testkit::files_below(&course.path(folder)) {
            let text = course::read_text(&path).unwrap().replace('\n', "\r\n");
            fs::write(path, format!("\u{feff}{text}")).unwrap();
        }
    }
    assert_eq!(reports(), before);
}

#[test]
fn piped_output_is_plain_and_a_closed_pipe_is_quiet() {
    let course = TempCourse::fresh(&[WEEK]);
    let run = Run::of(course.command("grader").env("CLICOLOR_FORCE", "1"));
    assert!(!run.stdout.contains('\x1b'));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(
        Run::of(course.command("grader").stdout(writer))
            .expect_code(1)
            .stderr,
        ""
    );
}

#[test]
#[ignore = "slow"]
fn the_cache_follows_cargo_target_dir() {
    let (course, target) = (TempCourse::solved(&[WEEK]), tempfile::tempdir().unwrap());
    let _ = fs::remove_dir_all(course.path("target"));
    Run::of(
        course
            .command("grader")
            .env("CARGO_TARGET_DIR", target.path()),
    )
    .expect_code(0);
    assert!(!course.path("target").exists() && !testkit::files_below(target.path()).is_empty());
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn a_missing_or_old_toolchain_is_explained() {
    use std::os::unix::fs::PermissionsExt;
    let course = TempCourse::solved(&[WEEK]);
    let with = |key, value: &std::path::Path| {
        Run::of(course.command("grader").env_remove("RUSTC").env(key, value))
    };
    with("PATH", course.root())
        .expect_code(2)
        .expect_text("rustc, was not found");
    let script = |name: &str, body: &str| {
        course.write(name, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(course.path(name), fs::Permissions::from_mode(0o755)).unwrap();
        course.path(name)
    };
    let old = script("old", "echo 'rustc 1.70.0 (90c541806 2023-05-31)'");
    with("RUSTC", &old)
        .expect_code(2)
        .expect_text("too old")
        .expect_text("rustup update");
    let no_linker = script("no-linker", "exec rustc \"$@\" -Clinker=no-such-linker");
    with("RUSTC", &no_linker)
        .expect_code(2)
        .expect_text("needs a linker");
    // Another release than the one that built the grader cannot use its prebuilt libraries.
    let other = script(
        "other",
        "rustc \"$@\" && if [ \"$1\" = -vV ]; then echo other; fi",
    );
    with("RUSTC", &other).expect_code(0);
}
