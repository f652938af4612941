//! Generated mazes, with and without terrain.

use fastrand::Rng;
use mapfile::{Map, Options};

/// How many cells can be reached from the start of a walled map.
fn reachable(map: &Map) -> usize {
    let mut seen = std::collections::HashSet::from([map.start]);
    let mut waiting = vec![map.start];
    while let Some((row, col)) = waiting.pop() {
        let around = map.grid.directions().iter().map(|d| (row + d.0, col + d.1));
        waiting.extend(around.filter(|&next| map.grid[next] != '#' && seen.insert(next)));
    }
    seen.len()
}

#[test]
fn generated_mazes_are_connected_and_follow_their_seed() {
    let generate = |rows, cols, seed| mapfile::generate(rows, cols, seed, &Options::default());
    let mut rng = Rng::with_seed(4);
    for seed in 0..300 {
        let (rows, cols) = (rng.usize(5..24), rng.usize(5..24));
        let map = generate(rows, cols, seed).unwrap();
        let size = (map.grid.rows() as usize, map.grid.cols() as usize);
        assert_eq!(size, (rows, cols));
        let open = map.to_text().matches(['.', 'S', 'G']).count();
        assert_eq!(reachable(&map), open, "\n{}", map.to_text());
        assert_eq!(generate(rows, cols, seed), Ok(map));
    }
    assert_ne!(generate(21, 21, 1), generate(21, 21, 2));
    assert!(generate(4, 9, 0).is_err() && generate(9, 2049, 0).is_err());
}

/// The least `(steps, cost)` to the goal, or with `cost_first` the least `(cost, steps)`.
fn best(map: &Map, cost_first: bool) -> (u32, u32) {
    let mut least = std::collections::HashMap::from([(map.start, (0, 0))]);
    let mut changed = std::collections::VecDeque::from([map.start]);
    while let Some(cell) = changed.pop_front() {
        for step in map.grid.directions() {
            let next = (cell.0 + step.0, cell.1 + step.1);
            let price = map.grid.price(map.grid[next]);
            let added = if cost_first { (price, 1) } else { (1, price) };
            let total = (least[&cell].0 + added.0, least[&cell].1 + added.1);
            if map.grid[next] != '#' && least.get(&next).is_none_or(|&old| total < old) {
                least.insert(next, total);
                changed.push_back(next);
            }
        }
    }
    least[&map.goal]
}

#[test]
fn with_terrain_the_cheapest_route_is_longer_than_the_shortest() {
    let generate = |r, c, seed| mapfile::generate_terrain(r, c, seed, &Options::default());
    for (rows, cols) in [
        (9, 9),
        (10, 10),
        (9, 30),
        (20, 9),
        (11, 21),
        (15, 35),
        (40, 60),
    ] {
        let mut longer = 0;
        for seed in 0..25 {
            let map = generate(rows, cols, seed).unwrap();
            let open = map.to_text().matches(['.', '~', '^', 'S', 'G']).count();
            assert_eq!(reachable(&map), open, "\n{}", map.to_text());
            longer += usize::from(best(&map, true).1 > best(&map, false).0);
        }
        assert!(longer >= 24, "{longer} of 25 at {rows} by {cols}");
    }
    assert_eq!(generate(15, 35, 1), generate(15, 35, 1));
    assert_ne!(generate(15, 35, 1), generate(15, 35, 2));
    assert!(generate(5, 5, 0).is_ok() && generate(4, 9, 0).is_err());
}
