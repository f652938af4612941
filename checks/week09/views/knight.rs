//! The knight on a board: its routes from `knight_route`, and its choices from `knight_moves`.

use super::canvas::Canvas;
use super::{call_puzzle, checked_route, listed};
use anyhow::Result;
use maze::Cell;
use runner::Call;
use visualizer::palette::{DARK, LIGHT};
use visualizer::{Line, Recorder, Style, View, Window, beside, coordinates, counted, palette};

const SIZE: i32 = 8;
const FROM: Cell = (7, 0);
const GOALS: [Cell; 2] = [(0, 7), (6, 1)];
const NOTES_WIDTH: usize = 25;

/// One moment: the route so far, and where the knight could go from its end.
struct Position {
    so_far: Vec<Cell>,
    choices: Vec<Cell>,
    goal: Cell,
}

struct Tour(Vec<Position>);

pub fn record(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let is_jump = |from: &Cell, to: &Cell| {
        let on_board = (0..SIZE).contains(&to.0) && (0..SIZE).contains(&to.1);
        on_board && from.0.abs_diff(to.0) * from.1.abs_diff(to.1) == 2
    };
    let mut positions = Vec::new();
    for goal in GOALS {
        let call = Call::new("knight_route").arg(&SIZE).arg(&FROM).arg(&goal);
        let source = format!("knight_route({SIZE}, {FROM:?}, {goal:?})");
        let route = call_puzzle(recorder, &source, call)?;
        let route = checked_route(&source, route, (FROM, &|&at| at == goal), &is_jump)?;
        for (index, square) in route.iter().enumerate() {
            let call = Call::new("knight_moves").arg(&SIZE).arg(square);
            let choices = if *square == goal {
                Vec::new()
            } else {
                call_puzzle(recorder, &format!("knight_moves({SIZE}, {square:?})"), call)?
            };
            let so_far = route[..=index].to_vec();
            positions.push(Position {
                so_far,
                choices,
                goal,
            });
        }
    }
    Ok(Box::new(Tour(positions)))
}

impl Position {
    fn jumps(&self) -> usize {
        self.so_far.len() - 1
    }

    fn square(&self, square: Cell, color: bool) -> (String, Style) {
        let pale = (square.0 + square.1) % 2 == 0;
        let ground = if pale {
            palette::WALL
        } else {
            palette::FLOOR.mixed(palette::WALL, 0.3)
        };
        match self.so_far.iter().rposition(|&it| it == square) {
            Some(jump) if jump == self.jumps() => {
                let tile = if square == self.goal {
                    palette::PATH
                } else {
                    palette::CURRENT
                };
                (
                    (if color { "♞" } else { "[N]" }).into(),
                    Style::on(DARK, tile).bold(),
                )
            }
            Some(0) => ("0".into(), Style::on(DARK, palette::START).bold()),
            Some(jump) => (jump.to_string(), Style::on(LIGHT, palette::REACHED).bold()),
            None if square == self.goal => ("G".into(), Style::on(LIGHT, palette::GOAL).bold()),
            None if self.choices.contains(&square) => {
                ("*".into(), Style::on(palette::WAITING, ground).bold())
            }
            None => (String::new(), Style::on(LIGHT, ground)),
        }
    }

    fn board(&self, window: &Window) -> Vec<Line> {
        let roomy =
            window.rows > 2 * SIZE as usize && window.cols >= 5 * SIZE as usize + 5 + NOTES_WIDTH;
        let (tall, wide) = if roomy { (2, 5) } else { (1, 3) };
        let mut canvas = Canvas::new(SIZE * tall + 1, SIZE * wide + 2);
        for row in 0..SIZE {
            canvas.put((row * tall, 0), &row.to_string(), Style::MUTED);
            canvas.centre(
                (SIZE * tall, 2 + row * wide + wide / 2),
                &row.to_string(),
                Style::MUTED,
            );
            for col in 0..SIZE {
                let (text, style) = self.square((row, col), window.color);
                let shaded = !window.color && (row + col) % 2 == 1;
                let ground = (if shaded { "░" } else { " " }).repeat(wide as usize);
                let (top, left) = (row * tall, 2 + col * wide);
                (top..top + tall).for_each(|line| canvas.put((line, left), &ground, style));
                if !text.is_empty() {
                    canvas.centre((top, left + wide / 2), &format!("{text:^3}"), style);
                }
            }
        }
        canvas.lines
    }
}

impl View for Tour {
    fn last_step(&self) -> usize {
        self.0.len() - 1
    }

    fn draw(&self, step: usize, window: &Window) -> Vec<Line> {
        let position = &self.0[step];
        let board = position.board(window);
        let title = format!("{} to {}", coordinates(FROM), coordinates(position.goal));
        let mut notes = vec![Line::new().bold(&title).stat("jumps", position.jumps())];
        notes.push(
            Line::new()
                .colored("*", palette::AMBER)
                .muted(" one jump away"),
        );
        notes.push(Line::new());
        let hidden = position
            .so_far
            .len()
            .saturating_sub(board.len() - notes.len());
        for (jump, &square) in position.so_far.iter().enumerate().skip(hidden) {
            notes.push(listed(
                &format!("{jump}  {}", coordinates(square)),
                jump == position.jumps(),
            ));
        }
        let notes: Vec<_> = notes
            .into_iter()
            .map(|line| line.fitted(NOTES_WIDTH))
            .collect();
        window.centred(beside(&board, &notes, 3))
    }

    fn caption(&self, step: usize) -> String {
        let position = &self.0[step];
        let (jumps, goal) = (position.jumps(), coordinates(position.goal));
        let choices = counted(position.choices.len(), "square");
        match position.so_far[..] {
            [.., here] if here == position.goal => {
                format!("Your knight reaches {goal} in {}.", counted(jumps, "jump"))
            }
            [.., from, to] => {
                let vertical = if to.0 < from.0 { "up" } else { "down" };
                let sideways = if to.1 < from.1 { "left" } else { "right" };
                let (rows, cols) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
                format!(
                    "Jump {jumps}: {rows} {vertical} and {cols} {sideways}. From here it can reach {choices}."
                )
            }
            _ => format!("The knight sets out for {goal}. From the corner it can reach {choices}."),
        }
    }

    fn pace(&self) -> f64 {
        1.0
    }
}
