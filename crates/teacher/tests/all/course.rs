//! The shipped course is sound, by the same proof that a teacher runs.

use testkit::TempCourse;

/// Verifies a week, and returns how many mistakes and right answers its corpus holds.
fn verify(week: &str) -> (usize, usize) {
    let course = TempCourse::fresh(&[week]);
    // A trace of each mistake doubles the time, so one week stands for all.
    let options: &[&str] = if week == "week05" { &["--trace"] } else { &[] };
    let run = course
        .teacher(&[&["verify"], options].concat())
        .expect_code(0);
    let summary = run
        .stdout
        .lines()
        .find(|line| line.contains("the corpus"))
        .unwrap();
    let numbers = summary.split(' ').flat_map(str::parse).collect::<Vec<_>>();
    (numbers[0], numbers[2])
}

#[test]
#[ignore = "the corpus and the mutants take longer than all other tests together"]
fn weeks_5_and_7_are_sound() {
    let (five, seven) = (verify("week05"), verify("week07"));
    assert!(five.0 + seven.0 >= 100 && five.1 + seven.1 >= 25);
}

#[test]
#[ignore = "the corpus and the mutants take longer than all other tests together"]
fn weeks_6_8_and_9_are_sound() {
    for (week, todos) in [("week06", 10), ("week08", 6), ("week09", 8)] {
        let (mistakes, rights) = verify(week);
        assert!(mistakes >= 2 * todos && rights > 0, "{week}");
    }
}
