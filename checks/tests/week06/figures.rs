//! The figures that the course and the lesson state.

use std::collections::{HashSet, VecDeque};

use crate::common::{drawn, printed};
use crate::*;
use kit::open_floor;

fn numbered(grid: &Grid, steps: &Costs) -> String {
    drawn(grid, |cell| steps[&cell].to_string())
}

#[test]
fn predictions() {
    let rings = numbered(&small(), &distances(&small(), (0, 0)));
    assert_eq!(rings, "0 1 2 # / 1 # 3 4 / 2 3 4 5");
    for (prediction, lines) in [
        (warmup01_both_ends::prediction(), "Chen Ana"),
        (
            warmup02_vec_queue::prediction(),
            r#"Ana ["Ben", "Chen", "Dev"]"#,
        ),
        (warmup03_real_queue::prediction(), "Ana Ben 1"),
        (warmup06_rings::prediction(), &rings),
        (warmup07_pushes::prediction(), "4 5 / 9 19"),
    ] {
        assert_eq!(printed(prediction), lines);
    }
    assert_eq!([5, 1000].map(items_moved), [10, 499_500]);
}

#[test]
fn a_stack_of_cells() {
    let (open, through) = (dfs(&empty(), (0, 0), (2, 2)), dfs(&gap(), (0, 0), (2, 2)));
    assert_eq!(open.unwrap(), [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]);
    assert_eq!(through.unwrap(), [(0, 0), (0, 1), (1, 1), (2, 1), (2, 2)]);
    assert_eq!(dfs(&empty(), (0, 0), (3, 3)), None);

    let clockwise = gap().with_directions(&CLOCKWISE);
    let (mut stack, mut pushed, mut popped) = (vec![(0, 0)], vec![(0, 0)], Vec::new());
    while let Some(cell) = stack.pop() {
        popped.push(cell);
        if cell == (2, 2) {
            break;
        }
        for next in neighbors(&clockwise, cell) {
            if !pushed.contains(&next) {
                pushed.push(next);
                stack.push(next);
            }
        }
    }
    assert_eq!(popped, [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0), (2, 2)]);
    assert_eq!(
        pushed[1..],
        [(0, 1), (0, 2), (1, 1), (2, 1), (2, 2), (2, 0)]
    );
}

#[test]
fn recursion_against_a_queue() {
    let queue = came_from_map(&maze(), START);
    let cells = [GOAL, (1, 14), (5, 6)].map(|goal| {
        let (recursion, _) = dfs_recursive(&maze(), START, goal);
        [&recursion, &queue].map(|came_from| rebuild_path(came_from, goal).len())
    });
    assert_eq!(cells, [[22, 22], [30, 14], [64, 24]]);
    // It makes no wrong turn on the way to the goal.
    assert_eq!(dfs_recursive(&maze(), START, GOAL).1.len(), 22);
}

#[test]
fn a_queue_on_the_small_map() {
    #[rustfmt::skip]
    let order = [(0, 0), (1, 0), (0, 1), (2, 0), (0, 2), (2, 1), (1, 2), (2, 2), (1, 3), (2, 3)];
    assert_eq!(search_order(&small(), (0, 0)), order);
    assert!(!distances(&small(), (0, 0)).contains_key(&(0, 3)));

    let came_from = came_from_map(&small(), (0, 0));
    let parents = [(2, 3), (1, 3), (0, 0)].map(|cell| came_from[&cell]);
    assert_eq!(parents, [Some((2, 2)), Some((1, 2)), None]);
    let path = rebuild_path(&came_from, (2, 3));
    assert_eq!(path, [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (2, 3)]);
    assert_eq!(directions(&path), "DDRRR");

    let steps = nearest(&small(), &[(0, 0), (2, 3)]);
    assert_eq!([(1, 2), (2, 0), (1, 3)].map(|cell| steps[&cell]), [2, 2, 1]);
}

#[test]
fn rings() {
    let steps = distances(&maze(), START);
    assert_eq!(steps[&GOAL], 21);
    assert_eq!(steps.iter().max_by_key(|it| it.1), Some((&(5, 6), &23)));

    let grid = Grid::from_rows(&[".....", ".S#..", "..#.."]);
    let drawing = numbered(&grid, &distances(&grid, (1, 1)));
    assert_eq!(drawing, "2 1 2 3 4 / 1 0 # 4 5 / 2 1 # 5 6");
    let pond = open_floor(1, 7);
    let drawing = numbered(&pond, &nearest(&pond, &[(0, 0), (0, 6)]));
    assert_eq!(drawing, "0 1 2 3 2 1 0");
}

#[test]
fn counts() {
    assert_eq!([maze(), plan()].map(|grid| count_rooms(&grid)), [1, 4]);
    assert_eq!(count_reachable(&floor(), (0, 0)), 144);
    assert_eq!(count_routes(&small(), (0, 0), (2, 3)), 3);
    assert_eq!(count_routes(&floor(), (0, 0), (11, 11)), 705_432);
}

/// The pushes of a search from the corner that marks late, with or without a guard.
fn late_pushes(grid: &Grid, skips_repeats: bool) -> u64 {
    let (mut queue, mut seen, mut pushes) = (VecDeque::from([(0, 0)]), HashSet::new(), 1);
    while let Some(cell) = queue.pop_front() {
        if seen.insert(cell) || !skips_repeats {
            let waiting = queue.len();
            queue.extend(
                neighbors(grid, cell)
                    .into_iter()
                    .filter(|it| !seen.contains(it)),
            );
            pushes += (queue.len() - waiting) as u64;
        }
    }
    pushes
}

#[test]
fn pushes_by_each_rule_of_marking() {
    // With no guard a cell is pushed once for each shortest path to it. That is far quicker to
    // count than to run, so it is run on the smaller floors and counted on the largest.
    let by_paths = |grid: &Grid| {
        let paths_to = |cell| count_routes(grid, (0, 0), cell);
        kit::floor(grid).into_iter().map(paths_to).sum::<u64>()
    };
    for (side, pushes) in [(2, 5), (3, 19), (8, 12_869)] {
        let grid = open_floor(side, side);
        assert_eq!(
            (late_pushes(&grid, false), by_paths(&grid)),
            (pushes, pushes)
        );
    }
    assert_eq!(search_order(&floor(), (0, 0)).len(), 144);
    assert_eq!(late_pushes(&floor(), true), 265);
    assert_eq!(by_paths(&floor()), 2_704_155);
}
