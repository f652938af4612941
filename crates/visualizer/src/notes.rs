//! Lines that many views show below their map.

mod strip;

pub use strip::priority;

pub use strip::frontier;

use crate::layout::arrow;
use crate::timeline::Frame;
use maze::Cell;
use terminal::{Line, Style, counted};

/// `step 25 of 91   frontier 4   reached 29/94   path 22 cells`
pub fn progress(frame: &Frame) -> Line {
    let counts = frame.counts;
    Line::new()
        .stat(
            "step",
            format!("{} of {}", counts.taken, frame.timeline.end().counts.taken),
        )
        .stat("frontier", counts.waiting)
        .stat(
            "reached",
            format!("{}/{}", counts.reached, frame.timeline.open),
        )
        .stat("path", path_cells(frame))
}

/// `22 cells`, a dash before the path is drawn, or `none` if there is no route.
pub fn path_cells(frame: &Frame) -> String {
    match frame.counts.path {
        0 if frame.is_last() => "none".into(),
        0 => "-".into(),
        cells => counted(cells, "cell"),
    }
}

/// `taken 27/83`
pub fn taken(frame: &Frame) -> Line {
    Line::new().stat(
        "taken",
        format!("{}/{}", frame.counts.taken, frame.timeline.open),
    )
}

/// The cell being taken or, once the search is over, the end of the route so far.
pub fn here(frame: &Frame) -> Option<Cell> {
    frame.current().or(frame.path().last().copied())
}

/// The number on the current cell or, once the search is over, at the end of the path.
pub fn number_here(frame: &Frame) -> String {
    let number = here(frame).and_then(|cell| frame.paint(cell)?.number);
    number.map_or("-".into(), |number| number.to_string())
}

/// A value for a table, or "no route".
pub fn or_no_route(value: Option<impl ToString>) -> String {
    value.map_or("no route".into(), |value| value.to_string())
}

/// The usual two lines below a search: its progress and its frontier.
pub fn searching(frame: &Frame) -> Vec<Line> {
    vec![progress(frame), frontier(frame)]
}

/// A path as runs of moves, `route ↓3 →13 ↑3`, which shows it where numbers hide its marks.
pub fn moves(path: &[Cell]) -> Line {
    const MOST_RUNS: usize = 14;
    let mut line = Line::new().muted("route");
    let mut moves = path
        .windows(2)
        .map(|pair| arrow(pair[0], pair[1]))
        .peekable();
    for _ in 0..MOST_RUNS {
        let Some(arrow) = moves.next() else {
            return line;
        };
        let run = 1 + std::iter::from_fn(|| moves.next_if_eq(&arrow)).count();
        line.push(&format!(" {arrow}{run}"), Style::PLAIN);
    }
    line.muted(if moves.peek().is_some() { " …" } else { "" })
}
