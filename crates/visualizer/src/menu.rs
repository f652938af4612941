//! A week's menu: the map, and the views to choose from.

use crate::board::{self, Cells};
use crate::film::Film;
use crate::line::{Line, Style, beside};
use crate::palette;
use crate::panel::Panel;
use crate::studio::Studio;
use crate::terminal::{Input, Terminal};
use crate::timeline::Timeline;
use crate::view::Window;
use crate::views::{Listing, Set};
use std::io;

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
    set: Set,
    map: Timeline,
    /// What the map's reader had to decide.
    pub notes: Vec<String>,
    /// The number of the view that the pointer is on.
    pub selected: usize,
}

impl Menu {
    pub fn new(studio: &Studio, set: Set) -> Menu {
        Menu {
            title: format!("{} · {}", studio.week.label(), studio.week.title),
            set,
            map: Timeline::new(Film::across("", &studio.map)),
            notes: studio.map.notes.clone(),
            selected: 1,
        }
    }

    pub fn choose(&mut self, terminal: &mut Terminal) -> io::Result<Choice> {
        let count = self.set.views.len();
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
        let numbers = format!("1-{}", self.set.views.len());
        let about = self
            .set
            .view(self.selected)
            .map_or("", |listing| listing.about);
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
        let notes = window.remarks(&self.notes);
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
            window.remarks(&self.notes),
            gap,
            self.list(None),
            vec![quit],
        ]
        .concat()
    }

    fn map(&self, window: &Window) -> Vec<Line> {
        board::draw(&self.map.end(), Cells::Marks, window)
    }

    fn list(&self, selected: Option<usize>) -> Vec<Line> {
        let accent = Style::ink(palette::BLUE).bold();
        let item = |(number, listing): (usize, &Listing)| {
            let (pointer, style) = match selected == Some(number) {
                true => ('▸', Style::BOLD),
                false => (' ', Style::PLAIN),
            };
            Line::new()
                .styled(&format!("{pointer} {number}  "), accent)
                .styled(listing.title, style)
        };
        (1..).zip(self.set.views).map(item).collect()
    }
}
