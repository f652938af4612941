//! The checkers of week 8's exercises that have several right answers, with its facts and pictures.

mod a_star;
mod distance;
mod files;
mod greedy;
mod pictures;

use checker::{Checked, Example, Extras, Shown, Value};
use kit::{Ends, Scene};
use maze::{CameFrom, Cell, Costs, Grid};

pub fn read_file(file: Value, rows: Result<Vec<Vec<u8>>, Value>) -> Checked {
    files::check(&file, &rows)
}

pub fn greedy(grid: Grid, start: Cell, goal: Cell, found: (CameFrom, Vec<Cell>)) -> Checked {
    greedy::check(
        &Scene::new(grid, Ends::StartGoal, &[start, goal]),
        &found.0,
        &found.1,
    )
}

pub fn a_star(
    grid: Grid,
    start: Cell,
    goal: Cell,
    estimate: String,
    found: (CameFrom, Costs, Vec<Cell>),
) -> Checked {
    let scene = Scene::new(grid, Ends::StartGoal, &[start, goal]);
    a_star::check(&scene, distance::named(&estimate), &found)
}

pub const EXTRAS: Extras = Extras {
    fact,
    picture,
    ..Extras::NONE
};

fn fact(name: &str, call: &Example) -> Option<bool> {
    match &*call.function {
        "read_file" => files::fact(name, call),
        "greedy" => greedy::fact(name, call),
        "a_star" => a_star::fact(name, call),
        _ => None,
    }
}

fn picture(call: &Example) -> Option<Shown> {
    let panels = match &*call.function {
        "read_file" => return Some(files::show(call)),
        "greedy" => return greedy::show(call),
        "a_star" => return a_star::show(call),
        "euclidean_distance" | "manhattan_distance" => pictures::distance(call),
        "can_traverse" => pictures::can_traverse(call),
        "octile" => pictures::octile(call),
        _ => None,
    };
    panels.map(Shown::from)
}
