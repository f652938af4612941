//! `teacher import`, on small sources in both formats.

mod crates;
mod exercism;
mod rustlings;

use std::collections::BTreeMap;
use std::path::PathBuf;
use testkit::{Run, TempCourse, files_below};

/// A folder with these files. `TempCourse` is only the handle to it.
fn folder_with(files: &[(&str, &str)]) -> TempCourse {
    let folder = TempCourse::fresh(&[]);
    std::fs::remove_dir_all(folder.path("checks")).unwrap();
    files
        .iter()
        .for_each(|(path, text)| folder.write(path, text));
    folder
}

fn empty_course() -> TempCourse {
    folder_with(&[
        ("checks/course.toml", "title = \"Mine\"\n"),
        ("Cargo.toml", "[workspace]\nmembers = [\n]\n"),
    ])
}

fn import(course: &TempCourse, source: &TempCourse, below: &str) -> Run {
    course.teacher(&["import", source.path(below).to_str().unwrap()])
}

fn week_names(course: &TempCourse) -> Vec<String> {
    let course = course.open();
    course.weeks().iter().map(|it| it.name.clone()).collect()
}

/// Every file that is not a cache or a backup.
fn contents(course: &TempCourse) -> BTreeMap<PathBuf, Vec<u8>> {
    let folders = ["checks", "exercises", "solutions"];
    let files = folders.iter().flat_map(|it| files_below(&course.path(it)));
    let files = files.chain([course.path("Cargo.toml")]);
    files
        .map(|it| (it.clone(), std::fs::read(it).unwrap()))
        .collect()
}

/// The status that an exercise gets with this text in its file.
fn status(course: &TempCourse, week: &str, exercise: &str, text: &str) -> String {
    course.write(&course.file(week, exercise), text);
    let verdict = course.check(week).exercise(exercise);
    verdict["status"].as_str().unwrap().to_string()
}

#[test]
fn what_is_in_neither_format_is_refused_and_changes_nothing() {
    let course = empty_course();
    let before = contents(&course);
    let source = folder_with(&[
        ("plain/Cargo.toml", ""),
        ("old/info.toml", "[[exercises]]\nname = 'a'\n"),
        ("broken/info.toml", "format_version = 1\nexercises = 3\n"),
    ]);
    for (below, reason) in [
        ("missing", "is not a folder"),
        ("plain", "it has no info.toml"),
        ("old", "format_version = 1"),
        ("broken", "info.toml:2"),
    ] {
        import(&course, &source, below)
            .expect_code(2)
            .expect_text(reason);
    }
    assert_eq!(contents(&course), before);
}

fn source_of_one_week() -> TempCourse {
    let program = |value: &str| {
        format!("fn main() {{\n    let number: i32 = {value};\n    println!(\"{{number}}\");\n}}\n")
    };
    folder_with(&[
        (
            "info.toml",
            "format_version = 1\n[[exercises]]\nname = 'a'\ndir = 'basics'\ntest = false\nhint = 'h'\n",
        ),
        ("exercises/basics/a.rs", &program("\"one\"")),
        ("solutions/basics/a.rs", &program("1")),
    ])
}

#[test]
fn an_import_that_is_killed_while_it_writes_is_finished_by_the_next() {
    let (source, whole) = (source_of_one_week(), empty_course());
    import(&whole, &source, "").expect_code(0);
    // While files wait beside their places, and while they go in.
    for sign in ["checks/basics", "checks/basics/starter.txt"] {
        let course = empty_course();
        let mut command = course.command("teacher");
        testkit::kill_when(command.arg("import").arg(source.root()), || {
            course.path(sign).exists()
        });
        import(&course, &source, "").expect_code(0);
        assert_eq!(week_names(&course), ["basics"]);
        assert!(
            contents(&course)
                .into_values()
                .eq(contents(&whole).into_values()),
            "{sign}"
        );
    }
}
