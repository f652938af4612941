//! `view --html`: what it writes and what it refuses. The browser tests play the pages.

use serde_json::Value;
use testkit::{Run, TempCourse};

const PAGE: &str = "my pages/search.html";

fn write_page(course: &TempCourse, args: &str) -> Run {
    let mut all = vec!["view", "--html", PAGE];
    all.extend(args.split(' '));
    course.grader(&all)
}

fn films_in(page: &str) -> Vec<Value> {
    let (_, data) = page.split_once("id=\"recorded\">").expect("the films");
    let (data, _) = data.split_once("</script>").expect("their end");
    let recorded: Value = serde_json::from_str(data).expect("JSON");
    recorded["films"].as_array().expect("a list").clone()
}

#[test]
fn a_page_holds_the_students_search_on_their_map_and_saves_what_it_replaces() {
    let course = TempCourse::solved(&["week05"]);
    course.write("own.txt", "S..\n.#.\n..G\n");
    write_page(&course, "5 --map own.txt --to 0,2")
        .expect_code(0)
        .expect_text("search.html. Open it in a browser.");
    let first = course.read(PAGE);
    assert!(first.contains("<title>Week 5 · Breadth-first search</title>"));
    assert!(first.contains("Recorded from a student"));
    let films = films_in(&first);
    assert_eq!(films[0]["map"][1], ".#.");
    assert_eq!(films[0]["goal"], serde_json::json!([0, 2]));

    write_page(&course, "5 3")
        .expect_code(0)
        .expect_text("The file that it replaces is in .search-lab");
    assert_eq!(films_in(&course.read(PAGE)).len(), 2);
    let backups = course.path(".search-lab/backups");
    let holds_first = |file| std::fs::read(file).is_ok_and(|bytes| bytes == first.as_bytes());
    assert!(testkit::files_below(&backups).into_iter().any(holds_first));
}

#[test]
fn what_cannot_be_a_page_is_refused_and_no_file_changes() {
    let course = TempCourse::solved(&["week05"]);
    course.write(PAGE, "mine");
    for (args, message) in [
        ("5 4", "\"The numbers\" cannot be a page"),
        ("5 4", "Try view 1, \"Breadth-first search\"."),
        ("5 9", "there is no view 9"),
        ("5 1 --generate 317x317", "a page holds at most 100,000"),
    ] {
        write_page(&course, args)
            .expect_code(2)
            .expect_text(message);
    }
    for folder in ["my pages", "new/"] {
        let run = course.grader(&["view", "5", "1", "--html", folder]);
        run.expect_code(2).expect_text("is a folder. Name a file");
    }

    let on_this_map = "assert!(grid.cols() != 57, \"too wide\");";
    course.prepend("week05", "neighbors", on_this_map);
    write_page(&course, "5 1 --generate 5x57")
        .expect_code(1)
        .expect_text("too wide")
        .expect_text("No page was written.");
    assert_eq!(course.read(PAGE), "mine");
}

#[test]
fn a_locked_week_writes_no_page() {
    let course = TempCourse::fresh(&["week05"]);
    write_page(&course, "5 1")
        .expect_code(1)
        .expect_text("Locked");
    assert!(!course.path(PAGE).exists());
}
