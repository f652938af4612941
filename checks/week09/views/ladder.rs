//! The chain that `word_ladder` returned, a rung at a time.

use super::canvas::Canvas;
use super::{call_puzzle, checked_route, with_notes};
use anyhow::Result;
use runner::Call;
use visualizer::palette::{DARK, LIGHT};
use visualizer::{Line, Recorder, Style, View, Window, counted, palette};

const WORDS: [&str; 8] = [
    "cold", "cord", "card", "ward", "warm", "word", "worm", "bold",
];
const FROM: &str = "cold";
const TO: &str = "warm";

const TILE_WIDTH: i32 = 6;
const RIGHT_RAIL: i32 = TILE_WIDTH * FROM.len() as i32 + 2;
const LIST_COLUMN: i32 = RIGHT_RAIL + 16;

struct Ladder(Vec<String>);

pub fn record(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let source = format!("word_ladder(&{WORDS:?}, {FROM:?}, {TO:?})");
    let call = Call::new("word_ladder")
        .arg(&WORDS.to_vec())
        .arg(&FROM)
        .arg(&TO);
    let chain = call_puzzle(recorder, &source, call)?;
    let is_rung = |before: &String, word: &String| {
        WORDS.contains(&word.as_str()) && changes(before, word).len() == 1
    };
    let chain = checked_route(
        &source,
        chain,
        (FROM.to_string(), &|word| word == TO),
        &is_rung,
    )?;
    Ok(Box::new(Ladder(chain)))
}

/// Each position where two words differ, with the old letter and the new.
fn changes(before: &str, after: &str) -> Vec<(usize, (char, char))> {
    let letters = before.chars().zip(after.chars()).enumerate();
    letters.filter(|(_, (old, new))| old != new).collect()
}

impl Ladder {
    fn change(&self, rung: usize) -> Option<(usize, (char, char))> {
        changes(&self.0[rung.checked_sub(1)?], &self.0[rung]).pop()
    }

    fn draw_word(&self, canvas: &mut Canvas, row: i32, rung: usize, color: bool) {
        let change = self.change(rung);
        for (index, letter) in self.0[rung].chars().enumerate() {
            let (text, style) = if change.is_none_or(|change| change.0 != index) {
                (format!("  {letter}  "), Style::on(LIGHT, palette::REACHED))
            } else if color {
                (format!("  {letter}  "), Style::on(DARK, palette::WAITING))
            } else {
                (format!(" [{letter}] "), Style::PLAIN)
            };
            canvas.put((row, 2 + index as i32 * TILE_WIDTH), &text, style.bold());
        }
        let note = match change {
            Some((_, (old, new))) => Line::new()
                .muted(&format!("{old} → "))
                .colored(&new.to_string(), palette::AMBER),
            None => Line::new().muted("start"),
        };
        canvas.put_line((row, RIGHT_RAIL + 3), &note);
    }
}

impl View for Ladder {
    fn last_step(&self) -> usize {
        self.0.len()
    }

    fn draw(&self, step: usize, window: &Window) -> Vec<Line> {
        let rungs = self.0.len() as i32;
        let height = (2 * rungs + 1).max(WORDS.len() as i32 + 2);
        let mut canvas = Canvas::new(height, LIST_COLUMN + 10);
        for row in 0..=2 * rungs {
            let (left, fill, right) = if row % 2 == 0 {
                ("╟", "─", "╢")
            } else {
                ("║", " ", "║")
            };
            let text = format!("{left}{}{right}", fill.repeat(RIGHT_RAIL as usize - 1));
            canvas.put((row, 0), &text, Style::MUTED);
        }
        let climbed = &self.0[..self.0.len().min(step + 1)];
        for rung in 0..climbed.len() {
            let row = 2 * rung as i32 + 1;
            self.draw_word(&mut canvas, row, rung, window.color);
            if let Some((index, _)) = self.change(rung) {
                let arrow = (row - 1, 4 + index as i32 * TILE_WIDTH);
                canvas.put(arrow, "▼", Style::colored(palette::AMBER));
            }
        }
        canvas.put((0, LIST_COLUMN), "the words", Style::MUTED);
        for (row, word) in (2..).zip(WORDS) {
            let line = if climbed.iter().any(|used| used == word) {
                Line::new().colored("✓ ", palette::GREEN).bold(word)
            } else {
                Line::new().plain("  ").muted(word)
            };
            canvas.put_line((row, LIST_COLUMN), &line);
        }
        let stats = Line::new()
            .stat("words", climbed.len())
            .stat("changes", climbed.len() - 1);
        with_notes(canvas.lines, vec![stats], window)
    }

    fn caption(&self, step: usize) -> String {
        match self.0.get(step).map(|word| (word, self.change(step))) {
            None => format!(
                "Your ladder from {FROM} to {TO} has {}.",
                counted(self.0.len(), "word")
            ),
            Some((word, None)) => {
                format!("Start from {word}, and change one letter at a time to reach {TO}.")
            }
            Some((word, Some((index, (old, new))))) => {
                let (before, number) = (&self.0[step - 1], index + 1);
                format!("Letter {number} changes from {old} to {new}: {before} becomes {word}.")
            }
        }
    }

    fn pace(&self) -> f64 {
        1.0
    }
}
