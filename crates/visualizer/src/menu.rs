//! A week's menu: the map, and the views to choose from.

use crate::board::{self, CellText};
use crate::film::Film;
use crate::layout::beside;
use crate::palette;
use crate::panel::Panel;
use crate::recorder::Recorder;
use crate::timeline::Timeline;
use crate::view_set::{ViewEntry, ViewSet};
use crate::window::Window;
use std::io;
use terminal::{Input, Line, Style, Terminal};

/// The columns kept for the list of views.
const LIST: usize = 36;

pub enum Choice {
    /// By its number.
    View(usize),
    Edit,
    Quit,
}

pub struct Menu {
    pub title: String,
    set: &'static ViewSet,
    map: Timeline,
    /// What the map's reader had to decide.
    pub notes: Vec<String>,
    /// The number of the view that the pointer is on.
    pub selected: usize,
}

impl Menu {
    pub fn new(recorder: &Recorder, set: &'static ViewSet) -> Menu {
        Menu {
            title: format!("{} · {}", recorder.week.label(), recorder.week.title),
            set,
            map: Timeline::new(Film::of_map("", &recorder.map)),
            notes: recorder.map.notes.clone(),
            selected: 1,
        }
    }

    pub fn choose(&mut self, terminal: &mut Terminal) -> io::Result<Choice> {
        let count = self.set.menu.len();
        loop {
            terminal.draw(self.screen(terminal))?;
            match terminal.input(None)? {
                Some(Input::Char('q' | 'Q') | Input::Escape | Input::Interrupt) => {
                    return Ok(Choice::Quit);
                }
                Some(Input::Down | Input::Tab | Input::Char('j')) => {
                    self.selected = self.selected % count + 1
                }
                Some(Input::Up | Input::BackTab | Input::Char('k')) => {
                    self.selected = (self.selected + count - 2) % count + 1;
                }
                Some(Input::Char('e')) => return Ok(Choice::Edit),
                Some(Input::Enter | Input::Char(' ')) => return Ok(Choice::View(self.selected)),
                Some(Input::Char(digit @ '1'..='9')) if digit as usize - '0' as usize <= count => {
                    self.selected = digit as usize - '0' as usize;
                    return Ok(Choice::View(self.selected));
                }
                _ => {}
            }
        }
    }

    fn screen(&self, terminal: &Terminal) -> Vec<Line> {
        let numbers = format!("1-{}", self.set.menu.len());
        let about = self
            .set
            .numbered(self.selected)
            .map_or("", |entry| entry.about);
        let tiles = &self.map.tiles;
        let panel = Panel {
            title: self.title.clone(),
            status: Line::new().muted(&format!("{} by {}", tiles.rows, tiles.cols)),
            caption: Line::new().plain(about),
            keys: vec![
                (&numbers, "watch"),
                ("↑↓ enter", "choose"),
                ("e", "edit the map"),
                ("q", "quit"),
            ],
            ..Panel::default()
        };
        let window = panel.window(terminal);
        let mut list = self.list(Some(self.selected));
        let notes = window.warnings(&self.notes);
        let room = window.less_rows(notes.len() + 1);
        let body = if window.cols < LIST + 24 {
            // The list comes first, so that a small window loses the map and not the choices.
            list.push(Line::new());
            let map = self.map(&room.less_rows(list.len()));
            [list, map].concat()
        } else {
            let map = self.map(&Window {
                cols: room.cols - LIST - 4,
                ..room
            });
            let above = vec![Line::new(); map.len().saturating_sub(list.len()) / 2];
            window.centred(beside(&map, &[above, list].concat(), 3))
        };
        panel.around([body, vec![Line::new()], notes].concat(), &window)
    }

    /// The menu for piped output.
    pub fn page(&self, window: &Window) -> Vec<Line> {
        let quit = Line::new().plain("  q  Quit");
        let gap = vec![Line::new()];
        [
            self.map(window),
            window.warnings(&self.notes),
            gap,
            self.list(None),
            vec![quit],
        ]
        .concat()
    }

    fn map(&self, window: &Window) -> Vec<Line> {
        board::draw(&self.map.end(), CellText::Marks, window)
    }

    fn list(&self, selected: Option<usize>) -> Vec<Line> {
        let accent = Style::colored(palette::BLUE).bold();
        let item = |(number, entry): (usize, &ViewEntry)| {
            let (pointer, style) = if selected == Some(number) {
                ('▸', Style::BOLD)
            } else {
                (' ', Style::PLAIN)
            };
            Line::new()
                .styled(&format!("{pointer} {number}  "), accent)
                .styled(entry.title, style)
        };
        (1..).zip(self.set.menu).map(item).collect()
    }
}
