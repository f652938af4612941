//! `hint`, through the binary.

use std::process::Stdio;
use testkit::{Run, TempCourse};

const STATE: &str = ".search-lab/hints.txt";

#[test]
fn hints_come_one_at_a_time_and_a_prediction_ends_with_its_answer() {
    let course = TempCourse::fresh(&["week07"]);
    let opened = course.open();
    let week = &opened.weeks()[0];
    let hints = week.hints(&week.exercises[0]).unwrap();
    let (count, answer) = (hints.len(), "The program prints");
    for (number, hint) in (1..count).zip(&hints) {
        let run = course.grader(&["hint"]).expect_code(0).expect_text(hint);
        let run = run.expect_text(&format!("Hint {number} of {count}"));
        assert!(!run.stdout.contains(answer), "{run}");
    }
    course
        .grader(&["hint"])
        .expect_text(answer)
        .expect_text("no more hints");
    course
        .grader(&["hint"])
        .expect_code(0)
        .expect_text(&hints[0])
        .expect_text(answer);
    course
        .grader(&["hint", "7", "search"])
        .expect_text("Hint 1 of");
    course.grader(&["hint", "search"]).expect_text("Hint 2 of");
}

#[test]
fn a_diagnosed_mistake_comes_first_even_after_other_hints() {
    let course = TempCourse::solved(&["week07"]);
    course
        .grader(&["hint"])
        .expect_code(0)
        .expect_text("nothing to hint at");
    course
        .grader(&["hint", "7", "rebuild_path"])
        .expect_text("Hint 1 of");
    course.edit(
        &course.file("week07", "rebuild_path"),
        "path.reverse();",
        "",
    );
    course
        .grader(&["hint"])
        .expect_text("rebuild_path")
        .expect_text("Hint for your mistake");
    course.grader(&["hint"]).expect_text("Hint 2 of");
}

#[test]
fn damaged_or_unwritable_state_still_gives_a_hint() {
    let course = TempCourse::fresh(&["week07"]);
    for damage in [
        &b"\xff\0junk"[..],
        b"",
        b"search-lab hints 2\nweek07 warmup01 1\n",
    ] {
        course.write(STATE, damage);
        course
            .grader(&["hint"])
            .expect_code(0)
            .expect_text("Hint 1 of");
        course
            .grader(&["hint"])
            .expect_code(0)
            .expect_text("Hint 2 of");
    }
    std::fs::remove_dir_all(course.path(".search-lab")).unwrap();
    course.write(".search-lab", "a file where the folder should be");
    course
        .grader(&["hint"])
        .expect_code(0)
        .expect_text("Hint 1 of")
        .expect_text("cannot be kept");
}

#[test]
fn copies_running_at_once_give_different_hints() {
    let course = TempCourse::fresh(&["week07"]);
    let start = |()| {
        course
            .command("grader")
            .arg("hint")
            .stdout(Stdio::piped())
            .spawn()
            .unwrap()
    };
    let runs = [(); 3]
        .map(start)
        .map(|copy| Run::from(copy.wait_with_output().unwrap()));
    for title in ["Hint 1 of", "Hint 2 of", "Hint 3 of"] {
        assert_eq!(
            runs.iter().filter(|run| run.stdout.contains(title)).count(),
            1
        );
    }
}

#[test]
fn mistyped_names_get_a_suggestion() {
    let course = TempCourse::fresh(&["week07"]);
    course
        .grader(&["hint", "serch"])
        .expect_code(2)
        .expect_text("Did you mean search?");
    course
        .grader(&["hint", "weak07"])
        .expect_code(2)
        .expect_text("Did you mean week07?");
    course
        .grader(&["hint", "3"])
        .expect_code(2)
        .expect_text("there is no week");
}
