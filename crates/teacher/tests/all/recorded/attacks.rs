//! `verify` against checks with holes in them.

use super::week::Lab;

/// The `[[right]]` entries that `verify` offers for pasting.
fn offered(stdout: &str) -> String {
    let is_toml = |line: &&str| {
        let openings = [
            "[[right]]",
            "exercise = ",
            "title = ",
            "edits = ",
            "table = ",
        ];
        openings.iter().any(|it| line.starts_with(it))
    };
    stdout
        .lines()
        .map(str::trim)
        .filter(is_toml)
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn a_survivor_is_shown_and_can_be_marked_right() {
    let lab = Lab::new()
        .with(
            "larger(a: i32, b: i32) -> i32",
            "if a > b {\na\n} else {\nb\n}",
            "checkpoints = ['larger(1, 2)']",
        )
        .with(
            "not(a: bool) -> bool",
            "!a",
            "checkpoints = ['not(true)', 'not(false)']",
        )
        .generated();
    let run = lab.course.teacher(&["verify"]).expect_code(1);
    let run = run
        .expect_text("larger passes with this change: - if a > b { + if a >= b {")
        .expect_text("not passes with a table");
    let lab = lab.with_teachers("corpus.toml", &offered(&run.stdout));
    lab.course
        .teacher(&["verify"])
        .expect_code(0)
        .expect_text("3 caught, 1 marked right, 0 pass");
}

#[test]
fn what_would_be_passed_over_in_silence_is_named() {
    let lab = Lab::new()
        .with("not(a: bool) -> bool", "!a", "")
        .generated();
    let teacher = |args: &str| lab.course.teacher(&args.split(' ').collect::<Vec<_>>());
    teacher("verify --only nothing")
        .expect_code(2)
        .expect_text("nothing would be tried");
    teacher("verify --only todo01").expect_text("caught");

    let entry = "[[error]]\nid = 'a'\nsigns = ['a']\nsays = 'a'\nhint = 'a'\nexample = ''\n";
    lab.course
        .write("checks/errors.toml", format!("{entry}week = 'lba'"));
    teacher("verify --no-corpus").expect_text("`week = \"lba\"`, which is none of the course's");
    lab.course.write("checks/errors.toml", "bad =");
    teacher("handout out")
        .expect_code(2)
        .expect_text("errors.toml");
}

#[test]
fn a_generator_that_misses_the_point_lets_the_table_through() {
    let odd_years = "pub fn leap(inputs: &mut harness::Inputs, _: &mut harness::Rng) {\n\
        for year in (1..99).step_by(2) { inputs.add(year); }\n}";
    let lab = Lab::new()
        .with(
            "leap(year: u32) -> bool",
            "year % 4 == 0",
            "checkpoints = ['leap(2024)']",
        )
        .with_teachers("inputs.rs", odd_years)
        .generated();
    lab.course
        .teacher(&["verify"])
        .expect_code(1)
        .expect_text("leap passes with a table");
}
