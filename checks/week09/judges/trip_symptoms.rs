//! The ways in which a cheapest trip goes wrong.

use super::cheapest_trip::{Road, Trip};
use super::puzzle::{Posed, Puzzle, Seen, solves};
use super::route_symptoms::first_illegal;
use crate::kit::Symptom;

type Symptoms = &'static [Symptom<Posed<Trip>, <Trip as Puzzle>::Output>];

/// Every answer would be right on the roads that `misread` makes of the real ones.
fn reads_roads_as(seen: &Seen<Trip>, misread: fn(&[Road]) -> Vec<Road>) -> bool {
    seen.always(&|Posed { puzzle, .. }, output| {
        solves(puzzle.with_roads(misread(&puzzle.roads)), output)
    })
}

fn turned(roads: &[Road]) -> Vec<Road> {
    Vec::from_iter(
        roads
            .iter()
            .cloned()
            .map(|(start, end, price)| (end, start, price)),
    )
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

/// The total that is paid if places that pass `sticks` keep the first price offered for them.
/// `None` where there is no trip, or where that total may depend on a tie.
fn first_offer(trip: &Trip, sticks: fn(&Trip, &String) -> bool) -> Option<u32> {
    let mut offers = vec![(0, &trip.from)];
    for settled in 0.. {
        offers.get_mut(settled..)?.sort();
        let &(paid, place) = offers.get(settled)?;
        if *place == trip.to {
            return Some(paid).filter(|_| !has_twin_roads(trip));
        }
        if offers.get(settled + 1).is_some_and(|next| next.0 == paid) {
            break;
        }
        for (_, end, price) in trip.roads.iter().filter(|road| road.0 == *place) {
            match offers.iter_mut().find(|offer| offer.1 == end) {
                None => offers.push((paid + price, end)),
                Some(offer) if !sticks(trip, end) => offer.0 = offer.0.min(paid + price),
                Some(_) => {}
            }
        }
    }
    None
}

fn keeps_first_offer(seen: &Seen<Trip>, sticks: fn(&Trip, &String) -> bool) -> bool {
    seen.first_wrong(&|posed, _| first_offer(&posed.puzzle, sticks).is_some())
        && seen.always(&|posed, output| {
            first_offer(&posed.puzzle, sticks).is_none_or(|paid| Trip::total(output) == Some(paid))
        })
}

/// Every trip is legal, and `total(prices of its roads)` is the total claimed for it.
fn totals_are(seen: &Seen<Trip>, total: fn(&[u64]) -> u64) -> bool {
    seen.always(&|posed, output| {
        let Some((places, claimed)) = output else {
            return true;
        };
        let prices = Vec::from_iter(places.windows(2).map(|road| posed.cost(road)));
        posed.walks(places)
            && (prices.is_empty()
                || has_twin_roads(&posed.puzzle)
                || total(&prices) == u64::from(*claimed))
    }) && first_total_is_off(seen)
}

fn first_total_is_off(seen: &Seen<Trip>) -> bool {
    seen.first_wrong(&|posed, output| {
        matches!(output, Some((places, total)) if posed.walks(places) && posed.cost(places) != u64::from(*total))
    })
}

pub const MISREADINGS: Symptoms = &[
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
        says: "Your code goes wrong only when several roads join the same two places.",
        hint: "They can have different prices. Does one of them hide or replace the others?",
        fits: |seen| seen.only_when(&|posed| has_twin_roads(&posed.puzzle)),
    },
    Symptom {
        id: "free-roads",
        says: "Your code goes wrong only when a road is free.",
        hint: "0 is a price like any other. Does your code use it to mean something else?",
        fits: |seen| seen.only_when(&|posed| posed.puzzle.roads.iter().any(|road| road.2 == 0)),
    },
    Symptom {
        id: "large-prices",
        says: "Your code goes wrong only when the prices are large.",
        hint: "Does some \"big\" number stand for \"no price yet\", or is a total kept in too small a type?",
        fits: |seen| seen.only_when(&|posed| posed.best().is_some_and(|best| best.1 >= 99)),
    },
    Symptom {
        id: "place-without-roads",
        says: "Your code goes wrong only when `from` or `to` is on no road at all.",
        hint: "A table made from the roads has no key for such a place. What should happen then?",
        fits: |seen| {
            seen.only_when(&|Posed { puzzle: trip, .. }| {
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
                && seen.always(&|Posed { puzzle: trip, .. }, output| {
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
        says: "You settle for the first road that you see into `to`, though a cheaper trip turns up later.",
        hint: "When is a place's price certain: when it is pushed, or when it is taken?",
        fits: |seen| keeps_first_offer(seen, |trip, place| *place == trip.to),
    },
    Symptom {
        id: "marks-on-push",
        says: "Each place keeps the first price that you find for it, even when a cheaper way turns up later.",
        hint: "That was safe when prices belonged to squares. Here, when is a place's price certain: when it is pushed, or when it is taken?",
        fits: |seen| keeps_first_offer(seen, |_, _| true),
    },
];

pub const SYMPTOMS: Symptoms = &[
    Symptom {
        id: "wrong-way",
        says: "Your trip goes along a road the wrong way.",
        hint: "A road leads from its start to its end, and not back.",
        fits: |seen| first_illegal(seen, &|posed, it| posed.price(&it[1], &it[0]).is_some()),
    },
    Symptom {
        id: "right-total-wrong-places",
        says: "Your total is the least, but your places are those of a dearer trip.",
        hint: "A place's parent has to change exactly when its price does. When do you record it?",
        fits: |seen| {
            seen.first_breaks(Trip::RULES.best)
                && seen
                    .each_wrong(&|it, output| Trip::total(output) == it.best().map(|best| best.1))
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
        says: "Your trip is a real one, but there is a cheaper one.",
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
