//! The puzzle of `cheapest_trip`.

use fastrand::Rng;
use grading::{Call, Diagnosis, Panel, Tone};

use super::puzzle::{Best, Posed, Puzzle, Rules, Seen};
use super::{list_panel, thinned, trip_symptoms};

pub type Road = (String, String, u32);

#[derive(Clone)]
pub struct Trip {
    pub roads: Vec<Road>,
    pub from: String,
    pub to: String,
}

const PLACES: [&str; 9] = [
    "home", "park", "shop", "school", "mill", "farm", "bank", "zoo", "dock",
];

/// From, to, and roads `(start, end, price)`, with places numbered as in [`PLACES`].
type Written = (usize, usize, &'static [(usize, usize, u32)]);

#[rustfmt::skip]
const WRITTEN: &[Written] = &[
    (0, 2, &[(0, 1, 3), (1, 2, 5)]),
    (0, 2, &[(0, 2, 4)]),
    (0, 0, &[(0, 2, 4)]),
    (2, 2, &[(0, 2, 4)]),
    (0, 0, &[(0, 1, 2), (1, 0, 3)]),
    (7, 7, &[(0, 2, 4)]),
    (1, 1, &[(0, 2, 4), (2, 0, 1)]),
    (0, 0, &[]),
    (2, 0, &[(0, 2, 4)]),
    (0, 2, &[(0, 1, 1), (2, 1, 1)]),
    (0, 2, &[(0, 1, 1), (1, 0, 1), (2, 0, 1)]),
    (0, 2, &[]),
    (0, 7, &[(0, 1, 2)]),
    (7, 1, &[(0, 1, 2)]),
    (1, 7, &[(0, 2, 2)]),
    (0, 3, &[(2, 3, 4), (1, 2, 3), (0, 1, 2)]),
    // A dead end that is cheaper than the way on, listed before it and after it.
    (0, 2, &[(0, 1, 1), (0, 2, 4)]),
    (0, 2, &[(0, 2, 4), (0, 1, 1)]),
    // The first offer is not the best: for the goal, and then for a place on the way.
    (0, 2, &[(0, 2, 4), (0, 1, 1), (1, 2, 2)]),
    (0, 2, &[(0, 1, 1), (1, 2, 2), (0, 2, 4)]),
    (0, 3, &[(0, 2, 5), (0, 1, 1), (1, 2, 2), (2, 3, 3)]),
    // The last offer is not the best; nor is the cheapest last road.
    (0, 2, &[(0, 2, 4), (0, 1, 1), (1, 2, 9)]),
    (0, 2, &[(0, 1, 3), (1, 2, 3), (0, 2, 5)]),
    (0, 3, &[(0, 1, 1), (0, 2, 2), (1, 3, 9), (2, 3, 3)]),
    (0, 3, &[(0, 1, 2), (0, 2, 1), (1, 3, 3), (2, 3, 9)]),
    (0, 3, &[(0, 1, 1), (0, 2, 2), (1, 3, 2), (2, 3, 1)]),
    // A dearer entry for a finished place is still waiting, and must be passed over.
    (0, 3, &[(0, 2, 4), (0, 1, 1), (1, 2, 1), (2, 3, 9)]),
    (0, 2, &[(0, 1, 1), (1, 0, 1), (1, 2, 7)]),
    (0, 2, &[(0, 1, 2), (1, 1, 1), (1, 2, 5)]),
    (0, 2, &[(0, 2, 9), (2, 0, 1)]),
    (0, 2, &[(0, 2, 7), (0, 2, 3)]),
    (0, 2, &[(0, 2, 3), (0, 2, 7)]),
    (0, 2, &[(0, 1, 6), (0, 1, 2), (0, 1, 4), (1, 2, 1)]),
    (0, 2, &[(0, 1, 6), (1, 2, 8), (1, 2, 1), (1, 2, 5)]),
    (0, 2, &[(0, 2, 0)]),
    (0, 2, &[(0, 1, 0), (1, 2, 3)]),
    (0, 2, &[(0, 2, 1), (0, 1, 0), (1, 2, 0)]),
    (0, 2, &[(0, 2, 10), (0, 1, 4), (1, 2, 5)]),
    (0, 2, &[(0, 2, 900_000_000)]),
    (0, 2, &[(0, 1, 300_000_000), (1, 2, 600_000_001)]),
    (0, 2, &[(0, 2, 400_000_003), (0, 1, 200_000_001), (1, 2, 200_000_001)]),
];

fn numbered(from: usize, to: usize, roads: &[(usize, usize, u32)]) -> Trip {
    let name = |place: usize| {
        PLACES
            .get(place)
            .map_or(format!("stop{place}"), |&it| it.into())
    };
    let road = |&(start, end, price): &(usize, usize, u32)| (name(start), name(end), price);
    Trip {
        roads: Vec::from_iter(roads.iter().map(road)),
        from: name(from),
        to: name(to),
    }
}

impl Trip {
    pub fn with_roads(&self, roads: Vec<Road>) -> Trip {
        let (from, to) = (self.from.clone(), self.to.clone());
        Trip { roads, from, to }
    }
}

impl Puzzle for Trip {
    type Place = String;
    type Output = Option<(Vec<String>, u32)>;
    const RULES: Rules = Rules {
        begins: "A trip begins with `from`.",
        ends: "A trip ends with `to`.",
        legal: "A road leads from each place of a trip to the next, and roads are one-way.",
        best: "The trip must be a cheapest one.",
        step: "road",
    };

    fn inputs(rng: &mut Rng) -> Vec<Trip> {
        let mut all = Vec::from_iter(WRITTEN.iter().map(|it| numbered(it.0, it.1, it.2)));
        for round in 0..30 {
            let mut places = Vec::from_iter(0..4 + round / 6);
            rng.shuffle(&mut places);
            // Short hops are cheap and long ones dear, so the best trip has many roads to get right.
            let mut roads = Vec::new();
            for (near, &start) in places.iter().enumerate() {
                for (far, &end) in places.iter().enumerate() {
                    if near != far && rng.u8(0..10) < if far == near + 1 { 8 } else { 3 } {
                        roads.push((start, end, rng.u32(1..=12 * near.abs_diff(far) as u32)));
                    }
                }
            }
            rng.shuffle(&mut roads);
            all.push(numbered(places[0], places[places.len() - 1], &roads));
        }
        let mut long = Vec::from_iter((0..40).rev().map(|at| (at, at + 1, 7)));
        long.extend([(0, 40, 281), (10, 30, 141)]);
        all.push(numbered(0, 40, &long));
        all
    }

    fn call(&self) -> Call {
        let call = Call::new("cheapest_trip").arg(&self.roads);
        call.arg(&self.from).arg(&self.to)
    }

    fn source(&self) -> String {
        let Trip { roads, from, to } = self;
        format!("let roads = {roads:?};\ncheapest_trip(&roads, {from:?}, {to:?})")
    }

    /// Never to no roads at all, which would show nothing.
    fn shrink(&self) -> Vec<Trip> {
        let lists = thinned(&self.roads).into_iter().filter(|it| !it.is_empty());
        Vec::from_iter(lists.map(|roads| self.with_roads(roads)))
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
        Vec::from_iter(leaving.map(|road| (road.1.clone(), road.2)))
    }

    fn route(output: &Self::Output) -> Option<&[String]> {
        Some(&output.as_ref()?.0)
    }

    fn total(output: &Self::Output) -> Option<u32> {
        Some(output.as_ref()?.1)
    }

    fn output(best: Option<Best<Self>>) -> Self::Output {
        best
    }

    fn setting(&self) -> Option<Panel> {
        let line = |(start, end, price): &Road| (format!("{start} -{price}-> {end}"), Tone::Plain);
        Some(list_panel("roads", self.roads.iter().map(line).collect()))
    }

    fn draw(&self, title: &str, places: &[String], tone: Tone) -> Panel {
        let posed = Posed::new(self.clone());
        let line = |(at, place): (usize, &String)| {
            let name = place.escape_debug();
            match at
                .checked_sub(1)
                .map(|before| posed.price(&places[before], place))
            {
                None => (name.to_string(), tone),
                Some(Some(price)) => (format!("{name} +{price}"), tone),
                Some(None) => (format!("{name} <- no road"), Tone::Focus),
            }
        };
        list_panel(title, Vec::from_iter(places.iter().enumerate().map(line)))
    }

    fn misreading(seen: &Seen<Self>) -> Option<Diagnosis> {
        seen.diagnose(trip_symptoms::MISREADINGS)
    }

    fn symptom(seen: &Seen<Self>) -> Option<Diagnosis> {
        seen.diagnose(trip_symptoms::SYMPTOMS)
    }
}
