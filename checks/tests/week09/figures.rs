//! The figures that the course and the lesson state.

use pathfinding::prelude::{bfs, dijkstra_all};

use crate::*;
use kit::Least;

#[path = "../../../exercises/week09/src/todo05_find_way.rs"]
mod unrepaired;

const LEGS: [(&str, &str, u32); 5] = [
    ("home", "shop", 4),
    ("home", "park", 1),
    ("park", "shop", 2),
    ("shop", "school", 3),
    ("park", "school", 9),
];

fn jumps(size: i32, from: Cell, to: Cell) -> Option<usize> {
    knight_route(size, from, to).map(|route| route.len() - 1)
}

#[test]
fn friends() {
    let mut knows = build_graph(&[
        ("Ana", "Ben"),
        ("Ana", "Chen"),
        ("Ben", "Dev"),
        ("Dev", "Eli"),
    ]);
    let lists = r#"{"Ana": ["Ben", "Chen"], "Ben": ["Ana", "Dev"], "Chen": ["Ana"], "Dev": ["Ben", "Eli"], "Eli": ["Dev"]}"#;
    assert_eq!(format!("{knows:?}"), lists);
    knows.insert("Fay".to_string(), Vec::new());
    let steps = r#"{"Ana": 0, "Ben": 1, "Chen": 1, "Dev": 2, "Eli": 3}"#;
    assert_eq!(format!("{:?}", steps_from(&knows, "Ana")), steps);
}

#[test]
fn sprinklers() {
    assert_eq!(minutes_to_water(&maze(), &[START]), Some(23));
    assert_eq!(minutes_to_water(&maze(), &[START, GOAL]), Some(18));
    // The last cell to get wet is in the middle room.
    assert_eq!(Least::steps(&maze(), &[START, GOAL]).get((5, 6)), Some(18));

    let lawn = Grid::from_rows(&[".....", ".###.", "....."]);
    for (sprinklers, minutes, drawn) in [
        (&[(0, 0)][..], 6, "012341523456"),
        (&[(0, 0), (2, 4)][..], 3, "012321123210"),
    ] {
        assert_eq!(minutes_to_water(&lawn, sprinklers), Some(minutes));
        let cells = Least::steps(&lawn, sprinklers).entries();
        assert_eq!(
            cells.iter().map(|it| it.1.to_string()).collect::<String>(),
            drawn
        );
    }
}

#[test]
fn knights() {
    assert_eq!(jumps(8, (7, 0), (0, 7)), Some(6));
    assert_eq!(jumps(8, (7, 0), (6, 1)), Some(4));
    assert_eq!(jumps(3, (0, 0), (1, 1)), None);
    assert_eq!(count_routes(8, (7, 0), (0, 7)), 108);
    let across = [2, 3, 4, 5, 6, 7, 8].map(|size| jumps(size, (0, 0), (size - 1, size - 1)));
    assert_eq!(
        across,
        [None, Some(4), Some(2), Some(4), Some(4), Some(4), Some(6)]
    );
}

#[test]
fn the_repair() {
    assert_eq!(find_way(&maze(), START, GOAL).unwrap().len(), 22);
    let faulty = unrepaired::find_way(&maze(), START, GOAL);
    assert_eq!(faulty.unwrap().len(), 54);
}

#[test]
fn the_ladder() {
    let words = [
        "cold", "cord", "card", "ward", "warm", "word", "worm", "bold",
    ];
    assert_eq!(word_ladder(&words, "cold", "warm").unwrap().len(), 5);
}

#[test]
fn the_jugs() {
    assert_eq!(measure((3, 5), 4).unwrap().len(), 7);
    assert_eq!(measure((2, 4), 3), None);
}

#[test]
fn the_trip() {
    let (places, total) = cheapest_trip(&LEGS, "home", "school").unwrap();
    assert_eq!(
        (places.join(" "), total),
        ("home park shop school".into(), 6)
    );
    let by = |legs: [usize; 2]| {
        cheapest_trip(&legs.map(|it| LEGS[it]), "home", "school")
            .unwrap()
            .1
    };
    assert_eq!((by([0, 3]), by([1, 4])), (7, 10));
}

#[test]
fn a_route_from_a_place_to_itself_is_that_place_alone() {
    assert_eq!(knight_route(8, (2, 3), (2, 3)), Some(vec![(2, 3)]));
    assert_eq!(find_way(&maze(), START, START), Some(vec![START]));
    assert_eq!(
        word_ladder(&["cat"], "cat", "cat"),
        Some(vec!["cat".into()])
    );
    assert_eq!(measure((3, 5), 0), Some(vec![(0, 0)]));
    assert_eq!(
        cheapest_trip(&LEGS, "park", "park"),
        Some((vec!["park".into()], 0))
    );
}

#[test]
fn the_lift() {
    let presses = |&floor: &i32| {
        [floor + 4, floor - 1]
            .into_iter()
            .filter(|it| (0..=9).contains(it))
    };
    assert_eq!(
        bfs(&0, presses, |&floor| floor == 6),
        Some(vec![0, 4, 8, 7, 6])
    );
    let rings = dijkstra_all(&0, |floor| presses(floor).map(|next| (next, 1)));
    assert_eq!(
        [4, 8, 3, 7, 2, 6, 1, 5, 9].map(|floor| rings[&floor].1),
        [1, 2, 2, 3, 3, 4, 4, 5, 6]
    );
}
