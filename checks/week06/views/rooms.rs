//! `count_rooms` returns one number, so its film is made of the tiles that it read.

use super::reads::first_reads;
use anyhow::Result;
use maze::Grid;
use runner::Call;
use std::collections::HashMap;
use visualizer::{
    CellText, Film, FilmView, Frame, Line, Mark, Paint, Recorder, View, coordinates, counted,
};

pub fn record(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    // Rooms make sense only where every move can be taken back.
    let moves = recorder.map.grid.directions();
    let mut both_ways = moves.to_vec();
    let backs = moves.iter().map(|&(down, across)| (-down, -across));
    both_ways.extend(backs.filter(|back| !moves.contains(back)));
    let mut grid = recorder.map.grid.clone().with_directions(&both_ways);
    let count = |recorder: &mut Recorder, grid: &Grid| {
        recorder.call_with_reads::<usize>("count_rooms", Call::new("count_rooms").arg(grid))
    };
    let (mut rooms, mut reads) = count(recorder, &grid)?;
    let mut remark = "";
    if rooms == 1 && grid.rows() >= 3 && grid.cols() >= 3 {
        grid = quartered(&grid);
        (rooms, reads) = count(recorder, &grid)?;
        remark = "Your map is 1 room, so we have built two walls across it.";
    }
    let cells = first_reads(&grid, &reads);
    let call = Call::new("rooms_of").arg(&grid).arg(&cells);
    let groups = numbered_from_zero(recorder.call("search_order", call)?);
    let mut film = Film::new("Rooms", &grid, &[], None);
    let opening = Some(remark).filter(|it| !it.is_empty());
    film.end_step(
        None,
        opening.unwrap_or("No floor has been seen yet.").into(),
    );
    let mut met = vec![0];
    for (cell, group) in cells.into_iter().zip(groups) {
        let known = met[met.len() - 1];
        let (cell_name, room) = (coordinates(cell), group as usize + 1);
        film.paint(Paint {
            group: Some(group),
            ..Paint::new(cell, Mark::Reached)
        });
        film.end_step(
            Some(cell),
            if room > known {
                format!("{cell_name} is floor that no search has reached: room {room} begins.")
            } else {
                format!("{cell_name} is joined to room {room}.")
            },
        );
        met.push(known.max(room));
    }
    film.end_step(
        None,
        format!("Your count_rooms says {}.", counted(rooms, "room")),
    );
    let notes = move |frame: &Frame| {
        let seen = format!("{}/{}", frame.counts.reached, frame.timeline.open);
        let met = met[frame.step.min(met.len() - 1)];
        vec![
            Line::new().stat("rooms met", met).stat("floor seen", seen),
            Line::new()
                .muted("Your count_rooms reads the cells, and your search_order groups them."),
            Line::new().muted(remark),
        ]
    };
    Ok(Box::new(FilmView::new(film, CellText::Marks, notes)))
}

/// Each label's rank by its first appearance: `[0, 0, 2, 0, 4]` becomes `[0, 0, 1, 0, 2]`.
fn numbered_from_zero(labels: Vec<u32>) -> Vec<u32> {
    let mut ranks = HashMap::new();
    let rank = |label| {
        let next = ranks.len() as u32;
        *ranks.entry(label).or_insert(next)
    };
    labels.into_iter().map(rank).collect()
}

/// The map with a wall down its middle and another across.
fn quartered(grid: &Grid) -> Grid {
    let row = |row: i32| {
        let is_cut = move |col: i32| row == grid.rows() / 2 || col == grid.cols() / 2;
        (0..grid.cols())
            .map(|col| if is_cut(col) { '#' } else { grid[(row, col)] })
            .collect()
    };
    let rows: Vec<_> = (0..grid.rows()).map(row).collect();
    Grid::from_rows(&rows.iter().map(String::as_str).collect::<Vec<_>>())
        .with_directions(grid.directions())
}
