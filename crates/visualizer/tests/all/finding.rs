//! Which visualizer `grader` starts: the one beside it, or one that cargo builds.

use std::fs;
use std::path::Path;
use std::process::Command;
use testkit::{Run, TempCourse, binary};

const VIEWS: &str = "checks/week05/views/mod.rs";
const BUILDING: &str = "Building the visualizer";

/// A course that has the visualizer's sources. They are a small program in place of the real one,
/// so that cargo builds them in a second. It prints week 5's views and its own arguments.
fn with_sources(course: TempCourse) -> TempCourse {
    course.write(
        "Cargo.toml",
        "[workspace]\nresolver = '3'\nmembers = ['crates/visualizer']\n",
    );
    course.write(
        "crates/visualizer/Cargo.toml",
        "[package]\nname = 'visualizer'\nedition = '2024'\n",
    );
    course.write("crates/visualizer/build.rs", "fn main() {}");
    let views = format!("include_str!(\"../../../{VIEWS}\")");
    course.write(
        "crates/visualizer/src/main.rs",
        format!("fn main() {{ println!(\"{{}} {{:?}}\", {views}, std::env::args()); }}"),
    );
    course
}

fn change_views(course: &TempCourse, words: &str) {
    course.write(VIEWS, format!("{}// {words}\n", course.read(VIEWS)));
}

fn view(course: &TempCourse) -> Command {
    let mut grader = course.command("grader");
    grader.args(["view", "5", "4"]);
    grader
}

fn without_cargo(course: &TempCourse) -> Run {
    Run::of(view(course).env("CARGO", course.path("no cargo")))
}

#[test]
fn the_program_beside_serves_a_course_with_the_same_views() {
    let course = with_sources(TempCourse::solved(&["week05"]));
    course.write(VIEWS, course.read(VIEWS).replace('\n', "\r\n"));
    let run = without_cargo(&course).expect_code(0).expect_text("BFS");
    assert_eq!(run.stderr, "");
}

#[test]
fn changed_views_are_built_once_and_again_when_they_change() {
    let course = with_sources(TempCourse::solved(&["week05"]));
    change_views(&course, "a first change");
    without_cargo(&course)
        .expect_code(2)
        .expect_text("cannot start cargo to build the visualizer. Install Rust");
    Run::of(&mut view(&course))
        .expect_code(0)
        .expect_text(BUILDING)
        .expect_text("a first change")
        .expect_text(r#""view", "5", "4""#);
    let again = without_cargo(&course).expect_text("a first change");
    assert_eq!(again.stderr, "");

    change_views(&course, "a second change");
    Run::of(&mut view(&course)).expect_text("a second change");
    course.write("crates/visualizer/src/main.rs", "not Rust");
    Run::of(&mut view(&course))
        .expect_code(2)
        .expect_text("not Rust")
        .expect_text("the visualizer does not build");
}

#[test]
fn a_locked_week_is_refused_before_the_build() {
    let course = with_sources(TempCourse::fresh(&["week05"]));
    change_views(&course, "a change");
    for args in ["view 5", "view --seed 9 5", "solve map.txt --algorithm bfs"] {
        let run = course.grader(&Vec::from_iter(args.split(' ')));
        let run = run.expect_code(1).expect_text("Locked: Week 5");
        assert!(!run.stderr.contains(BUILDING), "{run}");
    }
}

#[test]
fn a_course_that_cannot_build_its_changed_views_is_told_so() {
    let course = TempCourse::solved(&["week05"]);
    change_views(&course, "a change");
    Run::of(&mut view(&course))
        .expect_code(0)
        .expect_text("was not built from this checks/week05/views/");
}

#[test]
fn with_no_program_and_no_sources_the_error_says_how_to_get_one() {
    let course = TempCourse::solved(&["week05"]);
    // A link and not a copy: Linux refuses to run a file that another test's child has open to write.
    let folder = tempfile::tempdir_in(Path::new(env!("CARGO_TARGET_TMPDIR"))).unwrap();
    let grader = binary("grader");
    let alone = folder.path().join(grader.file_name().unwrap());
    fs::hard_link(&grader, &alone).unwrap();
    let run = |args: &[&str]| Run::of(Command::new(&alone).args(args).current_dir(course.root()));
    run(&["view", "5"])
        .expect_code(2)
        .expect_text("there is no `visualizer`")
        .expect_text("cargo install --path crates/visualizer");
    run(&["view", "--help"])
        .expect_code(0)
        .expect_text("The visualizer's flags are left out")
        .expect_text("[WEEK]");
}
