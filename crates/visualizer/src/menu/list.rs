//! A list to choose from, beside a map. The menu and the gallery are both one.

use crate::board::{self, CellText};
use crate::layout::beside;
use crate::palette;
use crate::timeline::Timeline;
use crate::window::Window;
use terminal::{Input, Line, Style, widest};

/// The columns kept for a list, so that the map's size does not depend on its words.
const WIDTH: usize = 36;
const GAP: usize = 3;
const NARROWEST_MAP: usize = 20;

pub struct Item {
    /// What to press for it, or nothing.
    pub key: String,
    pub title: String,
}

pub struct List {
    pub items: Vec<Item>,
    /// How many items are in the first of its two groups.
    pub split: usize,
    pub selected: usize,
}

impl List {
    /// Moves the pointer, and says whether the item under it was chosen.
    pub fn react(&mut self, input: Input) -> bool {
        let count = self.items.len();
        match input {
            Input::Down | Input::Tab | Input::Char('j') => {
                self.selected = (self.selected + 1) % count;
            }
            Input::Up | Input::BackTab | Input::Char('k') => {
                self.selected = (self.selected + count - 1) % count;
            }
            Input::Enter | Input::Char(' ') => return true,
            Input::Char(key) => {
                let found = self.items.iter().position(|it| it.key == key.to_string());
                self.selected = found.unwrap_or(self.selected);
                return found.is_some();
            }
            _ => {}
        }
        false
    }

    pub fn lines(&self, has_pointer: bool) -> Vec<Line> {
        let line = |(index, Item { key, title }): (usize, &Item)| {
            let (pointer, style) = if has_pointer && index == self.selected {
                ('▸', Style::BOLD)
            } else {
                (' ', Style::PLAIN)
            };
            let accent = Style::colored(palette::BLUE).bold();
            Line::new()
                .styled(&format!("{pointer} {key:1}  "), accent)
                .styled(title, style)
        };
        self.items.iter().enumerate().map(line).collect()
    }

    pub fn with_map(&self, map: &Timeline, window: &Window) -> Vec<Line> {
        let draw = |room: &Window| board::draw(&map.end(), CellText::Marks, room);
        let mut list = self.fitted(window);
        let width = widest(&list).max(WIDTH);
        if window.cols < width + GAP + NARROWEST_MAP {
            // The list comes first, so that a small window loses the map and not the choices.
            list.push(Line::new());
            let map = draw(&window.less_rows(list.len()));
            return [list, map].concat();
        }
        let map = draw(&Window {
            cols: window.cols - width - GAP,
            ..*window
        });
        let above = vec![Line::new(); map.len().saturating_sub(list.len()) / 2];
        window.centred(beside(&map, &[above, list].concat(), GAP))
    }

    /// The groups one above the other or, if rows are scarce, side by side or scrolled.
    fn fitted(&self, window: &Window) -> Vec<Line> {
        let mut lines = self.lines(true);
        if lines.len() < window.rows {
            lines.insert(self.split, Line::new());
            return lines;
        }
        let (first, second) = lines.split_at(self.split);
        let columns = beside(first, second, GAP);
        if columns.len() <= window.rows && widest(&columns) + GAP + WIDTH <= window.cols {
            return columns;
        }
        let hidden = (self.selected + 1).saturating_sub(window.rows);
        lines.into_iter().skip(hidden).take(window.rows).collect()
    }
}
