//! `grader submit`, and its archive on the teacher's desk.

use testkit::TempCourse;

#[test]
#[ignore = "slow"]
fn an_honest_archive_gets_the_score_that_it_had() {
    let course = TempCourse::fresh(&["week07"]);
    course.write_all("exercises/week07/src", &course.own_answers("week07"));
    std::fs::remove_file(course.path(&course.file("week07", "todo10"))).unwrap();
    course
        .grader(&[
            "submit",
            "--author",
            "Zoë A",
            "--author",
            "B, Jr",
            "--out",
            "in/pair.tgz",
        ])
        .expect_code(0)
        .expect_text("Week 7 by Zoë A and B, Jr")
        .expect_text("cannot be read: exercises/week07/src/todo10_search_with_heap.rs")
        .expect_text("It scores 17 of 18 on the checks that you have.");
    course
        .teacher(&["class", "7", "in", "--out", "out", "--no-sandbox"])
        .expect_code(0);
    let grades = course.read("out/grades.csv");
    assert!(
        grades.contains("\npair,17,18,") && grades.contains("\"Zoë A; B, Jr\""),
        "{grades}"
    );
}

#[test]
fn an_older_archive_is_saved_and_a_missing_compiler_costs_no_archive() {
    let course = TempCourse::solved(&["week07"]);
    course.write("w.tgz", "older");
    let mut submit = course.command("grader");
    submit
        .args(["submit", "7", "--author", "A", "--out", "w.tgz"])
        .env("RUSTC", "no-such-rustc");
    let run = testkit::Run::of(&mut submit).expect_code(2);
    run.expect_text("Wrote w.tgz")
        .expect_text("replaced is in .search-lab")
        .expect_text("compiler was not found");
    assert!(
        std::fs::read(course.path("w.tgz"))
            .unwrap()
            .starts_with(&[0x1f, 0x8b])
    );
}

#[test]
fn wrong_usage_writes_nothing() {
    let course = TempCourse::fresh(&["week07"]);
    let refused = |args: &[&str], why| {
        course
            .grader(&[&["submit"], args].concat())
            .expect_code(2)
            .expect_text(why)
    };
    refused(&["--out", "w.tgz"], "--author");
    refused(&["--author", " ", "--out", "w.tgz"], "name is empty");
    refused(
        &["--author", "A", "--out", "exercises/week07/src/lib.rs"],
        "must end in .tgz",
    );
    std::fs::remove_dir_all(course.path("exercises/week07/src")).unwrap();
    refused(&["--author", "A", "--out", "w.tgz"], "nothing to hand in");
    assert!(!course.path("w.tgz").exists());
}

#[test]
fn no_mark_is_promised_since_the_teacher_has_checks_of_their_own() {
    let course = TempCourse::new_course("Mine");
    course.teacher(&["new-week", "w"]).expect_code(0);
    let table =
        "pub fn double(number: i32) -> i32 { if number == 987654 { 0 } else { number * 2 } }";
    let hidden = "[[exercise]]\nid = 'todo01'\ncheckpoints = ['double(987654)']\n";
    course.write("solutions/w/teacher/hidden.toml", hidden);
    course.teacher(&["generate"]).expect_code(0);
    course.write("exercises/w/src/todo01_double.rs", table);
    let run = course
        .grader(&["submit", "w", "--author", "A", "--out", "in/a.tgz"])
        .expect_code(0)
        .expect_text("1 of 2 on the checks that you have")
        .expect_text("your mark can differ");
    assert!(!run.stdout.contains("will score"), "{run}");
    course
        .teacher(&["class", "w", "in", "--out", "out", "--no-sandbox"])
        .expect_code(0);
    assert!(course.read("out/grades.csv").contains("\na,0,2,"));
}
