//! On seeded maps, the solutions agree with the `pathfinding` crate, and so do the checks.

use course::Week;
use grading::record::Record;
use harness::Rng;
use harness::cases::Step;
use harness::value::Value;
use kit::{DIAGONAL_MOVES, Ends, Least, Moves, Scene, check_route, is_floor, random_scene};
use pathfinding::prelude::dijkstra;

use crate::week::check;
use crate::*;

fn scenes() -> impl Iterator<Item = Scene> {
    (0..300).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let size = (rng.i32(1..14), rng.i32(1..14));
        random_scene(&mut rng, size, Ends::StartGoal, Moves::Usual)
    })
}

/// `price` is `None` for a move that is not allowed. It is asked only of moves onto open cells.
fn least(scene: &Scene, price: &dyn Fn(Cell, Cell) -> Option<u64>) -> Option<u64> {
    let exits = |&from: &Cell| {
        let targets = DIAGONAL_MOVES.map(|it| (from.0 + it.0, from.1 + it.1));
        let open = targets.into_iter().filter(|&to| is_floor(&scene.grid, to));
        let priced = open.filter_map(|to| Some((to, price(from, to)?)));
        priced.collect::<Vec<_>>()
    };
    Some(dijkstra(&scene.start(), exits, |&cell| cell == scene.goal())?.1)
}

fn is_straight(from: Cell, to: Cell) -> bool {
    from.0 == to.0 || from.1 == to.1
}

#[test]
fn a_star_finds_the_least_cost_and_takes_no_needless_cell() {
    for scene in scenes() {
        let (grid, start, goal) = (&scene.grid, scene.start(), scene.goal());
        let price = |from, to| is_straight(from, to).then(|| grid.price(grid[to]).into());
        let (least, truth) = (least(&scene, &price), Least::costs(grid, &[start]));
        assert_eq!(truth.get(goal).map(u64::from), least, "{grid:?}");
        assert_eq!(can_traverse(grid, start, goal), least.is_some(), "{grid:?}");
        for estimate in [euclidean_distance, manhattan_distance] {
            let (_, costs, order) = a_star(grid, start, goal, estimate);
            assert_eq!(costs.get(&goal).map(|&cost| cost.into()), least, "{grid:?}");
            let bound = least.map_or(f64::INFINITY, |least| least as f64 + 1e-6);
            for cell in order {
                assert_eq!(Some(costs[&cell]), truth.get(cell), "{grid:?}");
                assert!(
                    f64::from(costs[&cell]) + estimate(cell, goal) <= bound,
                    "{grid:?}"
                );
            }
        }
    }
}

/// The length of a step with eight moves, unless it cuts a corner.
fn billionths(grid: &Grid, from: Cell, to: Cell) -> Option<u64> {
    if is_straight(from, to) {
        return Some(1_000_000_000);
    }
    let passed = [(from.0, to.1), (to.0, from.1)];
    passed
        .iter()
        .all(|&cell| is_floor(grid, cell))
        .then_some(1_414_213_562)
}

#[test]
fn octile_finds_the_shortest_length() {
    for scene in scenes() {
        let grid = &scene.grid;
        let right = least(&scene, &|from, to| billionths(grid, from, to));
        let right = right.map(|length| length as f64 / 1e9);
        let found = octile(grid, scene.start(), scene.goal());
        let error = (found.unwrap_or(-1.0) - right.unwrap_or(-1.0)).abs();
        assert!(error < 1e-6, "{grid:?}: {found:?}, not {right:?}");
    }
}

#[test]
fn each_route_that_is_drawn_for_octile_is_a_shortest_one() {
    let week = Week::read(&testkit::repository().join("checks/week08")).unwrap();
    let record = Record::read(&week, week.exercise("octile").unwrap()).unwrap();
    assert!(record.entries.len() > 100);
    for case in record.entries {
        let call = &Step::all_of(&case.call).unwrap()[0];
        let (start, goal) = (call.argument(1), call.argument(2));
        let scene = Scene::new(call.argument(0), Ends::StartGoal, &[start, goal]);
        let grid = scene.moving(&DIAGONAL_MOVES).grid;
        let drawn = case.for_picture.as_deref();
        if grid.rows() == 1 && grid.cols() > 1000 {
            assert_eq!(drawn, None, "so long a route would fill the record");
            continue;
        }
        let route: Vec<Cell> = Value::parse(drawn.unwrap()).to().unwrap();

        let shortest = least(&scene, &|from, to| billionths(&grid, from, to));
        assert_eq!(route.is_empty(), shortest.is_none(), "{}", case.call);
        if shortest.is_some() {
            let steps = route.windows(2).map(|it| billionths(&grid, it[0], it[1]));
            assert_eq!(steps.sum::<Option<u64>>(), shortest, "{}", case.call);
            assert_eq!(check_route(&grid, &route, start, goal), Ok(()));
        }
    }
}

#[test]
fn the_checkers_pass_the_solutions_on_other_maps() {
    for scene in scenes() {
        let (grid, start, goal) = (&scene.grid, scene.start(), scene.goal());
        let found = greedy(grid, start, goal);
        assert_eq!(
            check::greedy(grid.clone(), start, goal, found),
            Ok(()),
            "{grid:?}"
        );
        let estimates = [
            ("manhattan_distance", manhattan_distance as fn(_, _) -> _),
            ("euclidean_distance", euclidean_distance),
            ("|_, _| 0.0", |_, _| 0.0),
        ];
        for (name, estimate) in estimates {
            let found = a_star(grid, start, goal, estimate);
            let checked = check::a_star(grid.clone(), start, goal, name.to_string(), found);
            assert_eq!(checked, Ok(()), "{grid:?} with {name}");
        }
    }
}
