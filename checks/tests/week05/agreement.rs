//! The recorded results agree with the `pathfinding` crate.

use harness::cases::Step;

use crate::common::{
    first_parents, least_totals, queue_order, recorded, shortest_path, successors,
};
use crate::*;
use kit::{check_order, check_route};

type Found = (CameFrom, Vec<Cell>);

fn map_and_ends(call: &Step) -> (Grid, Cell, Cell) {
    (call.argument(0), call.argument(1), call.argument(2))
}

fn searches(mode: &str) -> Vec<(Step, Found)> {
    let mut calls = recorded("week05", "todo05");
    calls.retain(|(call, _)| call.arguments[3].name() == Some(mode));
    assert!(!calls.is_empty(), "no search is recorded with {mode}");
    calls
}

#[test]
fn neighbours() {
    for (call, found) in recorded::<Vec<Cell>>("week05", "todo03") {
        let (grid, cell): (Grid, Cell) = (call.argument(0), call.argument(1));
        assert_eq!(found, successors(&grid, cell), "{grid:?} at {cell:?}");
    }
}

#[test]
fn bfs_takes_the_references_order_and_finds_its_path() {
    for (call, found) in searches("Bfs") {
        let (grid, start, goal) = map_and_ends(&call);
        let mut order = queue_order(&grid, start);
        let at = order.iter().position(|&cell| cell == goal);
        let mut came_from = first_parents(&grid, &order[..at.unwrap_or(order.len()).max(1)]);
        came_from.retain(|&cell, _| start != goal || cell == start);
        order.truncate(at.map_or(order.len(), |at| at + 1));

        assert_eq!(found, (came_from, order), "{grid:?}");
        let path = shortest_path(&grid, start, goal).unwrap_or_default();
        assert_eq!(rebuild_path(&found.0, goal), path, "{grid:?}");
    }
}

#[test]
fn dfs_finds_a_walk_just_when_there_is_one_and_never_a_shorter_one() {
    for (call, (came_from, order)) in searches("Dfs") {
        let (grid, start, goal) = map_and_ends(&call);
        let path = rebuild_path(&came_from, goal);
        let shortest = shortest_path(&grid, start, goal).unwrap_or_default();
        let is_search = check_order(&grid, &order, start, Some(goal));
        assert_eq!(is_search, Ok(()), "{grid:?}");
        assert_eq!(check_route(&grid, &path, start, goal), Ok(()), "{grid:?}");
        assert_eq!(path.is_empty(), shortest.is_empty(), "{grid:?}");
        assert!(path.len() >= shortest.len(), "{grid:?}");
    }
}

#[test]
fn step_counts() {
    for (call, steps) in recorded::<Costs>("week05", "upgrade01") {
        let (grid, start): (Grid, Cell) = (call.argument(0), call.argument(1));
        assert_eq!(steps, least_totals(&grid, &[start], |_| 1), "{grid:?}");
    }
}

#[test]
fn stopping_early_keeps_the_shortest_path_and_ends_just_before_the_goal() {
    for (call, (came_from, order)) in recorded::<Found>("week05", "upgrade02") {
        let (grid, start, goal) = map_and_ends(&call);
        let path = shortest_path(&grid, start, goal).unwrap_or_default();
        assert_eq!(rebuild_path(&came_from, goal), path, "{grid:?}");

        let whole = queue_order(&grid, start);
        let last = match path[..] {
            [] => whole[whole.len() - 1],
            [last] | [.., last, _] => last,
        };
        assert!(whole.starts_with(&order), "{grid:?}");
        assert_eq!(order.last(), Some(&last), "{grid:?}");
    }
}
