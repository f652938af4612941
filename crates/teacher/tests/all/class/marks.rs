//! What a run writes, and what the next run does not do again.

use std::process::Stdio;
use std::time::{Duration, Instant};
use testkit::school::*;
use testkit::with_code;

#[test]
#[ignore = "slow"]
fn each_report_equals_the_students_own_check() {
    let school = School::real();
    let students = [
        ("broken", with_code(&school.right, "todo07", "let = ;")),
        (
            "exits",
            with_code(&school.right, "todo08", "std::process::exit(0);"),
        ),
        (
            "greedy",
            with_code(
                &school.right,
                "todo10",
                "std::hint::black_box(vec![1u8; 1 << 30]);",
            ),
        ),
        ("loops", with_code(&school.right, "todo09", "loop {}")),
    ];
    for (name, files) in &students {
        school.course.write_all(&format!("in/{name}"), files);
    }
    school
        .run("in", &[])
        .expect_code(0)
        .expect_text("4 of 4 done");
    assert!(
        school
            .course
            .read("out/grades.csv")
            .starts_with("student,score,max_score,")
    );
    for ((name, files), row) in students.iter().zip(school.grades()) {
        school.course.write_all("exercises/week07/src", files);
        let own = school.course.check(WEEK).expect_code(1).json();
        assert_eq!(school.report(name)["weeks"], own["weeks"], "{name}");
        assert_eq!(row["score"], own["weeks"][0]["score"].to_string());
    }
    assert!(
        school
            .course
            .read("out/reports/broken.txt")
            .contains("let = ;")
    );
}

#[test]
#[ignore = "slow"]
fn only_what_is_new_is_graded_again() {
    let school = School::real();
    let run = |options: &[&str], said| school.run("in", options).expect_code(0).expect_text(said);
    school.course.write_all("in/a", &school.flawed);
    run(&[], "1 graded, 0 already graded");

    school.course.write_all("in/late", &school.right);
    run(&[], "1 graded, 1 already graded");
    school.expect(&[("a", FULL - 1, ""), ("late", FULL, "")]);

    // The marks follow the contents, not the names or the dates.
    std::fs::remove_dir_all(school.course.path("in/a")).unwrap();
    school.course.write_all("in/late", &school.flawed);
    run(&["--drop-missing"], "0 graded, 1 already graded");
    school.expect(&[("late", FULL - 1, "")]);

    school.course.edit(
        "checks/week07/week.toml",
        "id = \"todo01\"",
        "id = \"todo01\"\npoints = 5",
    );
    school.course.teacher(&["generate"]).expect_code(0);
    run(&[], "1 graded, 0 already graded");
    school.expect(&[("late", FULL + 3, "")]);
    assert_eq!(school.grades()[0]["todo01"], "5");
    run(&["--seed", "8191"], "1 graded, 0 already graded");
    run(&["--seed", "8191"], "0 graded, 1 already graded");
}

#[test]
#[ignore = "slow"]
fn a_killed_run_is_resumed() {
    let school = School::real();
    let cores = std::thread::available_parallelism().unwrap().get();
    for number in 0..=cores {
        let files = with_code(&school.right, "todo10", &format!("// {number}"));
        school.course.write_all(&format!("in/{number:03}"), &files);
    }
    let mut first = school
        .command("in", &[])
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let deadline = Instant::now() + Duration::from_secs(300);
    while !school.course.path("out/answers/000").exists() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(20));
    }
    first.kill().unwrap();
    first.wait().unwrap();
    let second = school.run("in", &[]).expect_code(0);
    assert!(!second.stdout.contains(" 0 already graded"), "{second}");
    assert!(
        school
            .grades()
            .iter()
            .all(|row| row["score"] == FULL.to_string())
    );
    let cache = std::fs::read_dir(school.course.path("target/search-lab")).unwrap();
    let names: Vec<_> = cache
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    assert!(
        !names.iter().any(|name| name.starts_with("class")),
        "{names:?}"
    );
}

#[test]
#[ignore = "slow"]
fn swapped_in_and_untouched_work_is_pointed_out() {
    let school = School::real();
    let path = |path: &str| school.course.path(path);
    testkit::copy_folder(&path("solutions/week07/src"), &path("in/swapped"));
    testkit::copy_folder(&path("exercises"), &path("in/untouched"));
    school.run("in", &[]).expect_code(0);
    school.expect(&[
        ("swapped", FULL, "came from solutions/"),
        ("untouched", 0, "as it was handed out"),
    ]);
}

#[test]
fn a_fault_of_the_course_stops_the_run_and_gives_nobody_zero() {
    let school = School::real();
    school.course.write_all("in/a", &school.right);
    school.course.write("checks/week07/check.rs", "not Rust");
    school
        .run("in", &[])
        .expect_code(2)
        .expect_text("the checker of week07 does not compile");
    assert!(!school.course.path("out/grades.csv").exists());
}

#[test]
#[ignore = "slow"]
fn a_verdict_that_rests_on_the_clock_is_a_reason_and_is_graded_again() {
    let school = School::real();
    let waits = with_code(&school.right, "todo08", "loop { std::thread::park() }");
    school.course.write_all("in/waits", &waits);
    for _ in 0..2 {
        school
            .run("in", &[])
            .expect_code(0)
            .expect_text("1 graded, 0 already graded");
    }
    let reasons = school.report("waits")["reasons"].to_string();
    assert!(
        reasons.contains("timing: todo08 was stopped twice"),
        "{reasons}"
    );
}
