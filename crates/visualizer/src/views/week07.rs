//! Week 7: squares have prices, and the third take rule is to take the cheapest.

mod prices;
mod stops;

use super::{Listing, timing};
use crate::board::Cells;
use crate::film::{Film, Rule};
use crate::line::{Line, counted, grouped, table};
use crate::notes::{self, or_no_route};
use crate::screening::Screening;
use crate::search::{Search, Telling, check_path};
use crate::studio::Studio;
use crate::timeline::Frame;
use crate::view::{Still, View};
use anyhow::Result;
use maze::Cell;
use runner::{Call, Look};

pub const VIEWS: &[Listing] = &[
    Listing {
        title: "BFS, and what it pays",
        about: "The oldest square is taken, whatever it cost. Watch the bill.",
        record: |studio| watch(studio, Rule::Oldest),
    },
    Listing {
        title: "Dijkstra",
        about: "The cheapest square is taken, so the search flows round mud and hills.",
        record: |studio| watch(studio, Rule::Lowest),
    },
    Listing {
        title: "The race",
        about: "Fewest steps against lowest cost, side by side.",
        record: race,
    },
    Listing {
        title: "The numbers",
        about: "Steps, cost and squares taken, for each search.",
        record: numbers,
    },
    Listing {
        title: "Every square priced",
        about: "With no goal to stop at, the search prices the whole map.",
        record: prices::every_square,
    },
    Listing {
        title: "A rising budget",
        about: "How much of the map can you afford?",
        record: prices::budget,
    },
    Listing {
        title: "Four stops on the way",
        about: "A stop is two searches joined. What does each one add to the cost?",
        record: stops::record,
    },
    Listing {
        title: "Scan against heap",
        about: "The same answer from both. Timed now, as the frontier doubles.",
        record: scan_against_heap,
    },
];

fn name(rule: Rule) -> &'static str {
    if rule == Rule::Oldest {
        "BFS"
    } else {
        "Dijkstra"
    }
}

fn search(studio: &mut Studio, rule: Rule) -> Result<Search> {
    let call = studio.across("trace_search").arg(&(rule == Rule::Lowest));
    Search::run(studio, "search", call)
}

fn film(studio: &Studio, search: &Search, rule: Rule) -> Film {
    let reason = if rule == Rule::Oldest {
        "the oldest"
    } else {
        "the cheapest"
    };
    let priority = &|_, paid: u32| Some(paid.into());
    search.film(
        &studio.map,
        &Telling {
            title: name(rule),
            rule,
            reason,
            priority,
        },
    )
}

fn watch(studio: &mut Studio, rule: Rule) -> Result<Box<dyn View>> {
    let search = search(studio, rule)?;
    let notes = |frame: &Frame| {
        let line = notes::taken(frame).figure("cost to here", notes::number_here(frame));
        match frame.counts.path {
            0 => vec![line, notes::frontier(frame)],
            cells => vec![line.figure("steps", cells - 1), notes::moves(frame.path())],
        }
    };
    Ok(Box::new(Screening::new(
        film(studio, &search, rule),
        Cells::Numbers,
        notes,
    )))
}

fn race(studio: &mut Studio) -> Result<Box<dyn View>> {
    let (bfs, dijkstra) = (search(studio, Rule::Oldest)?, search(studio, Rule::Lowest)?);
    let (mut left, mut right) = (
        film(studio, &bfs, Rule::Oldest),
        film(studio, &dijkstra, Rule::Lowest),
    );
    // One scale for both, so that a colour means the same cost on each side.
    left.heat = left.heat.max(right.heat);
    right.heat = left.heat;
    let notes = |frame: &Frame| {
        let cost = Line::new().figure("cost", notes::number_here(frame));
        let steps = frame.counts.path.checked_sub(1);
        vec![
            notes::taken(frame),
            cost.figure("steps", steps.map_or("-".into(), |it| it.to_string())),
        ]
    };
    let verdict = verdict(&bfs, &dijkstra);
    Ok(Box::new(
        Screening::new(left, Cells::Marks, notes).against(right, verdict),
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

fn numbers(studio: &mut Studio) -> Result<Box<dyn View>> {
    let (bfs, dijkstra) = (search(studio, Rule::Oldest)?, search(studio, Rule::Lowest)?);
    let mut rows = Vec::new();
    for (rule, search) in [(Rule::Oldest, &bfs), (Rule::Lowest, &dijkstra)] {
        let call = Call::new("path_cost")
            .arg(&studio.map.grid)
            .arg(&search.path().to_vec());
        let cost: u32 = studio.call("path_cost", call)?;
        let (steps, taken) = (search.steps(), search.takes().len().to_string());
        rows.push(vec![
            name(rule).into(),
            or_no_route(steps),
            or_no_route(steps.map(|_| cost)),
            taken,
        ]);
    }
    let mut lines = table(&["", "steps", "cost", "taken"], &rows);
    lines.push(Line::new());
    lines.push(Line::new().muted("BFS finds the fewest steps."));
    lines.push(Line::new().muted("Dijkstra finds the lowest cost."));
    Ok(Box::new(Still {
        lines,
        caption: verdict(&bfs, &dijkstra),
    }))
}

fn scan_against_heap(studio: &mut Studio) -> Result<Box<dyn View>> {
    let scan = search(studio, Rule::Lowest)?;
    let (answer, looks) = studio.watch("search_with_heap", studio.across("heap_route"))?;
    let (path, cost, priced): (Vec<Cell>, Option<u32>, usize) = answer;
    if cost.is_some() {
        check_path(
            "search_with_heap",
            &studio.map,
            studio.map.grid.directions(),
            &path,
        )?;
    }
    // Costs may list squares that still wait. Each square taken, but the goal, asks for the moves.
    let asked = looks.iter().filter(|&&look| look == Look::Moves).count() + cost.iter().len();
    let taken = if asked >= path.len().max(1) {
        asked.min(priced)
    } else {
        priced
    };
    let rows = [
        vec![
            "your scan".into(),
            or_no_route(scan.cost),
            scan.takes().len().to_string(),
        ],
        vec!["your heap".into(), or_no_route(cost), taken.to_string()],
    ];
    let mut lines = table(&["", "cost", "squares taken"], &rows);
    lines.push(Line::new().plain(match cost {
        None => "No route for either.",
        Some(_) if path == scan.path() => "Both find the same route.",
        Some(_) if cost.map(u64::from) == scan.cost => "The routes differ: it is a tie.",
        Some(_) => "The routes differ, and so do their costs: one of them is wrong.",
    }));
    let timings = timing::measure([2_000, 4_000, 8_000], &mut |size| {
        studio.time("take_cheapest", Call::new("time_takes").arg(&size))
    })?;
    lines.push(Line::new());
    lines.push(
        Line::new()
            .muted("Taking every item: your take_cheapest, against our loop on a BinaryHeap."),
    );
    lines.extend(timing::chart(["scan", "heap"], &timings));
    let caption = "Twice the items: expect about four times the time from the scan.".into();
    Ok(Box::new(Still { lines, caption }))
}
