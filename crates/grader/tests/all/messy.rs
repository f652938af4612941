//! Half-done, wasteful and uncompilable answers each get words that lead to the fix.

use serde_json::Value;
use testkit::TempCourse;

const WEEK: &str = "week05";

/// A solved week in which each named exercise has a first line added.
fn with_code(codes: &[(&str, &str)]) -> TempCourse {
    let course = TempCourse::solved(&[WEEK]);
    for (exercise, code) in codes {
        course.prepend(WEEK, exercise, code);
    }
    course
}

/// On one line.
fn words(exercise: &Value) -> String {
    let message = exercise["message"].as_str().unwrap();
    message.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn expect(exercise: &Value, status: &str, parts: &[&str]) {
    assert_eq!(exercise["status"], status, "{exercise:#}");
    for part in parts {
        assert!(
            words(exercise).contains(part),
            "no {part:?} in {exercise:#}"
        );
    }
}

fn line_of(course: &TempCourse, exercise: &str, part: &str) -> usize {
    let source = course.read(&course.file(WEEK, exercise));
    source.lines().position(|line| line.contains(part)).unwrap() + 1
}

#[test]
fn half_done_work_shows_the_todo_that_was_reached_and_what_was_printed() {
    let course = TempCourse::fresh(&[WEEK]);
    let prediction = course.file(WEEK, "graph");
    course.edit(&prediction, "\"what does main print?\"", "r#\"1\ntrue\"#");
    let in_bounds = course.file(WEEK, "in_bounds");
    course.edit(
        &in_bounds,
        "todo!(",
        "println!(\"asked {cell:?}\");\ntodo!(",
    );
    let only_noted = course.file(WEEK, "is_open");
    course.edit(&only_noted, "todo!(", "// later\ntodo!(");

    let run = course.check(WEEK);
    let line = format!("on line {}.", line_of(&course, "in_bounds", "todo!("));
    expect(
        &run.exercise("in_bounds"),
        "not_started",
        &["Not finished", &line, "asked (0, 0)"],
    );
    expect(
        &run.exercise("graph"),
        "not_started",
        &["remove the `todo!(`"],
    );
    assert!(!words(&run.exercise("in_bounds")).contains("remove the"));
    assert_eq!(run.exercise("is_open")["message"], "Not started.");
    assert!(run.exercise("in_bounds")["cause"].is_null());
}

#[test]
fn the_next_exercise_is_the_half_done_one_or_else_the_lessons_next() {
    let course = TempCourse::fresh(&["week07"]);
    for name in ["warmup01", "warmup02", "todo01"] {
        let file = course.file("week07", name);
        course.write(
            &file,
            course.read(&file.replace("exercises/", "solutions/")),
        );
    }
    course
        .grader(&["check", "7"])
        .expect_text("· TODO 2 neighbors");
    course.edit(
        &course.file("week07", "route_cost"),
        "todo!(",
        "let _ = 1; todo!(",
    );
    let run = course.grader(&["check", "7"]);
    run.expect_text("route_cost.rs:")
        .expect_text("Not finished");
}

#[test]
fn a_wasteful_helper_is_named_and_its_callers_are_not_blamed() {
    let scan =
        "for row in 0..grid.rows() { for col in 0..grid.cols() { let _ = grid[(row, col)]; } }";
    let run = with_code(&[("is_open", scan)]).check(WEEK);
    expect(
        &run.exercise("is_open"),
        "failed",
        &["`is_open` reads more cells"],
    );
    expect(&run.exercise("search"), "blocked", &["is_open"]);
}

#[test]
fn wasteful_helpers_that_pass_leave_a_right_search_enough() {
    let course = with_code(&[
        ("is_open", "for _ in 0..7 { let _ = grid[cell]; }"),
        ("neighbors", "for _ in 0..4 { is_open(grid, cell); }"),
    ]);
    course.check(WEEK).expect_code(0);
}

#[test]
fn too_much_work_says_who_read_which_cell_how_often() {
    let run = with_code(&[("search", "loop { neighbors(grid, start); }")]).check(WEEK);
    let parts = [
        "done by `",
        "The cell (0, 1) was read ",
        "When is a cell marked",
    ];
    expect(&run.exercise("search"), "failed", &parts);

    let drawing = "loop { let tile = grid[start]; print!(\"{tile}\"); }";
    let search = with_code(&[("search", drawing)])
        .check(WEEK)
        .exercise("search");
    assert!(
        words(&search).starts_with("`search` both prints and reads"),
        "{search:#}"
    );
}

#[test]
fn a_failure_shows_the_warning_that_points_at_its_bug() {
    let course = with_code(&[
        (
            "take_next",
            "return match mode { bfs => frontier.remove(0), dfs => frontier.pop().unwrap() };",
        ),
        (
            "walk_back",
            "let way = vec![String::new()]; way.iter().rev(); if true { return Vec::new(); }",
        ),
        (
            "reverse",
            "let out = String::new(); { let out = text; } if true { return out; }",
        ),
        ("in_bounds", "let unused = 1;"),
    ]);
    let run = course.check(WEEK);
    let take_next = run.exercise("take_next");
    expect(
        &take_next,
        "failed",
        &["unreachable pattern", "matches any value"],
    );
    assert_eq!(words(&take_next).matches("(10, [20, 30])").count(), 1);
    expect(
        &run.exercise("walk_back"),
        "failed",
        &["unused `Rev` that must be used"],
    );
    expect(
        &run.exercise("reverse"),
        "failed",
        &["unused variable: `out`"],
    );
    assert_eq!(run.exercise("in_bounds")["status"], "passed");
    for silencer in ["underscore", "let _ =", "force-warn"] {
        assert!(!run.stdout.contains(silencer), "{run}");
    }
}

#[test]
fn a_common_compile_error_gets_a_plain_sentence_and_a_hint_of_its_own() {
    let course = with_code(&[
        ("are_linked", "return graph[a].contains(b);"),
        ("take_next", "let at: i32 = -1; let _ = &frontier[at];"),
        ("reverse", "let own: String; return own;"),
    ]);
    let run = course.check(WEEK);
    expect(
        &run.exercise("are_linked"),
        "failed",
        &["an `&` is missing", "E0308"],
    );
    let take_next = run.exercise("take_next");
    expect(&take_next, "failed", &["must be a `usize`"]);
    assert!(!words(&take_next).contains("SliceIndex") && !words(&take_next).contains("library/"));
    course
        .grader(&["hint", "5", "take_next"])
        .expect_text("`as usize`");
    course
        .grader(&["hint", "5", "reverse"])
        .expect_text("--explain E0381");
}

#[test]
fn a_report_on_a_long_input_has_a_short_call() {
    let course = with_code(&[(
        "rebuild_path",
        "if came_from.len() > 200 { return Vec::new(); }",
    )]);
    let report = course
        .grader(&["check", "5"])
        .expect_text("(0..=270).map(")
        .stdout;
    assert!(
        report.lines().all(|line| line.chars().count() <= 80),
        "{report}"
    );
}

#[test]
fn an_example_with_other_moves_is_captioned() {
    let course = with_code(&[(
        "search",
        "let grid = &grid.clone().with_directions(&[(-1, 0), (1, 0), (0, -1), (0, 1)]);",
    )]);
    let search = course.check(WEEK).exercise("search");
    expect(
        &search,
        "failed",
        &["This map has its own moves", ".with_directions("],
    );
}

#[test]
fn blank_lines_in_a_prediction_and_capitals_in_a_file_name_do_not_matter() {
    let course = TempCourse::solved(&[WEEK]);
    let prediction = "pub fn main() {}\npub fn prediction() -> &'static str { r#\"[\"B\", \"D\", \"G\"]\n\n1\n\ntrue\nfalse\"# }";
    course.write(&course.file(WEEK, "graph"), prediction);
    let search = course.file(WEEK, "search");
    let renamed = search.replace("todo05_search", "Todo05_Search");
    std::fs::rename(course.path(&search), course.path(&renamed)).unwrap();
    course.check(WEEK).expect_code(0);
}
