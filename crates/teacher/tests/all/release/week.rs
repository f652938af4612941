//! A teacher's own week, with its corpus, bridge and judge.

use super::{contents, fixture, old_judges};
use course::{Origin, Outline};
use grading::Grader;
use runner::Runner;
use serde_json::Value;
use std::fs;
use testkit::{TempCourse, cargo, copy_folder};

const ANSWER: &str = "exercises/week10/src/todo02_walls_beside.rs";

fn with_old_week(course: TempCourse) -> TempCourse {
    copy_folder(&fixture("week"), course.root());
    course
}

#[track_caller]
fn assert_week_is_as_it_was(course: &TempCourse) {
    for folder in ["checks/week10", "exercises/week10", "solutions/week10"] {
        let old = contents(&fixture("week").join(folder));
        assert_eq!(contents(&course.path(folder)), old);
    }
    let corpus = "solutions/corpus/week10.toml";
    assert_eq!(course.read(corpus), contents(&fixture("week"))[corpus]);
}

fn backwards(course: &TempCourse) -> String {
    let solution = course.read(&ANSWER.replace("exercises", "solutions"));
    solution.replace("walls.push((row, col))", "walls.insert(0, (row, col))")
}

/// `report` is a JSON report of week 10 with the `backwards` answer.
#[track_caller]
fn assert_shrunk_drawn_and_named(report: &Value) {
    let text = report["weeks"][0]["exercises"][2].to_string();
    for expected in ["\"failed\"", "Your list runs backwards.", "the walls"] {
        assert!(text.contains(expected), "no {expected} in {text}");
    }
    assert!(!text.contains("..#.."), "the map was not shrunk in {text}");
}

#[test]
fn generate_and_verify_leave_the_week_as_it_was() {
    let course = with_old_week(TempCourse::fresh(&["week05"]));
    course.write(Outline::PATH, "weeks = [\"week05\"]\n");
    course.teacher(&["generate", "10"]).expect_code(0);
    assert_week_is_as_it_was(&course);
    assert_eq!(
        course.read(Outline::PATH),
        "weeks = [\"week05\", \"week10\"]\n"
    );

    // This `teacher` was built without the week's judge, so its exercise is left to the checkpoint.
    let (manifest, judge) = ("checks/week10/week.toml", "judge = \"week10");
    course.edit(manifest, judge, &format!("# {judge}"));
    course
        .teacher(&["verify", "10", "--no-corpus"])
        .expect_code(0);
    course
        .teacher(&["verify", "10", "--only", "double"])
        .expect_code(0)
        .expect_text("1 mistake");
    course.edit(manifest, &format!("# {judge}"), judge);
    assert_week_is_as_it_was(&course);
}

#[test]
fn the_judge_and_the_bridge_still_grade() {
    let course = with_old_week(TempCourse::fresh(&[]));
    course.write(ANSWER, backwards(&course));
    let course = course.open();
    let grader = Grader {
        runner: Runner::new(course.cache_folder(), checks::LIBRARIES).unwrap(),
        subject: Box::leak(Box::new(grading::Subject {
            judge: |name| Some(old_judges::JUDGES.iter().find(|it| it.0 == name)?.1),
            ..checks::SUBJECT
        })),
        seed: grading::DEFAULT_SEED,
    };
    let week = course.week("10").unwrap();
    let grade = |origin| {
        let answers = course.answers(week, origin).unwrap();
        grader.grade(week, &answers).unwrap()
    };
    assert_eq!(grade(Origin::Solutions).score(), 4);
    let report = report::json(&[grade(Origin::Exercises)]);
    assert_shrunk_drawn_and_named(&serde_json::from_str(&report).unwrap());
}

#[test]
#[ignore = "builds both programs from nothing, which takes minutes"]
fn a_handout_of_the_week_builds_a_grader_that_has_its_judge() {
    let course = with_old_week(TempCourse::checkout());
    let out = tempfile::tempdir().unwrap();
    let folder = out.path().to_str().unwrap();
    course.teacher(&["generate", "10"]).expect_code(0);
    // Only a program that is built from this course has the week's judge.
    let hand_out = "run --offline -p teacher -- handout".split(' ');
    let hand_out: Vec<_> = hand_out.chain([folder, "--weeks", "10"]).collect();
    cargo(course.root(), &hand_out).expect_code(0);
    fs::write(out.path().join(ANSWER), backwards(&course)).unwrap();
    let check: Vec<&str> = "run --offline -p grader -- check 10 --format json"
        .split(' ')
        .collect();
    assert_shrunk_drawn_and_named(&cargo(out.path(), &check).expect_code(1).json());
}
