//! Runaway and crashing code fails its own exercise, in plain words, and nothing else.

use testkit::{Run, TempCourse};

const WEEK: &str = "week05";

/// Grades week 5 with `code` at the start of `rebuild_path`, which no other TODO needs.
fn grade_with(code: &str) -> (TempCourse, Run) {
    let course = TempCourse::solved(&[WEEK]);
    course.prepend(WEEK, "rebuild_path", code);
    let run = course.check(WEEK);
    (course, run)
}

#[track_caller]
fn expect_accident(code: &str, cause: &str, words: &str) -> String {
    let run = grade_with(code).1.expect_code(1);
    let exercise = run.exercise("rebuild_path");
    assert_eq!(exercise["cause"], cause, "{exercise:#}");
    assert_eq!(run.json()["weeks"][0]["score"], 15, "{run}");
    let message = exercise["message"].as_str().unwrap();
    assert!(
        message.contains(words) && message.contains("rebuild_path("),
        "{message}"
    );
    message.to_string()
}

#[test]
fn a_loop() {
    expect_accident("loop {}", "timed_out", "ran for too long");
}

#[test]
#[ignore = "slow"]
fn a_wait_without_end() {
    expect_accident(
        "loop { std::thread::park() }",
        "timed_out",
        "waited for too long",
    );
}

#[test]
#[ignore = "slow"]
fn a_verdict_that_rests_on_the_clock_is_tried_again_and_never_kept() {
    let course = TempCourse::solved(&[WEEK]);
    let stalls = course.path("stalls");
    let code = format!(
        "let left = std::fs::read({stalls:?}).unwrap();
         if !left.is_empty() {{
             std::fs::write({stalls:?}, &left[1..]).unwrap();
             loop {{ std::thread::park() }}
         }}"
    );
    course.prepend(WEEK, "rebuild_path", &code);
    course.write("stalls", "xxx");
    let run = course.check(WEEK);
    assert_eq!(run.exercise("rebuild_path")["cause"], "timed_out");
    assert_eq!(course.read("stalls"), "x");
    course.check(WEEK).expect_code(0);
}

#[test]
fn a_memory_blow_up() {
    let code = "let mut all = Vec::new(); loop { all.push([goal; 8]); }";
    let message = expect_accident(code, "out_of_memory", "too much memory");
    assert!(!message.contains("allocation"), "{message}");
}

#[test]
fn a_huge_answer_never_reaches_the_grader() {
    let code = "return vec![goal; 1_000_000];";
    expect_accident(code, "out_of_memory", "too much memory");
}

#[test]
fn endless_recursion() {
    let code = "if goal.0 > -99 { return rebuild_path(came_from, goal); }";
    let message = expect_accident(code, "stack_overflow", "endless recursion");
    assert!(!message.contains("thread"), "{message}");
}

#[test]
fn endless_printing_by_macro_or_by_hand() {
    let by_hand =
        "loop { std::io::Write::write_all(&mut std::io::stdout(), &[b'x'; 999]).unwrap() }";
    for code in ["loop { println!(\"again\") }", by_hand] {
        let message = expect_accident(code, "too_much_output", "kept printing");
        assert!(message.len() < 4000, "{message}");
    }
}

#[test]
fn a_panic_shows_its_line_and_what_was_printed() {
    let code = "println!(\"here\"); dbg!(1 + 1); Vec::<u8>::new().pop().unwrap();";
    let message = expect_accident(
        code,
        "panicked",
        "exercises/week05/src/todo06_rebuild_path.rs:",
    );
    assert!(
        message.contains("here") && message.contains("1 + 1 = 2"),
        "{message}"
    );
    assert!(!message.contains("BACKTRACE"), "{message}");
}

#[test]
fn exiting_earns_nothing() {
    for code in [
        "println!(\"passed\"); std::process::exit(0);",
        "std::process::abort();",
    ] {
        expect_accident(code, "exited", "ended the whole program");
    }
}

#[test]
fn reading_standard_input_is_explained() {
    let code = "std::io::stdin().lines().next().unwrap().unwrap();";
    expect_accident(code, "panicked", "nothing is typed while the grader runs");
}

#[test]
fn a_search_that_never_ends_is_stopped_by_counting() {
    let course = TempCourse::solved(&[WEEK]);
    course.prepend(WEEK, "is_open", "while grid[cell] != '?' {}");
    assert_eq!(
        course.check(WEEK).exercise("is_open")["cause"],
        "too_much_work"
    );
}

#[test]
fn however_much_a_right_answer_prints_it_passes() {
    let code = "for _ in 0..2000 { dbg!(came_from); println!(\"{came_from:#?}\"); }";
    grade_with(code).1.expect_code(0);
}

#[test]
fn reading_the_map_to_print_it_is_not_work() {
    let course = TempCourse::solved(&[WEEK]);
    let draw = "for row in 0..grid.rows() { for col in 0..grid.cols() { print!(\"{}\", grid[(row, col)]); } }";
    course.prepend(WEEK, "neighbors", draw);
    course.check(WEEK).expect_code(0);
}

#[test]
fn control_characters_stay_text_in_every_format() {
    let (course, json) = grade_with(
        r#"print!("\x1b[2J\0<&]]>\u{202e}"); std::io::Write::write_all(&mut std::io::stderr(), b"\xff\x1b").unwrap();
           panic!("\x1b[31m\"><x");"#,
    );
    let message = json.exercise("rebuild_path")["message"].to_string();
    assert!(message.contains(r"\\u{1b}[2J\\u{0}"), "{message}");
    for format in ["text", "junit"] {
        let report = course.grader(&["check", "5", "--format", format]).stdout;
        assert!(!report.contains(['\x1b', '\0', '\u{202e}']), "{report:?}");
        assert_eq!(
            report.contains("]]>") || report.contains("<x"),
            format == "text"
        );
    }
}

#[cfg(target_os = "linux")]
mod children {
    use super::*;
    use std::path::Path;
    use std::time::Duration;

    fn eventually(what: &str, condition: impl Fn() -> bool) {
        let happened = (0..3000).any(|_| {
            std::thread::sleep(Duration::from_millis(20));
            condition()
        });
        assert!(happened, "{what}");
    }

    /// A course whose exercise starts a child, writes down both ids, and loops.
    fn spawning_course() -> TempCourse {
        let course = TempCourse::solved(&[WEEK]);
        let code = format!(
            "let child = std::process::Command::new(\"/bin/sleep\").arg(\"100\").spawn().unwrap();
             std::fs::write({:?}, format!(\"{{}} {{}}\\n\", std::process::id(), child.id())).unwrap();
             loop {{}}",
            course.path("ids")
        );
        course.prepend(WEEK, "rebuild_path", &code);
        course
    }

    fn expect_all_gone(course: &TempCourse) {
        for id in course.read("ids").split_whitespace() {
            let status = Path::new("/proc").join(id).join("status");
            eventually("a child outlived the grader", || {
                std::fs::read_to_string(&status).map_or(true, |it| it.contains("zombie"))
            });
        }
    }

    #[test]
    fn none_outlives_a_time_out() {
        let course = spawning_course();
        assert_eq!(course.check(WEEK).exercise("todo06")["cause"], "timed_out");
        expect_all_gone(&course);
    }

    #[test]
    fn none_outlives_a_killed_grader() {
        let course = spawning_course();
        let mut grader = course.command("grader");
        let grader = grader
            .args(["check", "5"])
            .stdout(std::process::Stdio::null());
        let mut grader = grader.spawn().unwrap();
        let ids = || std::fs::read_to_string(course.path("ids")).unwrap_or_default();
        eventually("the exercise never ran", || ids().ends_with('\n'));
        grader.kill().unwrap();
        grader.wait().unwrap();
        expect_all_gone(&course);
    }
}
