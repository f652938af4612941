//! Depth first, two ways: with a stack, and by recursion.

use super::reads::{CLOCKWISE, first_reads, infer_trace};
use anyhow::Result;
use mapfile::Map;
use maze::Cell;
use maze::internal::GridRead;
use visualizer::{
    CellMap, CellText, Failure, Film, FilmOptions, FilmView, Frame, Line, Mark, Paint, Recorder,
    Rule, Search, View, bar, check_path, coordinates, counted, draw_path, notes, palette,
};

pub fn stack(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let (path, reads): (Option<Vec<Cell>>, _) =
        recorder.call_with_reads("dfs", recorder.map_call("dfs"))?;
    let mut map = recorder.map.clone();
    map.grid = map.grid.with_directions(&CLOCKWISE);
    if let Some(path) = &path {
        check_path("dfs", &map, &CLOCKWISE, path)?;
    }
    let path = path.unwrap_or_default();
    let Some(trace) = infer_trace(&map, &reads, &path) else {
        let film = bare_reads(&map, &reads, &path);
        let notes = |frame: &Frame| {
            let read = format!("{}/{}", frame.counts.reached, frame.timeline.open);
            vec![
                Line::new()
                    .stat("cells read", read)
                    .stat("path", notes::path_cells(frame)),
            ]
        };
        return Ok(Box::new(FilmView::new(film, CellText::Marks, notes)));
    };
    let options = FilmOptions::plain("DFS", Rule::Newest);
    let film = Search::checked(trace, "dfs", &map)?.film(&map, &options);
    let notes = |frame: &Frame| {
        let source = Line::new().muted("We work out the stack from the cells that your dfs reads.");
        [notes::searching(frame), vec![source]].concat()
    };
    Ok(Box::new(FilmView::new(film, CellText::Marks, notes)))
}

/// For code whose stack cannot be inferred: its reads alone, and then its path.
fn bare_reads(map: &Map, reads: &[GridRead], path: &[Cell]) -> Film {
    let mut film = Film::of_map("DFS", map);
    film.end_step(
        None,
        "Your stack cannot be seen from outside, so these are your reads.".into(),
    );
    for cell in first_reads(&map.grid, reads) {
        film.paint(Paint::new(cell, Mark::Reached));
        film.end_step(
            Some(cell),
            format!("Your code reads {} for the first time.", coordinates(cell)),
        );
    }
    draw_path(&mut film, path, &|_| None);
    film.end_step(
        None,
        match path.len() {
            0 => "No route: your dfs returned None.".into(),
            cells => format!("The path has {}.", counted(cells, "cell")),
        },
    );
    film
}

pub fn recursion(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let search = Search::run(
        recorder,
        "dfs_recursive",
        recorder.map_call("trace_recursion"),
    )?;
    let mut film = Film::of_map("Recursion", &recorder.map);
    film.end_step(None, "No call has been made yet.".into());
    // The open calls, each with its entry in the film's frontier and its caller.
    let mut calls: Vec<(u32, Paint)> = Vec::new();
    for take in search.takes() {
        if take.from.is_some() != (take.cell != recorder.map.start)
            || !return_to(&mut film, &mut calls, take.from)
        {
            let why = "has a parent that was not an open call";
            return Err(Failure::at("dfs_recursive", "entered", take.cell, why).into());
        }
        let depth = calls.len() as u32 + 1;
        let open = Paint {
            number: Some(depth),
            from: take.from,
            ..Paint::new(take.cell, Mark::Trail)
        };
        calls.push((film.join(take.cell, None), open));
        film.paint(open);
        let why = match take.from {
            _ if take.cell == recorder.map.goal => "it is the goal, so every call returns".into(),
            Some(from) => format!("the first new neighbour of {}", coordinates(from)),
            None => "the start".into(),
        };
        film.end_step(
            Some(take.cell),
            format!("Call {depth} enters {}: {why}.", coordinates(take.cell)),
        );
    }
    if search.cost.is_none() {
        return_to(&mut film, &mut calls, None);
    }
    let mut depths = CellMap::like(&recorder.map.grid, None);
    calls
        .iter()
        .for_each(|(_, open)| depths.set(open.cell, open.number));
    draw_path(&mut film, search.path(), &|cell| depths.get(cell).flatten());
    film.end_step(None, search.summary(&recorder.map));
    let notes = |frame: &Frame| {
        let (depth, deepest) = (frame.counts.waiting, frame.timeline.largest);
        let entered = format!("{}/{}", frame.counts.taken, frame.timeline.open);
        let line = Line::new()
            .stat("entered", entered)
            .stat("deepest", deepest);
        let stack = bar(depth as f64 / deepest.max(1) as f64, 40, palette::MAGENTA);
        let depth = Line::new().stat("call depth", format!("{depth:<4} "));
        vec![
            line.stat("path", notes::path_cells(frame)),
            depth.then(&stack),
        ]
    };
    Ok(Box::new(
        FilmView::new(film, CellText::Numbers, notes).with_pace(10.0),
    ))
}

/// Returns from calls, a step each, until `caller` is on top. False if it never is.
fn return_to(film: &mut Film, calls: &mut Vec<(u32, Paint)>, caller: Option<Cell>) -> bool {
    while let Some((entry, open)) = calls.pop_if(|(_, open)| Some(open.cell) != caller) {
        film.leave(entry);
        film.paint(Paint {
            mark: Mark::Reached,
            number: None,
            ..open
        });
        let caption = format!(
            "{} has no new neighbour, so its call returns.",
            coordinates(open.cell)
        );
        film.end_step(open.from, caption);
    }
    calls.is_empty() == caller.is_none()
}
