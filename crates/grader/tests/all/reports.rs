//! What a student reads after the commonest mistakes, the lessons' experiments among them.

use course::Origin;
use grading::Returned;
use harness::value::{FromValue, Value};
use maze::{CameFrom, Cell, Costs, Grid};
use runner::case_call;
use runner::{Limits, Purpose, Runner};
use testkit::TempCourse;

const START: Cell = (1, 1);
const GOAL: Cell = (9, 14);

/// The report on each edit of a solved week, one edit at a time.
fn reports(week: &str, mistakes: &[(&str, &str, &str)]) -> String {
    let course = TempCourse::solved(&[week]);
    let report = |&(exercise, old, new): &(&str, &str, &str)| {
        let file = course.file(week, exercise);
        course.edit(&file, old, new);
        let verdict = course.check(week).expect_code(1).exercise(exercise);
        course.solve(week);
        let message = verdict["message"].as_str().expect("a message");
        format!("===== {exercise}: {}\n{message}\n", verdict["diagnosis"])
    };
    mistakes.iter().map(report).collect::<Vec<_>>().join("\n")
}

#[test]
#[ignore = "slow"]
fn week_5() {
    let mistakes = [
        ("in_bounds", "col < grid.cols()", "col <= grid.cols()"),
        ("neighbors", " && is_open(grid, next)", ""),
        ("search", "came_from.contains_key(&next)", "false"),
        ("search", "(next, Some(current))", "(current, Some(next))"),
        ("rebuild_path", "path.reverse();", ""),
    ];
    insta::assert_snapshot!(reports("week05", &mistakes));
}

#[test]
#[ignore = "slow"]
fn week_6() {
    let mistakes = [
        ("dfs", "stack.push(next)", "stack.insert(0, next)"),
        ("search_order", "HashSet::from([start])", "HashSet::new()"),
        ("nearest", "in starts {", "in starts.iter().take(1) {"),
        ("count_rooms", "0..grid.rows()", "1..grid.rows()"),
        ("directions", "let (from, to)", "let (to, from)"),
    ];
    insta::assert_snapshot!(reports("week06", &mistakes));
}

#[test]
fn week_7() {
    let mistakes = [
        ("search", "step_cost(grid, next)", "step_cost(grid, cell)"),
        ("path_cost", ".skip(1)", ""),
        ("route_via", "&second_leg[1..]", "&second_leg"),
        ("route_via", "(grid, via, goal", "(grid, start, goal"),
    ];
    insta::assert_snapshot!(reports("week07", &mistakes));
}

#[test]
#[ignore = "slow"]
fn week_8() {
    let mistakes = [
        ("a_star", "+ estimate(next", "+ 10.0 * estimate(next"),
        (
            "a_star",
            "costs.insert(cell, cost);",
            "costs.insert(cell, cost);\ncame_from.remove(&goal);",
        ),
        ("by_frequency", "-(count as f64)", "count as f64"),
        ("euclidean_distance", ".sqrt()", ""),
        (
            "can_traverse",
            "contains_key(&goal)",
            "contains_key(&start)",
        ),
    ];
    insta::assert_snapshot!(reports("week08", &mistakes));
}

#[test]
fn week_9() {
    let mistakes = [
        ("knight_route", "pop_front", "pop_back"),
        ("measure", "(a - into_second, b", "(0, b"),
        ("cheapest_trip", "cost + price", "price"),
    ];
    insta::assert_snapshot!(reports("week09", &mistakes));
}

#[test]
fn warm_ups() {
    let mistakes = [
        ("stack", r#"["A", "D"]"#, r#"["D", "A"]"#),
        (
            "reverse",
            "reversed.push(character)",
            "reversed.insert(0, character)",
        ),
        ("reverse", r#"println!("{}", reverse("bfs"));"#, ""),
    ];
    insta::assert_snapshot!(reports("week05", &mistakes));
}

/// The rest is the compiler's, and changes with its version.
#[test]
fn first_lines_for_code_that_does_not_compile() {
    let mistakes = [
        ("in_bounds", "col < grid.cols()", "cols < grid.cols()"),
        ("is_open", "grid: &Grid", "grid: Grid"),
    ];
    let first_lines = mistakes.map(|mistake| {
        let report = reports("week05", &[mistake]);
        report.lines().take(5).collect::<Vec<_>>().join("\n")
    });
    insta::assert_snapshot!(first_lines.join("\n\n"));
}

/// What the student's own function returns for the week's maze and those other arguments.
fn on_the_maze<T: FromValue>(course: &TempCourse, week: &str, function: &str, others: &str) -> T {
    let maze = course.read("checks/maps/maze.txt");
    let grid = Grid::from_rows(&maze.lines().collect::<Vec<_>>());
    let course = course.open();
    let week = course.week(week).unwrap();
    let exercise = week.exercise(function).unwrap();
    let call = case_call(exercise, &format!("{function}({grid:?}, {others})"));
    let answers = course.answers(week, Origin::Exercises).unwrap();
    let runner = Runner::of(&course).unwrap();
    let program = runner.build(week, &answers, Purpose::Grading).unwrap();
    let reply = program.session(Limits::default()).call(&call).unwrap();
    let returned: Returned = reply.outcome.unwrap();
    Value::parse(&returned.result).to().unwrap()
}

#[test]
fn swapping_the_take_rules_gives_54_cells_and_is_blamed_on_take_next() {
    let course = TempCourse::solved(&["week05"]);
    let swapped = "match if mode == Mode::Bfs { Mode::Dfs } else { Mode::Bfs } {";
    course.edit(&course.file("week05", "take_next"), "match mode {", swapped);

    let bfs = format!("{START:?}, {GOAL:?}, Mode::Bfs");
    let (came_from, _): (CameFrom, Vec<Cell>) = on_the_maze(&course, "week05", "search", &bfs);
    let path = std::iter::successors(Some(GOAL), |cell| came_from[cell]);
    assert_eq!(path.count(), 54);

    let run = course.check("week05").expect_text("vec![10, 20, 30]");
    assert_eq!(run.exercise("take_next")["diagnosis"], "modes-swapped");
    assert_eq!(run.exercise("search")["status"], "blocked");
}

#[test]
fn rings_made_with_a_stack_put_the_goal_53_steps_away() {
    let course = TempCourse::solved(&["week06"]);
    course.edit(&course.file("week06", "distances"), "pop_front", "pop_back");

    let steps: Costs = on_the_maze(&course, "week06", "distances", &format!("{START:?}"));
    assert_eq!((steps[&GOAL], steps.len()), (53, 94));

    let run = course.check("week06").expect_text("your steps");
    assert_eq!(run.exercise("distances")["diagnosis"], "uses-stack");
}

#[test]
fn a_dumb_terminal_tells_pass_from_fail_in_ascii() {
    let course = TempCourse::solved(&["week07"]);
    course.prepend("week07", "search", "panic!();");
    testkit::Run::of(
        course
            .command("grader")
            .env("TERM", "dumb")
            .args(["check", "7"]),
    )
    .expect_text("+ 3 take_cheapest X 4 search")
    .expect_text("+ passed, X failed");
}
