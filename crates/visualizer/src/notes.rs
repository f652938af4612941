//! Lines that many views show below their map.

use crate::film::Rule;
use crate::layout::{arrow, coordinates};
use crate::palette;
use crate::timeline::{Entry, Frame};
use maze::Cell;
use terminal::{Line, Style, counted};

/// How many entries of the frontier are listed, when the places are short enough.
const LISTED: usize = 7;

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

/// The frontier, with an arrow at the end that is taken from. Entries that have a priority show it.
pub fn frontier(frame: &Frame) -> Line {
    let mut entries = frame.frontier();
    let mut line = Line::new().muted("waiting ");
    if entries.is_empty() {
        return line.muted("nothing");
    }
    let rule = frame.film().rule;
    let tiles = &frame.timeline.tiles;
    let listed = entries.len().min(if tiles.rows.max(tiles.cols) > 100 {
        4
    } else {
        LISTED
    });
    let more = match entries.len() - listed {
        0 => String::new(),
        more => format!("+{more} "),
    };
    if rule == Some(Rule::Lowest) {
        // Among equals, the student's code decides which comes first.
        let next = frame.timeline.at(frame.step + 1).current();
        let key = |entry: &Entry| (entry.priority.unwrap_or(0.0), Some(entry.cell) != next);
        let order =
            |a: &Entry, b: &Entry| key(a).0.total_cmp(&key(b).0).then(key(a).1.cmp(&key(b).1));
        entries.select_nth_unstable_by(listed - 1, order);
        entries[..listed].sort_by(order);
    }
    let next = Style::colored(palette::AMBER).bold();
    let item = |entry: &Entry| entry.priority.map_or(coordinates(entry.cell), priority) + " ";
    if rule == Some(Rule::Newest) {
        line.push(&more, Style::MUTED);
        for (index, entry) in entries.iter().enumerate().skip(entries.len() - listed) {
            line.push(
                &item(entry),
                if index + 1 == entries.len() {
                    next
                } else {
                    Style::PLAIN
                },
            );
        }
        return line.styled("← take", next);
    }
    line.push(
        if rule == Some(Rule::Lowest) {
            "next → "
        } else {
            "take → "
        },
        next,
    );
    for (index, entry) in entries[..listed].iter().enumerate() {
        line.push(&item(entry), if index == 0 { next } else { Style::PLAIN });
    }
    line.muted(&more)
}

/// A priority, with a decimal place only if it needs one.
pub fn priority(value: f64) -> String {
    if value.fract() == 0.0 {
        (value as i64).to_string()
    } else {
        format!("{value:.1}")
    }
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
