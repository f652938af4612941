//! On the judges' own inputs, the solutions and the judges agree with the `pathfinding` crate.

use grading::Property;

use crate::common::{
    agree, first_parents, inputs, least_totals, queue_order, shortest_path, successors,
};
use crate::judges::{COUNT_DISTANCE, search::BothModes, stop_early::StopEarly};
use crate::kit::{Neighbors, Take, check_route};
use crate::*;

#[test]
fn neighbours() {
    agree(
        &Neighbors,
        |scene| successors(&scene.grid, scene.start()),
        |scene| neighbors(&scene.grid, scene.start()),
        |found| found.push((-1, -1)),
    );
}

#[test]
fn bfs_takes_the_references_order_and_finds_its_path() {
    for input in inputs(&BothModes).filter(|it| it.take == Take::Oldest) {
        let (grid, start, goal) = (&input.scene.grid, input.scene.start(), input.scene.goal());
        let mut order = queue_order(grid, start);
        let at = order.iter().position(|&cell| cell == goal);
        let mut came_from = first_parents(grid, &order[..at.unwrap_or(order.len()).max(1)]);
        came_from.retain(|&cell, _| start != goal || cell == start);
        order.truncate(at.map_or(order.len(), |at| at + 1));

        let (reference, call) = ((came_from, order), BothModes.source(&input));
        assert_eq!(search(grid, start, goal, Mode::Bfs), reference, "{call}");
        assert_eq!(BothModes.verify(&input, &reference), Ok(()), "{call}");
        let path = shortest_path(grid, start, goal).unwrap_or_default();
        assert_eq!(rebuild_path(&reference.0, goal), path, "{call}");
    }
}

#[test]
fn dfs_finds_a_walk_just_when_there_is_one_and_never_a_shorter_one() {
    for input in inputs(&BothModes).filter(|it| it.take == Take::Newest) {
        let (grid, start, goal) = (&input.scene.grid, input.scene.start(), input.scene.goal());
        let (found, call) = (
            search(grid, start, goal, Mode::Dfs),
            BothModes.source(&input),
        );
        assert_eq!(BothModes.verify(&input, &found), Ok(()), "{call}");
        let path = rebuild_path(&found.0, goal);
        let shortest = shortest_path(grid, start, goal).unwrap_or_default();
        assert_eq!(check_route(grid, &path, start, goal), Ok(()), "{call}");
        assert_eq!(path.is_empty(), shortest.is_empty(), "{call}");
        assert!(path.len() >= shortest.len(), "{call}");
    }
}

#[test]
fn step_counts() {
    agree(
        &COUNT_DISTANCE,
        |scene| least_totals(&scene.grid, &scene.cells, |_| 1),
        |scene| count_distance(&scene.grid, scene.start()),
        |steps| steps.values_mut().for_each(|count| *count += 1),
    );
}

#[test]
fn stopping_early_keeps_the_shortest_path() {
    for input in inputs(&StopEarly) {
        let (grid, start, goal) = (&input.scene.grid, input.scene.start(), input.scene.goal());
        let (found, call) = (stop_early(grid, start, goal), StopEarly.source(&input));
        assert_eq!(StopEarly.verify(&input, &found), Ok(()), "{call}");
        let path = shortest_path(grid, start, goal).unwrap_or_default();
        assert_eq!(rebuild_path(&found.0, goal), path, "{call}");
    }
}
