//! The two views of `cost_map`: every square's price, and what a budget buys.

use crate::board::Cells;
use crate::film::{Film, Paint};
use crate::line::{Line, bar, counted, place};
use crate::palette;
use crate::screening::Screening;
use crate::spread::{check_open, numbered, spread};
use crate::studio::Studio;
use crate::table::Table;
use crate::timeline::Frame;
use crate::view::View;
use anyhow::Result;
use maze::Cell;
use runner::Call;

/// The budget rises in at most this many steps.
const MOST_BUDGETS: u32 = 60;

/// The student's cost for every square that can be reached from the start.
pub fn cost_map(studio: &mut Studio) -> Result<Vec<Paint>> {
    let call = Call::new("cost_map")
        .arg(&studio.map.grid)
        .arg(&vec![studio.map.start]);
    let costs: Vec<(Cell, u32)> = studio.call("cost_map", call)?;
    let paints = Vec::from_iter(costs.into_iter().map(|(cell, cost)| numbered(cell, cost)));
    check_open("cost_map", &studio.map.grid, &paints)?;
    Ok(paints)
}

pub fn every_square(studio: &mut Studio) -> Result<Box<dyn View>> {
    let paints = cost_map(studio)?;
    let dearest = paints
        .iter()
        .map(|paint| (paint.number.unwrap_or(0), paint.cell))
        .max();
    let mut film = Film::new(
        "Every square priced",
        &studio.map.grid,
        &[studio.map.start],
        None,
    );
    let priced = counted(paints.len(), "square");
    spread(&mut film, paints, &|cost, fresh| {
        format!(
            "At {cost}: {}. Nothing cheaper is left to find.",
            counted(fresh, "new square")
        )
    });
    if let Some((cost, cell)) = dearest {
        film.end_step(
            None,
            format!(
                "{priced} priced. The dearest costs {cost}, at {}.",
                place(cell)
            ),
        );
    }
    let notes = |frame: &Frame| {
        vec![Line::new().figure(
            "priced",
            format!("{}/{}", frame.counts.taken, frame.timeline.open),
        )]
    };
    Ok(Box::new(
        Screening::new(film, Cells::Numbers, notes).paced(6.0),
    ))
}

pub fn budget(studio: &mut Studio) -> Result<Box<dyn View>> {
    let mut costs = Table::like(&studio.map.grid, 0);
    let mut dearest = 0;
    for paint in cost_map(studio)? {
        costs.set(paint.cell, paint.number.unwrap_or(0));
        dearest = dearest.max(paint.number.unwrap_or(0));
    }
    let top = dearest
        .max(1)
        .checked_next_multiple_of(10)
        .unwrap_or(u32::MAX);
    let mut budgets = Vec::from_iter((0..top).step_by(top.div_ceil(MOST_BUDGETS) as usize));
    budgets.push(top);
    let call = Call::new("budgets")
        .arg(&studio.map.grid)
        .arg(&studio.map.start)
        .arg(&budgets);
    let bought: Vec<(usize, Vec<Cell>)> = studio.call("within_budget", call)?;
    let mut film = Film::new(
        "A rising budget",
        &studio.map.grid,
        &[studio.map.start],
        None,
    );
    film.heat = Some(dearest);
    let mut figures = Vec::new();
    for (budget, (count, fresh)) in budgets.into_iter().zip(bought) {
        let paint = |&cell: &Cell| numbered(cell, costs.get(cell).unwrap_or(0));
        let paints = Vec::from_iter(fresh.iter().map(paint));
        check_open("within_budget", &studio.map.grid, &paints)?;
        paints.into_iter().for_each(|paint| film.paint(paint));
        let reach = counted(count, "square");
        film.end_step(
            None,
            format!("A budget of {budget} reaches {reach}: {} new.", fresh.len()),
        );
        figures.push((budget, count));
    }
    let notes = move |frame: &Frame| {
        let (budget, count) = figures.get(frame.step).copied().unwrap_or((0, 0));
        let share = count as f64 / frame.timeline.open as f64;
        let line = Line::new()
            .figure("budget", budget)
            .figure("squares", format!("{count}/{}", frame.timeline.open))
            .figure("of the map", format!("{:.0}%", share * 100.0));
        vec![line, bar(share, 48, palette::GREEN)]
    };
    Ok(Box::new(
        Screening::new(film, Cells::Numbers, notes).paced(6.0),
    ))
}
