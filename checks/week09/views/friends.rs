//! Friends in rings. The lines are from `build_graph`, and each person's ring from `steps_from`.

use super::canvas::{Canvas, track};
use super::{call_puzzle, with_notes, wrong_answer};
use anyhow::Result;
use maze::Cell;
use runner::Call;
use std::collections::BTreeMap;
use visualizer::{Line, Recorder, Style, View, Window, counted, palette};

const HOST: &str = "Ana";
const LONER: &str = "Fay";

#[rustfmt::skip]
const PAIRS: [(&str, &str); 13] = [
    ("Ana", "Ben"), ("Ana", "Chen"), ("Ben", "Dev"), ("Dev", "Eli"), ("Ana", "Gus"),
    ("Chen", "Hana"), ("Chen", "Ivo"), ("Hana", "Lena"), ("Ivo", "Lena"), ("Gus", "Kit"),
    ("Ben", "Jo"), ("Jo", "Max"), ("Chen", "Gus"),
];

/// Where round their ring each person sits, in degrees clockwise from the right.
#[rustfmt::skip]
const ANGLES: [(&str, f64); 12] = [
    ("Ana", 0.0), ("Ben", 0.0), ("Chen", 180.0), ("Dev", -40.0), ("Eli", -44.0), ("Gus", 90.0),
    ("Hana", 225.0), ("Ivo", 180.0), ("Jo", 30.0), ("Kit", 65.0), ("Lena", 235.0), ("Max", 0.0),
];

/// The middle of the picture, and of a flatter one for a short window.
const MIDDLE: Cell = (7, 36);
const FLAT_MIDDLE: Cell = (5, 36);

struct Rings {
    knows: BTreeMap<String, Vec<String>>,
    /// Those reached, nearest first, with their steps.
    reached: Vec<(u32, String)>,
}

pub fn record(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let call = Call::new("build_graph").arg(&PAIRS.to_vec());
    let source = format!("build_graph(&{PAIRS:?})");
    let mut knows: BTreeMap<String, Vec<String>> = call_puzzle(recorder, &source, call)?;
    let is_known = |name: &String| ANGLES.iter().any(|position| position.0 == name);
    if let Some(name) = knows
        .keys()
        .chain(knows.values().flatten())
        .find(|it| !is_known(it))
    {
        let problem = format!("It listed {name:?}, who is in none of the pairs.");
        return Err(wrong_answer(&source, problem).into());
    }
    knows.insert(LONER.to_string(), Vec::new());
    let call = Call::new("steps_from").arg(&knows).arg(&HOST);
    let source = format!("steps_from(&build_graph(&{PAIRS:?}), {HOST:?})");
    let steps: BTreeMap<String, u32> = call_puzzle(recorder, &source, call)?;
    if let Some(name) = steps.keys().find(|name| !is_known(name)) {
        let problem = format!("It gave a number for {name:?}, who cannot be reached.");
        return Err(wrong_answer(&source, problem).into());
    }
    let mut reached: Vec<_> = steps
        .into_iter()
        .map(|(name, steps)| (steps, name))
        .collect();
    reached.sort();
    Ok(Box::new(Rings { knows, reached }))
}

impl Rings {
    fn farthest(&self) -> u32 {
        self.reached.last().map_or(0, |last| last.0)
    }

    fn are_friends(&self, one: &str, other: &String) -> bool {
        self.knows
            .get(one)
            .is_some_and(|friends| friends.contains(other))
    }

    /// The rows and columns from one ring to the next.
    fn spacing(&self, middle: Cell) -> (f64, f64) {
        let part = |half: i32| (f64::from(half) + 0.5) / (f64::from(self.farthest()) + 0.5);
        (part(middle.0), part(middle.1))
    }

    fn point(&self, middle: Cell, ring: u32, degrees: f64) -> Cell {
        let ((down, across), spacing) = (degrees.to_radians().sin_cos(), self.spacing(middle));
        let out = |part: f64| (part * f64::from(ring)).round() as i32;
        (
            middle.0 + out(down * spacing.0),
            middle.1 + out(across * spacing.1),
        )
    }

    /// A ring is a band of colour, or else a circle of dots.
    fn draw_ring(&self, canvas: &mut Canvas, middle: Cell, ring: u32, color: bool) {
        if !color {
            for degrees in (0..360).step_by(30 / ring.clamp(1, 3) as usize) {
                canvas.put(
                    self.point(middle, ring, f64::from(degrees)),
                    "·",
                    Style::PLAIN,
                );
            }
            return;
        }
        let (band, spacing) = (
            palette::FLOOR.mixed(colour(ring.max(1)), 0.3),
            self.spacing(middle),
        );
        for (row, col) in
            (0..=2 * middle.0).flat_map(|row| (0..=2 * middle.1).map(move |col| (row, col)))
        {
            let out = (f64::from(row - middle.0) / spacing.0)
                .hypot(f64::from(col - middle.1) / spacing.1);
            if out.round() == f64::from(ring) {
                canvas.put((row, col), " ", Style::on(palette::LIGHT, band));
            }
        }
    }
}

fn colour(ring: u32) -> palette::Color {
    match ring {
        0 => palette::START,
        _ => palette::group(ring - 1),
    }
}

impl View for Rings {
    fn last_step(&self) -> usize {
        self.reached.len()
    }

    fn draw(&self, step: usize, window: &Window) -> Vec<Line> {
        let middle = if window.short { FLAT_MIDDLE } else { MIDDLE };
        let mut canvas = Canvas::new(2 * middle.0 + 1, 2 * middle.1 + 1);
        let shown = &self.reached[..self.reached.len().min(step + 1)];
        let position = |(ring, name): &(u32, String)| {
            let position = ANGLES.iter().find(|position| position.0 == name);
            self.point(middle, *ring, position.map_or(0.0, |position| position.1))
        };
        let mut counts = Line::new();
        for ring in shown.chunk_by(|a, b| a.0 == b.0) {
            let number = ring[0].0;
            self.draw_ring(&mut canvas, middle, number, window.color);
            counts = counts.stat(&format!("ring {number}:"), ring.len());
        }
        for (index, person) in shown.iter().enumerate() {
            let style = if index == step {
                Style::colored(palette::CURRENT)
            } else {
                Style::colored(palette::LIGHT)
            };
            for friend in shown[..index]
                .iter()
                .filter(|it| self.are_friends(&it.1, &person.1))
            {
                let (from, to) = (position(friend), position(person));
                for (cell, [symbol, _]) in track(&[from, (to.0, from.1), to]) {
                    canvas.put(cell, &symbol.to_string(), style);
                }
            }
        }
        for (index, person @ (ring, name)) in shown.iter().enumerate() {
            let tile = if index == step {
                palette::CURRENT
            } else {
                colour(*ring)
            };
            let text = if index == step && !window.color {
                format!("[{name} {ring}]")
            } else {
                format!(" {name} {ring} ")
            };
            canvas.centre(
                position(person),
                &text,
                Style::on(palette::text_on(tile), tile).bold(),
            );
        }
        let unmet = self
            .knows
            .keys()
            .filter(|&name| shown.iter().all(|it| it.1 != *name));
        let unmet = unmet.map(String::as_str).collect::<Vec<_>>().join(" ");
        let label = if step == self.last_step() {
            "out of reach "
        } else {
            "not yet met "
        };
        let reached = format!("{}/{}", shown.len(), self.knows.len());
        let notes = vec![
            Line::new()
                .stat("reached", reached)
                .plain("   ")
                .then(&counts),
            Line::new().muted(label).plain(&unmet),
        ];
        with_notes(canvas.lines, notes, window)
    }

    fn caption(&self, step: usize) -> String {
        let Some((ring, name)) = self.reached.get(step) else {
            let farthest = counted(self.farthest() as usize, "step");
            return format!(
                "The last ring is {farthest} from {HOST}. No chain of friends leads to {LONER}."
            );
        };
        let inner = |it: &&(u32, String)| {
            ring.checked_sub(1) == Some(it.0) && self.are_friends(&it.1, name)
        };
        match self.reached.iter().find(inner) {
            _ if *ring == 0 => format!("{name} is in the middle, 0 steps away."),
            Some((inner, friend)) => format!(
                "{name} knows {friend}, who is {} away, so {name} is in ring {ring}.",
                counted(*inner as usize, "step")
            ),
            None => format!("Your steps_from puts {name} in ring {ring}."),
        }
    }

    fn pace(&self) -> f64 {
        1.2
    }
}
