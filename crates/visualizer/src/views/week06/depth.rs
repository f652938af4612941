//! Depth first, two ways: with a stack, and by recursion.

use crate::board::Cells;
use crate::failure::Failure;
use crate::film::{Film, Mark, Paint, Rule};
use crate::line::{Line, bar, counted, place};
use crate::notes;
use crate::palette;
use crate::screening::Screening;
use crate::search::{Search, Telling, check_path, draw_path, is_open};
use crate::studio::Studio;
use crate::table::Table;
use crate::timeline::Frame;
use crate::view::View;
use anyhow::Result;
use harness::{Take, Trace};
use mapfile::Map;
use maze::{Cell, Grid};
use runner::Look;

/// `dfs` keeps to these, whatever the map's moves.
const CLOCKWISE: [Cell; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

pub fn stack(studio: &mut Studio) -> Result<Box<dyn View>> {
    let (path, looks): (Option<Vec<Cell>>, _) = studio.watch("dfs", studio.across("dfs"))?;
    let mut map = studio.map.clone();
    map.grid = map.grid.with_directions(&CLOCKWISE);
    if let Some(path) = &path {
        check_path("dfs", &map, &CLOCKWISE, path)?;
    }
    let path = path.unwrap_or_default();
    let film = match explain(&map, &looks, &path) {
        Some(trace) => {
            Search::checked(trace, "dfs", &map)?.film(&map, &Telling::plain("DFS", Rule::Newest))
        }
        None => bare_reads(&map, &looks, &path),
    };
    Ok(Box::new(Screening::new(
        film,
        Cells::Marks,
        notes::searching,
    )))
}

/// The open cells that a call looked at, each at its first look.
pub fn first_looks(grid: &Grid, looks: &[Look]) -> Vec<Cell> {
    let mut seen = Table::like(grid, false);
    let mut cells = Vec::new();
    for &look in looks {
        if let Look::Tile(cell) = look
            && is_open(grid, cell)
            && seen.get(cell) == Some(false)
        {
            seen.set(cell, true);
            cells.push(cell);
        }
    }
    cells
}

/// `dfs` returns only a path, so its pushes are read from the tiles that it looked at: a cell is
/// pushed when it is looked at from next door. `None` if that story does not end in their path.
fn explain(map: &Map, looks: &[Look], path: &[Cell]) -> Option<Trace> {
    let mut trace = Trace {
        takes: Vec::new(),
        offers: Vec::new(),
        path: path.to_vec(),
    };
    let mut pushed_by = Table::like(&map.grid, None);
    pushed_by.set(map.start, Some(map.start));
    let mut pile = vec![map.start];
    let mut looks = looks.iter();
    while let Some(cell) = pile.pop() {
        let around = CLOCKWISE.map(|(down, across)| (cell.0 + down, cell.1 + across));
        let is_due = |next: &Cell| is_open(&map.grid, *next) && pushed_by.get(*next) == Some(None);
        let mut due = Vec::from_iter(
            around
                .into_iter()
                .filter(is_due)
                .filter(|_| cell != map.goal),
        );
        let from = pushed_by.get(cell)?.filter(|_| cell != map.start);
        trace.takes.push(Take {
            cell,
            from,
            cost: None,
            offers: due.len(),
        });
        while !due.is_empty() {
            let Look::Tile(read) = *looks.next()? else {
                continue;
            };
            if let Some(index) = due.iter().position(|&next| next == read) {
                pile.push(due.remove(index));
                pushed_by.set(read, Some(cell));
                trace.offers.push((read, 1));
            }
        }
        if cell == map.goal {
            let agrees = path
                .windows(2)
                .all(|pair| pushed_by.get(pair[1]) == Some(Some(pair[0])));
            return agrees.then_some(trace);
        }
    }
    Some(trace)
}

/// For code whose looks do not give its stack away: the looks alone, and then its path.
fn bare_reads(map: &Map, looks: &[Look], path: &[Cell]) -> Film {
    let mut film = Film::across("DFS", map);
    film.end_step(
        None,
        "Your stack cannot be seen from outside, so these are your reads.".into(),
    );
    for cell in first_looks(&map.grid, looks) {
        film.paint(Paint::new(cell, Mark::Reached));
        film.end_step(
            Some(cell),
            format!("Your code reads {} for the first time.", place(cell)),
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

pub fn recursion(studio: &mut Studio) -> Result<Box<dyn View>> {
    let search = Search::run(studio, "dfs_recursive", studio.across("trace_recursion"))?;
    let mut film = Film::across("Recursion", &studio.map);
    film.end_step(None, "No call has been made yet.".into());
    // The open calls, each with its entry in the film's frontier and its caller.
    let mut calls: Vec<(u32, Paint)> = Vec::new();
    for take in search.takes() {
        if take.from.is_some() != (take.cell != studio.map.start)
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
            _ if take.cell == studio.map.goal => "it is the goal, so every call returns".into(),
            Some(from) => format!("the first new neighbour of {}", place(from)),
            None => "the start".into(),
        };
        film.end_step(
            Some(take.cell),
            format!("Call {depth} enters {}: {why}.", place(take.cell)),
        );
    }
    if search.cost.is_none() {
        return_to(&mut film, &mut calls, None);
    }
    let mut depths = Table::like(&studio.map.grid, None);
    calls
        .iter()
        .for_each(|(_, open)| depths.set(open.cell, open.number));
    draw_path(&mut film, search.path(), &|cell| depths.get(cell).flatten());
    film.end_step(None, search.summary(&studio.map));
    let notes = |frame: &Frame| {
        let (depth, deepest) = (frame.counts.waiting, frame.timeline.largest);
        let entered = format!("{}/{}", frame.counts.taken, frame.timeline.open);
        let line = Line::new()
            .figure("entered", entered)
            .figure("deepest", deepest);
        let stack = bar(depth as f64 / deepest.max(1) as f64, 40, palette::MAGENTA);
        let depth = Line::new().figure("call depth", format!("{depth:<4} "));
        vec![
            line.figure("path", notes::path_cells(frame)),
            depth.then(&stack),
        ]
    };
    Ok(Box::new(
        Screening::new(film, Cells::Numbers, notes).paced(10.0),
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
            place(open.cell)
        );
        film.end_step(open.from, caption);
    }
    calls.is_empty() == caller.is_none()
}
