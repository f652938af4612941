//! The puzzle of `cheapest_trip`.

use grading::{Call, Panel, Spelled, Tone};

use super::puzzle::{Puzzle, Rules, moves_panel};
use crate::kit::{list_panel, shorter, without_one};

pub type Road = (String, String, u32);

#[derive(Clone)]
pub struct Trip {
    pub roads: Vec<Road>,
    pub from: String,
    pub to: String,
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

    fn numbered(number: u32) -> Option<Trip> {
        super::cheapest_trip::pooled(number)
    }

    fn call(&self) -> Call {
        let call = Spelled::new("cheapest_trip").borrowed("roads", format!("{:?}", self.roads));
        call.arg(&self.from).arg(&self.to).call()
    }

    /// Never to no roads at all, which would show nothing.
    fn shrink(&self) -> Vec<Trip> {
        let lists = [shorter(&self.roads, 1), without_one(&self.roads)].concat();
        let lists = lists.into_iter().filter(|roads| !roads.is_empty());
        lists.map(|roads| self.with_roads(roads)).collect()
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

    fn picture(&self) -> Option<Panel> {
        let line = |(start, end, price): &Road| (format!("{start} -{price}-> {end}"), Tone::Plain);
        Some(list_panel("roads", self.roads.iter().map(line).collect()))
    }

    fn draw(&self, title: &str, places: &[String], tone: Tone) -> Panel {
        moves_panel(title, places, |before, place| {
            let name = place.escape_debug();
            match before.map(|before| self.price(before, place)) {
                None => (name.to_string(), tone),
                Some(Some(price)) => (format!("{name} +{price}"), tone),
                Some(None) => (format!("{name} <- no road"), Tone::Focus),
            }
        })
    }
}
