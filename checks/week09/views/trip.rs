//! The trips that `cheapest_trip` returned, driven through a small town.

use super::canvas::{Canvas, track};
use super::{call_puzzle, checked_route, with_notes};
use anyhow::Result;
use maze::Cell;
use runner::Call;
use visualizer::palette::{DARK, LIGHT};
use visualizer::{Line, Recorder, Style, View, Window, counted, palette};

const STEPS_A_ROAD: usize = 4;
const JOURNEYS: [(&str, &str); 2] = [("home", "school"), ("school", "home")];

#[rustfmt::skip]
const PLACES: [(&str, Cell); 6] = [
    ("home", (2, 6)), ("shop", (2, 34)), ("farm", (2, 63)),
    ("park", (10, 6)), ("school", (10, 34)), ("mill", (10, 63)),
];

/// Start, end, price, and the corners that the road is drawn through.
type Road = (&'static str, &'static str, u32, &'static [Cell]);

static ROADS: [Road; 9] = [
    ("home", "shop", 4, &[(2, 13), (2, 27)]),
    ("home", "park", 1, &[(3, 3), (9, 3)]),
    ("park", "shop", 2, &[(9, 9), (6, 9), (6, 30), (3, 30)]),
    ("shop", "school", 3, &[(3, 34), (9, 34)]),
    ("park", "school", 9, &[(10, 13), (10, 27)]),
    ("school", "farm", 8, &[(9, 38), (6, 38), (6, 60), (3, 60)]),
    ("school", "mill", 2, &[(10, 41), (10, 56)]),
    ("mill", "farm", 3, &[(9, 66), (3, 66)]),
    ("farm", "home", 4, &[(1, 63), (0, 63), (0, 6), (1, 6)]),
];

fn road(start: &str, end: &str) -> Option<&'static Road> {
    ROADS.iter().find(|road| road.0 == start && road.1 == end)
}

struct Trip {
    from: &'static str,
    to: &'static str,
    roads: Vec<&'static Road>,
    total: u32,
}

struct Town {
    trips: Vec<Trip>,
    /// For each step: which trip, and how many steps into it.
    moments: Vec<(usize, usize)>,
}

pub fn record(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let priced: Vec<_> = ROADS
        .iter()
        .map(|&(start, end, price, _)| (start, end, price))
        .collect();
    let (mut trips, mut moments) = (Vec::new(), Vec::new());
    for (from, to) in JOURNEYS {
        let source = format!("cheapest_trip(&{priced:?}, {from:?}, {to:?})");
        let call = Call::new("cheapest_trip").arg(&priced).arg(&from).arg(&to);
        let answer: Option<(Vec<String>, u32)> = call_puzzle(recorder, &source, call)?;
        let (places, total) = answer.unzip();
        let is_road = |start: &String, end: &String| road(start, end).is_some();
        let places = checked_route(
            &source,
            places,
            (from.to_string(), &|it| it == to),
            &is_road,
        )?;
        let roads: Vec<_> = places
            .windows(2)
            .filter_map(|it| road(&it[0], &it[1]))
            .collect();
        // The last moment comes again, to leave time to read the total.
        let arrival = roads.len() * STEPS_A_ROAD;
        moments.extend((0..=arrival + 3).map(|step| (trips.len(), step.min(arrival))));
        trips.push(Trip {
            from,
            to,
            roads,
            total: total.unwrap_or(0),
        });
    }
    moments.truncate(moments.len() - 3);
    Ok(Box::new(Town { trips, moments }))
}

/// `driven` counts steps along this road.
fn draw_road(canvas: &mut Canvas, &(_, _, price, corners): &Road, driven: usize) {
    let cells = track(corners);
    let behind = cells.len() * driven / STEPS_A_ROAD;
    for (index, &(cell, [single, double])) in cells.iter().enumerate() {
        let symbol = if index < behind { double } else { single };
        let style = if index < behind {
            Style::colored(palette::GREEN).bold()
        } else {
            Style::MUTED
        };
        canvas.put(cell, &symbol.to_string(), style);
    }
    let is_under_way = (1..STEPS_A_ROAD).contains(&driven);
    if is_under_way {
        canvas.put(cells[behind].0, "●", Style::colored(palette::MAGENTA));
    }
    let style = if is_under_way {
        Style::on(DARK, palette::CURRENT)
    } else {
        Style::colored(palette::AMBER)
    };
    canvas.centre(
        cells[cells.len() / 2].0,
        &format!(" {price} "),
        style.bold(),
    );
}

impl Trip {
    /// Each place reached after this many steps, with what has been paid by then.
    fn stops(&self, steps: usize) -> Vec<(&'static str, u32)> {
        let mut stops = vec![(self.from, 0)];
        for road in &self.roads[..steps / STEPS_A_ROAD] {
            stops.push((road.1, stops[stops.len() - 1].1 + road.2));
        }
        stops
    }
}

impl View for Town {
    fn last_step(&self) -> usize {
        self.moments.len() - 1
    }

    fn draw(&self, step: usize, window: &Window) -> Vec<Line> {
        let (trip, steps) = (&self.trips[self.moments[step].0], self.moments[step].1);
        let mut canvas = Canvas::new(11, 70);
        for road in &ROADS {
            let index = trip.roads.iter().position(|it| *it == road);
            let driven = index.map_or(0, |index| steps.saturating_sub(index * STEPS_A_ROAD));
            draw_road(&mut canvas, road, driven.min(STEPS_A_ROAD));
        }
        let stops = trip.stops(steps);
        for (name, cell) in PLACES {
            let (text, style) = match stops.iter().rfind(|stop| stop.0 == name) {
                Some((_, paid)) if name == trip.from => {
                    (format!("{name} {paid}"), Style::on(DARK, palette::START))
                }
                Some((_, paid)) => (format!("{name} {paid}"), Style::on(DARK, palette::PATH)),
                None if name == trip.to => (name.into(), Style::on(LIGHT, palette::GOAL)),
                None => (name.into(), Style::on(LIGHT, palette::WALL)),
            };
            let text = if window.color {
                format!("{text:^11}")
            } else {
                format!("[{text:^9}]")
            };
            canvas.centre(cell, &text, style.bold());
        }
        let names = stops
            .iter()
            .map(|stop| stop.0)
            .collect::<Vec<_>>()
            .join(" → ");
        let prices = trip.roads[..stops.len() - 1]
            .iter()
            .map(|road| road.2.to_string());
        let sum = match stops.len() {
            1 | 2 => String::new(),
            _ => prices.collect::<Vec<_>>().join(" + ") + " = ",
        };
        let notes = vec![
            Line::new().muted("trip  ").plain(&names),
            Line::new()
                .muted("paid  ")
                .plain(&sum)
                .bold(&stops[stops.len() - 1].1.to_string()),
        ];
        with_notes(canvas.lines, notes, window)
    }

    fn caption(&self, step: usize) -> String {
        let (trip, steps) = (&self.trips[self.moments[step].0], self.moments[step].1);
        let Trip {
            from, to, total, ..
        } = trip;
        if steps == 0 {
            return format!("From {from} to {to}. Every road is one-way, and has its own price.");
        } else if steps == trip.roads.len() * STEPS_A_ROAD {
            let roads = counted(trip.roads.len(), "road");
            return format!("Your trip from {from} to {to} takes {roads}, for a total of {total}.");
        }
        let (start, end, price, _) = trip.roads[(steps - 1) / STEPS_A_ROAD];
        format!("The road from {start} to {end} adds {price} to the price.")
    }

    fn pace(&self) -> f64 {
        3.5
    }
}
