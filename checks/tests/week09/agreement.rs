//! The records, the judges and the solutions agree with the `pathfinding` crate.

use std::collections::BTreeMap;

use fastrand::Rng;
use grading::Property;
use pathfinding::prelude::{astar_bag, bfs, dijkstra, dijkstra_all};

use crate::common::{inputs, least_totals, recorded};
use crate::judges::best_route::BestRoute;
use crate::judges::measure::Jugs;
use crate::judges::puzzle::{Answer, Puzzle};
use crate::judges::{cheapest_trip, find_way, knight_route, measure, word_ladder};
use crate::kit::floor;
use crate::*;

/// Routes may differ, so the judge must take both, and refuse each with a part missing.
fn agree_on_routes<P: Puzzle>(
    judge: &BestRoute<P>,
    reference: impl Fn(&P) -> P::Output,
    solution: impl Fn(&P) -> P::Output,
) {
    let measured = |output: &P::Output| {
        output
            .total()
            .or(output.route().map(|it| it.len() as u32 - 1))
    };
    for input in inputs(judge) {
        let (right, ours) = (reference(&input.puzzle), solution(&input.puzzle));
        let call = judge.source(&input);
        assert_eq!(measured(&ours), measured(&right), "{call}");
        assert_eq!(input.least_total(), measured(&right), "{call}");
        assert_eq!(judge.verify(&input, &right), Ok(()), "{call}");
        assert_eq!(judge.verify(&input, &ours), Ok(()), "{call}");
        let spoilt = match right.route() {
            Some(route) => [None, Some(route[1..].to_vec())],
            None => [Some(Vec::new()), Some(vec![input.puzzle.start()])],
        };
        for route in spoilt {
            let output = P::Output::new(route.map(|route| (route, measured(&right).unwrap_or(0))));
            assert!(judge.verify(&input, &output).is_err(), "{call}");
        }
    }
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
        &knight_route::JUDGE,
        |it| bfs(&it.from, |&at| jumps(it.size(), at), |&at| at == it.to),
        |it| knight_route(it.size(), it.from, it.to),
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
        &find_way::JUDGE,
        |it| {
            bfs(
                &it.start(),
                |&at| neighbors(&it.grid, at),
                |&at| at == it.goal(),
            )
        },
        |it| find_way(&it.grid, it.start(), it.goal()),
    );
}

#[test]
fn word_ladders() {
    agree_on_routes(
        &word_ladder::JUDGE,
        |it| {
            let next = |word: &String| {
                let differing = |other: &String| {
                    word.bytes()
                        .zip(other.bytes())
                        .filter(|(a, b)| a != b)
                        .count()
                };
                let mut near = it.words.clone();
                near.retain(|other| other.len() == word.len() && differing(other) == 1);
                near
            };
            bfs(&it.from, next, |word| *word == it.to)
        },
        |it| {
            word_ladder(
                &it.words.iter().map(String::as_str).collect::<Vec<_>>(),
                &it.from,
                &it.to,
            )
        },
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
        &measure::JUDGE,
        |&Jugs { sizes, wanted, .. }| {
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
        |it| measure(it.sizes, it.wanted),
    );
}

#[test]
fn cheapest_trips() {
    agree_on_routes(
        &cheapest_trip::JUDGE,
        |it| {
            let next = |place: &String| {
                let leaving = it.roads.iter().filter(|road| road.0 == *place);
                leaving
                    .map(|road| (road.1.clone(), road.2))
                    .collect::<Vec<_>>()
            };
            dijkstra(&it.from, next, |place| *place == it.to)
        },
        |it| {
            let roads = it
                .roads
                .iter()
                .map(|(start, end, price)| (&**start, &**end, *price));
            cheapest_trip(&roads.collect::<Vec<_>>(), &it.from, &it.to)
        },
    );
}

/// Verifying, drawing and diagnosing all survive a route through these places.
fn survives<P: Puzzle>(judge: &BestRoute<P>, wild: &[P::Place]) {
    let mut rng = Rng::with_seed(9);
    for _ in 0..6 {
        let mut trials = Vec::new();
        for input in judge.inputs(&mut rng).into_iter().take(40) {
            let mut route = input.best().map_or(Vec::new(), |best| best.0.clone());
            route.insert(
                rng.usize(..=route.len()),
                wild[rng.usize(..wild.len())].clone(),
            );
            let output = P::Output::new(Some((route, u32::MAX)));
            let broken = judge.verify(&input, &output).err();
            assert!(broken.is_some(), "{}", judge.source(&input));
            assert!(!judge.show(&input, Some(&output)).picture.is_empty());
            trials.push(grading::Trial {
                input,
                outcome: Ok(output),
                broken,
            });
        }
        assert!(judge.diagnose(&trials).is_some());
    }
}

#[test]
fn wild_routes_are_refused_without_a_panic() {
    let cells = [(i32::MIN, i32::MAX), (i32::MAX, 0), (-1, -1)];
    survives(&knight_route::JUDGE, &cells);
    survives(&find_way::JUDGE, &cells);
    survives(&measure::JUDGE, &[(u32::MAX, u32::MAX), (0, u32::MAX)]);
    let words = ["", "é\u{1b}[2J", "CAT"].map(String::from);
    survives(&word_ladder::JUDGE, &words);
    survives(&cheapest_trip::JUDGE, &words);
}
