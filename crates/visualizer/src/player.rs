//! The one player for every view: pause, step, jump, speed, zoom, predict mode and saving.

use crate::board;
use crate::palette;
use crate::panel::Panel;
use crate::predict::Quiz;
use crate::timeline::Timeline;
use crate::view::View;
use crate::window::Window;
use maze::Cell;
use std::io;
use std::time::{Duration, Instant};
use terminal::{Input, Line, Terminal};

const SPEEDS: [(f64, &str); 8] = [
    (0.0625, "1/16"),
    (0.125, "1/8"),
    (0.25, "1/4"),
    (0.5, "1/2"),
    (1.0, "1"),
    (2.0, "2"),
    (4.0, "4"),
    (8.0, "8"),
];
const NORMAL_SPEED: usize = 4;
/// At normal speed, a view with more steps than fit in this time is played faster.
const LONGEST_SECONDS: f64 = 20.0;
const SHORTEST_FRAME: Duration = Duration::from_millis(25);

/// How a screen was left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    /// To wherever the viewer came from.
    Back,
    Menu,
    Quit,
}

/// When the player stops.
#[derive(Clone, Copy, PartialEq)]
pub enum Until {
    ViewerLeaves,
    LastStep,
}

/// Saves a view as a web page, and says what it did.
type Saver<'a> = &'a dyn Fn(&dyn View) -> anyhow::Result<String>;

pub struct Player<'a> {
    title: &'a str,
    view: &'a dyn View,
    /// The step on show, and how far time has run towards the next.
    position: f64,
    playing: bool,
    speed: usize,
    zoomed: bool,
    focus: Option<Cell>,
    /// Lines hidden above a picture that is taller than the window.
    scroll: usize,
    quiz: Option<Quiz<'a>>,
    notes: &'a [String],
    saver: Option<Saver<'a>>,
    /// What the saver said. It stands in for the caption until the next key.
    message: Option<Line>,
}

impl<'a> Player<'a> {
    pub fn new(title: &'a str, view: &'a dyn View) -> Player<'a> {
        Player {
            title,
            view,
            position: 0.0,
            playing: view.last_step() > 0,
            speed: NORMAL_SPEED,
            zoomed: false,
            focus: None,
            scroll: 0,
            quiz: None,
            notes: &[],
            saver: None,
            message: None,
        }
    }

    /// Shows what the map's reader had to decide, below a view of the map.
    pub fn with_notes(self, notes: &'a [String]) -> Player<'a> {
        let notes = if self.view.timelines().is_empty() {
            &[]
        } else {
            notes
        };
        Player { notes, ..self }
    }

    /// Offers the key `e`, if the view plays films.
    pub fn with_saver(self, saver: Saver<'a>) -> Player<'a> {
        let saver = (!self.view.timelines().is_empty()).then_some(saver);
        Player { saver, ..self }
    }

    pub fn play(mut self, terminal: &mut Terminal, until: Until) -> io::Result<Exit> {
        let mut mouse = false;
        loop {
            let drawn = Instant::now();
            if mouse != self.quiz.is_some() {
                mouse = !mouse;
                terminal.use_mouse(mouse)?;
            }
            self.draw(terminal)?;
            if until == Until::LastStep && !self.playing && self.step() == self.view.last_step() {
                return Ok(Exit::Back);
            }
            let due = Duration::from_secs_f64((1.0 - self.position.fract()) / self.rate());
            let wait = due.max(SHORTEST_FRAME).saturating_sub(drawn.elapsed());
            match terminal.input(self.playing.then_some(wait))? {
                None => self.seek(self.position + drawn.elapsed().as_secs_f64() * self.rate()),
                Some(input) => {
                    if let Some(exit) = self.react(input) {
                        if mouse {
                            terminal.use_mouse(false)?;
                        }
                        return Ok(exit);
                    }
                }
            }
        }
    }

    fn step(&self) -> usize {
        self.position as usize
    }

    /// Steps a second.
    fn rate(&self) -> f64 {
        let normal = self
            .view
            .pace()
            .max(self.view.last_step() as f64 / LONGEST_SECONDS);
        normal * SPEEDS[self.speed].0
    }

    fn seek(&mut self, position: f64) {
        self.position = position.clamp(0.0, self.view.last_step() as f64);
        self.playing &= self.step() < self.view.last_step();
    }

    fn pause_at(&mut self, position: f64) {
        self.playing = false;
        self.seek(position.floor());
    }

    fn react(&mut self, input: Input) -> Option<Exit> {
        if !matches!(input, Input::Resize) {
            self.message = None;
        }
        match (input, &mut self.quiz) {
            (Input::Interrupt, _) => return Some(Exit::Quit),
            (Input::Char('q' | 'Q'), _) | (Input::Escape, None) => return Some(Exit::Back),
            (Input::Char('m'), _) => return Some(Exit::Menu),
            (Input::Char('p') | Input::Escape, Some(quiz)) => {
                self.position = quiz.step() as f64;
                self.quiz = None;
            }
            (_, Some(quiz)) => quiz.react(input),
            (_, None) => self.control(input),
        }
        None
    }

    fn control(&mut self, input: Input) {
        let (step, last) = (self.step() as f64, self.view.last_step() as f64);
        let tenth = (last / 10.0).ceil();
        match input {
            Input::Char(' ') | Input::Enter => {
                self.playing = !self.playing;
                self.seek(if step == last { 0.0 } else { step });
            }
            Input::Right | Input::Char('l' | '.') => self.pause_at(step + 1.0),
            Input::Left | Input::Char('h' | ',') => self.pause_at(step - 1.0),
            Input::PageDown => self.pause_at(step + tenth),
            Input::PageUp => self.pause_at(step - tenth),
            Input::Home | Input::Char('g') => self.pause_at(0.0),
            Input::End | Input::Char('G') => self.pause_at(last),
            Input::Char('+' | '=') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Input::Char('-' | '_') => self.speed = self.speed.saturating_sub(1),
            Input::Down => self.scroll += 1,
            Input::Up => self.scroll = self.scroll.saturating_sub(1),
            Input::Char('z') => (self.zoomed, self.focus) = (!self.zoomed, None),
            Input::Char('w') => self.pan((-4, 0)),
            Input::Char('s') => self.pan((4, 0)),
            Input::Char('a') => self.pan((0, -4)),
            Input::Char('d') => self.pan((0, 4)),
            Input::Char('e') => self.save(),
            Input::Char('p') => {
                self.quiz = Quiz::new(self.view, self.step());
                self.playing &= self.quiz.is_none();
            }
            _ => {}
        }
    }

    fn save(&mut self) {
        self.message = self.saver.map(|saver| {
            let (text, color) = match saver(self.view) {
                Ok(text) => (text, palette::GREEN),
                Err(error) => (format!("{error:#}"), palette::RED),
            };
            Line::new().colored(&text.replace('\n', " "), color)
        });
    }

    fn pan(&mut self, (down, across): Cell) {
        let Some(timeline) = self.view.timelines().first().filter(|_| self.zoomed) else {
            return;
        };
        let (row, col) = self
            .focus
            .unwrap_or_else(|| board::followed_cell(&timeline.at(self.step())));
        let within = |place: i32, size: i32| place.min(size - 1).max(0);
        let tiles = &timeline.tiles;
        self.focus = Some((
            within(row + down, tiles.rows),
            within(col + across, tiles.cols),
        ));
    }

    fn draw(&mut self, terminal: &mut Terminal) -> io::Result<()> {
        if let Some(quiz) = &self.quiz {
            return terminal.draw(quiz.screen(self.title, terminal));
        }
        let mut panel = self.panel(false);
        let draw = |panel: &Panel| {
            let window = Window {
                zoomed: self.zoomed,
                focus: self.focus,
                ..panel.window(terminal)
            };
            let notes = window.warnings(self.notes);
            let picture = self.view.draw(self.step(), &window.less_rows(notes.len()));
            ([picture, notes].concat(), window)
        };
        let (mut body, mut window) = draw(&panel);
        if body.len() > window.rows {
            panel = self.panel(true);
            (body, window) = draw(&panel);
        }
        self.scroll = self.scroll.min(body.len().saturating_sub(window.rows));
        terminal.draw(panel.around(body.split_off(self.scroll), &window))
    }

    fn panel(&self, scrolls: bool) -> Panel<'static> {
        let (step, last) = (self.step(), self.view.last_step());
        let message = self.message.clone();
        let caption = message.unwrap_or_else(|| Line::new().plain(&self.view.caption(step)));
        let mut panel = Panel {
            title: self.title.to_string(),
            caption,
            ..Panel::default()
        };
        if last > 0 {
            let (state, color, space) = if self.playing {
                ("playing", palette::GREEN, "pause ")
            } else if step == last {
                ("the end", palette::BLUE, "replay")
            } else {
                ("paused", palette::AMBER, "play  ")
            };
            let speed = format!(" · speed {}", SPEEDS[self.speed].1);
            panel.status = Line::new().colored(state, color).muted(&speed);
            panel.progress = Some(step as f64 / last as f64);
            panel.keys = vec![
                ("space", space),
                ("←→", "step"),
                ("home end", "jump"),
                ("+-", "speed"),
            ];
        }
        if Quiz::suits(self.view) {
            panel.keys.push(("p", "predict"));
        }
        let is_large = |timeline: &Timeline| timeline.tiles.rows > 11 || timeline.tiles.cols > 17;
        if self.zoomed {
            panel
                .keys
                .extend([("z", "whole map"), ("wasd", "look around")]);
        } else if self.view.timelines().iter().any(is_large) {
            panel.keys.push(("z", "zoom"));
        }
        if self.saver.is_some() {
            panel.keys.push(("e", "web page"));
        }
        if scrolls {
            panel.keys.push(("↑↓", "scroll"));
        }
        panel.keys.push(("q", "back"));
        panel
    }
}

#[cfg(test)]
mod tests;
