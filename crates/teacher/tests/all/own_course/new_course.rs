//! `teacher new-course`, from an empty folder to marks.

use super::{course_of, grader, hand_out};
use crate::recipes;
use std::fs;
use std::path::Path;
use tempfile::tempdir;
use testkit::{Run, TempCourse, cargo, files_below};

const TITLE: &str = "Text & <Tables>";

#[track_caller]
fn assert_nothing_of_search(place: &str, text: &str) {
    let text = text.to_lowercase();
    let words = "maze,visualizer,bfs,search lab,graph search,your search,your maps,map.txt,--map,\
                 week07,week05,week 7";
    for word in words.split(',') {
        assert!(!text.contains(word), "{word:?} in {place}");
    }
}

/// Every file but the tools' own sources.
fn assert_files_have_nothing_of_search(folder: &Path) {
    for file in files_below(folder) {
        let path = file.strip_prefix(folder).unwrap();
        assert_nothing_of_search("a path", path.to_str().unwrap());
        if !path.starts_with("crates") && !path.starts_with("target") {
            let text = course::normalise(&fs::read(&file).unwrap());
            assert_nothing_of_search(path.to_str().unwrap(), &text);
        }
    }
}

/// A week of two recipes, one of whose stubs does not compile, with a view.
fn write_week_of_words(course: &TempCourse) {
    course.teacher(&["new-week", "words"]).expect_code(0);
    let headings = ["A plain function", "A stub that does not compile"];
    recipes::copy(course, "words", &headings);
    let view = recipes::code("docs/author/shapes.md", "A reward", "rust");
    course.write("checks/words/view.rs", view.replace("week01", "words"));
    generate_and_verify(course, "words");
}

fn generate_and_verify(course: &TempCourse, week: &str) {
    course.teacher(&["generate", week]).expect_code(0);
    course.teacher(&["verify", week]).expect_code(0);
}

#[test]
fn every_command_says_what_to_do_in_a_course_with_no_weeks() {
    let course = TempCourse::new_course(TITLE);
    let of_grader = "check,watch,hint,lesson,lesson --html x,view,reset 1,swap 1,\
                     submit --author A --out a.tgz,";
    let of_teacher = "generate,verify,handout x,class 1 x --out y,gradescope 1 --out x.zip";
    for (program, lines) in [("grader", of_grader), ("teacher", of_teacher)] {
        for line in lines.split(',') {
            Run::of(course.command(program).args(line.split_whitespace()))
                .expect_code(2)
                .expect_text(&format!(
                    "{TITLE} has no weeks yet. Start one with `teacher new-week"
                ));
        }
    }
}

#[test]
fn a_new_course_is_a_few_files_of_data_in_which_cargo_runs_a_week() {
    let course = TempCourse::new_course(TITLE);
    let paths = handout::files_below(course.root());
    assert!(paths.len() <= 25, "{paths:?}");
    assert!(!paths.iter().any(|path| path.ends_with(".rs")), "{paths:?}");
    course.teacher(&["new-week", "words"]).expect_code(0);
    let run = cargo(course.root(), &["run", "--offline", "-p", "words"]).expect_code(0);
    assert!(!run.stderr.contains("warning"), "{run}");
}

#[test]
fn the_first_screen_of_a_hundred_weeks_shows_those_around_the_current_one() {
    let course = course_of(TITLE, &["lab1"]);
    let lines = |run: &Run| run.stdout.lines().count();
    let alone = lines(&course.grader(&[]));
    for (number, side) in (2..=100).flat_map(|it| [(it, "checks"), (it, "exercises")]) {
        let folder = |number| course.path(&format!("{side}/lab{number}"));
        testkit::copy_folder(&folder(1), &folder(number));
    }
    let run = course.grader(&[]).expect_code(1).expect_text("> lab1 ");
    assert!(lines(&run) <= alone + 9, "{run}");
    run.expect_text("lab6 ").expect_text("94 later weeks");
}

#[test]
fn a_bad_title_or_a_folder_in_use_is_refused() {
    let course = TempCourse::new_course("A \"quoted\" \\ title");
    assert_eq!(course.open().title(), "A \"quoted\" \\ title");
    for (folder, title, error) in [
        (".", "Other", "in use"),
        ("README.md", "Other", "in use"),
        ("new", " ", "one line"),
        ("new", "Two\nlines", "one line"),
    ] {
        let run = course.teacher(&["new-course", folder, "--title", title]);
        run.expect_code(2).expect_text(error);
    }
    assert!(!course.path("new").exists());
}

#[test]
fn a_run_that_was_killed_is_finished_by_the_next_and_replaces_no_work() {
    let whole = TempCourse::new_course(TITLE);
    let paths = |folder: &Path| handout::files_below(folder);
    let home = tempdir().unwrap();
    let new_course = |folder: &Path| {
        let mut command = testkit::command("teacher");
        command
            .arg("new-course")
            .arg(folder)
            .args(["--title", TITLE]);
        command
    };
    // While files wait beside their places, while they go in, and when all are in.
    for (name, sign) in [
        ("a", "checks"),
        ("b", "Cargo.toml"),
        ("c", "solutions/Cargo.toml"),
    ] {
        let folder = home.path().join(name);
        testkit::kill_when(&mut new_course(&folder), || folder.join(sign).exists());
        Run::of(&mut new_course(&folder)).expect_code(0);
        assert_eq!(paths(&folder), paths(whole.root()), "{sign}");
    }

    let outline = whole.read("checks/course.toml");
    fs::remove_dir_all(whole.path("docs")).unwrap();
    Run::of(&mut new_course(whole.root())).expect_code(0);
    assert!(whole.path("docs/student/guide.md").is_file());
    assert_eq!(whole.read("checks/course.toml"), outline);
    whole.write("docs/student/guide.md", "Mine");
    Run::of(&mut new_course(whole.root()))
        .expect_code(2)
        .expect_text("in use");
}

#[test]
fn a_course_goes_from_nothing_to_marks_with_no_word_of_the_search_course() {
    let (course, home) = (TempCourse::new_course(TITLE), tempdir().unwrap());
    assert_files_have_nothing_of_search(course.root());
    write_week_of_words(&course);
    course.teacher(&["new-week", "tables"]).expect_code(0);
    let (copy, pages) = (home.path().join("copy"), home.path().join("pages"));
    let mut runs = vec![hand_out(&course, &copy, &[]).expect_text("with words, tables.")];
    assert_files_have_nothing_of_search(&copy);
    crate::docs::assert_links_resolve(&copy);

    let mut student = |line: &str, code: i32| {
        let args: Vec<&str> = line.split_whitespace().collect();
        runs.push(grader(&copy, &args).expect_code(code));
    };
    student("", 1);
    student("check --format junit", 1);
    student("hint", 0);
    student("view", 1);
    student("view --solutions", 2);
    student("lesson", 0);
    student("lesson --html ../pages", 0);
    let answer = "words/src/todo09_with_length.rs";
    let solution = course.read(&format!("solutions/{answer}"));
    fs::write(copy.join("exercises").join(answer), solution).unwrap();
    student("submit --author Ann --out ../in/Ann.tgz", 0);
    for command in "check watch hint lesson view reset swap submit init".split(' ') {
        student(&format!("{command} --help"), 0);
    }
    runs.push(grader(&copy, &["--help"]).expect_text(TITLE));
    for command in "handout class gradescope generate verify new-week".split(' ') {
        runs.push(course.teacher(&[command, "--help"]));
    }
    let submissions = home.path().join("in");
    let class = [
        "class",
        "words",
        submissions.to_str().unwrap(),
        "--out",
        "marks",
        "--no-sandbox",
    ];
    runs.push(course.teacher(&class).expect_code(0));
    runs.push(
        course
            .teacher(&["gradescope", "words", "--out", "a.zip"])
            .expect_code(0),
    );

    assert!(course.read("marks/grades.csv").contains("\nAnn,1,5,"));
    for run in runs {
        assert_nothing_of_search(&run.to_string(), &run.to_string());
    }
    for folder in [pages, course.path("marks")] {
        assert_files_have_nothing_of_search(&folder);
        let index = fs::read_to_string(folder.join("index.html")).unwrap();
        assert!(index.contains("Text &amp; &lt;Tables&gt;"));
    }
}

#[test]
#[ignore = "builds both programs from nothing, which takes about two minutes"]
fn a_new_courses_handout_and_bundle_build_without_a_warning() {
    let (course, home) = (TempCourse::new_course(TITLE), tempdir().unwrap());
    recipes::copy(&course, "week01", &["Async"]);
    course.edit(
        "checks/week03/week.toml",
        "hints =",
        "lints = true\nhints =",
    );
    generate_and_verify(&course, "week03");
    let run = |folder: &str, line: &str| {
        let args = ["run", "-p"].into_iter().chain(line.split(' '));
        let run = cargo(&home.path().join(folder), &args.collect::<Vec<_>>());
        assert!(!run.stderr.contains("warning"), "{run}");
        run
    };
    hand_out(
        &course,
        &home.path().join("out"),
        &["--solutions", "week03"],
    )
    .expect_code(0);
    run("out", "grader --locked -- check --solutions").expect_code(0);

    course
        .teacher(&["gradescope", "week03", "--out", "a.zip"])
        .expect_code(0);
    let bundle = fs::File::open(course.path("a.zip")).unwrap();
    zip::ZipArchive::new(bundle)
        .unwrap()
        .extract(&home)
        .unwrap();
    run("course", "teacher prepare week03").expect_code(0);
}
