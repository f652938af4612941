//! Four stops on the way: the route through each in turn, and then the cheapest.

use super::{Mode, search};
use anyhow::Result;
use maze::{Cell, Grid};
use runner::Call;
use visualizer::{
    CellMap, CellText, Failure, Film, Line, Mark, Paint, Recorder, Style, Timeline, View, Window,
    beside, board, check_path, coordinates, draw_path, is_open, notes, palette,
};

/// The stops on the week's own map, which is 9 by 16. On any other they keep their proportions.
const STOPS: [Cell; 4] = [(4, 8), (7, 8), (7, 2), (1, 7)];
const OWN_SIZE: Cell = (9, 16);
/// Steps for which a finished route stays on show.
const HOLD: usize = 12;

struct Stop {
    name: char,
    cell: Cell,
    /// `None` if there is no route through it.
    cost: Option<u64>,
}

struct Stops {
    direct: Option<u64>,
    stops: Vec<Stop>,
    /// The films in the order shown, each with the index of its stop.
    films: Vec<(usize, Timeline)>,
}

pub fn record(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let direct = search(recorder, Mode::Cheapest)?.cost;
    let (mut stops, mut routes) = (Vec::new(), Vec::new());
    for (name, stop) in ('a'..).zip(STOPS) {
        let map = &recorder.map;
        let cell = placed(&map.grid, stop).unwrap_or(map.start);
        let call = Call::new("route_via")
            .arg(&map.grid)
            .arg(&(map.start, cell, map.goal));
        let (route, cost): (Vec<Cell>, u32) = recorder.call("route_via", call)?;
        if !route.is_empty() {
            check_path(
                "route_via",
                &recorder.map,
                recorder.map.grid.directions(),
                &route,
            )?;
            if !route.contains(&cell) {
                return Err(Failure::at("route_via", "missed", cell, "is the stop").into());
            }
        }
        stops.push(Stop {
            name,
            cell,
            cost: (!route.is_empty()).then_some(cost.into()),
        });
        routes.push(route);
    }
    let mut view = Stops {
        direct,
        stops,
        films: Vec::new(),
    };
    for (index, route) in routes.iter().enumerate() {
        let ending = view.sentence(index);
        view.films
            .push((index, view.film(recorder, index, route, ending)));
    }
    let costs = (0..STOPS.len()).filter_map(|index| Some((view.stops[index].cost?, index)));
    if let Some((cost, index)) = costs.min() {
        let Stop { name, cell, .. } = view.stops[index];
        let ending = format!(
            "The cheapest stop is {name}, at {}: the trip costs {cost}.",
            coordinates(cell)
        );
        view.films
            .push((index, view.film(recorder, index, &routes[index], ending)));
    }
    Ok(Box::new(view))
}

/// The open square nearest to where this stop belongs.
fn placed(grid: &Grid, stop: Cell) -> Option<Cell> {
    let (row, col) = (
        stop.0 * grid.rows() / OWN_SIZE.0,
        stop.1 * grid.cols() / OWN_SIZE.1,
    );
    let cells = [(row, col)].into_iter().find(|&cell| is_open(grid, cell));
    cells.or_else(|| {
        let open = CellMap::like(grid, ())
            .cells()
            .filter(|&cell| is_open(grid, cell));
        open.min_by_key(|cell| (cell.0 - row).abs() + (cell.1 - col).abs())
    })
}

impl Stops {
    fn extra(&self, cost: u64) -> i64 {
        cost as i64 - self.direct.unwrap_or(0) as i64
    }

    fn sentence(&self, index: usize) -> String {
        let Stop { name, cell, cost } = self.stops[index];
        let stop = format!("{name}, at {}", coordinates(cell));
        match cost.map(|cost| (cost, self.extra(cost))) {
            None => format!("No route goes through {stop}."),
            Some((cost, 0)) => {
                format!("Through {stop}, the trip costs {cost}: the stop is on the way.")
            }
            Some((cost, extra)) => format!("Through {stop}, the trip costs {cost}: {extra} extra."),
        }
    }

    fn film(&self, recorder: &Recorder, index: usize, route: &[Cell], ending: String) -> Timeline {
        let mut film = Film::of_map("", &recorder.map);
        // Priced, so that the route is yellow as in the other views.
        film.heat = Some(0);
        let mark_stops = |film: &mut Film| {
            for (group, stop) in (0..).zip(&self.stops) {
                film.paint(Paint {
                    group: Some(group),
                    ..Paint::new(stop.cell, Mark::Reached)
                });
            }
        };
        mark_stops(&mut film);
        draw_path(&mut film, route, &|_| None);
        let Stop { name, cell, .. } = self.stops[index];
        for step in &mut film.steps {
            step.caption = format!(
                "From the start to {name}, at {}, and on to the goal.",
                coordinates(cell)
            );
        }
        mark_stops(&mut film);
        film.end_step(None, ending);
        Timeline::new(film)
    }

    /// Which film a step falls in, and the step within it.
    fn locate(&self, mut step: usize) -> (usize, usize) {
        let last = self.films.len() - 1;
        for (index, (_, timeline)) in self.films[..last].iter().enumerate() {
            match step.checked_sub(timeline.last_step() + 1 + HOLD) {
                Some(later) => step = later,
                None => return (index, step),
            }
        }
        (last, step)
    }

    fn list(&self, film: usize, finished: bool) -> Vec<Line> {
        let direct = notes::or_no_route(self.direct);
        let mut lines = vec![Line::new().stat("no stop", direct), Line::new()];
        for (index, stop) in self.stops.iter().enumerate() {
            let badge = Style::on(palette::LIGHT, palette::group(index as u32));
            let pointer = if index == self.films[film].0 {
                "▸ "
            } else {
                "  "
            };
            let line = Line::new()
                .bold(pointer)
                .styled(&format!("{} ", stop.name), badge);
            let line = line.plain(&format!(" {:<7}", coordinates(stop.cell)));
            lines.push(match stop.cost {
                _ if index > film || (index == film && !finished) => line,
                None => line.muted(" no route"),
                Some(cost) => {
                    let color = if self.extra(cost) == 0 {
                        palette::GREEN
                    } else {
                        palette::RED
                    };
                    line.bold(&format!(" {cost:>3} "))
                        .colored(&format!("{:+}", self.extra(cost)), color)
                }
            });
        }
        lines
            .into_iter()
            .map(|line| line.clone().fitted(line.width().max(LIST)))
            .collect()
    }
}

/// The columns kept for the list of stops.
const LIST: usize = 22;

impl View for Stops {
    fn last_step(&self) -> usize {
        let lengths = self
            .films
            .iter()
            .map(|(_, timeline)| timeline.last_step() + 1 + HOLD);
        lengths.sum::<usize>() - HOLD - 1
    }

    fn draw(&self, step: usize, window: &Window) -> Vec<Line> {
        let (film, step) = self.locate(step);
        let frame = self.films[film].1.at(step);
        let list = self.list(film, frame.is_last());
        let legend = board::legend(frame.timeline, window);
        let room = window.less_rows(legend.len() + 1);
        let picture = if window.cols < 2 * LIST + 10 {
            [
                board::draw(&frame, CellText::Numbers, &room.less_rows(list.len())),
                list,
            ]
            .concat()
        } else {
            let room = Window {
                cols: room.cols - LIST - 4,
                ..room
            };
            beside(&board::draw(&frame, CellText::Numbers, &room), &list, 3)
        };
        [picture, vec![Line::new()], legend].concat()
    }

    fn caption(&self, step: usize) -> String {
        let (film, step) = self.locate(step);
        self.films[film].1.at(step).caption().to_string()
    }
}
