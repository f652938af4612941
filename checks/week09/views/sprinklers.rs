//! Sprinklers. `minutes_to_water` returns only the last minute, so each cell's minute comes from
//! the student's `steps_from`, asked about the map as if its cells were friends.

use anyhow::Result;
use maze::Cell;
use runner::Call;
use visualizer::{
    CellText, Film, Line, Recorder, Timeline, View, Window, add_rings, bar, board, check_open,
    counted, grouped, numbered, palette,
};

struct Lawn {
    timeline: Timeline,
    answer: Option<u32>,
}

pub fn record(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let mut sprinklers = vec![recorder.map.start, recorder.map.goal];
    sprinklers.dedup();
    let grid = recorder.map.grid.clone();
    let call =
        |function, sprinklers: &[Cell]| Call::new(function).arg(&grid).arg(&sprinklers.to_vec());
    let together: Option<u32> =
        recorder.call("minutes_to_water", call("minutes_to_water", &sprinklers))?;
    let alone: Option<u32> = recorder.call(
        "minutes_to_water",
        call("minutes_to_water", &sprinklers[..1]),
    )?;
    let wet: Vec<(Cell, u32)> = recorder.call("steps_from", call("wet_at", &sprinklers))?;
    let last = wet.iter().map(|&(_, minute)| minute).max();
    let paints: Vec<_> = wet
        .into_iter()
        .map(|(cell, minute)| numbered(cell, minute))
        .collect();
    check_open("steps_from", &grid, &paints)?;

    let mut film = Film::new("Sprinklers", &grid, &sprinklers, None);
    add_rings(&mut film, paints, &|minute, fresh| match minute {
        0 => "Minute 0: only the sprinklers' own cells are wet.".into(),
        _ => format!(
            "Minute {minute}: the water reaches {}.",
            counted(fresh, "more cell")
        ),
    });
    // Water is blue, however late it comes.
    film.heat = None;
    let minutes = |count: u32| counted(count as usize, "minute");
    let ending = match (together, alone) {
        (None, _) => "Your minutes_to_water says None: some floor never gets wet.".into(),
        (Some(both), _) if Some(both) != last => {
            format!("Your minutes_to_water says {both}, which your steps_from does not bear out.")
        }
        (Some(both), Some(one)) => format!(
            "All wet in {}. The first sprinkler alone would take {}.",
            minutes(both),
            grouped(one.into())
        ),
        (Some(both), None) => format!(
            "All wet in {}. The first sprinkler alone would never do it.",
            minutes(both)
        ),
    };
    film.end_step(None, ending);

    let timeline = Timeline::new(film);
    Ok(Box::new(Lawn {
        timeline,
        answer: together,
    }))
}

impl View for Lawn {
    fn last_step(&self) -> usize {
        self.timeline.last_step()
    }

    fn draw(&self, step: usize, window: &Window) -> Vec<Line> {
        let frame = self.timeline.at(step);
        let (wet, floor) = (frame.counts.reached, self.timeline.open);
        let answer = if frame.is_last() {
            format!("{:?}", self.answer)
        } else {
            "…".into()
        };
        let progress = bar(wet as f64 / floor as f64, 20, palette::BLUE);
        let notes = vec![
            progress
                .stat("wet", format!("{wet}/{floor}"))
                .stat("minutes_to_water", answer),
            Line::new()
                .muted("Each cell's minute is from your steps_from, with cells for friends."),
        ];
        let cols = board::width(&self.timeline, CellText::Numbers);
        let lawn = |room: &Window| board::draw(&frame, CellText::Numbers, room);
        window.arranged(cols, lawn, notes, |_| Vec::new())
    }

    fn caption(&self, step: usize) -> String {
        self.timeline.at(step).caption().to_string()
    }

    fn pace(&self) -> f64 {
        3.0
    }

    fn timelines(&self) -> &[Timeline] {
        std::slice::from_ref(&self.timeline)
    }
}
