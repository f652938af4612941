//! The puzzle of `cheapest_trip`.

use super::puzzle::{Answer, Puzzle, Route, Rules, Solved, as_lists, check};
use checker::{Example, Panel, Tone};
use kit::list_panel;

pub type Road = (String, String, u32);

#[derive(Clone)]
pub struct Trip {
    pub roads: Vec<Road>,
    pub from: String,
    pub to: String,
}

impl Trip {
    fn with_roads(&self, roads: Vec<Road>) -> Trip {
        let (from, to) = (self.from.clone(), self.to.clone());
        Trip { roads, from, to }
    }
}

impl Puzzle for Trip {
    type Place = String;
    type Output = Option<(Vec<String>, u32)>;
    const RULES: Rules = Rules {
        begins: "A trip must begin with `from`.",
        ends: "A trip must end with `to`.",
        legal: "A one-way road must lead from each place of a trip to the next.",
        best: "The trip must be a cheapest one.",
        step: "road",
    };

    fn of(call: &Example) -> Option<Self> {
        Some(Trip {
            roads: call.argument(0)?,
            from: call.argument(1)?,
            to: call.argument(2)?,
        })
    }

    fn places(&self) -> Vec<String> {
        let mut places = vec![&self.from, &self.to];
        places.extend(self.roads.iter().flat_map(|road| [&road.0, &road.1]));
        places.sort();
        places.dedup();
        places.into_iter().cloned().collect()
    }

    fn start(&self) -> String {
        self.from.clone()
    }

    fn is_goal(&self, place: &String) -> bool {
        *place == self.to
    }

    fn moves(&self, place: &String) -> Vec<(String, u32)> {
        let leaving = self.roads.iter().filter(|road| road.0 == *place);
        leaving.map(|road| (road.1.clone(), road.2)).collect()
    }

    fn picture(&self, _: &Example, trips: &[Route<String>]) -> Vec<Panel> {
        let line = |(start, end, price): &Road| (format!("{start} -{price}-> {end}"), Tone::Plain);
        let roads = list_panel("roads", self.roads.iter().map(line).collect());
        let lists = as_lists(trips, |before, place, tone| {
            let name = place.escape_debug();
            let Some(before) = before else {
                return (name.to_string(), tone);
            };
            let roads = self
                .moves(before)
                .into_iter()
                .filter(|(next, _)| next == place);
            let prices: Vec<String> = roads.map(|(_, price)| format!("+{price}")).collect();
            if prices.is_empty() {
                (format!("{name} <- no road"), Tone::Focus)
            } else {
                (format!("{name} {}", prices.join(" or ")), tone)
            }
        });
        [roads].into_iter().chain(lists).collect()
    }

    fn fact(name: &str, solved: &Solved<Trip>, output: Option<&Self::Output>) -> Option<bool> {
        let (trip, roads) = (&solved.puzzle, &solved.puzzle.roads);
        let is_on_a_road = |place| roads.iter().any(|road| road.0 == place || road.1 == place);
        let is_right_on = |roads| Some(check(trip.with_roads(roads), output?).is_ok());
        if let Some(places) = name.strip_prefix("first offers decide ") {
            return Some(first_offer(trip, keeping(places)?).is_some());
        }
        if let Some(places) = name.strip_prefix("pays the first offers ") {
            let paid = first_offer(trip, keeping(places)?);
            return Some(output?.total() == paid || paid.is_none());
        }
        if let Some(sum) = name.strip_prefix("its total is ") {
            return has_total(trip, output?, sum);
        }
        Some(match name {
            "twin-roads" => has_twin_roads(trip),
            "dearer-twin" => output?.as_ref().is_some_and(|(places, total)| {
                let total = u64::from(*total);
                trip.walks(places) && total > trip.cost(places) && trip.can_cost(places, total)
            }),
            "free-road" => roads.iter().any(|road| road.2 == 0),
            "dear-trip" => solved.least_total() >= Some(99),
            "end-without-roads" => !is_on_a_road(&*trip.from) || !is_on_a_road(&*trip.to),
            "right on two-way roads" => is_right_on([&roads[..], &turned(roads)].concat())?,
            "right on turned roads" => is_right_on(turned(roads))?,
            "right on first roads" => is_right_on(first_from_each_place(roads.iter()))?,
            "right on last roads" => is_right_on(first_from_each_place(roads.iter().rev()))?,
            "fewest-roads" => {
                let level = roads.iter().cloned().map(|(start, end, _)| (start, end, 1));
                let hops =
                    |places: &[String]| (places.to_vec(), places.len().saturating_sub(1) as u32);
                check(trip.with_roads(level.collect()), &output?.route().map(hops)).is_ok()
            }
            "least-total" => output?.total() == solved.least_total(),
            "total-is-off" => output?.as_ref().is_some_and(|(places, total)| {
                trip.walks(places) && !trip.can_cost(places, u64::from(*total))
            }),
            _ => return None,
        })
    }

    fn is_move_of_kind(&self, kind: &str, pair: &[String]) -> Option<bool> {
        (kind == "goes against a road").then(|| self.price(&pair[1], &pair[0]).is_some())
    }
}

/// The trip is legal, and its total is this sum of the prices of its roads, as far as can be told.
fn has_total(trip: &Trip, output: &Option<(Vec<String>, u32)>, sum: &str) -> Option<bool> {
    let sum: fn(&[u64]) -> u64 = match sum {
        "a count" => |prices| prices.len() as u64,
        "the last price" => |prices| prices[prices.len() - 1],
        "all but the first" => |prices| prices[1..].iter().sum(),
        "all but the last" => |prices| prices[..prices.len() - 1].iter().sum(),
        _ => return None,
    };
    let Some((places, claimed)) = output else {
        return Some(true);
    };
    let prices: Vec<u64> = places.windows(2).map(|road| trip.cost(road)).collect();
    let adds_up = prices.is_empty() || has_twin_roads(trip) || sum(&prices) == u64::from(*claimed);
    Some(trip.walks(places) && adds_up)
}

/// Which places keep the first price that is found for them.
fn keeping(places: &str) -> Option<fn(&Trip, &String) -> bool> {
    match places {
        "at the goal" => Some(|trip, place| *place == trip.to),
        "everywhere" => Some(|_, _| true),
        _ => None,
    }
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
            .filter(|road| road.0 == one.0 && road.1 == one.1)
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
        let rivals = trip.roads.iter().filter(|rival| rival.1 == road.1);
        let paid: Vec<u32> = rivals.filter_map(paid_before).collect();
        let least = paid.iter().min().copied();
        if paid.iter().filter(|&&paid| Some(paid) == least).count() > 1 {
            return None;
        }
        if !keeps_first(trip, &road.1) || paid_before(road) == least {
            roads.push(road.clone());
        }
    }
    Solved::new(trip.with_roads(roads)).least_total()
}
