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
        "crates/core/course/src/lex.rs",
        "crates/core/grading/src/exercise.rs",
    ] {
        let stock = course.read(file);
        course.write(file, format!("{stock}// Changed.\n"));
        for (run, program) in [
            (course.check("7"), "grader"),
            (course.grader(&["watch"]), "grader"),
            (course.teacher(&["generate", "7"]), "teacher"),
            (course.teacher(&["handout", "out"]), "teacher"),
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
#[ignore = "slow"]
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
#[ignore = "slow"]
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
        assert!(
            !secrets.iter().any(|secret| text.contains(secret)),
            "{file:?}"
        );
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
#[ignore = "slow"]
fn a_handout_and_a_bundle_get_the_tools_that_teacher_carries_and_the_courses_crates() {
    let (course, out) = (course_of("Mine", &["w"]), tempdir().unwrap());
    let out = out.path();
    let units = "[package]\nname = 'units'\n[dependencies]\nhalf.workspace = true\n\
                 [dev-dependencies]\nabsent.path = '../absent'\n";
    course.write("crates/units/Cargo.toml", units);
    course.write("crates/units/src/lib.rs", "mod tests;");
    course.write("crates/units/src/tests/mod.rs", "");
    course.write("crates/units/tests/private.rs", "");
    let shared = "[workspace.dependencies]\nhalf = { package = 'strsim', version = '0.11' }\n";
    course.write("Cargo.toml", course.read("Cargo.toml") + shared);

    hand_out(&course, out, &[]).expect_code(0);
    let rule = "crates/core/grading/src/lib.rs";
    let ours = fs::read(testkit::repository().join(rule)).unwrap();
    assert_eq!(fs::read(out.join(rule)).unwrap(), ours);
    for present in ["crates/units/src/tests/mod.rs", "crates/LICENSE"] {
        assert!(out.join(present).is_file(), "{present}");
    }
    for absent in ["teacher", "teaching", "testing", "maze", "units/tests"] {
        assert!(!out.join("crates").join(absent).exists(), "{absent}");
    }
    let tree = testkit::cargo(out, &["tree", "--offline", "--locked"]);
    let tree = tree
        .expect_code(0)
        .expect_text("units")
        .expect_text("grader");
    assert!(!tree.stderr.contains("warning"), "{tree}");

    course
        .teacher(&["gradescope", "w", "--out", "a.zip"])
        .expect_code(0);
    let bundle = fs::File::open(course.path("a.zip")).unwrap();
    let unpacked = tempdir().unwrap();
    zip::ZipArchive::new(bundle)
        .unwrap()
        .extract(&unpacked)
        .unwrap();
    testkit::cargo(
        &unpacked.path().join("course"),
        &["tree", "--offline", "-p", "teacher"],
    )
    .expect_code(0)
    .expect_text("authoring");
}

#[test]
fn a_library_that_would_stay_behind_stops_a_handout() {
    let course = course_of("Mine", &["w"]);
    course.write("private/units/src/lib.rs", "");
    let outline = course.read("checks/course.toml") + "[libraries]\nfor_checks = ['private/units']";
    course.write("checks/course.toml", outline);
    let run = course.teacher(&["handout", "out"]);
    run.expect_code(2).expect_text("the library private/units");
}

#[test]
#[ignore = "slow"]
fn a_course_gives_its_weeks_a_library_and_maps_of_its_own() {
    let course = course_of("Mine", &[]);
    course.write(
        "crates/poem/src/lib.rs",
        "pub struct Poem(usize);\nimpl Poem {\n\
         pub fn of(lines: &[&str]) -> Poem { Poem(lines.len()) }\n\
         pub fn lines(&self) -> usize { self.0 }\n}\n",
    );
    course.write("crates/poem/Cargo.toml", "[package]\nname = 'poem'\n");
    course.write("checks/maps/haiku.txt", "one\ntwo\nthree\n");
    let tables = "[libraries]\nfor_exercises = ['crates/poem']\nprelude = ['poem::Poem']\n\
                  [maps]\nconstructor = 'poem::Poem::of'\nmethod_to_show = 'lines'\n\
                  first_file = 'poem.txt'\nfolder = 'poems'\n";
    course.write(
        "checks/course.toml",
        course.read("checks/course.toml") + tables,
    );
    course.write(
        "checks/verse/week.toml",
        "format_version = 2\ntitle = 'Verse'\nmaps = ['haiku']\n[[exercise]]\nid = 'todo01'\n\
         name = 'breaks'\nkind = 'todo'\ncheckpoints = ['breaks(&haiku())']\ncases = false\n",
    );
    course.write(
        "solutions/verse/src/todo01_breaks.rs",
        "//! Counts breaks.\nuse crate::Poem;\npub fn breaks(poem: &Poem) -> usize {\n\
         // BEGIN ANSWER\npoem.lines() - 1\n// END ANSWER\n// STUB: todo!()\n}\n",
    );
    course.write("exercises/verse/README.md", "# Verse\n");
    course.teacher(&["generate"]).expect_code(0);
    assert_eq!(course.read("exercises/verse/poem.txt"), "one\ntwo\nthree\n");
    course.solve("verse");
    course.grader(&["check"]).expect_code(0);
}

#[test]
fn a_week_cannot_take_the_name_of_a_crate_of_the_tools() {
    let course = course_of("Mine", &[]);
    let run = course.teacher(&["new-week", "report"]);
    run.expect_code(2).expect_text("already in use");
}
