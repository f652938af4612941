//! Week 9: puzzles that are not maps. Each view plays back what the student's function returned.

mod canvas;
mod friends;
mod jugs;
mod knight;
mod ladder;
mod sprinklers;
mod trip;

use anyhow::Result;
use runner::{Call, Wire};
use std::fmt::Debug;
use visualizer::{Failure, Line, Recorder, Style, ViewEntry, ViewSet, Window, palette, widest};

pub const VIEWS: ViewSet = ViewSet {
    menu: MENU,
    main: "sprinklers",
    figures: include_str!("figures.toml"),
    ..ViewSet::EMPTY
};

const MENU: &[ViewEntry] = &[
    ViewEntry {
        name: "friends",
        title: "Friends in rings",
        about: "Each ring is one introduction further from Ana.",
        record: friends::record,
    },
    ViewEntry {
        name: "sprinklers",
        title: "Sprinklers",
        about: "Water spreads from S and G together, a cell a minute.",
        record: sprinklers::record,
    },
    ViewEntry {
        name: "knight",
        title: "The knight",
        about: "Across the board, and then to the square next door.",
        record: knight::record,
    },
    ViewEntry {
        name: "ladder",
        title: "The word ladder",
        about: "From cold to warm, with each changed letter marked.",
        record: ladder::record,
    },
    ViewEntry {
        name: "jugs",
        title: "The jugs",
        about: "Four litres, from jugs of three and five.",
        record: jugs::record,
    },
    ViewEntry {
        name: "trip",
        title: "The cheapest trip",
        about: "To school and back over one-way roads, paying as you go.",
        record: trip::record,
    },
];

/// The function that a call, written as Rust, is of.
fn function(source: &str) -> &str {
    source.split('(').next().unwrap_or(source)
}

/// Runs a call that has nothing to do with the map. `source` is the same call as Rust.
fn call_puzzle<T: Wire>(recorder: &mut Recorder, source: &str, call: Call) -> Result<T> {
    recorder
        .call(function(source), call)
        .map_err(|error| match error.downcast::<Failure>() {
            Ok(failure) => failure.in_call(source.to_string()).into(),
            Err(fault) => fault,
        })
}

fn wrong_answer(source: &str, problem: String) -> Failure {
    Failure::new(function(source), problem).in_call(source.to_string())
}

/// No puzzle here has more places, so a longer answer must be going round in circles.
const MOST_PLACES: usize = 64;

/// The route that the student's function gave for the call `source`, if it can be drawn: it leads by legal
/// moves from `start` to a goal.
fn checked_route<P: PartialEq + Debug>(
    source: &str,
    route: Option<Vec<P>>,
    (start, is_goal): (P, &dyn Fn(&P) -> bool),
    is_move: &dyn Fn(&P, &P) -> bool,
) -> Result<Vec<P>, Failure> {
    let problem = match route {
        None => "It returned None, but there is a way.".to_string(),
        Some(route) if route.len() > MOST_PLACES => "Its answer is far too long.".to_string(),
        Some(route) if route.first() != Some(&start) => {
            format!("Its answer does not begin with {start:?}.")
        }
        Some(route) if !route.last().is_some_and(is_goal) => {
            "Its answer does not end at the goal.".to_string()
        }
        Some(route) => match route.windows(2).find(|it| !is_move(&it[0], &it[1])) {
            Some(it) => format!("It went from {:?} to {:?} in one move.", it[0], it[1]),
            None => return Ok(route),
        },
    };
    Err(wrong_answer(source, problem))
}

/// A picture of a fixed size, with its notes below or beside it.
fn with_notes(picture: Vec<Line>, notes: Vec<Line>, window: &Window) -> Vec<Line> {
    window.arranged(widest(&picture), |_| picture.clone(), notes, |_| Vec::new())
}

/// A line of a list of moves, with a pointer at the one being made.
fn listed(text: &str, is_current: bool) -> Line {
    if is_current {
        Line::new()
            .styled("▸ ", Style::colored(palette::MAGENTA))
            .bold(text)
    } else {
        Line::new().plain("  ").plain(text)
    }
}
