//! The figures that `teacher generate` records.

use testkit::TempCourse;

const README: &str = "exercises/week05/README.md";
const FIGURES: &str = "checks/week05/figures.json";

#[test]
#[ignore = "slow"]
fn figures_follow_the_solutions_and_the_lesson() {
    let course = TempCourse::fresh(&["week05"]);
    let shipped = course.read(FIGURES);
    let generate = || course.teacher(&["generate", "5"]);
    std::fs::remove_file(course.path(FIGURES)).unwrap();
    generate().expect_code(0);
    assert!(course.read(FIGURES) == shipped, "run `teacher generate`");
    assert!(shipped.contains("Take one: R is the newest"));

    let oldest = "if frontier.len() == 3 { return frontier.remove(0); }";
    let take_next = "solutions/week05/src/todo04_take_next.rs";
    course.edit(
        take_next,
        course::ANSWER_BEGIN,
        &format!("{}\n{oldest}", course::ANSWER_BEGIN),
    );
    course.write(README, "<!-- figure: stack -->");
    generate().expect_code(0);
    let recorded = course.read(FIGURES);
    assert!(recorded.find("Take one: P") < recorded.find("Take one: R"));
    assert!(!recorded.contains("\"race\""));

    course.write(README, "<!-- figure: stak -->");
    generate().expect_code(2).expect_text("Did you mean stack?");

    course.write(README, "No figures.");
    generate().expect_code(0);
    assert!(!course.path(FIGURES).exists());
}
