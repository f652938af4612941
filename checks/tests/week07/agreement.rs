//! On seeded maps, the solutions and the judges' truth agree with the `pathfinding` crate.

use checks::kit::{Ends, Least, Moves, Scene, random_scene};
use fastrand::Rng;
use pathfinding::prelude::{bfs, dijkstra, dijkstra_all};

use crate::*;

/// Written apart from both the solutions and the judges.
pub fn priced_exits(grid: &Grid, (row, col): Cell) -> Vec<(Cell, u32)> {
    let targets = grid.directions().iter().map(|it| (row + it.0, col + it.1));
    let on_map =
        targets.filter(|it| it.0.min(it.1) >= 0 && it.0 < grid.rows() && it.1 < grid.cols());
    let open = on_map.filter(|&cell| grid[cell] != '#');
    Vec::from_iter(open.map(|cell| (cell, grid.price(grid[cell]))))
}

fn least_cost(grid: &Grid, from: Cell, to: Cell) -> Option<u32> {
    Some(dijkstra(&from, |&cell| priced_exits(grid, cell), |&it| it == to)?.1)
}

fn scenes(ends: Ends) -> impl Iterator<Item = Scene> {
    (0..300).map(move |seed| {
        let mut rng = Rng::with_seed(seed);
        let size = (rng.i32(1..12), rng.i32(1..12));
        random_scene(&mut rng, size, ends, Moves::Any)
    })
}

#[test]
fn cheapest_routes() {
    for scene in scenes(Ends::StartGoal) {
        let (grid, start, goal) = (&scene.grid, scene.start(), scene.goal());
        let least = least_cost(grid, start, goal);
        assert_eq!(Least::costs(grid, &[start]).get(goal), least, "{grid:?}");
        let (came_from, costs, _) = search(grid, start, goal, Mode::Cheapest);
        for (came_from, costs) in [(came_from, costs), search_with_heap(grid, start, goal)] {
            assert_eq!(costs.get(&goal).copied(), least, "{grid:?}");
            let path = rebuild_path(&came_from, goal);
            assert_eq!(path_cost(grid, &path), least.unwrap_or(0), "{grid:?}");
        }
    }
}

#[test]
fn fewest_steps_never_cost_less_or_take_more() {
    for scene in scenes(Ends::StartGoal) {
        let (grid, start, goal) = (&scene.grid, scene.start(), scene.goal());
        let exits = |&cell: &Cell| priced_exits(grid, cell).into_iter().map(|it| it.0);
        let cells = bfs(&start, exits, |&it| it == goal).map_or(0, |path| path.len());
        let steps = Least::steps(grid, &[start]).get(goal);
        assert_eq!(
            steps.map_or(0, |steps| steps as usize + 1),
            cells,
            "{grid:?}"
        );
        let [by_steps, by_cost] = [Mode::Steps, Mode::Cheapest]
            .map(|mode| rebuild_path(&search(grid, start, goal, mode).0, goal));
        assert_eq!(by_steps.len(), cells, "{grid:?}");
        assert!(by_cost.len() >= cells, "{grid:?}");
        assert!(
            path_cost(grid, &by_cost) <= path_cost(grid, &by_steps),
            "{grid:?}"
        );
    }
}

#[test]
fn costs_from_many_sources() {
    for Scene { grid, cells, .. } in scenes(Ends::Starts) {
        // A made-up cell leads to every source for nothing.
        let exits = |&cell: &Cell| match cell {
            (-1, -1) => Vec::from_iter(cells.iter().map(|&source| (source, 0))),
            _ => priced_exits(&grid, cell),
        };
        let reached = dijkstra_all(&(-1, -1), exits).into_iter();
        let least = Costs::from_iter(reached.map(|(cell, (_, cost))| (cell, cost)));
        assert_eq!(cost_map(&grid, &cells), least, "{grid:?}");
        assert_eq!(Least::costs(&grid, &cells).to_costs(), least, "{grid:?}");
    }
}

#[test]
fn routes_with_a_stop() {
    for Scene { grid, cells, .. } in scenes(Ends::StartViaGoal) {
        let legs = cells.windows(2).map(|it| least_cost(&grid, it[0], it[1]));
        let least: Option<u32> = legs.sum();
        let (route, cost) = route_via(&grid, cells[0], cells[1], cells[2]);
        assert_eq!(route.contains(&cells[1]).then_some(cost), least, "{grid:?}");
        assert_eq!(path_cost(&grid, &route), cost, "{grid:?}");
    }
}
