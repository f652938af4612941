//! Early against late marking on open floors. The order of the cells is the student's; the pushes
//! of late marking are counted from it, since making millions of them would take too long.

use anyhow::Result;
use mapfile::Options;
use maze::internal::Trace;
use runner::Call;
use std::ops::Range;
use visualizer::{
    CellMap, Line, Recorder, Search, Style, View, Window, beside, grouped, palette, table, widest,
};

const DRAWN: i32 = 7;
const COUNTED: [i32; 3] = [3, DRAWN, 12];
const HEADER: [&str; 4] = ["early", "late, guarded", "late", "your count_reachable"];

/// What the three rules push on one floor.
struct Floor {
    side: i32,
    /// Each cell's ring, and how often late marking with no guard pushes it.
    cells: CellMap<(u32, u64)>,
    early: u64,
    guarded: u64,
    unguarded: u64,
    /// The student's `count_reachable`: its answer, and how many reads it took.
    repaired: (usize, usize),
}

#[derive(Clone, Copy, PartialEq)]
enum MarkWhen {
    Joining,
    Leaving,
}

struct Marking {
    floors: Vec<Floor>,
}

pub fn record(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let floors = COUNTED.iter().map(|&side| count(recorder, side));
    Ok(Box::new(Marking {
        floors: floors.collect::<Result<_>>()?,
    }))
}

fn count(recorder: &mut Recorder, side: i32) -> Result<Floor> {
    let text = format!("{}\n", ".".repeat(side as usize)).repeat(side as usize);
    let map = mapfile::parse(text.as_bytes(), &Options::default())?;
    let call = Call::new("trace_rings")
        .arg(&map.grid)
        .arg(&(map.start, map.goal));
    let trace: Trace = recorder.call("search_order", call)?;
    let search = Search::checked(trace, "search_order", &map)?;
    let call = Call::new("count_reachable").arg(&map.grid).arg(&map.start);
    let (reachable, reads) = recorder.call_with_reads("count_reachable", call)?;
    let mut cells = CellMap::like(&map.grid, (0, 0u64));
    cells.set(map.start, (0, 1));
    let (mut guarded, mut unguarded) = (1, 0u64);
    for (take, offers) in search.takes_with_offers(map.goal) {
        // Every copy of a cell pushes a copy of each neighbour that has not left the queue.
        let copies = cells.get(take.cell).map_or(0, |(_, copies)| copies);
        cells.set(take.cell, (take.cost.unwrap_or(0), copies));
        for &(next, _) in offers {
            let earlier = cells.get(next).map_or(0, |(_, copies)| copies);
            cells.set(next, (0, copies.saturating_add(earlier)));
        }
        guarded += offers.len() as u64;
        unguarded = unguarded.saturating_add(copies);
    }
    let early = search.reached as u64;
    Ok(Floor {
        side,
        cells,
        early,
        guarded,
        unguarded,
        repaired: (reachable, reads.len()),
    })
}

impl Marking {
    fn drawn(&self) -> &Floor {
        &self.floors[1]
    }

    /// The floor up to a ring, each cell showing how often it is pushed.
    fn side(&self, ring: usize, when: MarkWhen) -> Vec<Line> {
        let cells = &self.drawn().cells;
        let most = cells
            .cells()
            .filter_map(|cell| cells.get(cell))
            .map(|it| it.1)
            .max();
        let mut lines = vec![Line::new(); DRAWN as usize];
        let mut total = 0u64;
        for cell in cells.cells() {
            let line = &mut lines[cell.0 as usize];
            match cells.get(cell).filter(|&(own, _)| own as usize <= ring) {
                Some((_, copies)) => {
                    let pushes = if when == MarkWhen::Leaving { copies } else { 1 };
                    let heat = (pushes as f32).ln() / (most.unwrap_or(0).max(2) as f32).ln();
                    line.push(
                        &format!("{pushes:>4}"),
                        Style::on(palette::LIGHT, palette::heat(heat)),
                    );
                    total = total.saturating_add(pushes);
                }
                None => line.push("   .", Style::on(palette::MUTED, palette::FLOOR)),
            }
        }
        let title = match when {
            MarkWhen::Joining => "Mark on joining",
            MarkWhen::Leaving => "Mark on leaving",
        };
        lines.insert(0, Line::new().bold(title));
        lines.push(Line::new().stat("pushes", grouped(total)));
        lines
    }

    /// These columns of the table of all the floors.
    fn table(&self, corner: &str, columns: Range<usize>) -> Vec<Line> {
        let row = |floor: &Floor| {
            let (reachable, reads) = floor.repaired;
            let mut row = Vec::from([floor.early, floor.guarded, floor.unguarded].map(grouped));
            row.push(format!("{reachable} in {} reads", grouped(reads as u64)));
            [&[format!("{0} by {0}", floor.side)], &row[columns.clone()]].concat()
        };
        let header = [&[corner], &HEADER[columns.clone()]].concat();
        table(&header, &self.floors.iter().map(row).collect::<Vec<_>>())
    }
}

impl View for Marking {
    fn last_step(&self) -> usize {
        2 * (DRAWN as usize - 1)
    }

    fn draw(&self, step: usize, window: &Window) -> Vec<Line> {
        let early = self.side(step, MarkWhen::Joining);
        let late = self.side(step, MarkWhen::Leaving);
        let floors = beside(&early, &late, 6);
        let source = Line::new().muted("We count every push ourselves, from your search_order.");
        if window.short {
            let tables = [self.table("pushes", 0..3), self.table("", 3..4)].concat();
            let left = [floors.clone(), vec![Line::new(), source.clone()]].concat();
            let whole = beside(&left, &tables, 4);
            if widest(&whole) <= window.cols {
                return window.centred(whole);
            }
        }
        let fits = widest(&floors) <= window.cols;
        let mut lines = window.centred(if fits { floors } else { [early, late].concat() });
        lines.push(Line::new());
        lines.extend(window.centred(self.table("pushes", 0..4)));
        lines.extend([Line::new(), source]);
        window.wrapped(&lines)
    }

    fn caption(&self, step: usize) -> String {
        let floor = self.drawn();
        match step {
            0 => "Each number is how many times that cell is pushed.".into(),
            _ if step == self.last_step() => {
                format!(
                    "{} pushes against {}, for the same answer.",
                    floor.early,
                    grouped(floor.unguarded)
                )
            }
            _ => format!(
                "Ring {step}: marked late, a cell is pushed by every copy of its neighbours."
            ),
        }
    }

    fn pace(&self) -> f64 {
        2.5
    }
}
