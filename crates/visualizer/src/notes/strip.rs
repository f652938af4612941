//! The frontier as one line: its next few entries, and how many more there are.

use crate::film::Rule;
use crate::layout::coordinates;
use crate::palette;
use crate::timeline::{Entry, Frame};
use crate::window::PAGE_WIDTH;
use terminal::{Line, Style};

/// How many entries are listed, if the line has room for them.
const MOST_LISTED: usize = 7;

/// The frontier, with an arrow at the end that is taken from. Entries that have a priority show it.
pub fn frontier(frame: &Frame) -> Line {
    let mut entries = frame.frontier();
    let waiting = entries.len();
    if waiting == 0 {
        return Line::new().muted("waiting nothing");
    }
    let listed = waiting.min(MOST_LISTED);
    match frame.film().rule {
        Some(Rule::Lowest) => {
            // Among equals, the student's code decides which comes first.
            let next = frame.timeline.at(frame.step + 1).current();
            let order = |a: &Entry, b: &Entry| {
                let rank = |entry: &Entry| (Some(entry.cell) != next, entry.number);
                let (left, right) = (a.priority.unwrap_or(0.0), b.priority.unwrap_or(0.0));
                left.total_cmp(&right).then_with(|| rank(a).cmp(&rank(b)))
            };
            entries.select_nth_unstable_by(listed - 1, order);
            entries[..listed].sort_by(order);
        }
        Some(Rule::Newest) => {
            entries.drain(..waiting - listed);
            entries.reverse();
        }
        _ => {}
    }
    let mut items: Vec<_> = entries[..listed].iter().map(|it| item(frame, it)).collect();
    loop {
        let line = strip(frame, &items, waiting - items.len());
        if line.width() <= PAGE_WIDTH || items.len() == 1 {
            return line;
        }
        items.pop();
    }
}

/// `(2,1)`, `(2,1)=5` or, where the priority includes an estimate, `(2,1) 12=5+7`.
fn item(frame: &Frame, entry: &Entry) -> String {
    let cell = coordinates(entry.cell);
    match (entry.priority, frame.film().paid.get(entry.number as usize)) {
        (Some(f), Some(&g)) => {
            let h = priority(f - f64::from(g));
            format!("{cell} {}={g}+{h}  ", priority(f))
        }
        (Some(value), None) => format!("{cell}={} ", priority(value)),
        (None, _) => cell + " ",
    }
}

/// `items` begins with the one that is taken next.
fn strip(frame: &Frame, items: &[String], hidden: usize) -> Line {
    let next = Style::colored(palette::AMBER).bold();
    let more = match hidden {
        0 => String::new(),
        _ => format!("+{hidden} "),
    };
    let line = Line::new().muted(if frame.film().has_estimates() {
        "waiting, as f=g+h:  "
    } else {
        "waiting "
    });
    let add = |line: Line, (index, item): (usize, &String)| {
        line.styled(item, if index == 0 { next } else { Style::PLAIN })
    };
    let items = items.iter().enumerate();
    let arrow = match frame.film().rule {
        Some(Rule::Newest) => {
            let line = items.rev().fold(line.muted(&more), add);
            return line.styled("← take", next);
        }
        Some(Rule::Lowest) => "next → ",
        _ => "take → ",
    };
    items.fold(line.styled(arrow, next), add).muted(&more)
}

/// A priority, with a decimal place only if it needs one.
pub fn priority(value: f64) -> String {
    if value.fract() == 0.0 {
        (value as i64).to_string()
    } else {
        format!("{value:.1}")
    }
}
