//! The figures that the course and the lesson state.

use kit::{floor, walk_cost};

use crate::*;

/// The route and its cost.
fn route(grid: &Grid, goal: Cell, mode: Mode) -> (Vec<Cell>, u32) {
    let (came_from, costs, _) = search(grid, START, goal, mode);
    (rebuild_path(&came_from, goal), costs[&goal])
}

fn steps_and_cost(grid: &Grid, goal: Cell, mode: Mode) -> (usize, u32) {
    let (path, cost) = route(grid, goal, mode);
    assert_eq!(path_cost(grid, &path), cost);
    (path.len() - 1, cost)
}

#[test]
fn warm_ups_print_what_the_course_says() {
    let outputs = [
        "23 / 7",
        r#"(3, "b") / [(7, "a"), (5, "c")] / (5, "c") / [(7, "a")]"#,
        r#"["X", "Y"] / {"X": 4, "Y": 6}"#,
        "4 / 3",
        r#"["b"] / ["c"] / false"#,
        r#"(3, "b") / (5, "c") / (1, "d") / (7, "a")"#,
        r#"["a"] / ["a", "b", "e"] / ["a", "b", "c", "e"] / ["a", "b", "c", "d", "e"]"#,
        "7 / 6 / 10",
    ];
    let snapshots = testkit::repository().join("checks/week07/snapshots");
    for (number, output) in (1..).zip(outputs) {
        let path = snapshots.join(format!("warmup{number:02}_output.snap"));
        let snapshot = std::fs::read_to_string(path).unwrap();
        let printed = snapshot.rsplit("---").next().unwrap().trim();
        assert_eq!(printed.lines().collect::<Vec<_>>().join(" / "), output);
    }
}

#[test]
fn the_terrain() {
    let grid = terrain();
    assert_eq!((grid[START], grid[GOAL]), ('S', 'G'));
    assert_eq!(floor(&grid).len(), 92);
    let prices = [(4, 1), (1, 2), (1, 6), START, GOAL].map(|cell| step_cost(&grid, cell));
    assert_eq!(prices, [1, 5, 9, 1, 1]);
    assert_eq!(neighbors(&grid, (1, 1)), [(2, 1), (1, 2)]);
    assert_eq!(
        [(4, 4), (4, 7)].map(|it| neighbors(&grid, it).len()),
        [3, 4]
    );
}

#[test]
fn fewest_steps_against_least_cost() {
    let grid = terrain();
    assert_eq!(steps_and_cost(&grid, GOAL, Mode::Steps), (13, 77));
    assert_eq!(steps_and_cost(&grid, GOAL, Mode::Cheapest), (19, 19));
    let (straight, _) = route(&grid, GOAL, Mode::Steps);
    let tiles: String = straight.iter().map(|&cell| grid[cell]).collect();
    assert_eq!(tiles, "S~~~~^^^^~~~~G");
    assert_eq!(
        steps_and_cost(&tiny_terrain(), (1, 4), Mode::Steps),
        (3, 11)
    );
    assert_eq!(
        steps_and_cost(&tiny_terrain(), (1, 4), Mode::Cheapest),
        (5, 5)
    );
}

#[test]
fn the_cheapest_route_is_the_only_one() {
    let grid = terrain();
    let exits = |&cell: &Cell| crate::agreement::priced_exits(&grid, cell);
    let all = pathfinding::prelude::astar_bag_collect(&START, exits, |_| 0, |&it| it == GOAL);
    assert_eq!(all, Some((vec![route(&grid, GOAL, Mode::Cheapest).0], 19)));
}

#[test]
fn the_scan_and_the_heap_differ_only_in_ties() {
    let (scan, _, order) = search(&terrain(), START, GOAL, Mode::Cheapest);
    let (heap, costs) = search_with_heap(&terrain(), START, GOAL);
    assert_eq!((order.len(), costs.len(), costs[&GOAL]), (73, 70, 19));
    assert_eq!(rebuild_path(&scan, GOAL), rebuild_path(&heap, GOAL));
}

#[test]
fn the_trace_on_the_tiny_map() {
    let (_, costs, order) = search(&tiny_terrain(), START, (1, 4), Mode::Cheapest);
    assert_eq!(order[..5], [(1, 1), (2, 1), (2, 2), (2, 3), (2, 4)]);
    assert_eq!([(1, 2), (1, 4)].map(|cell| costs[&cell]), [5, 5]);
}

#[test]
fn every_square_priced_and_budgets() {
    let costs = cost_map(&terrain(), &[START]);
    assert_eq!((costs.len(), costs[&START]), (92, 0));
    let dearest: Vec<_> = costs.iter().filter(|(_, cost)| **cost >= 37).collect();
    assert_eq!(dearest, [(&(1, 8), &37)]);
    let reached = [0, 5, 10, 15, 20, 30, 40].map(|budget| within_budget(&costs, budget).len());
    assert_eq!(reached, [1, 10, 31, 52, 76, 89, 92]);
    let shares = reached.map(|count| (count * 100 + 46) / 92);
    assert_eq!(shares, [1, 11, 34, 57, 83, 97, 100]);
}

#[test]
fn the_four_stops() {
    let trips = [(4, 8), (7, 8), (7, 2), (1, 7)].map(|via| route_via(&terrain(), START, via, GOAL));
    assert_eq!(trips.each_ref().map(|trip| trip.1), [19, 25, 25, 65]);
    assert_eq!(trips[0].0.len(), 20);
    let mut squares = trips[3].0.clone();
    squares.sort();
    squares.dedup();
    assert_eq!(trips[3].0.len() - squares.len(), 3);
}

#[test]
fn other_prices_and_moves() {
    let cheapest = |grid: Grid| route(&grid, GOAL, Mode::Cheapest);
    let (by_road, _) = cheapest(terrain());
    let (straight, _) = route(&terrain(), GOAL, Mode::Steps);
    for hill in 1..=9 {
        assert_eq!(cheapest(terrain().with_price('^', hill)).0, by_road);
    }
    let cheap_ground = terrain().with_price('~', 1).with_price('^', 2);
    assert_eq!(cheapest(cheap_ground), (straight.clone(), 17));
    let never_up = terrain().with_directions(&[(1, 0), (0, -1), (0, 1)]);
    assert_eq!(cheapest(never_up), (straight.clone(), 77));
    let paid = receipt(&terrain(), &straight).into_iter();
    let paid: u64 = paid.map(|(_, price)| u64::from(price)).sum();
    assert_eq!((paid, walk_cost(&terrain(), &straight)), (77, 77));
}
