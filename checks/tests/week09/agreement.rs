//! The records, the checkers and the solutions agree with the `pathfinding` crate.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::LazyLock;

use checker::protocol::Tried;
use checker::{Checked, Example};
use course::Week;
use grading::diagnosis::Symptoms;
use harness::Rng;
use harness::cases::Step;
use harness::value::Tolerance;
use kit::floor;
use pathfinding::prelude::{astar_bag, bfs, dijkstra, dijkstra_all};

use crate::common::{calls, least_totals, recorded, step};
use crate::week::check;
use crate::*;

type Route<Place> = Option<Vec<Place>>;

/// Routes may differ, so the checker must take the reference's and the solution's, and refuse the
/// first with a part missing, or with a wild place in it.
fn agree_on_routes<Place: Clone + Debug>(
    id: &str,
    reference: impl Fn(&Step) -> Route<Place>,
    solution: impl Fn(&Step) -> Route<Place>,
    check: impl Fn(&Step, Route<Place>) -> Checked,
    wild: &[Place],
) {
    let mut rng = Rng::with_seed(9);
    for call in calls("week09", id) {
        let asked = &step(&call);
        let right = reference(asked);
        assert_eq!(check(asked, right.clone()), Ok(()), "{call}");
        assert_eq!(check(asked, solution(asked)), Ok(()), "{call}");
        let mut strayed = right.clone().unwrap_or_default();
        strayed.insert(
            rng.usize(..=strayed.len()),
            wild[rng.usize(..wild.len())].clone(),
        );
        let spoilt = match right {
            Some(route) => vec![None, Some(route[1..].to_vec()), Some(strayed.clone())],
            None => vec![Some(Vec::new()), Some(strayed.clone())],
        };
        for route in spoilt {
            assert!(check(asked, route).is_err(), "{call}");
        }
        let result = match id {
            "todo08" => format!("Some(({strayed:?}, {}))", u32::MAX),
            _ => format!("Some({strayed:?})"),
        };
        is_drawn_and_diagnosed(&call, result, id);
    }
}

/// Neither the picture nor any fact that the exercise's symptoms name may panic on this result.
fn is_drawn_and_diagnosed(call: &str, result: String, id: &str) {
    static WEEK: LazyLock<(Week, Symptoms)> = LazyLock::new(|| {
        let week = Week::read(&testkit::repository().join("checks/week09")).unwrap();
        let symptoms = Symptoms::read(&week).unwrap();
        (week, symptoms)
    });
    let example = Example::new(&Tried {
        call: call.to_string(),
        expected: None,
        outcome: Ok(result),
        for_picture: None,
        tolerance: Tolerance {
            relative: 0.0,
            absolute: 0.0,
        },
    });
    assert!(
        !(check::EXTRAS.picture)(&example)
            .unwrap()
            .picture
            .is_empty(),
        "{call}"
    );
    if call.len() > 150 {
        return;
    }
    let symptoms = WEEK.1.lists_of(WEEK.0.exercise(id).unwrap()).unwrap().own;
    let conditions = symptoms
        .iter()
        .flat_map(|symptom| symptom.readings().into_iter().take(8))
        .flatten();
    let mut answered = 0;
    for condition in conditions {
        for fact in condition.split_once(' ').unwrap().1.split(" | ") {
            let answer = (check::EXTRAS.fact)(fact.trim_start_matches("not "), &example);
            answered += usize::from(answer.is_some());
        }
    }
    assert!(answered > 0, "{call}");
}

const WILD_CELLS: [Cell; 3] = [(i32::MIN, i32::MAX), (i32::MAX, 0), (-1, -1)];

fn wild_words() -> [String; 3] {
    ["", "é\u{1b}[2J", "CAT"].map(String::from)
}

fn jumps(size: i32, (row, col): Cell) -> Vec<Cell> {
    let near = |at: i32| (at - 2).max(0)..(at + 3).min(size);
    let squares = near(row).flat_map(|row| near(col).map(move |col| (row, col)));
    squares
        .filter(|to| (to.0 - row).pow(2) + (to.1 - col).pow(2) == 5)
        .collect()
}

#[test]
fn steps_between_friends() {
    for (call, steps) in recorded::<BTreeMap<String, u32>>("week09", "todo02") {
        let (knows, person): (Friends, String) = (call.argument(0), call.argument(1));
        let friends = |it: &String| knows[it].iter().map(|friend| (friend.clone(), 1));
        let others = dijkstra_all(&person, friends).into_iter();
        let others = others.map(|(name, (_, steps))| (name, steps));
        assert_eq!(steps, others.chain([(person, 0)]).collect(), "{knows:?}");
    }
}

#[test]
fn minutes_until_wet() {
    for (call, minutes) in recorded::<Option<u32>>("week09", "todo03") {
        let (grid, sprinklers): (Grid, Vec<Cell>) = (call.argument(0), call.argument(1));
        let wet = least_totals(&grid, &sprinklers, |_| 1);
        let last = wet.values().max().copied();
        let right = last.filter(|_| wet.len() == floor(&grid).len());
        assert_eq!(minutes, right, "{grid:?} {sprinklers:?}");
    }
}

#[test]
fn knight_routes() {
    agree_on_routes(
        "todo04",
        |call| {
            let (size, from, to): (i32, Cell, Cell) =
                (call.argument(0), call.argument(1), call.argument(2));
            bfs(&from, |&at| jumps(size, at), |&at| at == to)
        },
        |call| knight_route(call.argument(0), call.argument(1), call.argument(2)),
        |call, route| {
            check::knight_route(call.argument(0), call.argument(1), call.argument(2), route)
        },
        &WILD_CELLS,
    );
}

#[test]
fn counts_of_knight_routes() {
    for (call, count) in recorded::<usize>("week09", "upgrade01") {
        let (size, from, to): (i32, Cell, Cell) =
            (call.argument(0), call.argument(1), call.argument(2));
        // The largest board has too many routes for `pathfinding` to list.
        if size < 30 {
            let next = |&at: &Cell| jumps(size, at).into_iter().map(|to| (to, 1));
            let bag = astar_bag(&from, next, |_| 0, |&at| at == to);
            let right = bag.map_or(0, |(routes, _)| routes.count());
            assert_eq!(count, right, "{size} {from:?} {to:?}");
        }
    }
}

#[test]
fn ways_through_maps() {
    agree_on_routes(
        "todo05",
        |call| {
            let (grid, start, goal): (Grid, Cell, Cell) =
                (call.argument(0), call.argument(1), call.argument(2));
            bfs(&start, |&at| neighbors(&grid, at), |&at| at == goal)
        },
        |call| find_way(call.argument(0), call.argument(1), call.argument(2)),
        |call, route| check::find_way(call.argument(0), call.argument(1), call.argument(2), route),
        &WILD_CELLS,
    );
}

#[test]
fn word_ladders() {
    agree_on_routes(
        "todo06",
        |call| {
            let (words, from, to): (Vec<String>, String, String) =
                (call.argument(0), call.argument(1), call.argument(2));
            let next = |word: &String| {
                let differing = |other: &String| {
                    word.bytes()
                        .zip(other.bytes())
                        .filter(|(a, b)| a != b)
                        .count()
                };
                let mut near = words.clone();
                near.retain(|other| other.len() == word.len() && differing(other) == 1);
                near
            };
            bfs(&from, next, |word| *word == to)
        },
        |call| word_ladder(call.argument(0), call.argument(1), call.argument(2)),
        |call, chain| {
            check::word_ladder(call.argument(0), call.argument(1), call.argument(2), chain)
        },
        &wild_words(),
    );
}

#[test]
fn jugs() {
    fn pour((mut source, mut sink): (u32, u32), size: u32) -> (u32, u32) {
        while source > 0 && sink < size {
            (source, sink) = (source - 1, sink + 1);
        }
        (source, sink)
    }
    agree_on_routes(
        "todo07",
        |call| {
            let (sizes, wanted): ((u32, u32), u32) = (call.argument(0), call.argument(1));
            let next = |&(a, b): &(u32, u32)| {
                let back = pour((b, a), sizes.0);
                [
                    (back.1, back.0),
                    pour((a, b), sizes.1),
                    (a, 0),
                    (0, b),
                    (a, sizes.1),
                    (sizes.0, b),
                ]
            };
            bfs(&(0, 0), next, |&(a, b)| a == wanted || b == wanted)
        },
        |call| measure(call.argument(0), call.argument(1)),
        |call, states| check::measure(call.argument(0), call.argument(1), states),
        &[(u32::MAX, u32::MAX), (0, u32::MAX)],
    );
}

#[test]
fn cheapest_trips() {
    let reference = |call: &Step| {
        let (roads, from, to): (Vec<(String, String, u32)>, String, String) =
            (call.argument(0), call.argument(1), call.argument(2));
        let next = |place: &String| {
            let leaving = roads.iter().filter(|road| road.0 == *place);
            leaving
                .map(|road| (road.1.clone(), road.2))
                .collect::<Vec<_>>()
        };
        dijkstra(&from, next, |place| *place == to)
    };
    agree_on_routes(
        "todo08",
        |call| Some(reference(call)?.0),
        |call| {
            let (places, total) =
                cheapest_trip(call.argument(0), call.argument(1), call.argument(2))?;
            assert_eq!(Some(total), reference(call).map(|(_, least)| least));
            Some(places)
        },
        |call, places| {
            let least = reference(call).map_or(0, |(_, least)| least);
            let trip = places.map(|places| (places, least));
            check::cheapest_trip(call.argument(0), call.argument(1), call.argument(2), trip)
        },
        &wild_words(),
    );
}
