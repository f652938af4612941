//! The recorded results agree with the `pathfinding` crate.

use harness::cases::Step;
use pathfinding::prelude::{astar_bag, connected_components, dfs_reach};

use crate::common::{
    first_parents, least_totals, queue_order, recorded, shortest_path, successors,
};
use crate::*;
use kit::{check_route, check_tree};

fn map_and_start(call: &Step) -> (Grid, Cell) {
    (call.argument(0), call.argument(1))
}

#[test]
fn the_stack_finds_a_walk_just_when_there_is_one() {
    for (call, path) in recorded::<Option<Vec<Cell>>>("week06", "todo02") {
        let ((grid, start), goal) = (map_and_start(&call), call.argument(2));
        let has_route = shortest_path(&grid, start, goal).is_some();
        assert_eq!(path.is_some(), has_route, "{grid:?}");
        let path = path.unwrap_or_default();
        assert_eq!(check_route(&grid, &path, start, goal), Ok(()), "{grid:?}");
    }
}

#[test]
fn recursion_enters_cells_in_the_references_order() {
    for (call, (came_from, order)) in recorded::<(CameFrom, Vec<Cell>)>("week06", "todo03") {
        let ((grid, start), goal) = (map_and_start(&call), call.argument::<Cell>(2));
        let mut right: Vec<Cell> = dfs_reach(start, |&cell| successors(&grid, cell)).collect();
        let at = right.iter().position(|&cell| cell == goal);
        right.truncate(at.map_or(right.len(), |at| at + 1));
        assert_eq!(order, right, "{grid:?}");

        // A cell is entered from the latest cell before it that leads to it.
        let parent = |(at, &cell): (usize, &Cell)| {
            let leads_here = |from: &Cell| successors(&grid, *from).contains(&cell);
            (cell, right[..at].iter().copied().rfind(leads_here))
        };
        let parents: CameFrom = right.iter().enumerate().map(parent).collect();
        assert_eq!(came_from, parents, "{grid:?}");
    }
}

#[test]
fn the_queues_order_and_parents() {
    for (call, order) in recorded::<Vec<Cell>>("week06", "todo04") {
        let (grid, start) = map_and_start(&call);
        assert_eq!(order, queue_order(&grid, start), "{grid:?}");
    }
    for (call, came_from) in recorded::<CameFrom>("week06", "todo06") {
        let (grid, start) = map_and_start(&call);
        let parents = first_parents(&grid, &queue_order(&grid, start));
        assert_eq!(came_from, parents, "{grid:?}");
        assert_eq!(check_tree(&grid, &came_from, start), Ok(()), "{grid:?}");
    }
}

#[test]
fn steps_from_one_start_and_from_many() {
    for (call, steps) in recorded::<Costs>("week06", "todo05") {
        let (grid, start) = map_and_start(&call);
        assert_eq!(steps, least_totals(&grid, &[start], |_| 1), "{grid:?}");
    }
    for (call, steps) in recorded::<Costs>("week06", "todo07") {
        let (grid, starts): (Grid, Vec<Cell>) = (call.argument(0), call.argument(1));
        assert_eq!(steps, least_totals(&grid, &starts, |_| 1), "{grid:?}");
    }
}

#[test]
fn rooms() {
    for (call, count) in recorded::<usize>("week06", "todo08") {
        let grid: Grid = call.argument(0);
        let rooms = connected_components(&kit::floor(&grid), |&cell| successors(&grid, cell));
        assert_eq!(count, rooms.len(), "{grid:?}");
    }
}

#[test]
fn cells_in_reach() {
    for (call, count) in recorded::<usize>("week06", "todo09") {
        let (grid, start) = map_and_start(&call);
        assert_eq!(count, queue_order(&grid, start).len(), "{grid:?}");
    }
}

#[test]
fn shortest_paths_that_tie() {
    for (call, count) in recorded::<u64>("week06", "upgrade01") {
        let ((grid, start), goal) = (map_and_start(&call), call.argument::<Cell>(2));
        // The reference lists every path, so it cannot follow onto the large floors.
        if kit::cells(&grid).len() < 100 {
            let steps = |&cell: &Cell| successors(&grid, cell).into_iter().map(|to| (to, 1));
            let paths = astar_bag(&start, steps, |_| 0, |&cell| cell == goal);
            assert_eq!(count, paths.map_or(0, |it| it.0.count() as u64), "{grid:?}");
        }
    }
}
