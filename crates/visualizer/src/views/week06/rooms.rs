//! `count_rooms` returns one number, so its film is made of the tiles that it looked at.

use super::depth::first_looks;
use crate::board::Cells;
use crate::film::{Film, Mark, Paint};
use crate::line::{Line, counted, place};
use crate::screening::Screening;
use crate::studio::Studio;
use crate::timeline::Frame;
use crate::view::View;
use anyhow::Result;
use maze::Grid;
use runner::Call;

pub fn record(studio: &mut Studio) -> Result<Box<dyn View>> {
    // Rooms make sense only where every move can be taken back.
    let moves = studio.map.grid.directions();
    let mut both_ways = moves.to_vec();
    let backs = moves.iter().map(|&(down, across)| (-down, -across));
    both_ways.extend(backs.filter(|back| !moves.contains(back)));
    let mut grid = studio.map.grid.clone().with_directions(&both_ways);
    let count = |studio: &mut Studio, grid: &Grid| {
        studio.watch::<usize>("count_rooms", Call::new("count_rooms").arg(grid))
    };
    let (mut rooms, mut looks) = count(studio, &grid)?;
    let mut remark = "";
    if rooms == 1 && grid.rows() >= 3 && grid.cols() >= 3 {
        grid = quartered(&grid);
        (rooms, looks) = count(studio, &grid)?;
        remark = "Your map is 1 room, so we have built two walls across it.";
    }
    let cells = first_looks(&grid, &looks);
    let call = Call::new("rooms_of").arg(&grid).arg(&cells);
    let groups: Vec<u32> = studio.call("search_order", call)?;
    let mut film = Film::new("Rooms", &grid, &[], None);
    film.end_step(None, "No floor has been seen yet.".into());
    let mut met = vec![0];
    for (cell, group) in cells.into_iter().zip(groups) {
        let known = met[met.len() - 1];
        let (cell_name, room) = (place(cell), group as usize + 1);
        film.paint(Paint {
            group: Some(group),
            ..Paint::new(cell, Mark::Reached)
        });
        film.end_step(
            Some(cell),
            match room > known {
                true => {
                    format!("{cell_name} is floor that no search has reached: room {room} begins.")
                }
                false => format!("{cell_name} is joined to room {room}."),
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
            Line::new()
                .figure("rooms met", met)
                .figure("floor seen", seen),
            Line::new().muted(remark),
        ]
    };
    Ok(Box::new(Screening::new(film, Cells::Marks, notes)))
}

/// The map with a wall down its middle and another across.
fn quartered(grid: &Grid) -> Grid {
    let row = |row: i32| {
        let is_cut = move |col: i32| row == grid.rows() / 2 || col == grid.cols() / 2;
        String::from_iter(
            (0..grid.cols()).map(|col| if is_cut(col) { '#' } else { grid[(row, col)] }),
        )
    };
    let rows = Vec::from_iter((0..grid.rows()).map(row));
    Grid::from_rows(&Vec::from_iter(rows.iter().map(String::as_str)))
        .with_directions(grid.directions())
}
