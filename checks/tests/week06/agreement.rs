//! On the judges' own inputs, the solutions and the judges agree with the `pathfinding` crate.

use grading::Property;
use pathfinding::prelude::{astar_bag, connected_components, dfs_reach};

use crate::common::{
    agree, first_parents, inputs, least_totals, queue_order, shortest_path, successors,
};
use crate::judges::{self, dfs::Dfs, dfs_recursive::DfsRecursive, queue};
use crate::kit::{Scene, check_route};
use crate::*;

#[test]
fn the_stack_finds_a_walk_just_when_there_is_one() {
    for input in inputs(&Dfs) {
        let (grid, start, goal) = (&input.scene.grid, input.scene.start(), input.scene.goal());
        let (path, call) = (dfs(grid, start, goal), Dfs.source(&input));
        assert_eq!(Dfs.verify(&input, &path), Ok(()), "{call}");
        assert_eq!(
            path.is_some(),
            shortest_path(grid, start, goal).is_some(),
            "{call}"
        );
        let path = path.unwrap_or_default();
        assert_eq!(check_route(grid, &path, start, goal), Ok(()), "{call}");
    }
}

#[test]
fn recursion_enters_cells_in_the_references_order() {
    for input in inputs(&DfsRecursive) {
        let (grid, start, goal) = (&input.scene.grid, input.scene.start(), input.scene.goal());
        let mut order = Vec::from_iter(dfs_reach(start, |&cell| successors(grid, cell)));
        let at = order.iter().position(|&cell| cell == goal);
        order.truncate(at.map_or(order.len(), |at| at + 1));
        let (found, call) = (
            dfs_recursive(grid, start, goal),
            DfsRecursive.source(&input),
        );
        assert_eq!(found.1, order, "{call}");
        assert_eq!(DfsRecursive.verify(&input, &found), Ok(()), "{call}");
    }
}

#[test]
fn the_queues_order_and_parents() {
    let order = |scene: &Scene| queue_order(&scene.grid, scene.start());
    agree(
        &queue::SearchOrder,
        |it| order(&it.scene),
        |it| search_order(&it.scene.grid, it.scene.start()),
        |order| order.truncate(order.len() - 1),
    );
    agree(
        &queue::CameFromMap,
        |it| first_parents(&it.scene.grid, &order(&it.scene)),
        |it| came_from_map(&it.scene.grid, it.scene.start()),
        |came_from| came_from.retain(|_, parent| parent.is_some()),
    );
}

#[test]
fn steps_from_one_start_and_from_many() {
    let steps = |scene: &Scene| least_totals(&scene.grid, &scene.cells, |_| 1);
    let spoil = |steps: &mut Costs| *steps.entry((0, 0)).or_default() += 1;
    agree(
        &judges::DISTANCES,
        steps,
        |it| distances(&it.grid, it.start()),
        spoil,
    );
    agree(
        &judges::NEAREST,
        steps,
        |it| nearest(&it.grid, &it.cells),
        spoil,
    );
}

#[test]
fn rooms() {
    agree(
        &judges::count_rooms::JUDGE,
        |it| connected_components(&kit::floor(&it.grid), |&cell| successors(&it.grid, cell)).len(),
        |scene| count_rooms(&scene.grid),
        |count| *count += 1,
    );
}

#[test]
fn cells_in_reach() {
    agree(
        &judges::count_reachable::JUDGE,
        |scene| queue_order(&scene.grid, scene.start()).len(),
        |scene| count_reachable(&scene.grid, scene.start()),
        |count| *count -= 1,
    );
}

#[test]
fn shortest_paths_that_tie() {
    let judge = judges::count_routes::JUDGE;
    for scene in inputs(&judge) {
        let (grid, start, goal) = (&scene.grid, scene.start(), scene.goal());
        let (count, call) = (count_routes(grid, start, goal), judge.source(&scene));
        assert_eq!(judge.verify(&scene, &count), Ok(()), "{call}");
        // The reference lists every path, so it cannot follow onto the large floors.
        if kit::cells(grid).len() < 100 {
            let steps = |&cell: &Cell| successors(grid, cell).into_iter().map(|to| (to, 1));
            let paths = astar_bag(&start, steps, |_| 0, |&cell| cell == goal);
            assert_eq!(paths.map_or(0, |it| it.0.count() as u64), count, "{call}");
        }
    }
}
