//! Week 6: stacks run down corridors, and queues spread in rings.

mod depth;
mod marking;
mod reads;
mod rooms;

use anyhow::Result;
use maze::Cell;
use runner::Call;
use std::collections::VecDeque;
use std::hint::black_box;
use std::time::Instant;
use visualizer::{
    CellText, Failure, Film, FilmOptions, FilmView, Frame, Line, Paint, Recorder, Rule, Search,
    StaticView, View, ViewEntry, ViewSet, add_rings, check_open, counted, notes, numbered, timing,
};

pub const VIEWS: ViewSet = ViewSet {
    menu: MENU,
    main: "rings",
    figures: include_str!("figures.toml"),
    ..ViewSet::EMPTY
};

const MENU: &[ViewEntry] = &[
    ViewEntry {
        name: "stack",
        title: "DFS with a stack",
        about: "Pushed clockwise, so the last one pushed, left, is tried first.",
        record: depth::stack,
    },
    ViewEntry {
        name: "recursion",
        title: "DFS by recursion",
        about: "The open calls are the stack. Each cell shows the depth of its call.",
        record: depth::recursion,
    },
    ViewEntry {
        name: "rings",
        title: "Rings and distances",
        about: "A queue finishes one ring before it begins the next.",
        record: rings,
    },
    ViewEntry {
        name: "several_starts",
        title: "Several starts at once",
        about: "One search from three starts. Each cell goes to the nearest.",
        record: several_starts,
    },
    ViewEntry {
        name: "rooms",
        title: "Rooms",
        about: "Each cell as your count_rooms first reads it, coloured by its room.",
        record: rooms::record,
    },
    ViewEntry {
        name: "marking",
        title: "Marking early or late",
        about: "Mark a cell only as it leaves the queue, and we count the pushes.",
        record: marking::record,
    },
    ViewEntry {
        name: "queues",
        title: "Vec against VecDeque",
        about: "Why a Vec is a poor queue. Our code, timed now as the queue doubles.",
        record: queues,
    },
];

fn rings(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let search = Search::run(recorder, "search_order", recorder.map_call("trace_rings"))?;
    let mut film = search.film(&recorder.map, &FilmOptions::plain("Rings", Rule::Oldest));
    if let (Some(steps), Some(last)) = (search.steps(), film.steps.last_mut()) {
        let farthest = film.heat.unwrap_or(0);
        last.caption = format!(
            "The goal is {} away; the last ring is {farthest}.",
            counted(steps, "step")
        );
    }
    // `directions` has a letter for each of the usual four moves, and none for a diagonal.
    let is_straight = |pair: &[Cell]| pair[0].0 == pair[1].0 || pair[0].1 == pair[1].1;
    let mut letters: Option<String> = None;
    if search.cost.is_some() && search.path().windows(2).all(is_straight) {
        let call = Call::new("directions").arg(&search.path().to_vec());
        letters = Some(recorder.call("directions", call)?);
    }
    let notes = move |frame: &Frame| {
        let taken = format!("{}/{}", frame.counts.taken, frame.timeline.open);
        let line = Line::new()
            .stat("taken", taken)
            .stat("ring", notes::number_here(frame));
        let below = match (frame.counts.path, &letters) {
            (0, _) => notes::frontier(frame),
            (cells, Some(letters)) => {
                let letters: String = letters.chars().take((cells - 1).min(64)).collect();
                let cut = if cells > 65 { "…" } else { "" };
                Line::new().muted("route ").plain(&letters).muted(cut)
            }
            (_, None) => notes::moves(frame.path()),
        };
        vec![line.stat("frontier", frame.counts.waiting), below]
    };
    Ok(Box::new(FilmView::new(film, CellText::Numbers, notes)))
}

fn several_starts(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let mut starts = vec![recorder.map.start, recorder.map.goal];
    starts.dedup();
    // The third start is the cell that the first two serve worst.
    let paints = nearest(recorder, &starts)?;
    let farthest = paints.iter().map(|paint| (paint.number, paint.cell)).max();
    starts.extend(
        farthest
            .map(|(_, cell)| cell)
            .filter(|cell| !starts.contains(cell)),
    );
    let paints = nearest(recorder, &starts)?;
    let mut film = Film::new("Several starts", &recorder.map.grid, &starts, None);
    let farthest = paints
        .iter()
        .filter_map(|paint| paint.number)
        .max()
        .unwrap_or(0);
    add_rings(&mut film, paints, &|steps, fresh| match steps {
        0 => "Every start joins the queue before the search begins.".into(),
        _ => format!(
            "Ring {steps}: {}, each claimed by the start that got there first.",
            counted(fresh, "cell")
        ),
    });
    let ending = format!(
        "No cell reached is more than {} from a start.",
        counted(farthest as usize, "step")
    );
    film.end_step(None, ending);
    let notes = |frame: &Frame| {
        let reached = format!("{}/{}", frame.counts.reached, frame.timeline.open);
        vec![
            Line::new()
                .stat("starts", frame.film().starts.len())
                .stat("reached", reached),
            Line::new()
                .muted("Your nearest gives each number, and your distances say whose cell it is."),
        ]
    };
    Ok(Box::new(
        FilmView::new(film, CellText::Numbers, notes).with_pace(4.0),
    ))
}

fn nearest(recorder: &mut Recorder, starts: &[Cell]) -> Result<Vec<Paint>> {
    let call = Call::new("nearest_of")
        .arg(&recorder.map.grid)
        .arg(&starts.to_vec());
    let cells: Vec<(Cell, u32, Option<u32>)> = recorder.call("nearest", call)?;
    let paint = |(cell, steps, group)| Paint {
        group,
        ..numbered(cell, steps)
    };
    let paints: Vec<_> = cells.into_iter().map(paint).collect();
    check_open("nearest", &recorder.map.grid, &paints)?;
    match paints
        .iter()
        .filter(|paint| paint.group.is_none())
        .map(|paint| paint.cell)
        .min()
    {
        Some(cell) => {
            let why = "is not its distance from any start";
            Err(Failure::at("nearest", "gave a number for", cell, why).into())
        }
        None => Ok(paints),
    }
}

fn queues(_studio: &mut Recorder) -> Result<Box<dyn View>> {
    let timings = timing::measure([8_000, 16_000, 32_000], &mut |size| {
        let (mut list, mut queue) = (
            (0..size).collect::<Vec<_>>(),
            (0..size).collect::<VecDeque<_>>(),
        );
        let began = Instant::now();
        while !list.is_empty() {
            black_box(list.remove(0));
        }
        let halfway = Instant::now();
        while black_box(queue.pop_front()).is_some() {}
        Ok((
            (halfway - began).as_secs_f64(),
            halfway.elapsed().as_secs_f64(),
        ))
    })?;
    let mut lines = vec![
        Line::new().muted("Emptying a queue from the front. This is our code, timed just now."),
        Line::new(),
    ];
    lines.extend(timing::chart(["Vec::remove(0)", "VecDeque"], &timings));
    let caption = "remove(0) shifts all the rest: twice the items, four times the moves.".into();
    Ok(Box::new(StaticView { lines, caption }))
}
