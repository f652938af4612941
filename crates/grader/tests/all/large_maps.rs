//! A failure on a large map fits one screen.

use grading::record::Record;
use grading::{Consultant, Grader, Panel, Returned};
use harness::cases::Step;
use maze::Grid;
use runner::Accident;
use testkit::TempCourse;

/// The report on week 5's `search` with this test of whether `next` has been seen.
fn report_with(is_seen: &str) -> String {
    let course = TempCourse::solved(&["week05"]);
    let file = course.file("week05", "search");
    course.edit(&file, "came_from.contains_key(&next)", is_seen);
    let verdict = course.check("week05").expect_code(1).exercise("search");
    let message = verdict["message"].as_str().expect("a message");
    assert!(message.lines().count() <= 24, "{message}");
    message.to_string()
}

#[test]
fn keys_that_clash_are_shown_where_they_first_do() {
    let report = report_with(
        r#"{
            let key = |cell: &Cell| format!("{}{}", cell.0, cell.1);
            came_from.keys().any(|seen| key(seen) == key(&next))
        }"#,
    );
    for words in [
        "should have the key (0, 17)",
        "The map has 14 rows and 19 columns. This is the part around (0, 17).",
        "9  11  13  15  17",
        "0│← ← ← ← ← ← ← # → ↓",
    ] {
        assert!(report.contains(words), "{words}:\n{report}");
    }
}

#[test]
fn a_corridor_is_counted_and_not_spelled_out() {
    let report = report_with("[false; 64][next.1 as usize] || came_from.contains_key(&next)");
    for words in ["1 row and 270 columns", r#"".".repeat(270)"#] {
        assert!(report.contains(words), "{words}:\n{report}");
    }
}

/// Whether the panels, but for a heading, stand in one low band in 80 columns.
fn fits(picture: &[Panel]) -> bool {
    let width = |panel: &Panel| {
        let rows = panel.rows.iter();
        let widths = rows.map(|row| row.iter().map(|(text, _)| text.chars().count()).sum());
        widths.fold(panel.title.len(), usize::max)
    };
    let titled = picture.iter().filter(|panel| !panel.title.is_empty());
    let used: usize = titled.map(|panel| 4 + width(panel)).sum();
    2 + used <= 80 && picture.iter().all(|panel| panel.rows.len() <= 11)
}

/// Each case is drawn after an accident, and with the result of the case before it.
#[test]
#[ignore = "slow"]
fn every_large_map_of_the_course_is_drawn_in_a_few_lines() {
    let course = TempCourse::checkout();
    let opened = course.open();
    for week in opened.weeks() {
        let checker = Grader::of(&opened).unwrap().runner.checker(week).unwrap();
        let mut consultant = Consultant::new(checker.as_ref());
        for exercise in (week.exercises.iter()).filter(|exercise| exercise.is_recorded) {
            let record = Record::read(week, exercise).unwrap();
            for (before, case) in record.entries.iter().zip(&record.entries[1..]) {
                let steps = Step::all_of(&case.call).unwrap();
                let Some(grid) = steps[0].arguments.first().and_then(|map| map.to::<Grid>()) else {
                    continue;
                };
                if grid.rows().max(grid.cols()) <= 7 {
                    continue;
                }
                let wrong = before.right_answer().map(|result| Returned {
                    result: result.to_string(),
                    reduced: None,
                });
                for outcome in wrong.map(Ok).into_iter().chain([Err(Accident::TimedOut)]) {
                    let tried = case.tried(&outcome, record.tolerance);
                    let shown = consultant.picture(&tried).unwrap().expect(&case.source);
                    assert!(fits(&shown.picture), "{}\n{shown:?}", case.source);
                }
            }
        }
    }
}
