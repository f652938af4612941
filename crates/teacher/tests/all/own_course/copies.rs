//! Whose rules grade a copy, what may be laid over it, and its released solutions.

use super::{course_of, grader, hand_out};
use std::fs;
use std::path::Path;
use tempfile::tempdir;
use testkit::{TempCourse, files_below};

fn contents(folder: &Path) -> Vec<Vec<u8>> {
    let mut files = files_below(folder);
    files.sort();
    files.iter().map(|file| fs::read(file).unwrap()).collect()
}

#[test]
fn an_installed_program_refuses_a_course_with_other_rules() {
    let course = TempCourse::checkout();
    for file in [
        "crates/maze/src/grid.rs",
        "crates/core/grading/src/exercise.rs",
        "checks/week07/judges/mod.rs",
    ] {
        let stock = course.read(file);
        course.write(file, format!("{stock}// Changed.\n"));
        for (run, program) in [
            (course.check("7"), "grader"),
            (course.grader(&["watch"]), "grader"),
            (course.teacher(&["generate", "7"]), "teacher"),
        ] {
            let own = format!("cargo run -p {program}");
            run.expect_code(2).expect_text(file).expect_text(&own);
        }
        course.grader(&["lesson", "7"]).expect_code(0);

        course.write(file, format!("\u{feff}{}", stock.replace('\n', "\r\n")));
        course.check("7").expect_code(1);
    }
}

#[test]
fn a_new_course_is_graded_by_a_later_release_unless_its_tools_were_edited() {
    let course = course_of("Mine", &["one"]);
    let file = "crates/core/grading/src/lib.rs";
    let print = |text: &str| backups::checksum(text.as_bytes());
    let (ours, older) = (course.read(file), "// As an earlier release had it.\n");
    course.write(file, older);
    course.check("one").expect_code(2).expect_text(file);
    course.edit("checks/stock.txt", &print(&ours), &print(older));
    course.check("one").expect_code(1);
}

#[test]
fn no_course_is_laid_over_another() {
    let (ours, mine) = (TempCourse::checkout(), course_of("Mine", &["one"]));
    let namesake = course_of("Mine", &["one"]);
    let (of_ours, of_mine) = (tempdir().unwrap(), tempdir().unwrap());
    let (of_ours, of_mine) = (of_ours.path(), of_mine.path());
    hand_out(&ours, of_ours, &["--weeks", "7"]).expect_code(0);
    hand_out(&mine, of_mine, &[]).expect_code(0);
    let before = [contents(of_ours), contents(of_mine)];
    for (run, text) in [
        (grader(of_ours, &["init", "."]), "a teacher handed it out"),
        (grader(of_mine, &["init", "."]), "is a copy of Mine"),
        (grader(mine.root(), &["init", "."]), "new or empty folder"),
        (hand_out(&mine, of_ours, &[]), "is a copy of Search Lab"),
        (hand_out(&namesake, of_mine, &[]), "another course"),
        (hand_out(&ours, of_mine, &["--weeks", "7"]), "copy of Mine"),
    ] {
        run.expect_code(2).expect_text(text);
    }
    assert!(before == [contents(of_ours), contents(of_mine)]);

    mine.edit("checks/course.toml", "Mine", "Renamed");
    hand_out(&mine, of_mine, &[]).expect_code(0);
    ours.edit("checks/course.toml", "Search Lab", "Renamed");
    let again = || hand_out(&ours, of_ours, &["--weeks", "7"]);
    again().expect_code(2).expect_text("only renamed");
    fs::remove_file(of_ours.join("checks/course.toml")).unwrap();
    again().expect_code(0);
}

#[test]
fn released_solutions_are_clean_and_usable_and_stay() {
    let course = course_of("Mine", &["one", "two", "three"]);
    let out = tempdir().unwrap();
    let out = out.path();
    course.write("solutions/one/teacher/notes.txt", "private");
    hand_out(&course, out, &["--weeks", "one,two"]).expect_code(0);
    hand_out(&course, out, &["--solutions", "one"])
        .expect_code(0)
        .expect_text("has one, two.")
        .expect_text("the solutions of one.");
    hand_out(&course, out, &["--weeks", "three"])
        .expect_code(0)
        .expect_text("has one, two, three.");

    for file in files_below(&out.join("solutions")) {
        let text = fs::read_to_string(&file).unwrap();
        let secrets = [course::ANSWER_BEGIN, course::STUB_PREFIX, "private"];
        assert!(!secrets.iter().any(|it| text.contains(it)), "{file:?}");
    }
    fs::write(
        out.join("exercises/two/src/todo01_double.rs"),
        "// Started.",
    )
    .unwrap();
    for args in [&["check", "--solutions"][..], &["--solutions"]] {
        assert_eq!(grader(out, args).expect_code(0).stderr, "");
    }
    grader(out, &["check", "two", "--solutions"]).expect_code(2);
    grader(out, &["swap", "one"]).expect_code(0);
    grader(out, &["check", "one"]).expect_code(0);
}

#[test]
fn a_course_that_an_earlier_release_made_hands_out_the_tools_of_this_one() {
    let (course, out) = (course_of("Mine", &["w"]), tempdir().unwrap());
    let (rule, older) = ("crates/core/harness/src/digest.rs", "// As it once was.\n");
    let ours = course.read(rule);
    course.write(rule, older);
    fs::remove_file(course.path("crates/teacher/src/seed.rs")).unwrap();
    let listed = format!("{} {rule}\n", backups::checksum(older.as_bytes()));
    course.write(
        "checks/stock.txt",
        course.read("checks/stock.txt") + &listed,
    );

    hand_out(&course, out.path(), &[]).expect_text("the grader of this release");
    assert_eq!(course::read_text(&out.path().join(rule)).unwrap(), ours);
    assert!(!out.path().join("crates/teacher").exists());
    course
        .teacher(&["gradescope", "w", "--out", "a.zip"])
        .expect_code(0);
    let bundle = testkit::school::unzip(&fs::read(course.path("a.zip")).unwrap());
    assert!(
        bundle
            .iter()
            .any(|(path, _)| path == "course/crates/teacher/src/seed.rs")
    );
}
