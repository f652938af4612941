//! The records, the solutions and the kit's least costs agree with the `pathfinding` crate.

use harness::Rng;
use harness::value::Value;
use kit::{Ends, Least, Moves, Scene, random_scene};
use pathfinding::prelude::{bfs, dijkstra};

use crate::common::{least_totals, recorded, successors};
use crate::week::check;
use crate::*;

pub fn priced_exits(grid: &Grid, cell: Cell) -> Vec<(Cell, u32)> {
    let priced = |next| (next, grid.price(grid[next]));
    successors(grid, cell).into_iter().map(priced).collect()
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
        for mode in [Mode::Steps, Mode::Cheapest] {
            let (found, mode) = (
                search(grid, start, goal, mode),
                Value::parse(&format!("{mode:?}")),
            );
            assert_eq!(
                check::search(grid.clone(), start, goal, mode, found),
                Ok(()),
                "{grid:?}"
            );
        }
        let found = search_with_heap(grid, start, goal);
        assert_eq!(
            check::search_with_heap(grid.clone(), start, goal, found),
            Ok(()),
            "{grid:?}"
        );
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
fn recorded_neighbours() {
    for (call, found) in recorded::<Vec<Cell>>("week07", "todo02") {
        let (grid, cell): (Grid, Cell) = (call.argument(0), call.argument(1));
        assert_eq!(found, successors(&grid, cell), "{grid:?} at {cell:?}");
    }
}

#[test]
fn recorded_costs_from_many_sources() {
    for (call, costs) in recorded::<Costs>("week07", "todo07") {
        let (grid, sources): (Grid, Vec<Cell>) = (call.argument(0), call.argument(1));
        let least = least_totals(&grid, &sources, |cell| grid.price(grid[cell]));
        assert_eq!(costs, least, "{grid:?} from {sources:?}");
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
        let checked = check::route_via(grid.clone(), cells[0], cells[1], cells[2], (route, cost));
        assert_eq!(checked, Ok(()), "{grid:?}");
    }
}
