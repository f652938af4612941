//! Answers from the `pathfinding` crate, and the records to hold to them.

#![allow(dead_code, reason = "each test uses only some of these")]

use grading::record::{Entry, Record};
use harness::cases::Step;
use harness::value::{FromValue, Value};
use maze::{CameFrom, Cell, Costs, Grid};
use pathfinding::prelude::{bfs, bfs_reach, dijkstra_all};

/// Written apart from the kit and the solutions, so that a slip of theirs is not shared.
pub fn successors(grid: &Grid, (row, col): Cell) -> Vec<Cell> {
    let is_open = |&(row, col): &Cell| {
        (0..grid.rows()).contains(&row)
            && (0..grid.cols()).contains(&col)
            && grid[(row, col)] != '#'
    };
    let moved = grid.directions().iter().map(|it| (row + it.0, col + it.1));
    moved.filter(is_open).collect()
}

pub fn queue_order(grid: &Grid, start: Cell) -> Vec<Cell> {
    bfs_reach(start, |&cell| successors(grid, cell)).collect()
}

pub fn shortest_path(grid: &Grid, start: Cell, goal: Cell) -> Option<Vec<Cell>> {
    bfs(&start, |&cell| successors(grid, cell), |&cell| cell == goal)
}

/// The least totals from several starts, which all hang from one made-up node, `None`.
pub fn least_totals(grid: &Grid, starts: &[Cell], price: impl Fn(Cell) -> u32) -> Costs {
    let edges = |node: &Option<Cell>| match *node {
        None => starts
            .iter()
            .map(|&start| (Some(start), 0))
            .collect::<Vec<_>>(),
        Some(cell) => successors(grid, cell)
            .iter()
            .map(|&to| (Some(to), price(to)))
            .collect::<Vec<_>>(),
    };
    let found = dijkstra_all(&None, edges).into_iter();
    found
        .filter_map(|(node, (_, total))| Some((node?, total)))
        .collect()
}

/// Each cell of a queue's order comes from the earliest cell that leads to it.
pub fn first_parents(grid: &Grid, order: &[Cell]) -> CameFrom {
    let mut came_from = CameFrom::from([(order[0], None)]);
    for &cell in order {
        for next in successors(grid, cell) {
            came_from.entry(next).or_insert(Some(cell));
        }
    }
    came_from
}

fn entries(week: &str, id: &str) -> Vec<Entry> {
    let path = format!("{}/{week}/cases/{id}.txt", env!("CARGO_MANIFEST_DIR"));
    let record = Record::parse(&std::fs::read_to_string(path).unwrap()).unwrap();
    assert!(!record.entries.is_empty(), "{week} {id} has no cases");
    record.entries
}

/// Each call in an exercise's record.
pub fn calls(week: &str, id: &str) -> Vec<String> {
    entries(week, id)
        .into_iter()
        .map(|entry| entry.call)
        .collect()
}

pub fn step(call: &str) -> Step {
    Step::all_of(call).unwrap().remove(0)
}

/// Each call in an exercise's record, with the solution's result.
pub fn recorded<T: FromValue>(week: &str, id: &str) -> Vec<(Step, T)> {
    let with_result = |entry: Entry| {
        let result = Value::parse(entry.right_answer().unwrap());
        (step(&entry.call), result.to().unwrap())
    };
    entries(week, id).into_iter().map(with_result).collect()
}

/// A prediction's lines, parted by ` / `.
pub fn printed(prediction: &str) -> String {
    prediction.trim().lines().collect::<Vec<_>>().join(" / ")
}

/// The map with `label(cell)` on each open cell, and its rows parted by ` / `.
pub fn drawn(grid: &Grid, label: impl Fn(Cell) -> String) -> String {
    let tile = |cell| {
        if grid[cell] == '#' {
            "#".to_owned()
        } else {
            label(cell)
        }
    };
    let line = |row| {
        (0..grid.cols())
            .map(|col| tile((row, col)))
            .collect::<Vec<_>>()
            .join(" ")
    };
    (0..grid.rows()).map(line).collect::<Vec<_>>().join(" / ")
}
