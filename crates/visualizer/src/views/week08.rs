//! Week 8: aiming at the goal, by an estimate alone or by an estimate and the cost so far.

mod mazes;

use super::Listing;
use crate::board::Cells;
use crate::film::{Film, Rule};
use crate::line::{Line, counted, grouped};
use crate::notes::{self, here, taken};
use crate::palette;
use crate::screening::Screening;
use crate::search::{Search, Telling};
use crate::studio::Studio;
use crate::timeline::Frame;
use crate::view::View;
use anyhow::Result;
use maze::Cell;
use runner::Call;

pub const VIEWS: &[Listing] = &[
    Listing {
        title: "Greedy search",
        about: "The cell that looks nearest the goal is taken, whatever the way there cost.",
        record: greedy,
    },
    Listing {
        title: "A*",
        about: "The cell with the lowest f is taken: g, paid so far, plus h, the estimate.",
        record: a_star,
    },
    Listing {
        title: "Greedy against A*",
        about: "Both aim at the goal. Only one keeps count of what it has paid.",
        record: |studio| race(studio, Kind::Greedy),
    },
    Listing {
        title: "Dijkstra against A*",
        about: "Here Dijkstra is your a_star with an estimate of 0. Who takes fewer cells?",
        record: |studio| race(studio, Kind::Dijkstra),
    },
    Listing {
        title: "A maze from a file",
        about: "Your read_file reads it, and your a_star solves it.",
        record: mazes::one,
    },
    Listing {
        title: "Does A* take longer?",
        about: "Route, cells taken and time, for both searches on every maze.",
        record: mazes::table_of_all,
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Greedy,
    AStar,
    /// The student's A*, with nothing to aim by.
    Dijkstra,
}

impl Kind {
    fn title(self) -> &'static str {
        match self {
            Kind::Greedy => "Greedy",
            Kind::AStar => "A*",
            Kind::Dijkstra => "Dijkstra",
        }
    }

    /// The student's function.
    fn function(self) -> &'static str {
        if self == Kind::Greedy {
            "greedy"
        } else {
            "a_star"
        }
    }

    /// One of the view bridge's calls, for this search on the studio's map.
    fn call(self, studio: &Studio, function: &str) -> Call {
        studio.across(function).arg(&match self {
            Kind::Greedy => "greedy",
            Kind::AStar => "astar",
            Kind::Dijkstra => "dijkstra",
        })
    }

    fn search(self, studio: &mut Studio) -> Result<Search> {
        Search::run(studio, self.function(), self.call(studio, "trace_search"))
    }
}

/// The student's estimate for every cell, row by row.
struct Estimates {
    values: Vec<f64>,
    cols: i32,
}

impl Estimates {
    fn at(&self, (row, col): Cell) -> f64 {
        let index = (row * self.cols + col) as usize;
        self.values.get(index).copied().unwrap_or(0.0)
    }
}

struct Run {
    search: Search,
    film: Film,
    estimates: Estimates,
}

fn run(studio: &mut Studio, kind: Kind) -> Result<Run> {
    let search = kind.search(studio)?;
    let (distance, reason) = match kind {
        Kind::Greedy => ("euclidean_distance", "the nearest"),
        Kind::AStar => ("manhattan_distance", "the lowest f"),
        Kind::Dijkstra => ("a_star", "the cheapest"),
    };
    let estimates = Estimates {
        values: studio.call(distance, kind.call(studio, "estimates"))?,
        cols: studio.map.grid.cols(),
    };
    let counts_cost = if kind == Kind::Greedy { 0.0 } else { 1.0 };
    let telling = Telling {
        title: kind.title(),
        rule: Rule::Lowest,
        reason,
        priority: &|cell, paid| Some(counts_cost * f64::from(paid) + estimates.at(cell)),
    };
    let film = search.film(&studio.map, &telling);
    Ok(Run {
        search,
        film,
        estimates,
    })
}

/// The frontier while the search runs, and then the route.
fn frontier_or_route(frame: &Frame) -> Line {
    match frame.counts.path {
        0 => notes::frontier(frame),
        _ => notes::moves(frame.path()),
    }
}

fn greedy(studio: &mut Studio) -> Result<Box<dyn View>> {
    let Run {
        film, estimates, ..
    } = run(studio, Kind::Greedy)?;
    let notes = move |frame: &Frame| {
        let distance = here(frame).map_or("-".into(), |cell| notes::priority(estimates.at(cell)));
        let figures = taken(frame).figure("straight line to the goal", distance);
        vec![figures, frontier_or_route(frame)]
    };
    Ok(Box::new(
        Screening::new(film, Cells::Marks, notes).paced(8.0),
    ))
}

fn a_star(studio: &mut Studio) -> Result<Box<dyn View>> {
    let Run {
        film, estimates, ..
    } = run(studio, Kind::AStar)?;
    let notes = move |frame: &Frame| {
        let figures = taken(frame).plain("   ").then(&g_h_f(frame, &estimates));
        vec![figures, frontier_or_route(frame)]
    };
    Ok(Box::new(
        Screening::new(film, Cells::Numbers, notes).paced(8.0),
    ))
}

/// `g 4 paid + h 6 estimated = f 10`
fn g_h_f(frame: &Frame, estimates: &Estimates) -> Line {
    let known = here(frame).and_then(|cell| {
        let (g, h) = (f64::from(frame.paint(cell)?.number?), estimates.at(cell));
        Some([g, h, g + h].map(notes::priority))
    });
    let [g, h, f] = known.unwrap_or_else(|| ["-"; 3].map(String::from));
    let term = |letter: &str, color, value: &str| Line::new().ink(letter, color).bold(value);
    term("g ", palette::GREEN, &g)
        .muted(" paid + ")
        .then(&term("h ", palette::BLUE, &h))
        .muted(" estimated = ")
        .then(&term("f ", palette::AMBER, &f))
}

fn race(studio: &mut Studio, rival: Kind) -> Result<Box<dyn View>> {
    let (mut left, mut right) = (run(studio, rival)?, run(studio, Kind::AStar)?);
    // Greedy keeps no costs to colour by, and a race is fair only if both sides look alike.
    let heat = left.film.heat.zip(right.film.heat).map(|(a, b)| a.max(b));
    (left.film.heat, right.film.heat) = (heat, heat);
    let costs = [left.search.cost, right.search.cost];
    let notes = move |frame: &Frame| {
        let side = usize::from(frame.film().title == Kind::AStar.title());
        let steps = frame.counts.path.checked_sub(1);
        let cost = frame.is_last().then(|| notes::or_no_route(costs[side]));
        let route = Line::new()
            .figure("steps", steps.map_or("-".into(), |steps| steps.to_string()))
            .figure("cost", cost.unwrap_or("-".into()));
        vec![taken(frame), route]
    };
    let verdict = verdict(rival, &left.search, &right.search);
    let screening = Screening::new(left.film, Cells::Marks, notes).paced(12.0);
    Ok(Box::new(screening.against(right.film, verdict)))
}

fn verdict(kind: Kind, rival: &Search, a_star: &Search) -> String {
    let result = |search: &Search| {
        let cells = counted(search.takes().len(), "cell");
        Some(format!("takes {cells} and pays {}", grouped(search.cost?)))
    };
    match result(rival).zip(result(a_star)) {
        Some((rival, a_star)) => format!("{} {rival}; A* {a_star}.", kind.title()),
        None => "No route: both searches ran out of cells to take.".into(),
    }
}
