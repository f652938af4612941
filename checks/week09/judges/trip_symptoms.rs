//! The ways in which a cheapest trip goes wrong.

use super::puzzle::{Answer, Puzzle, RouteSymptom, Seen, Solved, solves};
use super::route_symptoms::first_illegal;
use super::trip::{Road, Trip};
use crate::kit::Symptom;

/// Every answer would be right on the roads that `misread` makes of the real ones.
fn reads_roads_as(seen: &Seen<Trip>, misread: fn(&[Road]) -> Vec<Road>) -> bool {
    seen.always(&|Solved { puzzle, .. }, output| {
        solves(puzzle.with_roads(misread(&puzzle.roads)), output)
    })
}

fn turned(roads: &[Road]) -> Vec<Road> {
    let turn = |(start, end, price)| (end, start, price);
    roads.iter().cloned().map(turn).collect()
}

fn first_from_each_place<'a>(roads: impl Iterator<Item = &'a Road>) -> Vec<Road> {
    let mut kept: Vec<Road> = Vec::new();
    for road in roads {
        if kept.iter().all(|other| other.0 != road.0) {
            kept.push(road.clone());
        }
    }
    kept
}

fn has_twin_roads(trip: &Trip) -> bool {
    let twins = |one: &Road| {
        trip.roads
            .iter()
            .filter(|it| it.0 == one.0 && it.1 == one.1)
            .count()
    };
    trip.roads.iter().any(|road| twins(road) > 1)
}

/// The total that is paid if each place that passes `keeps_first` is entered only by the road that
/// is seen first: the one from the cheapest place. `None` if there is no trip, if a tie decides,
/// or if there are enough roads for one such choice to change another.
fn first_offer(trip: &Trip, keeps_first: fn(&Trip, &String) -> bool) -> Option<u32> {
    if trip.roads.len() > 4 {
        return None;
    }
    let paid_before = |road: &Road| {
        let to = road.0.clone();
        Solved::new(Trip { to, ..trip.clone() }).least_total()
    };
    let mut roads = Vec::new();
    for road in &trip.roads {
        let rivals = trip.roads.iter().filter(|it| it.1 == road.1);
        let paid: Vec<u32> = rivals.filter_map(paid_before).collect();
        let least = paid.iter().min().copied();
        if paid.iter().filter(|&&it| Some(it) == least).count() > 1 {
            return None;
        }
        if !keeps_first(trip, &road.1) || paid_before(road) == least {
            roads.push(road.clone());
        }
    }
    Solved::new(trip.with_roads(roads)).least_total()
}

fn keeps_first_offer(seen: &Seen<Trip>, keeps_first: fn(&Trip, &String) -> bool) -> bool {
    seen.first_wrong(&|input, _| first_offer(&input.puzzle, keeps_first).is_some())
        && seen.always(&|input, output| {
            first_offer(&input.puzzle, keeps_first).is_none_or(|paid| output.total() == Some(paid))
        })
}

/// Every trip is legal, and `total(prices of its roads)` is the total claimed for it.
fn totals_are(seen: &Seen<Trip>, total: fn(&[u64]) -> u64) -> bool {
    seen.always(&|input, output| {
        let Some((places, claimed)) = output else {
            return true;
        };
        let prices: Vec<u64> = places
            .windows(2)
            .map(|road| input.puzzle.cost(road))
            .collect();
        input.puzzle.walks(places)
            && (prices.is_empty()
                || has_twin_roads(&input.puzzle)
                || total(&prices) == u64::from(*claimed))
    }) && first_total_is_off(seen)
}

fn first_total_is_off(seen: &Seen<Trip>) -> bool {
    seen.first_wrong(&|Solved { puzzle: trip, .. }, output| {
        let is_off = |(places, total): &(Vec<String>, u32)| {
            trip.walks(places) && trip.cost(places) != u64::from(*total)
        };
        output.as_ref().is_some_and(is_off)
    })
}

pub const MISREADINGS: &[RouteSymptom<Trip>] = &[
    Symptom {
        id: "roads-two-way",
        says: "You treat the roads as two-way.",
        hint: "A road leads from its start to its end, and not back.",
        fits: |seen| reads_roads_as(seen, |roads| [roads, &turned(roads)].concat()),
    },
    Symptom {
        id: "roads-backwards",
        says: "You drive along every road the wrong way.",
        hint: "A road is (start, end, price). Which of its two places do you compare with yours?",
        fits: |seen| reads_roads_as(seen, turned),
    },
    Symptom {
        id: "one-road-per-place",
        says: "Of all the roads that leave a place, you use only one.",
        hint: "A key of a map has one value, and `insert` replaces it. Or does a loop stop at its first match?",
        fits: |seen| {
            reads_roads_as(seen, |roads| first_from_each_place(roads.iter()))
                || reads_roads_as(seen, |roads| first_from_each_place(roads.iter().rev()))
        },
    },
    Symptom {
        id: "twin-roads",
        says: "In every call that went wrong, several roads join the same two places.",
        hint: "They can have different prices. Does one of them hide or replace the others?",
        fits: |seen| seen.only_when(&|input| has_twin_roads(&input.puzzle)),
    },
    Symptom {
        id: "free-roads",
        says: "In every call that went wrong, some road is free.",
        hint: "0 is a price like any other. Does your code use it to mean something else?",
        fits: |seen| seen.only_when(&|input| input.puzzle.roads.iter().any(|road| road.2 == 0)),
    },
    Symptom {
        id: "large-prices",
        says: "In every call that went wrong, the prices are large: the cheapest trip costs 99 or more.",
        hint: "Does some \"big\" number stand for \"no price yet\", or is a total kept in too small a type?",
        fits: |seen| seen.only_when(&|input| input.least_total() >= Some(99)),
    },
    Symptom {
        id: "place-without-roads",
        says: "In every call that went wrong, `from` or `to` is on no road at all.",
        hint: "A table made from the roads has no key for such a place. What should happen then?",
        fits: |seen| {
            seen.only_when(&|Solved { puzzle: trip, .. }| {
                let is_known = |at: &str| trip.roads.iter().any(|it| it.0 == at || it.1 == at);
                !is_known(&trip.from) || !is_known(&trip.to)
            })
        },
    },
    Symptom {
        id: "total-counts-roads",
        says: "Your total is the number of roads, not what they cost.",
        hint: "What do you add to the cost so far when you follow a road?",
        fits: |seen| totals_are(seen, |prices| prices.len() as u64),
    },
    Symptom {
        id: "forgets-cost-so-far",
        says: "Your total is the price of the last road alone.",
        hint: "The cost of a place is that of the whole trip to it. What has been paid already?",
        fits: |seen| totals_are(seen, |prices| prices[prices.len() - 1]),
    },
    Symptom {
        id: "total-misses-road",
        says: "Your total leaves out the price of the first road or of the last.",
        hint: "A trip through three places has two roads. How many prices do you add?",
        fits: |seen| {
            totals_are(seen, |prices| prices[1..].iter().sum())
                || totals_are(seen, |prices| prices[..prices.len() - 1].iter().sum())
        },
    },
    Symptom {
        id: "fewest-roads",
        says: "You find the trip with the fewest roads, which need not be the cheapest.",
        hint: "Which entry do you take from the frontier: the oldest, or the one that has cost least?",
        fits: |seen| {
            seen.first_breaks(Trip::RULES.best)
                && seen.always(&|Solved { puzzle: trip, .. }, output| {
                    let level = |(start, end, _): Road| (start, end, 1);
                    let roads = trip.roads.iter().cloned().map(level).collect();
                    let hops = |(places, _): &(Vec<String>, u32)| {
                        (places.clone(), places.len().saturating_sub(1) as u32)
                    };
                    solves(trip.with_roads(roads), &output.as_ref().map(hops))
                })
        },
    },
    Symptom {
        id: "stops-on-sight",
        says: "In the calls with few roads, your total is what you get by settling for the first road seen into `to`, even when a cheaper trip turns up later.",
        hint: "When is a place's price certain: when it is pushed, or when it is taken?",
        fits: |seen| keeps_first_offer(seen, |trip, place| *place == trip.to),
    },
    Symptom {
        id: "marks-on-push",
        says: "In the calls with few roads, your total is what you get if each place keeps the first price found for it, even when a cheaper way turns up later.",
        hint: "That was safe when prices belonged to squares. Here, when is a place's price certain: when it is pushed, or when it is taken?",
        fits: |seen| keeps_first_offer(seen, |_, _| true),
    },
];

pub const SYMPTOMS: &[RouteSymptom<Trip>] = &[
    Symptom {
        id: "wrong-way",
        says: "Your trip goes along a road the wrong way.",
        hint: "A road leads from its start to its end, and not back.",
        fits: |seen| {
            first_illegal(seen, &|input, it| {
                input.puzzle.price(&it[1], &it[0]).is_some()
            })
        },
    },
    Symptom {
        id: "right-total-wrong-places",
        says: "Your total is the least, but your places are those of a dearer trip.",
        hint: "A place's parent has to change exactly when its price does. When do you record it?",
        fits: |seen| {
            seen.first_breaks(Trip::RULES.best)
                && seen.each_wrong(&|it, output| output.total() == it.least_total())
        },
    },
    Symptom {
        id: "wrong-total",
        says: "Your total is not the sum of the prices along your own trip.",
        hint: "It starts at 0, and each road taken adds its price once. Does anything else get added, or does another trip's cost get returned?",
        fits: first_total_is_off,
    },
    Symptom {
        id: "not-cheapest",
        says: "Here your trip is a real one, but there is a cheaper one.",
        hint: "Do you always take the entry with the lowest cost so far? A BinaryHeap gives its largest, and compares tuples by their first part.",
        fits: |seen| seen.first_breaks(Trip::RULES.best),
    },
    Symptom {
        id: "missing-key",
        says: "Your code looks up a key that is not in the map at that moment.",
        hint: "Square brackets panic on a missing key. Has every place a road out, a cost and a parent?",
        fits: |seen| seen.first_panics("no entry found for key"),
    },
];
