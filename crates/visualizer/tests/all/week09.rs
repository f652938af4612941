//! Week 9 as a student meets it: its six views, piped, and the lesson's experiment.

use testkit::TempCourse;

const WEEK: &str = "week09";

fn frames(course: &TempCourse, args: &[&str]) -> Vec<String> {
    let run = course
        .grader(&[&["view", WEEK], args].concat())
        .expect_code(0);
    run.stdout
        .split("── Week")
        .skip(1)
        .map(String::from)
        .collect()
}

#[track_caller]
fn expect_ending(course: &TempCourse, args: &[&str], text: &str) {
    let last = frames(course, args).pop().unwrap_or_default();
    assert!(last.contains(text), "no {text:?} in\n{last}");
}

#[test]
fn each_view_plays_the_solutions_within_80_by_24() {
    let course = TempCourse::solved(&[WEEK]);
    let mut shown = String::new();
    for number in ["1", "2", "3", "4", "5", "6"] {
        let frames = frames(&course, &[number]);
        for frame in &frames {
            // On a terminal the panel takes six columns, and four rows more than a piped frame.
            let lines: Vec<_> = frame.trim_end().lines().collect();
            assert!(lines.len() <= 20, "{frame}");
            assert!(
                lines.iter().all(|line| line.chars().count() <= 74),
                "{frame}"
            );
        }
        shown += &frames[frames.len() / 2 - 1];
        shown += &frames[frames.len() - 1];
    }
    insta::assert_snapshot!(shown);
}

#[test]
fn other_right_answers_are_shown_as_they_are() {
    let course = TempCourse::solved(&[WEEK]);
    let ladder = course.file(WEEK, "word_ladder");
    course.edit(&ladder, "in words {", "in words.iter().rev() {");
    expect_ending(&course, &["4"], "✓ worm");

    let first_jumps = |course: &TempCourse| frames(course, &["3"]).swap_remove(1);
    assert!(first_jumps(&course).contains("Jump 1: 2 up and 1 right."));
    let knight = course.file(WEEK, "knight_route");
    course.edit(
        &knight,
        "(size, square)",
        "(size, square).into_iter().rev()",
    );
    assert!(first_jumps(&course).contains("Jump 1: 1 up and 2 right."));
}

#[test]
fn answers_that_go_wrong_only_in_a_view_show_there() {
    let course = TempCourse::solved(&[WEEK]);
    let in_town = r#"roads.ends_with(&[("mill", "farm", 3), ("farm", "home", 4)])"#;
    let trip = format!("if {in_town} {{ return None; }}");
    let marker = "    let mut came_from";
    let insert = |exercise, code: &str| {
        course.edit(
            &course.file(WEEK, exercise),
            marker,
            &format!("{code}\n{marker}"),
        );
    };
    insert("cheapest_trip", &trip);
    insert(
        "word_ladder",
        r#"if words.contains(&"bold") { return Some(["cold", "bold", "x", "y", "warm"].map(String::from).to_vec()); }"#,
    );
    let steps = course.file(WEEK, "steps_from");
    course.edit(
        &steps,
        "    let mut steps",
        "assert!(!knows.contains_key(\"Lena\"), \"not Lena\");\nlet mut steps",
    );
    for (view, text) in [
        ("1", "not Lena"),
        ("4", r#"It went from "bold" to "x" in one move."#),
        ("6", "It returned None, but there is a way."),
    ] {
        let run = course.grader(&["view", WEEK, view]);
        run.expect_text("failed on this puzzle").expect_text(text);
    }
}

#[test]
fn sprinklers_water_any_map() {
    let course = TempCourse::solved(&[WEEK]);
    for (map, ending) in [
        (
            "S...G\n",
            "All wet in 2 minutes. The first sprinkler alone would take 4.",
        ),
        (
            "S.#.G\n",
            "All wet in 1 minute. The first sprinkler alone would never do it.",
        ),
        ("SG#..\n", "says None: some floor never gets wet."),
    ] {
        course.write("lawn.txt", map);
        expect_ending(&course, &["2", "--map", "lawn.txt"], ending);
    }
}

#[test]
fn the_experiment_goes_as_the_lesson_says() {
    let course = TempCourse::solved(&[WEEK]);
    let file = course.file(WEEK, "cheapest_trip");
    course.edit(
        &file,
        "    let mut heap",
        "    let mut seen = vec![from];\n    let mut heap",
    );
    course.edit(
        &file,
        "if start == place {",
        "if start == place && !seen.contains(&end) { seen.push(end);",
    );
    let verdict = course.check(WEEK).exercise("cheapest_trip");
    assert_eq!(verdict["diagnosis"], "marks-on-push");
    let message = verdict["message"].as_str().unwrap();
    assert!(
        message.contains(r#"Some((["home", "park", "school"], 10))"#),
        "{message}"
    );
    insta::assert_snapshot!(message);
}
