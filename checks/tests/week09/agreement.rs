//! On the judges' own inputs, the solutions and the judges agree with the `pathfinding` crate.

use std::collections::BTreeMap;

use fastrand::Rng;
use grading::Property;
use pathfinding::prelude::{astar_bag, bfs, dijkstra, dijkstra_all};

use crate::common::{agree, inputs};
use crate::judges::puzzle::{BestRoute, Puzzle};
use crate::judges::{self, cheapest_trip::Trip, knight_route::Knight};
use crate::judges::{measure::Jugs, word_ladder::Ladder};
use crate::kit::{Scene, floor};
use crate::*;

/// Routes may differ, so the judge must take both, and refuse each with a part missing.
fn agree_on_routes<P: Puzzle>(
    reference: impl Fn(&P) -> P::Output,
    solution: impl Fn(&P) -> P::Output,
) {
    let judge = BestRoute::<P>::JUDGE;
    let measured =
        |output: &P::Output| P::total(output).or(P::route(output).map(|it| it.len() as u32 - 1));
    for posed in inputs(&judge) {
        let (right, ours) = (reference(&posed.puzzle), solution(&posed.puzzle));
        let call = judge.source(&posed);
        assert_eq!(measured(&ours), measured(&right), "{call}");
        assert_eq!(posed.best().map(|best| best.1), measured(&right), "{call}");
        assert_eq!(judge.verify(&posed, &right), Ok(()), "{call}");
        assert_eq!(judge.verify(&posed, &ours), Ok(()), "{call}");
        let spoilt = match P::route(&right) {
            Some(route) => [None, Some(route[1..].to_vec())],
            None => [Some(Vec::new()), Some(vec![posed.puzzle.start()])],
        };
        for route in spoilt {
            let output = P::output(route.map(|route| (route, measured(&right).unwrap_or(0))));
            assert!(judge.verify(&posed, &output).is_err(), "{call}");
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
    use judges::build_graph::name;
    agree(
        &judges::steps_from::StepsFrom,
        |party| {
            let (knows, person) = (party.knows(), name(party.person));
            let others = dijkstra_all(&person, |it| {
                knows[it].iter().map(|friend| (friend.clone(), 1))
            });
            let others = others.into_iter().map(|(name, (_, steps))| (name, steps));
            BTreeMap::from_iter(others.chain([(person, 0)]))
        },
        |party| steps_from(&party.knows(), &name(party.person)),
        |steps| *steps.values_mut().next_back().unwrap() += 1,
    );
}

#[test]
fn minutes_until_wet() {
    agree(
        &judges::minutes_to_water::MinutesToWater,
        |scene| {
            // `None` is a tap, one step before every sprinkler.
            let wet = dijkstra_all(&None, |at: &Option<Cell>| {
                let next = at.map_or(scene.cells.clone(), |cell| neighbors(&scene.grid, cell));
                next.into_iter().map(|cell| (Some(cell), 1))
            });
            let last = wet.values().map(|&(_, steps)| steps - 1).max();
            last.filter(|_| wet.len() == floor(&scene.grid).len())
        },
        |scene| minutes_to_water(&scene.grid, &scene.cells),
        |minutes| *minutes = Some(minutes.map_or(0, |it| it + 1)),
    );
}

#[test]
fn knight_routes() {
    agree_on_routes::<Knight>(
        |it| bfs(&it.from, |&at| jumps(it.size, at), |&at| at == it.to),
        |it| knight_route(it.size, it.from, it.to),
    );
}

#[test]
fn counts_of_knight_routes() {
    agree(
        &judges::count_routes::CountRoutes,
        |it| match it.size {
            // Too many routes for `pathfinding` to list: here the solution stands in for it.
            30 => count_routes(it.size, it.from, it.to),
            _ => {
                let next = |&at: &Cell| jumps(it.size, at).into_iter().map(|to| (to, 1));
                let bag = astar_bag(&it.from, next, |_| 0, |&at| at == it.to);
                bag.map_or(0, |(routes, _)| routes.count() as u64)
            }
        },
        |it| count_routes(it.size, it.from, it.to),
        |count| *count += 1,
    );
}

#[test]
fn ways_through_maps() {
    agree_on_routes::<Scene>(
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
    agree_on_routes::<Ladder>(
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
                &Vec::from_iter(it.words.iter().map(String::as_str)),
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
    agree_on_routes::<Jugs>(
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
    agree_on_routes::<Trip>(
        |it| {
            let next = |place: &String| {
                let leaving = it.roads.iter().filter(|road| road.0 == *place);
                Vec::from_iter(leaving.map(|road| (road.1.clone(), road.2)))
            };
            dijkstra(&it.from, next, |place| *place == it.to)
        },
        |it| {
            let roads = it
                .roads
                .iter()
                .map(|(start, end, price)| (&**start, &**end, *price));
            cheapest_trip(&Vec::from_iter(roads), &it.from, &it.to)
        },
    );
}

/// Verifying, drawing and diagnosing all survive a route through these places.
fn survives<P: Puzzle>(wild: &[P::Place]) {
    let (judge, mut rng) = (BestRoute::<P>::JUDGE, Rng::with_seed(9));
    for _ in 0..6 {
        let mut trials = Vec::new();
        for input in judge.inputs(&mut rng).into_iter().take(40) {
            let mut route = input.best().map_or(Vec::new(), |best| best.0.clone());
            route.insert(
                rng.usize(..=route.len()),
                wild[rng.usize(..wild.len())].clone(),
            );
            let output = P::output(Some((route, u32::MAX)));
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
    survives::<Knight>(&cells);
    survives::<Scene>(&cells);
    survives::<Jugs>(&[(u32::MAX, u32::MAX), (0, u32::MAX)]);
    let words = ["", "é\u{1b}[2J", "CAT"].map(String::from);
    survives::<Ladder>(&words);
    survives::<Trip>(&words);
}
