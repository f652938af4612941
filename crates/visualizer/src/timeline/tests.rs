use super::*;
use crate::board::{self, CellText};
use crate::window::Window;
use fastrand::Rng;
use maze::Grid;
use std::collections::HashMap;
use terminal::widest;

fn random_film(rng: &mut Rng) -> Film {
    let (rows, cols) = (rng.i32(1..30), rng.i32(1..30));
    let row = |_| {
        (0..cols)
            .flat_map(|_| rng.choice(['.', '.', '#', '~']))
            .collect::<String>()
    };
    let map: Vec<_> = (0..rows).map(row).collect();
    let grid = Grid::from_rows(&map.iter().map(String::as_str).collect::<Vec<_>>());
    let mut film = Film::new("", &grid, &[(0, 0)], Some((rows - 1, cols - 1)));
    film.rule = Some(Rule::Oldest);
    film.heat = rng.bool().then_some(50);
    let mut waiting = Vec::new();
    for _ in 0..rng.usize(0..120) {
        let cell = (rng.i32(0..rows), rng.i32(0..cols));
        let mark = [Mark::Reached, Mark::Trail, Mark::Path][rng.usize(0..3)];
        let number = rng.bool().then(|| rng.u32(..) >> rng.u32(0..32));
        match rng.u8(0..4) {
            0 => waiting.push(film.join(cell, number.map(|it| f64::from(it) / 2.0))),
            1 if !waiting.is_empty() => film.leave(waiting.remove(rng.usize(..waiting.len()))),
            2 => film.paint(Paint {
                number,
                ..Paint::new(cell, mark)
            }),
            _ => film.end_step(Some(cell), String::new()),
        }
    }
    film.end_step(None, String::new());
    film
}

#[test]
fn any_step_is_what_replaying_its_changes_gives() {
    for seed in 0..40 {
        let timeline = Timeline::new(random_film(&mut Rng::with_seed(seed)));
        for (step, &Step { end, .. }) in timeline.film.steps.iter().enumerate() {
            let (mut marks, mut entries) = (HashMap::new(), Vec::new());
            for &change in &timeline.film.changes[..end] {
                match change {
                    Change::Join { cell, .. } => {
                        marks.insert(cell, Mark::Waiting);
                        entries.push(Some(cell));
                    }
                    Change::Leave { entry } => entries[entry as usize] = None,
                    Change::Paint(paint) => drop(marks.insert(paint.cell, paint.mark)),
                }
            }
            let frame = timeline.at(step);
            let frontier = frame.frontier().into_iter().map(|entry| entry.cell);
            assert!(frontier.eq(entries.into_iter().flatten()), "seed {seed}");
            assert_eq!(frame.counts.reached, marks.len(), "seed {seed}");
            for cell in timeline.tiles.cells() {
                let shown = frame.paint(cell).map(|paint| paint.mark);
                assert_eq!(shown, marks.get(&cell).copied(), "seed {seed}");
            }
        }
    }
}

#[test]
fn any_step_fits_any_window() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let timeline = Timeline::new(random_film(rng));
        let window = Window {
            zoomed: rng.bool(),
            page: rng.usize(0..2) * 74,
            cursor: (rng.u8(0..4) == 0).then_some((0, 0)),
            ..Window::new(rng.usize(12..100), rng.usize(1..40), rng.bool())
        };
        let cells = if rng.bool() {
            CellText::Marks
        } else {
            CellText::Numbers
        };
        let lines = board::draw(&timeline.at(rng.usize(0..40)), cells, &window);
        assert!((1..=window.rows).contains(&lines.len()), "seed {seed}");
        assert!(widest(&lines) <= window.cols, "seed {seed}");
        assert!(
            lines.iter().all(|line| line.width() == widest(&lines)),
            "seed {seed}"
        );
    }
}
