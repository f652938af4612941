//! The judges of week 9. Five exercises ask for a best route through some puzzle: each describes
//! its places and moves as a [`puzzle::Puzzle`], and they share one judge.

pub mod build_graph;
pub mod cheapest_trip;
pub mod count_routes;
mod find_way;
mod knight_moves;
pub mod knight_route;
pub mod measure;
pub mod minutes_to_water;
mod one_letter_apart;
pub mod puzzle;
mod route_symptoms;
pub mod steps_from;
mod trip_symptoms;
pub mod word_ladder;

use grading::{Judges, Panel, Tone};
use puzzle::BestRoute;

#[rustfmt::skip]
pub const JUDGES: Judges = &[
    ("week09.knight_moves", &knight_moves::KnightMoves),
    ("week09.one_letter_apart", &one_letter_apart::OneLetterApart),
    ("week09.build_graph", &build_graph::BuildGraph),
    ("week09.steps_from", &steps_from::StepsFrom),
    ("week09.minutes_to_water", &minutes_to_water::MinutesToWater),
    ("week09.knight_route", &BestRoute::<knight_route::Knight>::JUDGE),
    ("week09.find_way", &BestRoute::<crate::kit::Scene>::JUDGE),
    ("week09.word_ladder", &BestRoute::<word_ladder::Ladder>::JUDGE),
    ("week09.measure", &BestRoute::<measure::Jugs>::JUDGE),
    ("week09.cheapest_trip", &BestRoute::<cheapest_trip::Trip>::JUDGE),
    ("week09.count_routes", &count_routes::CountRoutes),
];

/// The list with a part taken out: halves first, then quarters, down to single items.
fn thinned<T: Clone>(list: &[T]) -> Vec<Vec<T>> {
    let mut shorter = Vec::new();
    let mut size = list.len();
    while size > 0 {
        size = size.div_ceil(2);
        for first in (0..list.len()).step_by(size) {
            let rest = list.len().min(first + size);
            shorter.push([&list[..first], &list[rest..]].concat());
        }
        size -= usize::from(size == 1);
    }
    shorter
}

/// A panel of lines of text. A long list loses its end.
fn list_panel(title: &str, mut lines: Vec<(String, Tone)>) -> Panel {
    const MOST: usize = 14;
    if lines.len() > MOST {
        let more = lines.len() - (MOST - 1);
        lines.truncate(MOST - 1);
        lines.push((format!("and {more} more"), Tone::Dim));
    }
    if lines.is_empty() {
        lines.push(("(none)".to_owned(), Tone::Dim));
    }
    let row = |(text, tone)| vec![(format!("{text:.36}"), tone)];
    Panel {
        title: title.to_owned(),
        rows: Vec::from_iter(lines.into_iter().map(row)),
    }
}

/// `1 jump`, `2 jumps`.
fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Plain when two things agree, and otherwise `tone`.
fn unless_same<T: PartialEq>(one: T, other: T, tone: Tone) -> Tone {
    if one == other { Tone::Plain } else { tone }
}
