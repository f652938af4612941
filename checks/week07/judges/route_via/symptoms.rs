//! The ways in which two legs are joined wrongly.

use grading::Accident;
use maze::Cell;

use super::trips::{CALLS_AT_STOP, CHEAPEST_ROUTE, COST_OF_ROUTE, Trip, cheapest, leg, stop};
use crate::kit::priced::{each_answer, is_small, price};
use crate::kit::{Evidence, Least, Scene, Symptom, check_route, rule};

/// A walk from the start through the stop to the goal.
fn is_trip(scene: &Scene, route: &[Cell]) -> bool {
    route.contains(&stop(scene))
        && check_route(&scene.grid, route, scene.start(), scene.goal()).is_ok()
}

/// `test` holds of the answer to every small scene that has a route.
fn with_route(seen: &Evidence<Scene, Trip>, test: &dyn Fn(&Scene, &Trip) -> bool) -> bool {
    seen.first_wrong(&|scene, _| is_small(scene) && scene.has_route())
        && each_answer(seen, &|it, trip| {
            !is_small(it) || !it.has_route() || test(it, trip)
        })
}

/// Routes are right, and every cost is `model` of the scene and the costs of its two legs.
fn costs(seen: &Evidence<Scene, Trip>, model: fn(&Scene, i64, i64) -> i64) -> bool {
    let cost = |scene: &Scene, from, to| leg(scene, from, to).map_or(0, |it| i64::from(it.1));
    seen.first_breaks(COST_OF_ROUTE)
        && with_route(seen, &|it, trip| {
            let (first, second) = (
                cost(it, it.start(), stop(it)),
                cost(it, stop(it), it.goal()),
            );
            i64::from(trip.1) == model(it, first, second)
        })
}

fn price_of(scene: &Scene, cell: Cell) -> i64 {
    i64::from(price(&scene.grid, cell))
}

fn fewest_steps(scene: &Scene, from: Cell, to: Cell) -> usize {
    Least::steps(&scene.grid, &[from]).get(to).unwrap_or(0) as usize
}

/// The first leg, and then a walk from the start to the goal. `skipped` is the one square that is
/// dropped where they meet: the end of the first or the beginning of the second.
fn restarts(scene: &Scene, route: &[Cell], skipped: Cell) -> bool {
    let walks = |cells: &[Cell], to| {
        let has_ends = cells.first() == Some(&scene.start()) && cells.last() == Some(&to);
        has_ends && check_route(&scene.grid, cells, scene.start(), to).is_ok()
    };
    route.len() < 200
        && (0..=route.len()).any(|at| {
            let whole = [&route[..at], &[skipped], &route[at..]].concat();
            (at..=at + 1)
                .any(|cut| walks(&whole[..cut], stop(scene)) && walks(&whole[cut..], scene.goal()))
        })
}

pub const EXACT: &[Symptom<Scene, Trip>] = &[
    Symptom {
        id: "second-leg-from-start",
        says: "Your second leg is a route from the start, not from the stop.",
        hint: "Where are you standing when the second search begins, and whose parents do you follow?",
        fits: |seen| {
            (with_route(seen, &|it, trip| restarts(it, &trip.0, it.start()))
                || with_route(seen, &|it, trip| restarts(it, &trip.0, stop(it))))
                && !seen.first_breaks(COST_OF_ROUTE)
                && !seen.first_breaks(CHEAPEST_ROUTE)
        },
    },
    Symptom {
        id: "stop-doubled",
        says: "Your route has the stop twice in a row.",
        hint: "The first leg ends on the stop, and the second begins on it. One of the two must go.",
        fits: |seen| {
            let doubles =
                |it: &Scene, trip: &Trip| trip.0.windows(2).any(|two| two == [stop(it); 2]);
            seen.first_wrong(&doubles)
                && with_route(seen, &|it, trip| stop(it) == it.goal() || doubles(it, trip))
        },
    },
    Symptom {
        id: "stop-ignored",
        says: "Here your route goes from the start to the goal, and leaves out the stop.",
        hint: "This takes two searches. Where does the first end, and where does the second begin?",
        fits: |seen| {
            seen.first_breaks(CALLS_AT_STOP)
                && with_route(seen, &|it, trip| {
                    !trip.0[1.min(trip.0.len())..].contains(&it.start())
                })
        },
    },
    Symptom {
        id: "one-leg-only",
        says: "Your route is just one of the two legs.",
        hint: "Is the second leg added to the first, and is the joined list the one you return?",
        fits: |seen| {
            let is_leg = |it: &Scene, route: &[Cell], from, to| {
                check_route(&it.grid, route, from, to).is_ok()
            };
            with_route(seen, &|it, trip| is_leg(it, &trip.0, it.start(), stop(it)))
                || with_route(seen, &|it, trip| is_leg(it, &trip.0, stop(it), it.goal()))
        },
    },
    Symptom {
        id: "stop-left-out",
        says: "Your route has a gap where the stop should be.",
        hint: "Both legs hold the stop. Drop it from one of them, not from both.",
        fits: |seen| {
            seen.first_wrong(&|scene, (route, _)| {
                let with_stop = |at| [&route[..at], &[stop(scene)], &route[at..]].concat();
                is_small(scene)
                    && (1..route.len().min(200)).any(|at| is_trip(scene, &with_stop(at)))
            }) && seen.first_breaks(rule::ROUTE_STEPS)
                && with_route(seen, &|scene, trip| !trip.0.contains(&stop(scene)))
        },
    },
    Symptom {
        id: "uses-steps",
        says: "Your route has the fewest steps, but is not the cheapest.",
        hint: "Which mode do you search with?",
        fits: |seen| {
            seen.first_breaks(CHEAPEST_ROUTE)
                && seen.each_wrong(&|it, (route, _)| {
                    let first = fewest_steps(it, it.start(), stop(it));
                    route.len() == 1 + first + fewest_steps(it, stop(it), it.goal())
                })
        },
    },
    Symptom {
        id: "one-legs-cost",
        says: "Here your route is right, but your cost is that of one leg only.",
        hint: "The second search starts again from 0. What about the cost of the other leg?",
        fits: |seen| costs(seen, |_, first, _| first) || costs(seen, |_, _, second| second),
    },
    Symptom {
        id: "stop-paid-twice",
        says: "Here your route is right, but you pay for the stop twice.",
        hint: "You step onto the stop once. The second leg begins there, so for that leg it is free.",
        fits: |seen| {
            costs(seen, |it, first, second| {
                first + second + price_of(it, stop(it))
            })
        },
    },
    Symptom {
        id: "stop-not-paid",
        says: "Here your route is right, but you do not pay for the stop.",
        hint: "The second leg gets its first square free, so nothing was counted twice to begin with.",
        fits: |seen| {
            costs(seen, |it, first, second| {
                first + second - price_of(it, stop(it))
            })
        },
    },
    Symptom {
        id: "charges-start",
        says: "Here your route is right, but you pay for its first square, which you never step onto.",
        hint: "Both `search` and `path_cost` already know that the start is free.",
        fits: |seen| {
            costs(seen, |it, first, second| {
                first + second + price_of(it, it.start())
            })
        },
    },
    Symptom {
        id: "panics-when-unreachable",
        says: "Here your code panics. Every call that went wrong had a leg with no route.",
        hint: "Such a leg has an empty path and no cost. Test both legs before you index into either.",
        fits: |seen| {
            matches!(seen.first_accident(), Some(Accident::Panicked { .. }))
                && seen.only_when(&|scene| !scene.has_route())
        },
    },
    Symptom {
        id: "route-without-route",
        says: "In every call that went wrong, a leg has no route, but you still return some squares or a cost.",
        hint: "One failed leg is enough to fail the trip. Do you test both, and give up if either fails?",
        fits: |seen| seen.every_wrong(&|scene, _| cheapest(scene).is_none()),
    },
    Symptom {
        id: "leg-of-no-steps",
        says: "In every call that went wrong, the stop is the start or the goal.",
        hint: "Such a leg is one square and costs 0. That is a route, not a failure.",
        fits: |seen| seen.only_when(&|it| stop(it) == it.start() || stop(it) == it.goal()),
    },
    Symptom {
        id: "drops-revisits",
        says: "Here your route has a gap. Each wrong route of yours was too short, and held no square twice.",
        hint: "Do you skip squares that are in the route already? The second leg may walk back over the first. Only the stop, where the legs meet, is not repeated.",
        fits: |seen| {
            seen.first_breaks(rule::ROUTE_STEPS)
                && seen.every_wrong(&|scene, (route, _)| {
                    let is_new = |at: usize| !route[..at].contains(&route[at]);
                    route.len() < 1000
                        && (0..route.len()).all(is_new)
                        && cheapest(scene).is_some_and(|right| route.len() < right.0.len())
                })
        },
    },
];

pub const GENERAL: &[Symptom<Scene, Trip>] = &[
    Symptom {
        id: "cost-disagrees-with-route",
        says: "Here your route is right, but the cost that you return is not the cost of walking it.",
        hint: "Add the cost of the stop in the first search to the cost of the goal in the second.",
        fits: |seen| seen.first_breaks(COST_OF_ROUTE),
    },
    Symptom {
        id: "not-the-cheapest",
        says: "Here your route calls at the stop, but there is a cheaper one that does.",
        hint: "Is each leg the cheapest, in the direction in which it is walked?",
        fits: |seen| seen.first_breaks(CHEAPEST_ROUTE),
    },
    Symptom {
        id: "misses-stop",
        says: "Here your route gets to the goal without calling at the stop.",
        hint: "Where does your first search end, and where does your second begin?",
        fits: |seen| seen.first_breaks(CALLS_AT_STOP),
    },
    Symptom {
        id: "gives-up",
        says: "Here you return no route, though both legs have one.",
        hint: "Print both legs. Is each rebuilt from its own search, to that search's own goal?",
        fits: |seen| seen.first_breaks(rule::ROUTE_EXISTS),
    },
    Symptom {
        id: "wrong-ends",
        says: "Here your route does not run from the start to the goal.",
        hint: "Print both legs. Which way does each run, which comes first, and which square do you drop?",
        fits: |seen| seen.first_breaks(rule::ROUTE_STARTS) || seen.first_breaks(rule::ROUTE_ENDS),
    },
    Symptom {
        id: "route-jumps",
        says: "Two squares that follow each other in your route are not one move apart.",
        hint: "Print both legs. Does the second begin where the first ends, and is just one square dropped?",
        fits: |seen| seen.first_breaks(rule::ROUTE_STEPS),
    },
];
