//! The two views of `cost_map`: every square's price, and what a budget buys.

use anyhow::Result;
use maze::Cell;
use runner::Call;
use visualizer::{
    CellMap, CellText, Film, FilmView, Frame, Line, Paint, Recorder, View, add_rings, bar,
    check_open, coordinates, counted, numbered, palette,
};

/// The budget rises in at most this many steps.
const MOST_BUDGETS: u32 = 60;

/// The student's cost for every square that can be reached from the start.
pub fn cost_map(recorder: &mut Recorder) -> Result<Vec<Paint>> {
    let call = Call::new("cost_map")
        .arg(&recorder.map.grid)
        .arg(&vec![recorder.map.start]);
    let costs: Vec<(Cell, u32)> = recorder.call("cost_map", call)?;
    let paints: Vec<_> = costs
        .into_iter()
        .map(|(cell, cost)| numbered(cell, cost))
        .collect();
    check_open("cost_map", &recorder.map.grid, &paints)?;
    Ok(paints)
}

pub fn every_square(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let paints = cost_map(recorder)?;
    let highest = paints
        .iter()
        .map(|paint| (paint.number.unwrap_or(0), paint.cell))
        .max();
    let mut film = Film::new(
        "Every square priced",
        &recorder.map.grid,
        &[recorder.map.start],
        None,
    );
    let priced = counted(paints.len(), "square");
    add_rings(&mut film, paints, &|cost, fresh| {
        format!(
            "At {cost}: {}. Nothing cheaper is left to find.",
            counted(fresh, "new square")
        )
    });
    if let Some((cost, cell)) = highest {
        film.end_step(
            None,
            format!(
                "{priced} priced. The dearest costs {cost}, at {}.",
                coordinates(cell)
            ),
        );
    }
    let notes = |frame: &Frame| {
        vec![Line::new().stat(
            "priced",
            format!("{}/{}", frame.counts.taken, frame.timeline.open),
        )]
    };
    Ok(Box::new(
        FilmView::new(film, CellText::Numbers, notes).with_pace(6.0),
    ))
}

pub fn budget(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let mut costs = CellMap::like(&recorder.map.grid, 0);
    let mut highest = 0;
    for paint in cost_map(recorder)? {
        costs.set(paint.cell, paint.number.unwrap_or(0));
        highest = highest.max(paint.number.unwrap_or(0));
    }
    let top = highest
        .max(1)
        .checked_next_multiple_of(10)
        .unwrap_or(u32::MAX);
    let mut budgets: Vec<_> = (0..top)
        .step_by(top.div_ceil(MOST_BUDGETS) as usize)
        .collect();
    budgets.push(top);
    let call = Call::new("budgets")
        .arg(&recorder.map.grid)
        .arg(&recorder.map.start)
        .arg(&budgets);
    let bought: Vec<(usize, Vec<Cell>)> = recorder.call("within_budget", call)?;
    let mut film = Film::new(
        "A rising budget",
        &recorder.map.grid,
        &[recorder.map.start],
        None,
    );
    film.heat = Some(highest);
    let mut stats = Vec::new();
    for (budget, (count, fresh)) in budgets.into_iter().zip(bought) {
        let paint = |&cell: &Cell| numbered(cell, costs.get(cell).unwrap_or(0));
        let paints: Vec<_> = fresh.iter().map(paint).collect();
        check_open("within_budget", &recorder.map.grid, &paints)?;
        paints.into_iter().for_each(|paint| film.paint(paint));
        let reach = counted(count, "square");
        film.end_step(
            None,
            format!("A budget of {budget} reaches {reach}: {} new.", fresh.len()),
        );
        stats.push((budget, count));
    }
    let notes = move |frame: &Frame| {
        let (budget, count) = stats.get(frame.step).copied().unwrap_or((0, 0));
        let share = count as f64 / frame.timeline.open as f64;
        let line = Line::new()
            .stat("budget", budget)
            .stat("squares", format!("{count}/{}", frame.timeline.open))
            .stat("of the map", format!("{:.0}%", share * 100.0));
        vec![line, bar(share, 48, palette::GREEN)]
    };
    Ok(Box::new(
        FilmView::new(film, CellText::Numbers, notes).with_pace(6.0),
    ))
}
