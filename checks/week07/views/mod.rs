//! Week 7: squares have prices, and the third take mode is to take the cheapest.

mod prices;
mod repeats;
mod stops;

use anyhow::Result;
use maze::Cell;
use maze::internal::GridRead;
use runner::{Call, Wire};
use visualizer::notes::or_no_route;
use visualizer::{
    Algorithm, CellText, Diagram, Film, FilmOptions, FilmView, Frame, Line, Recorder, Rule, Search,
    StaticView, View, ViewEntry, ViewSet, check_path, counted, grouped, notes, table, timing,
};

pub const VIEWS: ViewSet = ViewSet {
    menu: MENU,
    main: "dijkstra",
    has_prices: true,
    algorithms: &[Algorithm {
        name: "dijkstra",
        help: "Week 7",
        run: |recorder| search(recorder, Mode::Cheapest),
    }],
    diagrams: &[Diagram {
        name: "repeats",
        scene: "map",
        record: repeats::record,
    }],
    figures: include_str!("figures.toml"),
    ..ViewSet::EMPTY
};

const MENU: &[ViewEntry] = &[
    ViewEntry {
        name: "bfs",
        title: "BFS, and what it pays",
        about: "The oldest square is taken, whatever it cost. Watch the bill.",
        record: |recorder| watch(recorder, Mode::Steps),
    },
    ViewEntry {
        name: "dijkstra",
        title: "Dijkstra",
        about: "The cheapest square is taken, so the search flows round mud and hills.",
        record: |recorder| watch(recorder, Mode::Cheapest),
    },
    ViewEntry {
        name: "race",
        title: "The race",
        about: "Fewest steps against lowest cost, side by side.",
        record: race,
    },
    ViewEntry {
        name: "numbers",
        title: "The numbers",
        about: "Steps, cost and squares taken, for each search.",
        record: numbers,
    },
    ViewEntry {
        name: "every_square",
        title: "Every square priced",
        about: "With no goal to stop at, the search prices the whole map.",
        record: prices::every_square,
    },
    ViewEntry {
        name: "budget",
        title: "A rising budget",
        about: "How much of the map can you afford?",
        record: prices::budget,
    },
    ViewEntry {
        name: "stops",
        title: "Four stops on the way",
        about: "A stop is two searches joined. What does each one add to the cost?",
        record: stops::record,
    },
    ViewEntry {
        name: "scan_against_heap",
        title: "Scan against heap",
        about: "Your two searches compared. Then your scan is timed against our heap.",
        record: scan_against_heap,
    },
];

/// The week's own `Mode`, as the view bridge reads it.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Steps,
    Cheapest,
}

impl Mode {
    fn title(self) -> &'static str {
        match self {
            Mode::Steps => "BFS",
            Mode::Cheapest => "Dijkstra",
        }
    }

    fn rule(self) -> Rule {
        match self {
            Mode::Steps => Rule::Oldest,
            Mode::Cheapest => Rule::Lowest,
        }
    }
}

impl Wire for Mode {
    fn put(&self, out: &mut Vec<u8>) {
        (*self == Mode::Cheapest).put(out);
    }

    fn take(input: &mut &[u8]) -> Option<Mode> {
        bool::take(input).map(|is_cheapest| {
            if is_cheapest {
                Mode::Cheapest
            } else {
                Mode::Steps
            }
        })
    }
}

fn search(recorder: &mut Recorder, mode: Mode) -> Result<Search> {
    let call = recorder.map_call("trace_search").arg(&mode);
    Search::run(recorder, "search", call)
}

fn film(recorder: &Recorder, search: &Search, mode: Mode) -> Film {
    let reason = if mode == Mode::Steps {
        "the oldest"
    } else {
        "the cheapest"
    };
    let priority = &|_, paid: u32| Some(paid.into());
    search.film(
        &recorder.map,
        &FilmOptions {
            title: mode.title(),
            rule: mode.rule(),
            reason,
            priority,
        },
    )
}

fn watch(recorder: &mut Recorder, mode: Mode) -> Result<Box<dyn View>> {
    let search = search(recorder, mode)?;
    let notes = |frame: &Frame| {
        let line = notes::taken(frame).stat("cost to here", notes::number_here(frame));
        match frame.counts.path {
            0 => vec![line, notes::frontier(frame)],
            cells => vec![line.stat("steps", cells - 1), notes::moves(frame.path())],
        }
    };
    Ok(Box::new(FilmView::new(
        film(recorder, &search, mode),
        CellText::Numbers,
        notes,
    )))
}

fn race(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let (bfs, dijkstra) = (
        search(recorder, Mode::Steps)?,
        search(recorder, Mode::Cheapest)?,
    );
    let (mut left, mut right) = (
        film(recorder, &bfs, Mode::Steps),
        film(recorder, &dijkstra, Mode::Cheapest),
    );
    // One scale for both, so that a colour means the same cost on each side.
    left.heat = left.heat.max(right.heat);
    right.heat = left.heat;
    let notes = |frame: &Frame| {
        let cost = Line::new().stat("cost", notes::number_here(frame));
        let steps = frame.counts.path.checked_sub(1);
        vec![
            notes::taken(frame),
            cost.stat("steps", steps.map_or("-".into(), |it| it.to_string())),
        ]
    };
    let verdict = verdict(&bfs, &dijkstra);
    Ok(Box::new(
        FilmView::new(left, CellText::Marks, notes).race_against(right, verdict),
    ))
}

fn verdict(bfs: &Search, dijkstra: &Search) -> String {
    let pays = |search: &Search| {
        Some(format!(
            "{} for {}",
            grouped(search.cost?),
            counted(search.steps()?, "step")
        ))
    };
    match pays(bfs).zip(pays(dijkstra)) {
        Some((bfs, dijkstra)) => format!("BFS pays {bfs}; Dijkstra pays {dijkstra}."),
        None => "No route: both searches ran out of squares to take.".into(),
    }
}

fn numbers(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let (bfs, dijkstra) = (
        search(recorder, Mode::Steps)?,
        search(recorder, Mode::Cheapest)?,
    );
    let mut rows = Vec::new();
    for (mode, search) in [(Mode::Steps, &bfs), (Mode::Cheapest, &dijkstra)] {
        let call = Call::new("path_cost")
            .arg(&recorder.map.grid)
            .arg(&search.path().to_vec());
        let cost: u32 = recorder.call("path_cost", call)?;
        let (steps, taken) = (search.steps(), search.takes().len().to_string());
        rows.push(vec![
            mode.title().into(),
            or_no_route(steps),
            or_no_route(steps.map(|_| cost)),
            taken,
        ]);
    }
    let mut lines = table(&["", "steps", "cost", "taken"], &rows);
    lines.push(Line::new());
    lines.push(Line::new().muted("BFS finds the fewest steps."));
    lines.push(Line::new().muted("Dijkstra finds the lowest cost."));
    Ok(Box::new(StaticView {
        lines,
        caption: verdict(&bfs, &dijkstra),
    }))
}

fn scan_against_heap(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let scan = search(recorder, Mode::Cheapest)?;
    let (answer, reads) =
        recorder.call_with_reads("search_with_heap", recorder.map_call("heap_route"))?;
    let (path, cost, priced): (Vec<Cell>, Option<u32>, usize) = answer;
    if cost.is_some() {
        check_path(
            "search_with_heap",
            &recorder.map,
            recorder.map.grid.directions(),
            &path,
        )?;
    }
    // Costs may list squares that still wait. Each square taken, but the goal, asks for the moves.
    let asked = reads
        .iter()
        .filter(|&&read| read == GridRead::Directions)
        .count()
        + cost.iter().len();
    let taken = if asked >= path.len().max(1) {
        asked.min(priced)
    } else {
        priced
    };
    let rows = [
        vec![
            "your search, by scan".into(),
            or_no_route(scan.cost),
            scan.takes().len().to_string(),
        ],
        vec![
            "your search_with_heap".into(),
            or_no_route(cost),
            taken.to_string(),
        ],
    ];
    let mut lines = table(&["", "cost", "squares taken"], &rows);
    lines.push(Line::new().plain(match cost {
        None => "No route for either.",
        Some(_) if path == scan.path() => "Both find the same route.",
        Some(_) if cost.map(u64::from) == scan.cost => "The routes differ: it is a tie.",
        Some(_) => "The routes differ, and so do their costs: one of them is wrong.",
    }));
    let timings = timing::measure([2_000, 4_000, 8_000], &mut |size| {
        recorder.call_optimised("take_cheapest", Call::new("time_takes").arg(&size))
    })?;
    lines.push(Line::new());
    lines.push(
        Line::new().muted("Timed: your take_cheapest, and our loop that pops std's BinaryHeap."),
    );
    lines.extend(timing::chart(["scan (yours)", "heap (ours)"], &timings));
    let caption = "Twice the items: expect about four times the time from your scan.".into();
    Ok(Box::new(StaticView { lines, caption }))
}
