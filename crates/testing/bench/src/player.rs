//! The player on a 512 by 512 map: time and memory to the first frame, then frames a second.

use crate::memory::{peak_while, resident_bytes};
use anyhow::Result;
use std::thread;
use std::time::{Duration, Instant};
use testkit::TempCourse;
use testkit::pty::{FRAME_ENDS, Pty};

const SIDE: usize = 512;
const ROOM: usize = 16;
const RUNS: usize = 3;
const WATCHED: Duration = Duration::from_secs(3);
/// Larger than most, since a frame's cost grows with the screen.
const SCREEN: (u16, u16) = (160, 50);

struct Figures {
    first_frame: Duration,
    peak_bytes: u64,
    frames_a_second: f64,
}

pub fn run() -> Result<()> {
    let course = TempCourse::fresh(&["week05", "week08"]);
    course.write("rooms.txt", rooms());
    println!("{SIDE} by {SIDE}, in 24-bit colour on {SCREEN:?}; median of {RUNS}");
    println!("search  first frame  peak memory  frames a second");
    for (name, week, view) in [("BFS", "5", "1"), ("A*", "8", "2")] {
        // The first run grades the week and makes the optimised build.
        measure(&course, week, view);
        let runs: Vec<_> = (0..RUNS).map(|_| measure(&course, week, view)).collect();
        let median = |figure: fn(&Figures) -> f64| {
            let mut values: Vec<_> = runs.iter().map(figure).collect();
            values.sort_by(f64::total_cmp);
            values[RUNS / 2]
        };
        println!(
            "{name:<6}  {:>9.2} s  {:>8.0} MB  {:>15.0}",
            median(|run| run.first_frame.as_secs_f64()),
            median(|run| run.peak_bytes as f64 / 1e6),
            median(|run| run.frames_a_second),
        );
    }
    println!("Memory is summed over the grader and its children.");
    Ok(())
}

/// Rooms with a door in each wall, and a last room that is entered only from behind. So both
/// searches take nearly every cell, which is the most that a map of this size can ask.
fn rooms() -> String {
    let tile = |row: usize, col: usize| {
        let is_door = |along: usize, wall: usize| {
            along % ROOM == 1 + (wall / ROOM * 7 + along / ROOM * 3) % (ROOM - 1)
        };
        let is_barrier = row == SIDE - ROOM && col > ROOM;
        match (row % ROOM, col % ROOM) {
            _ if (row, col) == (1, SIDE - 1) => 'S',
            _ if (row, col) == (SIDE - 1, SIDE - 1) => 'G',
            _ if is_barrier => '#',
            (0, _) if !is_door(col, row) => '#',
            (_, 0) if !is_door(row, col) => '#',
            _ => '.',
        }
    };
    let row = |row| (0..SIDE).map(|col| tile(row, col)).collect::<String>() + "\n";
    (0..SIDE).map(row).collect()
}

fn measure(course: &TempCourse, week: &str, view: &str) -> Figures {
    let mut command = course.command("grader");
    command.args(["--solutions", "view", week, view, "--map", "rooms.txt"]);
    command.env("COLORTERM", "truecolor").env("NO_COLOR", "");
    let began = Instant::now();
    let mut pty = Pty::spawn(command, SCREEN.0, SCREEN.1);
    let id = pty.id();
    let (first_frame, [peak_bytes]) = peak_while(
        || [resident_bytes(id)],
        || {
            pty.wait_for("playing");
            began.elapsed()
        },
    );
    let frames = |pty: &Pty| pty.written().matches(FRAME_ENDS).count();
    let before = frames(&pty);
    thread::sleep(WATCHED);
    let frames_a_second = (frames(&pty) - before) as f64 / WATCHED.as_secs_f64();
    pty.send("q");
    pty.finish();
    Figures {
        first_frame,
        peak_bytes,
        frames_a_second,
    }
}
