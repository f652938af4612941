use crate::*;
use harness::{Answer, Request};
use maze::internal::Trace;
use std::hint::black_box;
use std::path::Path;
use std::sync::Mutex;
use std::time::Instant;
use std::{fs, io};

type Distance = fn(Cell, Cell) -> f64;

pub fn answer(request: &mut Request) -> Option<Answer> {
    Some(match request.function() {
        "trace_search" => {
            let (grid, start, goal): (Grid, Cell, Cell) = request.arg();
            let found = search(request.arg(), &grid, start, goal);
            Answer::new(&trace(&grid, goal, found))
        }
        "estimates" => {
            let (grid, _start, goal): (Grid, Cell, Cell) = request.arg();
            let estimate = estimate(request.arg(), &grid);
            Answer::new(&every_estimate(&grid, goal, estimate))
        }
        "trace_weighted" => {
            let (grid, start, goal): (Grid, Cell, Cell) = request.arg();
            let estimate = weighted(request.arg(), request.arg());
            let found = a_star(&grid, start, goal, estimate);
            Answer::new(&(
                trace(&grid, goal, found),
                every_estimate(&grid, goal, estimate),
            ))
        }
        "time_search" => {
            let (grid, start, goal): (Grid, Cell, Cell) = request.arg();
            let kind = request.arg();
            let seconds = (0..5).map(|_| {
                let began = Instant::now();
                black_box(search(kind, &grid, start, goal));
                began.elapsed().as_secs_f64()
            });
            Answer::new(&seconds.fold(f64::INFINITY, f64::min))
        }
        "octile_each" => {
            let (grid, ends): (Grid, Vec<(Cell, Cell)>) = request.arg();
            let lengths = ends.iter().map(|&(start, goal)| octile(&grid, start, goal));
            Answer::new(&lengths.collect::<Vec<_>>())
        }
        "read_file" => {
            let path = Path::new("maze.txt");
            fs::write(path, request.arg::<Vec<u8>>()).expect("a writable scratch folder");
            let described = |error: io::Error| (format!("{:?}", error.kind()), error.to_string());
            Answer::new(&read_file(path).map_err(described))
        }
        _ => return None,
    })
}

fn search(kind: &str, grid: &Grid, start: Cell, goal: Cell) -> (CameFrom, Costs, Vec<Cell>) {
    if kind == "greedy" {
        let (came_from, order) = greedy(grid, start, goal);
        return (came_from, Costs::new(), order);
    }
    a_star(grid, start, goal, estimate(kind, grid))
}

fn trace(grid: &Grid, goal: Cell, found: (CameFrom, Costs, Vec<Cell>)) -> Trace {
    let path = rebuild_path(&found.0, goal);
    let price = |cell| step_cost(grid, cell);
    Trace::of(&found, path, |cell| neighbors(grid, cell), price)
}

/// Row by row.
fn every_estimate(grid: &Grid, goal: Cell, estimate: Distance) -> Vec<f64> {
    let cells = (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| (row, col)));
    cells.map(|cell| estimate(cell, goal)).collect()
}

/// Rows apart or columns apart, whichever is more.
fn chebyshev(a: Cell, b: Cell) -> f64 {
    manhattan_distance(a, (b.0, a.1)).max(manhattan_distance(a, (a.0, b.1)))
}

/// `a_star` takes a `fn`, which can capture nothing, so the choice is kept in a static.
fn weighted(name: &str, weight: f64) -> Distance {
    static CHOSEN: Mutex<(Distance, f64)> = Mutex::new((chebyshev, 1.0));
    let distance: Distance = match name {
        "manhattan" => manhattan_distance,
        "euclidean" => euclidean_distance,
        _ => chebyshev,
    };
    *CHOSEN.lock().expect("it is held only to copy") = (distance, weight);
    |a, b| {
        let (distance, weight) = *CHOSEN.lock().expect("it is held only to copy");
        weight * distance(a, b)
    }
}

fn estimate(kind: &str, grid: &Grid) -> Distance {
    let has_diagonals = grid.directions().iter().any(|by| by.0 != 0 && by.1 != 0);
    match kind {
        "greedy" => euclidean_distance,
        "dijkstra" => |_, _| 0.0,
        // One diagonal move covers a row and a column, so their sum would be too high.
        _ if has_diagonals => chebyshev,
        _ => manhattan_distance,
    }
}
