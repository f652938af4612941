//! `grader lesson`. How the pages look and play is tested in a browser, by .ci/browser.

use std::fs;
use testkit::TempCourse;

const README: &str = "exercises/week05/README.md";
const FIGURES: &str = "checks/week05/figures.json";

#[test]
fn piped_it_is_plain_and_gives_no_answer_away() {
    let course = TempCourse::solved(&["week05"]);
    let run = course.grader(&["lesson"]).expect_code(0);
    let run = run
        .expect_text("Maze Search Lab")
        .expect_text("pub fn in_bounds(grid: &Grid, cell: Cell) -> bool");
    assert!(run.stdout.lines().all(|line| line.chars().count() <= 80));
    for unwanted in ["\x1b", "<!--", "BEGIN ANSWER", "The program prints"] {
        assert!(!run.stdout.contains(unwanted), "{unwanted}");
    }
}

#[test]
fn on_a_terminal_it_is_coloured_and_fits() {
    let course = TempCourse::fresh(&["week05"]);
    course.write(
        README,
        "# Hello\n\nOne two three four five six seven eight nine ten.\n",
    );
    let mut command = course.command("grader");
    command.args(["lesson", "5"]).env("NO_COLOR", "");
    let mut terminal = testkit::pty::Pty::spawn(command, 40, 10);
    assert!(terminal.finish().success());
    terminal.wait_for("seven eight\nnine ten.");
    assert!(terminal.cells().cell(0, 0).unwrap().bold());
}

#[test]
fn it_reads_the_lesson_however_it_was_saved_or_lost() {
    let course = TempCourse::fresh(&["week05"]);
    let expected = course.grader(&["lesson"]).stdout;
    course.write(
        README,
        format!("\u{feff}{}", course.read(README).replace('\n', "\r\n")),
    );
    assert_eq!(course.grader(&["lesson"]).stdout, expected);
    for saved in [course.read(README).replace('\n', "\r"), String::new()] {
        course.write(README, saved);
        assert_eq!(course.grader(&["lesson"]).stdout, expected);
    }
    fs::remove_dir_all(course.path("exercises")).unwrap();
    assert_eq!(course.grader(&["lesson"]).stdout, expected);
}

#[test]
fn pages_need_no_solutions_and_no_compiler() {
    let course = TempCourse::fresh(&["week05", "week07"]);
    fs::remove_dir_all(course.path("solutions")).unwrap();
    let mut command = course.command("grader");
    command
        .args(["lesson", "--html", "my pages/new"])
        .env("RUSTC", "no-such-compiler");
    let run = testkit::Run::of(&mut command)
        .expect_code(0)
        .expect_text("Wrote 3 pages");
    assert_eq!(run.stderr, "");
    assert!(
        course
            .read("my pages/new/index.html")
            .contains("href=\"week07.html\"")
    );
    let page = course.read("my pages/new/week05.html");
    for name in ["graph", "stack", "queue", "bfs", "dfs", "race"] {
        assert!(
            page.contains(&format!("<figure data-figure=\"{name}\"")),
            "{name}"
        );
    }

    course
        .grader(&["lesson", "7", "--html", "one"])
        .expect_code(0);
    assert!(!course.read("one/week07.html").contains("week05.html"));
    assert!(!course.path("one/week05.html").exists());
}

#[test]
fn writing_one_week_keeps_the_others_in_the_index() {
    let course = TempCourse::fresh(&["week05", "week06", "week07"]);
    let write = |week| {
        drop(
            course
                .grader(&["lesson", week, "--html", "site"])
                .expect_code(0),
        )
    };
    write("5");
    let first = course.read("site/week05.html");
    write("7");
    for page in ["site/index.html", "site/week07.html"] {
        let html = course.read(page);
        assert!(html.contains("week05.html") && html.contains("week07.html"));
        assert!(!html.contains("week06.html"));
    }
    assert_eq!(course.read("site/week05.html"), first);
}

#[test]
fn a_file_in_the_way_is_saved() {
    let course = TempCourse::fresh(&["week05"]);
    course.write("site/index.html", "my own home page");
    let run = course.grader(&["lesson", "--html", "site"]).expect_code(0);
    let saved = run
        .stdout
        .split_once("replace are in ")
        .unwrap()
        .1
        .trim_end()
        .trim_end_matches('.');
    assert_eq!(
        course.read(&format!("{saved}/site/index.html")),
        "my own home page"
    );
}

#[test]
fn a_figure_that_is_not_recorded_is_left_out_with_a_warning() {
    let course = TempCourse::fresh(&["week05"]);
    fs::remove_file(course.path(FIGURES)).unwrap();
    course
        .grader(&["lesson", "--html", "site"])
        .expect_code(0)
        .expect_text("week05.html has no figure \"race\"");
    assert!(!course.read("site/week05.html").contains("<figure"));
}

#[test]
fn bad_input_is_named_and_nothing_is_written() {
    let course = TempCourse::fresh(&["week05"]);
    let refused = |args: &[&str], text| drop(course.grader(args).expect_code(2).expect_text(text));
    let pages = ["lesson", "--html", "site"];
    refused(&["lesson", "12"], "there is no week");
    refused(&["lesson", "--html", README], "is a file");
    course.write(FIGURES, r#"{"format_version": 2}"#);
    refused(&pages, "format_version is not 1");
    course.write(FIGURES, "{");
    refused(&pages, "figures.json");
    course.write(README, "<!-- exercise: neighbours -->");
    refused(&pages, "Did you mean neighbors?");
    course.write(README, ">".repeat(100_000));
    refused(&["lesson"], "nested too deeply");
    course.write(README, "word ".repeat(300_000));
    refused(&["lesson"], "limit of 1 MB");
    assert!(!course.path("site").exists());
}
