//! The figures that the course and the lesson state.

use kit::walk_cost;
use kit::{Least, Scene};

use crate::common::{first_parents, queue_order};
use crate::*;

/// The cost of the route, and the cells taken.
type Score = (u64, usize);

fn greedy_score(scene: &Scene) -> Score {
    let (came_from, order) = greedy(&scene.grid, scene.start(), scene.goal());
    let path = rebuild_path(&came_from, scene.goal());
    (walk_cost(&scene.grid, &path), order.len())
}

fn a_star_score(scene: &Scene, estimate: fn(Cell, Cell) -> f64) -> Score {
    let (_, costs, order) = a_star(&scene.grid, scene.start(), scene.goal(), estimate);
    (costs[&scene.goal()].into(), order.len())
}

fn bfs_score(scene: &Scene) -> Score {
    let order = queue_order(&scene.grid, scene.start());
    let path = rebuild_path(&first_parents(&scene.grid, &order), scene.goal());
    let before_goal = order.iter().position(|&cell| cell == scene.goal());
    (walk_cost(&scene.grid, &path), before_goal.unwrap() + 1)
}

fn shipped(name: &str) -> Scene {
    let path = testkit::repository().join(format!("solutions/week08/mazes/{name}.txt"));
    let rows = read_file(&path).unwrap();
    assert!(rows.len() == 50 && rows.iter().all(|row| row.len() == 50));
    Scene::new(to_grid(&rows), kit::Ends::StartGoal, &[(0, 0), (48, 48)])
}

#[test]
fn the_table_of_costs_and_cells_taken() {
    // BFS, Dijkstra, greedy, A* Euclidean, A* Manhattan. The counts are for our own tie-break.
    let table = [
        (trap(), [(14, 69), (14, 69), (26, 27), (14, 29), (14, 27)]),
        (
            terrain(),
            [(77, 73), (19, 73), (77, 14), (19, 30), (19, 22)],
        ),
        (maze(), [(21, 91), (21, 91), (21, 22), (21, 75), (21, 84)]),
    ];
    for (grid, row) in table {
        let scene = Scene::between_letters(grid);
        let scores = [
            bfs_score(&scene),
            a_star_score(&scene, |_, _| 0.0),
            greedy_score(&scene),
            a_star_score(&scene, euclidean_distance),
            a_star_score(&scene, manhattan_distance),
        ];
        assert_eq!(scores, row, "{}", scene.grid);
    }
}

#[test]
fn ties_broken_towards_the_goal_take_only_22_cells_of_the_maze() {
    let nudged = |a, b| manhattan_distance(a, b) * (1.0 + 1e-9);
    assert_eq!(
        a_star_score(&Scene::between_letters(maze()), nudged),
        (21, 22)
    );
}

#[test]
fn g_and_h_in_the_trap() {
    assert_eq!((trap()[START], trap()[GOAL]), ('S', 'G'));
    let least = Least::costs(&trap(), &[START]);
    let g_and_h = |cell| (least.get(cell).unwrap(), manhattan_distance(cell, GOAL));
    assert_eq!(
        [(7, 8), (9, 4), (4, 8)].map(g_and_h),
        [(4, 6.0), (2, 12.0), (7, 9.0)]
    );
}

#[test]
fn an_estimate_that_is_too_high_sometimes_falls_into_the_trap() {
    let scene = Scene::between_letters(trap());
    assert_eq!(
        a_star_score(&scene, |a, b| 10.0 * manhattan_distance(a, b)).0,
        26
    );
    assert_eq!(
        a_star_score(&scene, |a, b| 2.0 * manhattan_distance(a, b)).0,
        14
    );
}

#[test]
fn greedy_is_dearer_but_quicker_on_each_solvable_maze() {
    for name in ["maze1", "maze2", "maze3", "maze4", "maze5"] {
        let scene = shipped(name);
        assert!(
            can_traverse(&scene.grid, scene.start(), scene.goal()),
            "{name}"
        );
        let (rushed, aimed) = (
            greedy_score(&scene),
            a_star_score(&scene, manhattan_distance),
        );
        assert!(
            rushed.0 > aimed.0 && rushed.1 < aimed.1,
            "{name}: {rushed:?}, {aimed:?}"
        );
    }
}

#[test]
fn one_maze_has_open_ends_but_no_route() {
    let Scene { grid, cells, .. } = shipped("no_route");
    assert_eq!((grid[cells[0]], grid[cells[1]]), ('.', '.'));
    assert!(!can_traverse(&grid, cells[0], cells[1]));
}
