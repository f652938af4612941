//! The judge of the warm-ups `route_cost`, whose roads run both ways, and `trip_cost`.

use std::collections::HashMap;

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};

use super::{NAMES, Name};
use crate::kit::{Evidence, Symptom, shorter, symptoms};

const EACH_LEG_PAYS: &str = "The total is the sum of the prices from each place to the next.";

pub struct Fares {
    pub two_way: bool,
}

#[derive(Clone)]
pub struct Journey {
    roads: Vec<(Name, Name, u32)>,
    places: Vec<Name>,
    two_way: bool,
}

impl Journey {
    fn listed(&self, from: Name, to: Name) -> Option<u32> {
        let road = self.roads.iter().find(|it| (it.0, it.1) == (from, to))?;
        Some(road.2)
    }

    fn fare(&self, from: Name, to: Name) -> Option<u32> {
        let back = || self.listed(to, from).filter(|_| self.two_way);
        self.listed(from, to).or_else(back)
    }

    /// The fare of each leg, or `None` if a leg has no road.
    fn fares(&self) -> Option<Vec<u32>> {
        let legs = self.places.windows(2);
        legs.map(|leg| self.fare(leg[0], leg[1])).collect()
    }

    fn total(&self) -> u32 {
        self.fares().unwrap_or_default().iter().sum()
    }

    fn legs(&self) -> Vec<((Name, Name), u32)> {
        Vec::from_iter(self.roads.iter().map(|it| ((it.0, it.1), it.2)))
    }
}

impl Fares {
    /// Every pair of places is joined, and no two fares are alike.
    fn journey(&self, rng: &mut Rng, count: usize, places: &[usize]) -> Journey {
        let mut roads = Vec::new();
        for (at, &from) in NAMES[..count].iter().enumerate() {
            for &to in &NAMES[at + 1..count] {
                let fare = 2 + 5 * roads.len() as u32;
                roads.push((from, to, fare + rng.u32(0..2)));
                if !self.two_way {
                    roads.push((to, from, fare + 3));
                }
            }
        }
        rng.shuffle(&mut roads);
        Journey {
            roads,
            places: Vec::from_iter(places.iter().map(|&at| NAMES[at])),
            two_way: self.two_way,
        }
    }
}

impl Property for Fares {
    type Input = Journey;
    type Output = u32;

    fn inputs(&self, rng: &mut Rng) -> Vec<Journey> {
        let drawn: [&[usize]; 8] = [
            &[0, 1],
            &[0, 1, 2],
            &[1, 2],
            &[1, 0],
            &[0],
            &[],
            &[0, 1, 0],
            &[0, 1, 0, 1],
        ];
        let mut inputs = Vec::from_iter(drawn.map(|places| self.journey(rng, 3, places)));
        for round in 0..20 {
            let count = rng.usize(3..7);
            let mut places = vec![rng.usize(..count)];
            for _ in 0..1 + round / 3 {
                places.push((places[places.len() - 1] + rng.usize(1..count)) % count);
            }
            inputs.push(self.journey(rng, count, &places));
        }
        let mut dear = self.journey(rng, 3, &[0, 1, 2]);
        dear.roads.iter_mut().for_each(|road| road.2 += 100_000);
        inputs.push(dear);
        inputs
    }

    fn call(&self, journey: &Journey) -> Call {
        let legs = || -> HashMap<_, _> { journey.legs().into_iter().collect() };
        let call = match self.two_way {
            true => Call::new("route_cost").arg(&journey.roads),
            false => Call::new("trip_cost").arg(&legs()),
        };
        call.arg(&journey.places)
    }

    fn source(&self, journey: &Journey) -> String {
        let (roads, legs, places) = (&journey.roads, journey.legs(), &journey.places);
        match self.two_way {
            true => format!("route_cost(&{roads:?}, &{places:?})"),
            false => format!(
                "let legs = std::collections::HashMap::from({legs:?});\ntrip_cost(&legs, &{places:?})"
            ),
        }
    }

    fn verify(&self, journey: &Journey, &total: &u32) -> Result<(), Broken> {
        if total == journey.total() {
            return Ok(());
        }
        let detail = format!("That is {}, but you return {total}.", journey.total());
        Err(Broken::new(EACH_LEG_PAYS, detail))
    }

    fn show(&self, journey: &Journey, total: Option<&u32>) -> Shown {
        Shown {
            expected: Some(journey.total().to_string()),
            actual: total.map(u32::to_string),
            picture: Vec::new(),
        }
    }

    fn shrink(&self, journey: &Journey) -> Vec<Journey> {
        let mut smaller = Vec::new();
        let mut roads = journey.roads.clone();
        let is_leg = |leg: [Name; 2]| journey.places.windows(2).any(|it| it == leg);
        roads.retain(|&(a, b, _)| is_leg([a, b]) || is_leg([b, a]));
        if roads.len() < journey.roads.len() {
            smaller.push(Journey {
                roads,
                ..journey.clone()
            });
        }
        for places in shorter(&journey.places, 0) {
            smaller.push(Journey {
                places,
                ..journey.clone()
            });
        }
        for roads in shorter(&journey.roads, 0) {
            smaller.push(Journey {
                roads,
                ..journey.clone()
            });
        }
        smaller.retain(|journey| journey.fares().is_some());
        smaller
    }

    fn diagnose(&self, trials: &[Trial<Journey, u32>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        let diagnosis = seen.diagnose(SYMPTOMS);
        diagnosis.or_else(|| symptoms::accident(&seen))
    }
}

/// For every journey of a leg or more, the answer is `model` of the fares.
fn totals(seen: &Evidence<Journey, u32>, model: fn(&[u32]) -> u32) -> bool {
    seen.first_input().is_some_and(|it| it.places.len() > 1)
        && seen.every_call(&|journey, total| {
            let fares = journey.fares().unwrap_or_default();
            fares.is_empty() || total == Some(&model(&fares))
        })
}

const SYMPTOMS: &[Symptom<Journey, u32>] = &[
    Symptom {
        id: "no-legs",
        says: "Your code goes wrong only when there are fewer than two places.",
        hint: "Then there is nothing to pay. An empty list has no [0] and no len() - 1.",
        fits: |seen| {
            let fails = |it: &Journey, total: Option<&u32>| total != Some(&it.total());
            seen.every_call(&|journey, total| !fails(journey, total) || journey.places.len() < 2)
        },
    },
    Symptom {
        id: "one-way-only",
        says: "You go wrong only when a road is driven from its second end to its first.",
        hint: "Each road is listed once, but runs both ways. Do you try it both ways round?",
        fits: |seen| {
            seen.exactly_when(&|it| {
                it.places
                    .windows(2)
                    .any(|leg| it.listed(leg[0], leg[1]).is_none())
            })
        },
    },
    Symptom {
        id: "legs-backwards",
        says: "You pay the fare for the way back.",
        hint: "A key is (from, to). Which stop comes first?",
        fits: |seen| {
            seen.always(&|journey, &total| {
                let places = Vec::from_iter(journey.places.iter().rev().copied());
                total
                    == Journey {
                        places,
                        ..journey.clone()
                    }
                    .total()
            })
        },
    },
    Symptom {
        id: "one-leg-only",
        says: "You return the price of a single leg, not the total.",
        hint: "Does each price add to the total, or replace it? Does the loop run to the end?",
        fits: |seen| totals(seen, |it| it[0]) || totals(seen, |it| it[it.len() - 1]),
    },
    Symptom {
        id: "skips-a-leg",
        says: "You leave out the first leg or the last.",
        hint: "Four places have three legs. Print each pair that your loop meets.",
        fits: |seen| {
            totals(seen, |fares| fares[1..].iter().sum())
                || totals(seen, |fares| fares[..fares.len() - 1].iter().sum())
        },
    },
    Symptom {
        id: "every-other-leg",
        says: "You pay for every other leg only.",
        hint: "A place ends one leg and begins the next, so the pairs must overlap.",
        fits: |seen| totals(seen, |fares| fares.iter().step_by(2).sum()),
    },
    Symptom {
        id: "counts-legs",
        says: "You count the legs, and ignore their prices.",
        hint: "What do you add to the total each time?",
        fits: |seen| totals(seen, |fares| fares.len() as u32),
    },
    Symptom {
        id: "total-too-high",
        says: "Whenever your total is wrong, it is too high.",
        hint: "Print each price as you add it. There should be just one for each leg, matching both its ends.",
        fits: |seen| seen.every_wrong(&|journey, &total| total > journey.total()),
    },
    Symptom {
        id: "total-too-low",
        says: "Whenever your total is wrong, it is too low.",
        hint: "Print each price as you add it. There should be one for each leg, even a repeated one.",
        fits: |seen| seen.every_wrong(&|journey, &total| total < journey.total()),
    },
    Symptom {
        id: "wrong-leg",
        says: "Even for a single leg, your answer is not the price between its two places.",
        hint: "Print the two places that you look up, and what you find. Do both ends match?",
        fits: |seen| seen.first_wrong(&|journey, _| journey.places.len() == 2),
    },
];
