//! The checkers of week 7's exercises that have several right answers, with its facts and pictures.

mod heap;
mod pictures;
mod search;
mod take;
mod trips;

use checker::{Checked, Example, Extras, Shown, Value};
use kit::{Ends, Scene};
use maze::{CameFrom, Cell, Costs, Grid};

pub fn take_smallest(items: Vec<Value>, (taken, left): (Value, Vec<Value>)) -> Checked {
    take::check(&items, &taken, &left)?;
    take::check_order(&items, &taken, &left)
}

pub fn take_cheapest(frontier: Vec<Value>, (taken, left): (Value, Vec<Value>)) -> Checked {
    take::check(&frontier, &taken, &left)
}

pub fn search(grid: Grid, start: Cell, goal: Cell, mode: Value, found: search::Found) -> Checked {
    let scene = Scene::new(grid, Ends::StartGoal, &[start, goal]);
    search::check(&scene, search::is_cheapest(&mode), &found)
}

pub fn route_via(grid: Grid, start: Cell, stop: Cell, goal: Cell, trip: trips::Trip) -> Checked {
    trips::check(
        &Scene::new(grid, Ends::StartViaGoal, &[start, stop, goal]),
        &trip,
    )
}

pub fn search_with_heap(grid: Grid, start: Cell, goal: Cell, found: (CameFrom, Costs)) -> Checked {
    heap::check(
        &Scene::new(grid, Ends::StartGoal, &[start, goal]),
        &found.0,
        &found.1,
    )
}

pub const EXTRAS: Extras = Extras {
    fact,
    picture,
    ..Extras::NONE
};

fn fact(name: &str, call: &Example) -> Option<bool> {
    match &*call.function {
        "take_smallest" | "take_cheapest" => take::fact(name, call),
        "search" => search::fact(name, call),
        "route_via" => trips::fact(name, call),
        "search_with_heap" => heap::fact(name, call),
        _ => None,
    }
}

fn picture(call: &Example) -> Option<Shown> {
    let panels = match &*call.function {
        "take_smallest" | "take_cheapest" => return take::show(call),
        "search" => return search::show(call),
        "route_via" => return trips::show(call),
        "search_with_heap" => return kit::priced::show_search(call, &|offer| offer.paid),
        "step_cost" => pictures::square(call),
        "neighbors" => kit::neighbors_picture(call),
        "rebuild_path" => kit::rebuilt_path_picture(call),
        "path_cost" | "receipt" => pictures::walk(call),
        "cost_map" => pictures::costs(call),
        _ => None,
    };
    panels.map(Shown::from)
}
