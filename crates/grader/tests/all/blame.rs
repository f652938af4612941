//! A mistake or a broken file costs only its own exercise and those that rely on it.

use testkit::{Run, TempCourse};

const WEEK: &str = "week07";

/// Each required exercise that does not pass, as `name=status` or `name=cause`.
fn unpassed(run: &Run) -> Vec<String> {
    let report = run.json();
    let exercises = report["weeks"][0]["exercises"].as_array().unwrap().iter();
    let unpassed = exercises.filter(|it| it["status"] != "passed" && it["optional"] == false);
    unpassed
        .map(|it| {
            let state = it["cause"].as_str().or(it["status"].as_str());
            format!("{}={}", it["name"].as_str().unwrap(), state.unwrap())
        })
        .collect()
}

fn message(run: &Run, exercise: &str) -> String {
    let message = run.exercise(exercise)["message"]
        .as_str()
        .unwrap()
        .to_string();
    assert!(
        !message.contains("__grader") && !message.contains("harness"),
        "{message}"
    );
    message
}

#[track_caller]
fn expect_only_culprit(run: &Run, culprit: &str) {
    let mut blamed = unpassed(run);
    blamed.retain(|it| !it.ends_with("=blocked"));
    assert_eq!(blamed, [culprit]);
}

#[test]
fn what_needs_a_wrong_function_is_blocked_by_it() {
    let course = TempCourse::solved(&[WEEK]);
    course.prepend(WEEK, "neighbors", "if cell == (0, 0) { return vec![]; }");
    let run = course.check(WEEK);
    expect_only_culprit(&run, "neighbors=wrong_answer");
    assert!(message(&run, "route_via").contains("TODO 2 neighbors"));
    assert_eq!(run.exercise("take_cheapest")["status"], "passed");
}

#[test]
fn an_undeclared_call_of_a_failing_or_unwritten_function_blocks() {
    let course = TempCourse::solved(&[WEEK]);
    let call = "assert_eq!(route_cost_of_nothing(), 0);\n fn route_cost_of_nothing() -> usize { within_budget(&Costs::new(), 0).len() }";
    course.prepend(WEEK, "search_with_heap", call);
    course.check(WEEK).expect_code(0);
    course.prepend(
        WEEK,
        "within_budget",
        "if costs.is_empty() { return vec![(0, 0)]; }",
    );
    assert_eq!(
        unpassed(&course.check(WEEK)),
        ["within_budget=wrong_answer", "search_with_heap=blocked"]
    );
    course.prepend(WEEK, "within_budget", "todo!();");
    assert_eq!(
        unpassed(&course.check(WEEK)),
        ["within_budget=not_started", "search_with_heap=blocked"]
    );
}

#[test]
fn a_name_in_a_comment_a_string_or_a_variable_is_no_call() {
    let course = TempCourse::solved(&[WEEK]);
    course.prepend(WEEK, "within_budget", "return vec![];");
    let code = "let within_budget = \"within_budget()\"; /* within_budget() */ panic!(\"{}\", within_budget);";
    course.prepend(WEEK, "search_with_heap", code);
    assert_eq!(
        unpassed(&course.check(WEEK)),
        ["within_budget=wrong_answer", "search_with_heap=panicked"]
    );
}

#[test]
fn several_kinds_of_broken_file_at_once() {
    let course = TempCourse::solved(&[WEEK]);
    course.prepend(WEEK, "within_budget", "let unclosed = (1;");
    course.prepend(WEEK, "search_with_heap", "println!(\"{}\", start);");
    course.prepend(
        WEEK,
        "route_via",
        "let moved = vec![1]; drop(moved); drop(moved);",
    );
    course.write(&course.file(WEEK, "warmup02"), "");
    std::fs::remove_file(course.path(&course.file(WEEK, "warmup04"))).unwrap();
    let run = course.check(WEEK).expect_code(1);
    let expected = [
        "take_smallest=signature_changed",
        "route_cost=missing_file",
        "within_budget=compile_error",
        "route_via=compile_error",
        "search_with_heap=compile_error",
    ];
    assert_eq!(unpassed(&run), expected);
    assert!(message(&run, "route_cost").contains("reset week07 warmup04"));

    let file = course.file(WEEK, "search_with_heap");
    let line = course
        .read(&file)
        .lines()
        .position(|line| line.contains("println!"))
        .unwrap()
        + 1;
    assert!(message(&run, "search_with_heap").contains(&format!("--> {file}:{line}:")));
}

#[test]
fn a_changed_signature_shows_the_expected_one_and_spares_its_callers() {
    let course = TempCourse::solved(&[WEEK]);
    let file = course.file(WEEK, "path_cost");
    let solution = course.read(&file);
    let changes = [
        ("&[Cell]", "&Vec<Cell>"),
        ("-> u32", "-> usize"),
        ("pub fn", "fn"),
        ("fn path_cost", "fn cost"),
    ];
    for (old, new) in changes {
        course.write(&file, solution.replacen(old, new, 1));
        let run = course.check(WEEK);
        expect_only_culprit(&run, "path_cost=signature_changed");
        assert!(
            message(&run, "path_cost")
                .contains("pub fn path_cost(grid: &Grid, path: &[Cell]) -> u32")
        );
    }
}

#[test]
fn rustc_never_suggests_our_generated_code() {
    let course = TempCourse::solved(&[WEEK]);
    course.prepend(WEEK, "within_budget", "drop(answer);");
    course.prepend(WEEK, "search_with_heap", "drop(signatures::x);");
    course.prepend(WEEK, "route_via", "dbg!(nothing);");
    let run = course.check(WEEK);
    for exercise in ["within_budget", "search_with_heap", "route_via"] {
        assert!(message(&run, exercise).contains("error[E04"));
    }
}

#[test]
fn a_changed_method_is_traced_to_its_file() {
    let course = TempCourse::solved(&["week06"]);
    course.edit(&course.file("week06", "warmup04"), "pub fn peek", "fn peek");
    let run = course.check("week06");
    assert_eq!(unpassed(&run).len(), 1);
    assert!(message(&run, "warmup04").contains("pub fn peek(&self)"));
}

#[test]
#[ignore = "slow"]
fn a_link_error_costs_one_exercise() {
    let course = TempCourse::solved(&[WEEK]);
    course.prepend(
        WEEK,
        "within_budget",
        "unsafe extern \"C\" { safe fn nowhere(); } nowhere();",
    );
    assert_eq!(
        unpassed(&course.check(WEEK)),
        ["within_budget=compile_error"]
    );
}

#[test]
#[ignore = "slow"]
fn a_file_that_crashes_rustc_costs_one_exercise() {
    let course = TempCourse::solved(&[WEEK]);
    let nested = format!("{}1{};", "(".repeat(100_000), ")".repeat(100_000));
    course.prepend(WEEK, "within_budget", &nested);
    assert_eq!(
        unpassed(&course.check(WEEK)),
        ["within_budget=compile_error"]
    );
}

#[test]
fn reaching_ones_own_todo_is_not_started_whatever_it_needs() {
    let course = TempCourse::fresh(&[WEEK]);
    let file = course.file(WEEK, "search");
    course.write(&file, course.read(&file) + "// thinking\n");
    assert_eq!(
        course.check(WEEK).exercise("search")["status"],
        "not_started"
    );
}

#[test]
fn files_that_are_not_exercises_change_nothing() {
    let course = TempCourse::solved(&[WEEK]);
    for file in [
        "src/lib.rs",
        "src/provided.rs",
        "src/maps.rs",
        "map.txt",
        "Cargo.toml",
        "build.rs",
    ] {
        course.write(&format!("exercises/{WEEK}/{file}"), "broken(");
    }
    course.check(WEEK).expect_code(0);
}

#[test]
fn an_oversized_file_is_refused() {
    let course = TempCourse::solved(&[WEEK]);
    course.write(
        &course.file(WEEK, "within_budget"),
        "// padding\n".repeat(30_000),
    );
    assert!(message(&course.check(WEEK), "within_budget").contains("limit of 256 KB"));
}
