//! Week 8: aiming at the goal, by an estimate alone or by an estimate and the cost so far.

mod estimate;
mod mazes;

use anyhow::Result;
use maze::Cell;
use runner::Call;
use visualizer::notes::{here, taken};
use visualizer::{
    Algorithm, Benchmark, CellText, Film, FilmOptions, FilmView, Frame, Line, Recorder, Rule,
    Search, View, ViewEntry, ViewSet, counted, grouped, notes, palette,
};

pub const VIEWS: ViewSet = ViewSet {
    menu: MENU,
    main: "astar",
    has_prices: true,
    settings: &[estimate::DISTANCE, estimate::WEIGHT],
    algorithms: &[
        Algorithm {
            name: "greedy",
            help: "Week 8",
            run: |recorder| Kind::Greedy.search(recorder),
        },
        Algorithm {
            name: "astar",
            help: "Week 8",
            run: |recorder| Kind::AStar.search(recorder),
        },
    ],
    benchmark: Some(Benchmark {
        exercise: "octile",
        call: "octile_each",
        help: "Run week 8's upgrade, octile, on every line of a Moving AI scenario file",
    }),
    figures: include_str!("figures.toml"),
    ..ViewSet::EMPTY
};

const MENU: &[ViewEntry] = &[
    ViewEntry {
        name: "greedy",
        title: "Greedy search",
        about: "The cell that looks nearest the goal is taken, whatever it cost to reach.",
        record: greedy,
    },
    ViewEntry {
        name: "astar",
        title: "A*",
        about: "The cell with the lowest f is taken: g, paid so far, plus h, the estimate.",
        record: a_star,
    },
    ViewEntry {
        name: "race_greedy",
        title: "Greedy against A*",
        about: "Both aim at the goal. Only one keeps count of what it has paid.",
        record: |recorder| race(recorder, Kind::Greedy),
    },
    ViewEntry {
        name: "race_dijkstra",
        title: "Dijkstra against A*",
        about: "Here Dijkstra is your a_star with an estimate of 0. Who takes fewer cells?",
        record: |recorder| race(recorder, Kind::Dijkstra),
    },
    ViewEntry {
        name: "maze_file",
        title: "A maze from a file",
        about: "Your read_file reads it, and your a_star solves it.",
        record: mazes::one,
    },
    ViewEntry {
        name: "all_mazes",
        title: "Does A* take longer?",
        about: "Route, cells taken and time, for both searches on every maze.",
        record: mazes::table_of_all,
    },
    ViewEntry {
        name: "estimate",
        title: "Choose the estimate",
        about: "Give your a_star another h, or multiply it. What happens to the route?",
        record: estimate::record,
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

    /// One of the view bridge's calls, for this search on the recorder's map.
    fn call(self, recorder: &Recorder, function: &str) -> Call {
        recorder.map_call(function).arg(&match self {
            Kind::Greedy => "greedy",
            Kind::AStar => "astar",
            Kind::Dijkstra => "dijkstra",
        })
    }

    fn search(self, recorder: &mut Recorder) -> Result<Search> {
        Search::run(
            recorder,
            self.function(),
            self.call(recorder, "trace_search"),
        )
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

fn run(recorder: &mut Recorder, kind: Kind) -> Result<Run> {
    let search = kind.search(recorder)?;
    let distance = match kind {
        Kind::Greedy => "euclidean_distance",
        Kind::AStar => "manhattan_distance",
        Kind::Dijkstra => "a_star",
    };
    let values = recorder.call(distance, kind.call(recorder, "estimates"))?;
    Ok(filmed(recorder, kind, search, values))
}

/// `values` is the estimate for every cell, row by row.
fn filmed(recorder: &Recorder, kind: Kind, search: Search, values: Vec<f64>) -> Run {
    let reason = match kind {
        Kind::Greedy => "the nearest",
        Kind::AStar => "the lowest f",
        Kind::Dijkstra => "the cheapest",
    };
    let estimates = Estimates {
        values,
        cols: recorder.map.grid.cols(),
    };
    let counts_cost = if kind == Kind::Greedy { 0.0 } else { 1.0 };
    let options = FilmOptions {
        title: kind.title(),
        rule: Rule::Lowest,
        reason,
        priority: &|cell, paid| Some(counts_cost * f64::from(paid) + estimates.at(cell)),
    };
    let film = search.film(&recorder.map, &options);
    Run {
        search,
        film,
        estimates,
    }
}

/// The frontier while the search runs, and then the route.
fn frontier_or_route(frame: &Frame) -> Line {
    match frame.counts.path {
        0 => notes::frontier(frame),
        _ => notes::moves(frame.path()),
    }
}

fn greedy(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let Run {
        film, estimates, ..
    } = run(recorder, Kind::Greedy)?;
    let notes = move |frame: &Frame| {
        let distance = here(frame).map_or("-".into(), |cell| notes::priority(estimates.at(cell)));
        let stats = taken(frame).stat("straight line to the goal", distance);
        vec![stats, frontier_or_route(frame)]
    };
    Ok(Box::new(
        FilmView::new(film, CellText::Marks, notes).with_pace(8.0),
    ))
}

fn a_star(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let Run {
        film, estimates, ..
    } = run(recorder, Kind::AStar)?;
    let notes = move |frame: &Frame| {
        let stats = taken(frame).plain("   ").then(&g_h_f(frame, &estimates));
        vec![stats, frontier_or_route(frame)]
    };
    Ok(Box::new(
        FilmView::new(film, CellText::Numbers, notes).with_pace(8.0),
    ))
}

/// `g 4 paid + h 6 estimated = f 10`
fn g_h_f(frame: &Frame, estimates: &Estimates) -> Line {
    let known = here(frame).and_then(|cell| {
        let (g, h) = (f64::from(frame.paint(cell)?.number?), estimates.at(cell));
        Some([g, h, g + h].map(notes::priority))
    });
    let [g, h, f] = known.unwrap_or_else(|| ["-"; 3].map(String::from));
    let term = |letter: &str, color, value: &str| Line::new().colored(letter, color).bold(value);
    term("g ", palette::GREEN, &g)
        .muted(" paid + ")
        .then(&term("h ", palette::BLUE, &h))
        .muted(" estimated = ")
        .then(&term("f ", palette::AMBER, &f))
}

fn race(recorder: &mut Recorder, rival: Kind) -> Result<Box<dyn View>> {
    let (mut left, mut right) = (run(recorder, rival)?, run(recorder, Kind::AStar)?);
    // Greedy keeps no costs to colour by, and a race is fair only if both sides look alike.
    let heat = left.film.heat.zip(right.film.heat).map(|(a, b)| a.max(b));
    (left.film.heat, right.film.heat) = (heat, heat);
    let costs = [left.search.cost, right.search.cost];
    let notes = move |frame: &Frame| {
        let side = usize::from(frame.film().title == Kind::AStar.title());
        let steps = frame.counts.path.checked_sub(1);
        let cost = frame.is_last().then(|| notes::or_no_route(costs[side]));
        let route = Line::new()
            .stat("steps", steps.map_or("-".into(), |steps| steps.to_string()))
            .stat("cost", cost.unwrap_or("-".into()));
        vec![taken(frame), route]
    };
    let verdict = verdict(rival, &left.search, &right.search);
    let view = FilmView::new(left.film, CellText::Marks, notes).with_pace(12.0);
    Ok(Box::new(view.race_against(right.film, verdict)))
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
