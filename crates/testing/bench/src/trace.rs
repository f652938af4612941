//! A trace, from the command to its first screen, for mistakes of several sizes.

use crate::memory::{peak_while, resident_bytes_without};
use crate::timing::medians;
use anyhow::Result;
use std::fs;
use std::time::Instant;
use testkit::TempCourse;
use testkit::pty::Pty;

const ROUNDS: usize = 5;
const WEEK: &str = "week07";
/// Each is an edit of `search`.
const MISTAKES: [(&str, &str, &str); 4] = [
    (
        "a wrong cost",
        "step_cost(grid, next)",
        "step_cost(grid, cell)",
    ),
    ("a panic", "frontier.remove(0)", "frontier.remove(1)"),
    (
        "an endless loop",
        "order.push(cell);",
        "while cost < 9 { order.push(cell) }",
    ),
    (
        "wrong on large maps",
        "if cell == goal {",
        "if cell == goal || order.len() > 199 {",
    ),
];

pub fn run() -> Result<()> {
    println!("median of {ROUNDS}, each with nothing left of an earlier trace");
    println!("mistake               first screen  peak memory  with rustc");
    for (name, old, new) in MISTAKES {
        let course = TempCourse::solved(&[WEEK]);
        course.edit(&course.file(WEEK, "search"), old, new);
        course.check(WEEK).expect_code(1);
        let rounds: Vec<_> = (0..ROUNDS).map(|_| measure(&course)).collect();
        let [seconds, own, all] = medians(&rounds);
        println!("{name:20}  {seconds:>10.2} s  {own:>8.0} MB  {all:>7.0} MB");
    }
    Ok(())
}

fn measure(course: &TempCourse) -> [f64; 3] {
    for folder in [&format!("build/exercises-{WEEK}-tracing"), "programs"] {
        let _ = fs::remove_dir_all(course.path("target/search-lab").join(folder));
    }
    let mut command = course.command("grader");
    command.args(["trace", WEEK]);
    let began = Instant::now();
    let mut pty = Pty::spawn(command, 80, 24);
    let id = pty.id();
    let sample = || {
        [
            resident_bytes_without(id, "rustc"),
            resident_bytes_without(id, ""),
        ]
    };
    let (seconds, [own, all]) = peak_while(sample, || {
        pty.wait_for("q quit");
        began.elapsed().as_secs_f64()
    });
    pty.send("q");
    pty.finish();
    [seconds, own as f64 / 1e6, all as f64 / 1e6]
}
