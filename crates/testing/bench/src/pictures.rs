//! Remakes the README's pictures from what the grader really writes to a terminal.

mod svg;

use anyhow::Result;
use std::fs;
use testkit::TempCourse;
use testkit::pty::{FRAME_ENDS, Pty};

const COLS: u16 = 80;

pub fn run() -> Result<()> {
    let course = TempCourse::solved(&["week07"]);
    save(
        "race.svg",
        "BFS and Dijkstra race across a map of road, mud and hills",
        &race(&course),
    )?;
    save(
        "trace.svg",
        "A student steps through their own search",
        &[trace()],
    )?;
    save(
        "report.svg",
        "The grader names a mistake, and draws it",
        &[report()],
    )
}

fn save(name: &str, title: &str, frames: &[vt100::Screen]) -> Result<()> {
    let text = svg::of(title, frames);
    fs::write(testkit::repository().join("docs").join(name), &text)?;
    println!(
        "docs/{name}: {} frames, {} KB",
        frames.len(),
        text.len() / 1000
    );
    Ok(())
}

fn grader(course: &TempCourse, args: &[&str], rows: u16) -> Pty {
    let mut command = course.command("grader");
    // As under `cargo run -p grader`, which is how the README runs it.
    command.args(args).env("CARGO_PKG_NAME", "grader");
    command.env("COLORTERM", "truecolor").env("NO_COLOR", "");
    Pty::spawn(command, COLS, rows)
}

fn race(course: &TempCourse) -> Vec<vt100::Screen> {
    const ROWS: u16 = 24;
    let pty = grader(course, &["view", "7", "3"], ROWS);
    pty.wait_for("the end");
    let mut parser = vt100::Parser::new(ROWS, COLS, 0);
    let mut frames = Vec::new();
    for frame in pty.written().split_inclusive(FRAME_ENDS) {
        parser.process(frame.as_bytes());
        if parser.screen().contents().contains("speed") {
            frames.push(parser.screen().clone());
        }
    }
    frames
}

/// A student who has got as far as the search, and pays there for the square being left.
fn report() -> vt100::Screen {
    let course = TempCourse::fresh(&["week07"]);
    let opened = course.open();
    let exercises = &opened.weeks()[0].exercises;
    let done = exercises.iter().take_while(|it| it.name != "rebuild_path");
    for file in done.map(|exercise| format!("week07/{}", exercise.file())) {
        // With its markers, a file would be reported as swapped in.
        let solution = course.read(&format!("solutions/{file}"));
        let lines = solution.lines().filter(|line| !line.ends_with(" ANSWER"));
        course.write(
            &format!("exercises/{file}"),
            lines.collect::<Vec<_>>().join("\n"),
        );
    }
    let file = course.file("week07", "search");
    course.edit(&file, "step_cost(grid, next)", "step_cost(grid, cell)");
    let mut pty = grader(&course, &["check", "7"], 100);
    pty.finish();
    pty.cells()
}

/// Week 5's search on a sample call, a few cells in.
fn trace() -> vt100::Screen {
    let course = TempCourse::fresh(&["week05"]);
    course.write_all("exercises/week05/src", &course.own_answers("week05"));
    let file = course.file("week05", "search");
    let lines: Vec<String> = course.read(&file).lines().map(str::to_string).collect();
    let push = 1 + lines
        .iter()
        .rposition(|it| it.contains("frontier.push"))
        .expect("a push");
    let mut pty = grader(&course, &["trace", "5", "search"], 24);
    let screen = pty.wait_for("q quit");
    let lit = screen
        .lines()
        .find_map(|it| it.strip_prefix('>')?.split_whitespace().next());
    let lit: usize = lit.and_then(|it| it.parse().ok()).expect("a lit line");
    pty.send(&format!("{}\r\r\r\x1b[C", "\x1b[B".repeat(push - lit)));
    pty.wait_for("*frontier");
    pty.cells()
}
