//! The jugs, pouring from each state that `measure` returned to the next.

use super::canvas::Canvas;
use super::{call_puzzle, checked_route, listed};
use anyhow::Result;
use runner::Call;
use visualizer::{Line, Recorder, Style, View, Window, counted, palette};

type Litres = (u32, u32);

const SIZES: [u32; 2] = [3, 5];
const WANTED: u32 = 4;

const STEPS_A_MOVE: usize = 4;
/// The column of each jug's left wall.
const LEFT: [i32; 2] = [3, 21];
const INSIDE: i32 = 10;
const LIST_COLUMN: i32 = 43;

/// Jugs are numbered from 0. A pour names the jug that it leaves.
#[derive(Clone, Copy)]
enum Move {
    Fill(usize),
    Empty(usize),
    Pour(usize),
}

impl Move {
    fn between(&(a, b): &Litres, &(c, d): &Litres) -> Option<Move> {
        let (before, after) = ([a, b], [c, d]);
        (0..2).find_map(|jug| {
            let other = 1 - jug;
            let poured = before[jug].min(SIZES[other].saturating_sub(before[other]));
            match after[other].checked_sub(before[other])? {
                0 if after[jug] == before[jug] => None,
                0 if after[jug] == SIZES[jug] => Some(Move::Fill(jug)),
                0 if after[jug] == 0 => Some(Move::Empty(jug)),
                gained if gained == poured && after[jug] == before[jug] - poured => {
                    Some(Move::Pour(jug))
                }
                _ => None,
            }
        })
    }

    fn name(self) -> String {
        match self {
            Move::Fill(jug) => format!("fill the {}", SIZES[jug]),
            Move::Empty(jug) => format!("empty the {}", SIZES[jug]),
            Move::Pour(jug) => format!("pour into the {}", SIZES[1 - jug]),
        }
    }

    fn draw_stream(self, canvas: &mut Canvas, scale: Scale) {
        let base = scale.base();
        let style = Style::colored(palette::CYAN).bold();
        let middle = |jug: usize| LEFT[jug] + INSIDE / 2;
        let mut fall =
            |jug, top| (top..base).for_each(|row| canvas.put((row, middle(jug)), "┃", style));
        match self {
            Move::Fill(jug) => {
                fall(jug, 1);
                canvas.put((0, middle(jug) - 7), "tap ═══╗", Style::MUTED);
            }
            Move::Empty(jug) => canvas.put((base - 1, LEFT[jug] + INSIDE + 2), "━━▶", style),
            Move::Pour(jug) => {
                fall(1 - jug, 2);
                (2..scale.brim(jug)).for_each(|row| canvas.put((row, middle(jug)), "┃", style));
                let half = "━".repeat((LEFT[1] - LEFT[0]) as usize / 2 - 1);
                canvas.put(
                    (1, middle(0)),
                    &format!("┏{half}{}{half}┓", ["▶", "◀"][jug]),
                    style,
                );
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Scale {
    rows_a_litre: i32,
}

impl Scale {
    /// The row of the jugs' bases, which leaves four above the taller for the streams.
    fn base(self) -> i32 {
        4 + SIZES[1] as i32 * self.rows_a_litre
    }

    /// The row of a jug's topmost water.
    fn brim(self, jug: usize) -> i32 {
        self.base() - SIZES[jug] as i32 * self.rows_a_litre
    }
}

struct Pouring(Vec<Litres>);

pub fn record(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let sizes = (SIZES[0], SIZES[1]);
    let source = format!("measure({sizes:?}, {WANTED})");
    let states = call_puzzle(
        recorder,
        &source,
        Call::new("measure").arg(&sizes).arg(&WANTED),
    )?;
    let is_done = |held: &Litres| held.0 == WANTED || held.1 == WANTED;
    let is_move = |before: &Litres, after: &Litres| Move::between(before, after).is_some();

    Ok(Box::new(Pouring(checked_route(
        &source,
        states,
        ((0, 0), &is_done),
        &is_move,
    )?)))
}

impl Pouring {
    /// The move that leads to state `number`.
    fn move_to(&self, number: usize) -> Option<Move> {
        Move::between(&self.0[number.checked_sub(1)?], &self.0[number])
    }

    /// The litres in each jug, which are between two states while a move is under way.
    fn levels(&self, step: usize) -> [f64; 2] {
        let (before, after) = (
            self.0[step / STEPS_A_MOVE],
            self.0[step.div_ceil(STEPS_A_MOVE)],
        );
        let share = (step % STEPS_A_MOVE) as f64 / STEPS_A_MOVE as f64;
        let level = |from: u32, to: u32| f64::from(from) * (1.0 - share) + f64::from(to) * share;
        [level(before.0, after.0), level(before.1, after.1)]
    }
}

fn draw_jug(canvas: &mut Canvas, scale: Scale, jug: usize, litres: f64, at_rest: bool) {
    let (base, brim) = (scale.base(), scale.brim(jug));
    let (left, inside) = (LEFT[jug], INSIDE as usize);
    let is_wanted = at_rest && litres == f64::from(WANTED);
    let eighths = (litres * f64::from(scale.rows_a_litre * 8)).round() as i32;
    for row in brim..base {
        let walls = if row == brim {
            ["╮", "╭"]
        } else {
            ["│"; 2]
        };
        canvas.put((row, left), walls[0], Style::PLAIN);
        canvas.put((row, left + INSIDE + 1), walls[1], Style::PLAIN);
        let depth = eighths - 8 * (base - 1 - row);
        if depth > 0 {
            let block = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"][depth.min(8) as usize - 1];
            let deep = palette::FRESH.mixed(palette::REACHED, depth as f32 / 90.0);
            let water = if is_wanted { palette::GREEN } else { deep };
            canvas.put(
                (row, left + 1),
                &block.repeat(inside),
                Style::colored(water),
            );
        }
    }
    canvas.put(
        (base, left),
        &format!("╰{}╯", "─".repeat(inside)),
        Style::PLAIN,
    );
    let held = if at_rest {
        litres.to_string()
    } else {
        "…".into()
    };
    let mark = if is_wanted { " ✓" } else { "" };
    let label = Line::new()
        .bold(&held)
        .muted(&format!(" of {}", SIZES[jug]))
        .colored(mark, palette::GREEN);
    canvas.put_line((base + 1, left + 3), &label);
}

impl View for Pouring {
    fn last_step(&self) -> usize {
        (self.0.len() - 1) * STEPS_A_MOVE
    }

    fn draw(&self, step: usize, window: &Window) -> Vec<Line> {
        let (number, at_rest) = (
            step.div_ceil(STEPS_A_MOVE),
            step.is_multiple_of(STEPS_A_MOVE),
        );
        let rows_a_litre = if window.short { 1 } else { 2 };
        let scale = Scale { rows_a_litre };
        let mut canvas = Canvas::new(scale.base() + 2, LIST_COLUMN + 28);
        if let Some(under_way) = self.move_to(number).filter(|_| !at_rest) {
            under_way.draw_stream(&mut canvas, scale);
        }
        for (jug, litres) in self.levels(step).into_iter().enumerate() {
            draw_jug(&mut canvas, scale, jug, litres, at_rest);
        }
        let stats = Line::new().stat("wanted", WANTED).stat("moves", number);
        canvas.put_line((2, LIST_COLUMN), &stats);
        let first = (number + 1).saturating_sub(scale.base() as usize - 2);
        for (row, index) in (4..).zip(first..=number) {
            let name = self.move_to(index).map_or("start".into(), Move::name);
            let held = if index < number || at_rest {
                format!("{:?}", self.0[index])
            } else {
                String::new()
            };
            canvas.put_line(
                (row, LIST_COLUMN),
                &listed(&format!("{name:<17}{held}"), index == number),
            );
        }
        window.centred(canvas.lines)
    }

    fn caption(&self, step: usize) -> String {
        let number = step.div_ceil(STEPS_A_MOVE);
        let (a, b) = self.0[number];
        let what = match self.move_to(number) {
            None => return format!("Both jugs are empty, and {WANTED} litres are wanted."),
            _ if step == self.last_step() => {
                return format!("Exactly {WANTED} litres, in {}.", counted(number, "move"));
            }
            Some(Move::Fill(jug)) => format!("fill the {}-litre jug to the brim", SIZES[jug]),
            Some(Move::Empty(jug)) => format!("empty the {}-litre jug", SIZES[jug]),
            Some(Move::Pour(jug)) if [a, b][jug] == 0 => {
                format!("pour until the {}-litre jug is empty", SIZES[jug])
            }
            Some(Move::Pour(jug)) => format!("pour until the {}-litre jug is full", SIZES[1 - jug]),
        };
        format!("Move {number}: {what}.")
    }

    fn pace(&self) -> f64 {
        3.5
    }
}
