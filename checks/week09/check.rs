//! Five exercises of week 9 ask for a best route, and any will do. Each describes its places and
//! moves as a `Puzzle`, and they share one check.

mod jugs;
mod knight;
mod ladder;
mod pictures;
mod puzzle;
mod routes;
mod trip;
mod way;

use checker::{Checked, Example, Extras, Shown};
use jugs::{Jugs, Litres};
use kit::{Ends, Scene};
use knight::Knight;
use ladder::Ladder;
use maze::{Cell, Grid};
use puzzle::check;
use trip::{Road, Trip};

pub fn knight_route(size: i32, from: Cell, to: Cell, route: Option<Vec<Cell>>) -> Checked {
    check(Knight::new(size, from, to), &route)
}

pub fn find_way(grid: Grid, start: Cell, goal: Cell, route: Option<Vec<Cell>>) -> Checked {
    check(Scene::new(grid, Ends::StartGoal, &[start, goal]), &route)
}

pub fn word_ladder(
    words: Vec<String>,
    from: String,
    to: String,
    chain: Option<Vec<String>>,
) -> Checked {
    check(Ladder { words, from, to }, &chain)
}

pub fn measure(sizes: Litres, wanted: u32, states: Option<Vec<Litres>>) -> Checked {
    check(Jugs::new(sizes, wanted), &states)
}

pub fn cheapest_trip(
    roads: Vec<Road>,
    from: String,
    to: String,
    trip: Option<(Vec<String>, u32)>,
) -> Checked {
    check(Trip { roads, from, to }, &trip)
}

pub const EXTRAS: Extras = Extras {
    fact,
    picture,
    ..Extras::NONE
};

fn fact(name: &str, call: &Example) -> Option<bool> {
    match &*call.function {
        "knight_route" => routes::fact::<Knight>(name, call),
        "find_way" => routes::fact::<Scene>(name, call),
        "word_ladder" => routes::fact::<Ladder>(name, call),
        "measure" => routes::fact::<Jugs>(name, call),
        "cheapest_trip" => routes::fact::<Trip>(name, call),
        _ => None,
    }
}

fn picture(call: &Example) -> Option<Shown> {
    let panels = match &*call.function {
        "knight_route" => return routes::show::<Knight>(call),
        "find_way" => return routes::show::<Scene>(call),
        "word_ladder" => return routes::show::<Ladder>(call),
        "measure" => return routes::show::<Jugs>(call),
        "cheapest_trip" => return routes::show::<Trip>(call),
        "knight_moves" => pictures::knight_moves(call),
        "one_letter_apart" => pictures::one_letter_apart(call),
        "build_graph" => pictures::build_graph(call),
        "steps_from" => pictures::steps_from(call),
        "minutes_to_water" => pictures::minutes_to_water(call),
        "count_routes" => pictures::count_routes(call),
        _ => None,
    };
    panels.map(Shown::from)
}
