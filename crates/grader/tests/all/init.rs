//! `init`, through the binary, far from any course.

use std::fs;
use std::path::Path;
use tempfile::tempdir;
use testkit::{Run, command, files_below};

fn grader(folder: &Path, args: &[&str]) -> Run {
    Run::of(command("grader").current_dir(folder).args(args))
}

#[test]
fn the_binary_alone_makes_a_course_that_it_can_grade() {
    let home = tempdir().unwrap();
    grader(home.path(), &["init", "my course"])
        .expect_code(0)
        .expect_text("week05");
    let root = home.path().join("my course");
    assert!(!root.join("solutions").exists() && !root.join(".search-lab").exists());
    for file in ["challenges.toml", "gallery.toml"] {
        assert!(root.join("checks/week07").join(file).is_file(), "{file}");
    }
    grader(&root, &["check", "7"])
        .expect_code(1)
        .expect_text("0 of 18 passed");
    grader(&root, &["swap", "7"])
        .expect_code(2)
        .expect_text("has no solutions");

    let search = root.join("exercises/week07/src/todo04_search.rs");
    let lesson = root.join("exercises/week07/README.md");
    fs::write(&search, "mine").unwrap();
    fs::remove_file(&lesson).unwrap();
    grader(&root, &["init", "."])
        .expect_code(0)
        .expect_text("Updated 1 file");
    grader(&root, &["init", "."])
        .expect_code(0)
        .expect_text("up to date");
    assert_eq!(fs::read_to_string(search).unwrap(), "mine");
    assert!(lesson.is_file());
}

#[test]
fn no_solution_is_embedded() {
    let binary = fs::read(testkit::binary("grader")).unwrap();
    let binary = String::from_utf8_lossy(&binary);
    let solutions = testkit::repository().join("solutions");
    for file in ["week07/src/todo04_search.rs", "week05/src/todo05_search.rs"] {
        let text = course::read_text(&solutions.join(file)).unwrap();
        let (_, answer) = text.split_once(course::ANSWER_BEGIN).unwrap();
        let (answer, _) = answer.split_once(course::ANSWER_END).unwrap();
        assert!(!binary.contains(answer.trim()), "{file}");
    }
}

#[test]
fn a_folder_of_other_things_is_refused_and_left_alone() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("README.md"), "mine").unwrap();
    grader(home.path(), &["init", "."])
        .expect_code(2)
        .expect_text("new or empty folder");
    grader(home.path(), &["init", "README.md"])
        .expect_code(2)
        .expect_text("README.md");
    assert_eq!(files_below(home.path()), [home.path().join("README.md")]);
}
