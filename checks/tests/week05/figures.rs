//! The figures that the course and the lesson state.

use std::collections::HashMap;

use crate::common::{drawn, printed};
use crate::*;
use kit::{DIAGONAL_MOVES, Scene, check_route, floor, is_move};

/// Cells reached, taken and on the path.
fn counts(grid: &Grid, start: Cell, goal: Cell, mode: Mode) -> [usize; 3] {
    let (came_from, order) = search(grid, start, goal, mode);
    [
        came_from.len(),
        order.len(),
        rebuild_path(&came_from, goal).len(),
    ]
}

#[test]
fn predictions() {
    for (prediction, lines) in [
        (
            warmup01_graph::prediction(),
            r#"["B", "D", "G"] / 1 / true / false"#,
        ),
        (warmup03_stack::prediction(), r#"C / B / ["A", "D"] / D"#),
        (
            warmup05_undo::prediction(),
            r#"draw / erase / ["draw"] / draw / nothing to undo"#,
        ),
        (warmup06_queue::prediction(), r#"A / B / ["C", "D"] / C"#),
        (
            warmup07_take_all::prediction(),
            "[1, 2, 3, 4] / [4, 3, 2, 1]",
        ),
        (
            warmup08_queue_search::prediction(),
            r#"["A", "B", "C", "D"]"#,
        ),
        (warmup09_cells::prediction(), "3 / 5 / true / false / 2"),
    ] {
        assert_eq!(printed(prediction), lines);
    }
}

#[test]
fn written_warm_ups() {
    let graph = HashMap::from([("A", vec!["B"]), ("B", vec!["A", "C"]), ("C", vec!["B"])]);
    let pairs = [("A", "B"), ("B", "A"), ("A", "C"), ("A", "Z"), ("Z", "A")];
    let linked = pairs.map(|(a, b)| are_linked(&graph, a, b));
    assert_eq!(linked, [true, true, false, false, false]);
    assert_eq!(["maze", "bfs"].map(reverse), ["ezam", "sfb"]);
    let rooms = [
        ("hall", None),
        ("library", Some("hall")),
        ("attic", Some("library")),
    ];
    assert_eq!(
        walk_back(&rooms.into(), "attic"),
        ["hall", "library", "attic"]
    );
}

#[test]
fn reading_the_maze() {
    let grid = maze();
    assert_eq!(
        (grid[START], grid[GOAL], floor(&grid).len()),
        ('S', 'G', 94)
    );
    assert_eq!((START, GOAL), ((1, 1), (9, 14)));
    let bounds = [(0, 0), (-1, 0), (11, 0)].map(|cell| in_bounds(&grid, cell));
    assert_eq!(bounds, [true, false, false]);
    assert_eq!([(1, 1), (0, 0)].map(|it| is_open(&grid, it)), [true, false]);
    assert_eq!(neighbors(&grid, (2, 2)), [(1, 2), (3, 2), (2, 1), (2, 3)]);
    assert_eq!(neighbors(&grid, (1, 1)), [(2, 1), (1, 2)]);
}

#[test]
fn the_take_rule() {
    for (mode, taken, left) in [(Mode::Bfs, 10, [20, 30]), (Mode::Dfs, 30, [10, 20])] {
        let mut frontier = vec![10, 20, 30];
        assert_eq!(take_next(&mut frontier, mode), taken);
        assert_eq!(frontier, left);
    }
}

#[test]
fn searching_the_maze() {
    assert_eq!(counts(&maze(), START, GOAL, Mode::Bfs), [92, 91, 22]);
    assert_eq!(counts(&maze(), START, GOAL, Mode::Dfs), [73, 54, 54]);
    let (came_from, _) = search(&maze(), START, GOAL, Mode::Bfs);
    assert_eq!((came_from[&START], came_from[&GOAL]), (None, Some((9, 13))));
    assert_eq!(
        rebuild_path(&came_from, GOAL)[..3],
        [(1, 1), (2, 1), (3, 1)]
    );
    assert_eq!(rebuild_path(&came_from, (0, 0)), []);
}

#[test]
fn both_modes_walk_the_tiny_maze() {
    let scene = Scene::between_letters(tiny());
    let (start, goal) = (scene.start(), scene.goal());
    for mode in [Mode::Bfs, Mode::Dfs] {
        let path = rebuild_path(&search(&tiny(), start, goal, mode).0, goal);
        assert_eq!(check_route(&tiny(), &path, start, goal), Ok(()));
        assert_eq!(path.len(), 5);
    }
}

#[test]
fn what_to_watch_for() {
    let grid = maze();
    let jumps = |mode| {
        let order = search(&grid, START, GOAL, mode).1;
        order.windows(2).any(|it| !is_move(&grid, it[0], it[1]))
    };
    assert_eq!([Mode::Bfs, Mode::Dfs].map(jumps), [true, false]);

    let goals: Vec<_> = floor(&grid)
        .into_iter()
        .filter(|&goal| goal != START)
        .collect();
    let taken = |goal, mode| counts(&grid, START, goal, mode)[1];
    let dfs_takes_more = |&&goal: &&Cell| taken(goal, Mode::Dfs) > taken(goal, Mode::Bfs);
    assert_eq!(
        (goals.iter().filter(dfs_takes_more).count(), goals.len()),
        (40, 93)
    );
}

#[test]
fn searching_by_hand() {
    let by_hand = |edges: &str, mode| {
        let (mut frontier, mut seen, mut table) = (vec!['A'], vec!['A'], Vec::new());
        while !frontier.is_empty() {
            let node = take_next(&mut frontier, mode);
            let list = edges
                .split(' ')
                .find(|list| list.starts_with(node))
                .unwrap();
            let fresh: Vec<_> = list
                .chars()
                .skip(2)
                .filter(|it| !seen.contains(it))
                .collect();
            seen.extend(&fresh);
            frontier.extend(fresh);
            table.push(format!("{node}:{}", String::from_iter(&frontier)));
        }
        table.join(" ")
    };
    let seven = "A:BD B:ACE C:BF D:AE E:BDG F:C G:E";
    assert_eq!(
        by_hand(seven, Mode::Bfs),
        "A:BD B:DCE D:CE C:EF E:FG F:G G:"
    );
    assert_eq!(by_hand(seven, Mode::Dfs), "A:BD D:BE E:BG G:B B:C C:F F:");
    assert_eq!(by_hand("A:BC B:D C:D D:", Mode::Dfs), "A:BC C:BD D:B B:");
}

#[test]
fn the_arrows_of_came_from() {
    let grid = Grid::from_rows(&["S..", ".#.", "..G"]);
    let (came_from, _) = search(&grid, (0, 0), (2, 2), Mode::Bfs);
    let arrow = |cell: Cell| match came_from[&cell] {
        None => "*",
        Some(from) if from == (cell.0 - 1, cell.1) => "↑",
        Some(from) if from == (cell.0, cell.1 - 1) => "←",
        Some(_) => "?",
    };
    assert_eq!(drawn(&grid, |it| arrow(it).into()), "* ← ← / ↑ # ↑ / ↑ ← ←");
}

#[test]
fn upgrades() {
    let diagonal = maze().with_directions(&DIAGONAL_MOVES);
    assert_eq!(counts(&diagonal, START, GOAL, Mode::Bfs)[2], 17);
    assert_eq!(count_distance(&maze(), START)[&GOAL], 21);
    assert_eq!(stop_early(&maze(), START, GOAL).1.len(), 88);
}
